"""Yukon and its kin: any face-up card moves, with all that lies on it."""

import attrs

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_GROUP,
    DOWN,
    KING,
    SAME_SUIT,
    Columns,
    DealOnto,
    Rows,
    Tableau,
    Variant,
    WholeSuits,
    only,
)
from patience_variants._catalogue import constants, family, like, new, ours
from patience_variants._numberings import FACE_DOWN_STAIRS, pysol, up

__all__, __getattr__ = constants("RUSSIAN", "SCORPION", "YUKON")
game = family("Yukon")


@game("Yukon")
def yukon() -> Variant:
    """Alternate colours and no stock. Any face-up card moves with all that lies on it."""
    return new(
        tableau=Tableau(piles=7, build=DOWN & ALTERNATE_COLOUR, lift=ANY_GROUP, empty=only(KING)),
        deal_policy=Columns([1, 6, 7, 8, 9, 10, 11], face_up=5),
        numberings=[pysol(*FACE_DOWN_STAIRS, *[up(range(2, 8))] * 4, Rows(1))],
    )


@game("Russian Solitaire")
def russian() -> Variant:
    """Yukon built by suit."""
    return like("yukon", tableau=attrs.evolve(ours("yukon").tableau, build=DOWN & SAME_SUIT))


@family("Spider")("Scorpion")
def scorpion() -> Variant:
    """Gather whole suits in the columns, moving any face-up card with all that is on it."""
    return new(
        tableau=ours("russian").tableau,
        foundations=WholeSuits(),
        stock=DealOnto("t1", "t2", "t3"),
        deal_policy=Rows(7, face_up=[4, 4, 4, 4, 7, 7, 7]),
    )
