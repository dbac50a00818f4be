"""Australian Patience and its kin."""

import attrs

from patience_core import (
    ANY_CARD,
    ANY_GROUP,
    DOWN,
    KING,
    SAME_SUIT,
    UNLIMITED,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    only,
)
from patience_variants._catalogue import constants, family, like, new, ours

__all__, __getattr__ = constants("AUSTRALIAN", "CANBERRA", "RAW_PRAWN", "TASMANIAN")
game = family("Yukon")


@game("Australian Patience")
def australian() -> Variant:
    """Build down by suit, and move any card with all that lies on it."""
    return new(
        tableau=Tableau(piles=7, build=DOWN & SAME_SUIT, lift=ANY_GROUP, empty=only(KING)),
        stock=ToWaste(),
        deal_policy=Rows(4),
    )


@game("Canberra")
def canberra() -> Variant:
    """Australian Patience with one redeal."""
    return like("australian", stock=ToWaste(redeals=1))


@game("Tasmanian Patience")
def tasmanian() -> Variant:
    """Australian Patience drawn in threes, with unlimited redeals."""
    return like("australian", stock=ToWaste(cards=3, redeals=UNLIMITED))


@game("Raw Prawn")
def raw_prawn() -> Variant:
    """Australian Patience in which anything fills an empty column."""
    return like("australian", tableau=attrs.evolve(ours("australian").tableau, empty=ANY_CARD))
