"""Beleaguered Castle and its kin: every card is face up, and one moves at a time."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    Columns,
    Spread,
    StartHome,
    Tableau,
    Variant,
    only,
)
from patience_variants._numberings import pysol
from patience_variants._sources import BLAKE_AND_GENT
from patience_variants.fan import FAN
from patience_variants.raglan import FLOWER_GARDEN

# Two of these are of other families, but programs import them from here too.
__all__ = ["BELEAGUERED_CASTLE", "FAN", "FLOWER_GARDEN", "SOMERSET"]

BELEAGUERED_CASTLE = Variant(
    name="beleaguered-castle",
    title="Beleaguered Castle",
    family="Beleaguered Castle",
    summary="The aces start at home. Eight columns build in any suit, a card at a time.",
    source=BLAKE_AND_GENT,
    pysol_title="Beleaguered Castle",
    tableau=Tableau(piles=8, build=DOWN),
    deal_policy=StartHome(only(ACE)) + Spread(),
    numberings=[pysol()],
)

SOMERSET = Variant(
    name="somerset",
    title="Somerset",
    family="Beleaguered Castle",
    summary="Ten uneven columns built in alternate colours, a card at a time.",
    source=BLAKE_AND_GENT,
    pysol_title="Somerset",
    tableau=Tableau(piles=10, build=DOWN & ALTERNATE_COLOUR),
    deal_policy=Columns([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]),
    numberings=[pysol()],
)
