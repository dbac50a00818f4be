"""Yukon's moves, with cells or a reserve beside the columns."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_GROUP,
    DOWN,
    KING,
    SAME_SUIT,
    Cells,
    Columns,
    Deck,
    Onto,
    Reserve,
    Rows,
    Tableau,
    Variant,
    WholeSuits,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, up

game = family("Yukon")


@game("Yukon Cells")
def yukon_cells() -> Variant:
    """Yukon with two cells."""
    return like("yukon", cells=Cells(2))


@game("Russian Cell", "Finnish Solitaire")
def russian_cell() -> Variant:
    """Russian Solitaire with two cells."""
    return like("russian", cells=Cells(2))


@game("Ten Across")
def ten_across() -> Variant:
    """Gather whole suits in ten columns, with the help of two cells that start full."""
    return new(
        tableau=Tableau(piles=10, build=DOWN & SAME_SUIT, lift=ANY_GROUP, empty=only(KING)),
        foundations=WholeSuits(),
        cells=Cells(2),
        deal_policy=Rows(5, face_up=[5, 4, 3, 2, 1, 1, 2, 3, 4, 5]) + Onto("c"),
    )


@game("Panopticon")
def panopticon() -> Variant:
    """Russian Solitaire on eight columns of six, with four cells that start full."""
    return like(
        "russian",
        piles=8,
        cells=Cells(4),
        deal_policy=Rows(6, face_up=[5, 4, 3, 2, 2, 3, 4, 5]) + Onto("c"),
        numberings=[pysol()],
    )


@game("Yukonic Plague")
def yukonic_plague() -> Variant:
    """Yukon with thirteen of its cards set aside in a reserve."""
    reserve = Onto("r1", cards=13)
    shown = (up(range(first, 8)) for first in range(2, 7))
    return like(
        "yukon",
        reserve=Reserve(),
        deal_policy=Columns([1, 4, 5, 6, 7, 8, 8], face_up=[1, 2, 3, 4, 5, 6, 6]) + reserve,
        numberings=[pysol(reserve, *[down(range(2, 8))] * 2, *shown, Rows(1))],
    )


@game("Hawaiian")
def hawaiian() -> Variant:
    """Two decks: ten open columns of five, and all the rest in one reserve."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=10, build=DOWN & ALTERNATE_COLOUR, lift=ANY_GROUP),
        reserve=Reserve(),
        deal_policy=Onto("r1", cards=54) + Rows(5),
    )
