"""Needle and its kin: one pile takes the place of the cells."""

from patience_core import (
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    Columns,
    Height,
    Onto,
    Piles,
    Reserve,
    Tableau,
    Variant,
)
from patience_variants._catalogue import family, like, new

game = family("FreeCell")


@game("Needle")
def needle() -> Variant:
    """Nine columns in the shape of an arch, and a pile that parks up to eighteen cards."""
    return new(
        tableau=Tableau(piles=9, build=DOWN & ALTERNATE_COLOUR),
        extra_piles=[Piles(1, ALWAYS, also=Height(most=18), fan="right")],
        deal_policy=Onto("p1", cards=8) + Columns([8, 8, 4, 2, 0, 2, 4, 8, 8]),
    )


@game("Haystack")
def haystack() -> Variant:
    """Needle in which the pile holds no more than the eight cards that it starts with."""
    return like("needle", extra_piles=[Piles(1, ALWAYS, also=Height(most=8), fan="right")])


@game("Pitchfork")
def pitchfork() -> Variant:
    """Needle in which nothing may be put on the pile."""
    deal = Onto("r1", cards=8) + Columns([8, 8, 4, 2, 0, 2, 4, 8, 8])
    return like("needle", extra_piles=[], reserve=Reserve(fan="right"), deal_policy=deal)
