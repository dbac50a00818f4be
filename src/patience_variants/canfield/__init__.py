"""Canfield and its kin: a reserve of thirteen that fills the spaces."""

from patience_core import (
    ALTERNATE_COLOUR,
    DEALT,
    DOWN_WRAPPING,
    SAME_RANK,
    SAME_SUIT,
    UNLIMITED,
    UP_WRAPPING,
    Foundations,
    Onto,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    WholeRanks,
    only,
    runs,
)
from patience_variants._catalogue import constants, family, new
from patience_variants._numberings import pysol, up
from patience_variants._sources import BLAKE_AND_GENT

__all__, __getattr__ = constants("BEEHIVE", "CANFIELD")
game = family("Canfield")

_RED_ON_BLACK = DOWN_WRAPPING & ALTERNATE_COLOUR
_THIRTEEN = Onto("r1", cards=13, face_up=1)


@game("Canfield", pysol_title=None, source=BLAKE_AND_GENT)
def canfield() -> Variant:
    """Foundations start from a dealt rank, and a reserve of thirteen fills the spaces."""
    return new(
        tableau=Tableau(
            piles=4, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), refill="r1", stops_at_base=True
        ),
        foundations=Foundations(base=DEALT, build=UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(),
        stock=ToWaste(cards=3, redeals=UNLIMITED),
        deal_policy=Rows(1) + _THIRTEEN + Onto("f"),
        numberings=[pysol(Onto("f"), _THIRTEEN, up(range(4, 0, -1)))],
    )


@game("Beehive")
def beehive() -> Variant:
    """Gather the four cards of each rank, from a reserve and a stock drawn in threes."""
    return new(
        tableau=Tableau(piles=6, build=SAME_RANK, lift=runs(SAME_RANK), refill="r1"),
        foundations=WholeRanks(),
        reserve=Reserve(),
        stock=ToWaste(cards=3, redeals=UNLIMITED),
        deal_policy=Rows(1) + _THIRTEEN,
        numberings=[pysol(_THIRTEEN, up(range(6, 0, -1)))],
    )


_DOWN_ROUND = DOWN_WRAPPING & SAME_SUIT


@game("Storehouse", "Provisions", "Straight Up", "Thirteen Up")
def storehouse() -> Variant:
    """Canfield built by suit from the twos. A column moves whole, or a card at a time."""
    return new(
        tableau=Tableau(
            piles=4, build=_DOWN_ROUND, lift=runs(_DOWN_ROUND, whole=True), refill="r1"
        ),
        foundations=Foundations(base=2, build=UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(),
        stock=ToWaste(redeals=2),
        deal_policy=StartHome(only(2)) + Rows(1) + _THIRTEEN,
        numberings=[pysol(StartHome(only(2)), _THIRTEEN, up(range(4, 0, -1)))],
    )
