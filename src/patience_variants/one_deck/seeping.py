"""Osmosis's kin: a rank goes on a foundation only once the one before holds it."""

import attrs

from patience_core import (
    NEVER,
    NO_CARD,
    Cells,
    Columns,
    Foundation,
    Onto,
    Reserve,
    Rows,
    Tableau,
    Variant,
)
from patience_variants._catalogue import family, like, new, ours
from patience_variants._numberings import pysol, up
from patience_variants._suits import of_suit

game = family("One-Deck games")


@game("Peek")
def peek() -> Variant:
    """Osmosis with the four piles face up."""
    return like("osmosis", deal_policy=Rows(4) + Onto("f1"))


@game("Open Peek")
def open_peek() -> Variant:
    """Osmosis with no stock: four open piles of five, and the other cards all free to play."""
    return like("osmosis", reserve=Reserve(32), stock=None, deal_policy=Rows(5) + Onto("r"))


@game("Genesis")
def genesis() -> Variant:
    """Osmosis in a set order of suits, from thirteen single cards and thirteen piles of three."""
    seeping = ours("osmosis").foundations.parts[0]
    assert isinstance(seeping, Foundation)
    return new(
        tableau=Tableau(26, NEVER, empty=NO_CARD, across=13, fan="down"),
        foundations=[attrs.evolve(seeping, first=of_suit(suit)) for suit in "CSHD"],
        deal_policy=Columns([1] * 13 + [3] * 13),
        numberings=[pysol(*[up(range(14, 27))] * 3, up(range(1, 14)))],
    )


@game("Genesis Plus", pysol_title="Genesis +")
def genesis_plus() -> Variant:
    """Genesis with two cells."""
    return like("genesis", cells=Cells(2))
