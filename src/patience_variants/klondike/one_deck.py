"""Klondike's staircase from one deck, with other ways to build and to draw."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    KING,
    SAME_COLOUR,
    SAME_SUIT,
    UP,
    Columns,
    DealOnto,
    Deck,
    Fit,
    Foundations,
    Onto,
    Reserve,
    Rows,
    Staircase,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import FACE_DOWN_STAIRS, down, pysol, stairs, up

game = family("Klondike")


@game("Vegas Klondike", "Las Vegas")
def vegas_klondike() -> Variant:
    """Klondike with a single pass through the stock, a card at a time."""
    return like("klondike", stock=ToWaste())


@game("Casino Klondike")
def casino_klondike() -> Variant:
    """Klondike with three passes through the stock, a card at a time."""
    return like("klondike", stock=ToWaste(redeals=2))


@game("Saratoga", "Thoughtful")
def saratoga() -> Variant:
    """Klondike drawn in threes, with every column face up."""
    return like("klondike", deal_policy=Staircase(), numberings=[stairs(7, up, leftwards=True)])


@game("Small Harp", "Die kleine Harfe")
def small_harp() -> Variant:
    """Klondike drawn a card at a time, with its longest column on the left."""
    return like(
        "klondike-draw-1",
        deal_policy=Columns(range(7, 0, -1), face_up=1),
        numberings=[pysol(*(down(range(1, end)) for end in range(2, 8)), Rows(1))],
    )


@game("Boost", "Klondike Mini")
def boost() -> Variant:
    """Klondike on four columns, with three passes through the stock."""
    return like("casino-klondike", piles=4, numberings=[stairs(4, leftwards=True)])


@game("Half Klondike")
def half_klondike() -> Variant:
    """Klondike on four columns, with only the hearts and the spades."""
    return like(
        "klondike-draw-1", deck=Deck(suits="HS"), piles=4, numberings=[stairs(4, leftwards=True)]
    )


@game("Thumb and Pouch")
def thumb_and_pouch() -> Variant:
    """A card goes on any suit but its own, and anything fills a space. There is one pass."""
    other_suit = Fit.of(DOWN & ~SAME_SUIT, "down in any suit but the same")
    return like("vegas-klondike", build=other_suit, lift=runs(other_suit), empty=ANY_CARD)


@game("Chinaman")
def chinaman() -> Variant:
    """Thumb and Pouch with spaces for kings only, drawn in threes with one redeal."""
    return like("thumb-and-pouch", empty=only(KING), stock=ToWaste(cards=3, redeals=1))


@game("Whitehead")
def whitehead() -> Variant:
    """Face-up columns are built in one colour, but only runs of one suit move. One pass."""
    return like(
        "saratoga",
        build=DOWN & SAME_COLOUR,
        lift=runs(DOWN & SAME_SUIT),
        empty=ANY_CARD,
        stock=ToWaste(),
    )


@game("Smokey")
def smokey() -> Variant:
    """Klondike built in one colour, where only runs of one suit move. There are three passes."""
    return like("casino-klondike", build=DOWN & SAME_COLOUR, lift=runs(DOWN & SAME_SUIT))


@game("Kingsley")
def kingsley() -> Variant:
    """Klondike upside down: kings go home first, and aces fill the spaces. There is one pass."""
    return like(
        "vegas-klondike",
        build=UP & ALTERNATE_COLOUR,
        lift=runs(UP & ALTERNATE_COLOUR),
        empty=only(ACE),
        foundations=Foundations(KING, DOWN & SAME_SUIT),
    )


@game("Spike")
def spike() -> Variant:
    """Klondike whose stock is dealt once, onto three waste heaps at a time."""
    return like(
        "klondike",
        reserve=Reserve(3),
        stock=DealOnto("r1", "r2", "r3"),
        deal_policy=Staircase(face_up=1) + Onto("r"),
        numberings=[pysol(*FACE_DOWN_STAIRS, Rows(1), Onto("r"))],
    )
