"""Klondike's staircase from two decks or more: the harps and their kin."""

from patience_core import (
    ANY_CARD,
    DOWN,
    KING,
    SAME_RANK,
    SAME_SUIT,
    UNLIMITED,
    Columns,
    Deck,
    Height,
    Piles,
    Rows,
    Staircase,
    Tableau,
    TakesSingly,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, stairs, up

game = family("Klondike")


@game("Double Klondike")
def double_klondike() -> Variant:
    """Klondike with two decks and nine columns, drawn a card at a time."""
    return like("klondike-draw-1", deck=Deck(copies=2), piles=9, numberings=[stairs(9)])


@game("Double Klondike (Draw 3)")
def double_klondike_draw_3() -> Variant:
    """Klondike with two decks and nine columns, drawn in threes."""
    return like("double-klondike", stock=ToWaste(cards=3, redeals=UNLIMITED))


@game("Triple Klondike")
def triple_klondike() -> Variant:
    """Klondike with three decks and thirteen columns, drawn a card at a time."""
    return like("klondike-draw-1", deck=Deck(copies=3), piles=13, numberings=[stairs(13)])


@game("Triple Klondike (Draw 3)")
def triple_klondike_draw_3() -> Variant:
    """Klondike with three decks and thirteen columns, drawn in threes."""
    return like("triple-klondike", stock=ToWaste(cards=3, redeals=UNLIMITED))


@game("Quadruple Klondike")
def quadruple_klondike() -> Variant:
    """Klondike with four decks and sixteen columns, drawn a card at a time."""
    return like("klondike-draw-1", deck=Deck(copies=4), piles=16, numberings=[stairs(16)])


@game("Quadruple Klondike (Draw 3)")
def quadruple_klondike_draw_3() -> Variant:
    """Klondike with four decks and sixteen columns, drawn in threes."""
    return like("quadruple-klondike", stock=ToWaste(cards=3, redeals=UNLIMITED))


@game("Double Trigon")
def double_trigon() -> Variant:
    """Double Klondike built by suit."""
    return like("double-klondike", build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT))


@game("Double Kingsley")
def double_kingsley() -> Variant:
    """Kingsley, which is Klondike upside down, with two decks and nine columns."""
    return like("kingsley", deck=Deck(copies=2), piles=9, numberings=[stairs(9)])


@game("Gargantua", "Jumbo")
def gargantua() -> Variant:
    """Double Klondike with only one redeal."""
    return like("double-klondike", stock=ToWaste(redeals=1))


@game("Open Gargantua", "Open Jumbo")
def open_gargantua() -> Variant:
    """Gargantua with every column face up."""
    return like("gargantua", deal_policy=Staircase(), numberings=[stairs(9, up)])


@game("Pantagruel")
def pantagruel() -> Variant:
    """Double Klondike with one pass, where anything fills a space."""
    return like("double-klondike", empty=ANY_CARD, stock=ToWaste())


@game("Big Harp", "Harp", "Die grosse Harfe", "Die Pyramide")
def big_harp() -> Variant:
    """Two decks and ten columns, the longest on the left. One pass; anything fills a space."""
    return like(
        "pantagruel",
        piles=10,
        deal_policy=Columns(range(10, 0, -1), face_up=1),
        numberings=[pysol(*(down(range(1, end)) for end in range(2, 11)), Rows(1))],
    )


@game("Steps")
def steps() -> Variant:
    """Two decks on seven columns, with one redeal. Anything fills a space."""
    return like("gargantua", piles=7, empty=ANY_CARD, numberings=[stairs(7)])


@game("Big Deal")
def big_deal() -> Variant:
    """Klondike with four decks on twelve columns, and one redeal."""
    return like("gargantua", deck=Deck(copies=4), piles=12, numberings=[stairs(12)])


@game("Chinese Klondike")
def chinese_klondike() -> Variant:
    """Three decks without their diamonds. A card goes on any suit but its own."""
    return like(
        "thumb-and-pouch",
        deck=Deck(suits="CHS", copies=3),
        piles=12,
        empty=only(KING),
        stock=ToWaste(redeals=UNLIMITED),
        numberings=[stairs(12)],
    )


@game("Lady Jane")
def lady_jane() -> Variant:
    """Ten open columns are built in any suit, but only runs of one suit move. Drawn in threes."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=10, build=DOWN, lift=runs(DOWN & SAME_SUIT)),
        stock=ToWaste(cards=3, redeals=1),
        deal_policy=Staircase(),
        numberings=[stairs(10, up)],
    )


@game("Inquisitor")
def inquisitor() -> Variant:
    """Lady Jane built by suit, with two redeals."""
    return like("lady-jane", build=DOWN & SAME_SUIT, stock=ToWaste(cards=3, redeals=2))


@game("Arabella")
def arabella() -> Variant:
    """Lady Jane with three decks, thirteen columns, spaces for kings only, and one pass."""
    return like(
        "lady-jane",
        deck=Deck(copies=3),
        piles=13,
        empty=only(KING),
        stock=ToWaste(),
        numberings=[stairs(13, up)],
    )


@game("Batsford")
def batsford() -> Variant:
    """Two decks, ten columns and one pass. Up to three kings may wait on a pile of their own."""
    return like(
        "vegas-klondike",
        deck=Deck(copies=2),
        piles=10,
        extra_piles=Piles(
            1, build=SAME_RANK, empty=only(KING), also=[TakesSingly(), Height(most=3)]
        ),
        numberings=[stairs(10, leftwards=True)],
    )


@game("Batsford Again")
def batsford_again() -> Variant:
    """Batsford with a redeal."""
    return like("batsford", stock=ToWaste(redeals=1))
