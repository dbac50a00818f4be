"""Scorpion's kin: any face-up card moves with all that is on it, and whole runs go home."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    DOWN_WRAPPING,
    SAME_SUIT,
    Cells,
    Columns,
    DealOnto,
    Deck,
    Onto,
    Reserve,
    Rows,
    Spread,
    Variant,
    WholeRuns,
    WholeSuits,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import down, pysol

game = family("Spider")


@game("Scorpion II")
def scorpion_ii() -> Variant:
    """Scorpion with face-down cards in only three columns."""
    return like("scorpion", deal_policy=Rows(7, face_up=[4, 4, 4, 7, 7, 7, 7]))


@game("Wasp")
def wasp() -> Variant:
    """Scorpion in which any card fills a space."""
    return like("scorpion", empty=ANY_CARD)


@game("Wasp II")
def wasp_ii() -> Variant:
    """Wasp with face-down cards in only three columns."""
    return like("scorpion-ii", empty=ANY_CARD)


@game("Scorpion Tail")
def scorpion_tail() -> Variant:
    """Scorpion in alternate colours."""
    alternating = DOWN & ALTERNATE_COLOUR
    return like("scorpion", build=alternating, foundations=WholeRuns(alternating))


@game("Scorpion Head")
def scorpion_head() -> Variant:
    """Scorpion with four cells, and no stock."""
    deal = Spread(face_up=[8, 8, 8, 3, 3, 3, 3])
    return like("scorpion", cells=Cells(4), stock=None, deal_policy=deal)


@game("Double Scorpion")
def double_scorpion() -> Variant:
    """Scorpion with two decks in ten columns."""
    return like(
        "scorpion",
        deck=Deck(copies=2),
        piles=10,
        stock=DealOnto("t1", "t2", "t3", "t4"),
        deal_policy=Rows(10, face_up=[6] * 5 + [10] * 5),
    )


@game("Triple Scorpion")
def triple_scorpion() -> Variant:
    """Scorpion with three decks in thirteen columns, and no stock."""
    deal = Rows(12, face_up=[7] * 5 + [12] * 8)
    return like("scorpion", deck=Deck(copies=3), piles=13, stock=None, deal_policy=deal)


@game("Three Blind Mice")
def three_blind_mice() -> Variant:
    """Scorpion in ten columns, three of them partly face down, with two cards in reserve."""
    deal = Rows(5, face_up=[5] * 7 + [2] * 3) + Onto("r")
    return like("scorpion", piles=10, reserve=Reserve(2), stock=None, deal_policy=deal)


@game("Farmer's Wife")
def farmers_wife() -> Variant:
    """Three Blind Mice in alternate colours."""
    alternating = DOWN & ALTERNATE_COLOUR
    return like("three-blind-mice", build=alternating, foundations=WholeRuns(alternating))


@game("How They Run")
def how_they_run() -> Variant:
    """Three Blind Mice with its two spare cards in cells."""
    deal = Rows(5, face_up=[5] * 7 + [2] * 3) + Onto("c")
    return like("three-blind-mice", reserve=None, cells=Cells(2), deal_policy=deal)


@game("Russian Spider", "Ukrainian Solitaire")
def russian_spider() -> Variant:
    """Russian Solitaire in which only whole suits go home."""
    return like("russian", foundations=WholeSuits())


@game("Double Russian Spider")
def double_russian_spider() -> Variant:
    """Russian Spider with two decks in ten columns."""
    return like(
        "russian-spider",
        deck=Deck(copies=2),
        piles=10,
        deal_policy=Columns([*range(6, 15), 14], face_up=6),
        numberings=[pysol(*(down(range(first, 11)) for first in range(2, 10)), Rows(6))],
    )


@game("Kiev", "Kyiv")
def kiev() -> Variant:
    """Wasp in columns of four, with the rest of the deck drawn a row at a time."""
    return like("wasp", stock=DealOnto(), deal_policy=Rows(4, face_up=1))


@game("Dnieper", "Dnipro")
def dnieper() -> Variant:
    """Kiev in which a king goes on an ace."""
    return like("kiev", build=DOWN_WRAPPING & SAME_SUIT)


@game("Sevastopol")
def sevastopol() -> Variant:
    """Kiev with a card fewer in every other column."""
    return like(
        "kiev",
        deal_policy=Columns([3, 4, 3, 4, 3, 4, 3], face_up=1),
        numberings=[pysol(Rows(2, face_up=0), down([2, 4, 6]), Rows(1))],
    )
