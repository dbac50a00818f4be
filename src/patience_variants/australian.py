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
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

AUSTRALIAN = Variant(
    name="australian",
    title="Australian Patience",
    family="Yukon",
    summary="Build down by suit, and move any card with all that lies on it.",
    source=PYSOLFC,
    pysol_title="Australian Patience",
    tableau=Tableau(piles=7, build=DOWN & SAME_SUIT, lift=ANY_GROUP, empty=only(KING)),
    stock=ToWaste(),
    deal_policy=Rows(4),
    numberings=[pysol()],
)

CANBERRA = attrs.evolve(
    AUSTRALIAN,
    name="canberra",
    title="Canberra",
    summary="Australian Patience with one redeal.",
    pysol_title="Canberra",
    stock=ToWaste(redeals=1),
)

TASMANIAN = attrs.evolve(
    AUSTRALIAN,
    name="tasmanian",
    title="Tasmanian Patience",
    summary="Australian Patience drawn in threes, with unlimited redeals.",
    pysol_title="Tasmanian Patience",
    stock=ToWaste(cards=3, redeals=UNLIMITED),
)

RAW_PRAWN = attrs.evolve(
    AUSTRALIAN,
    name="raw-prawn",
    title="Raw Prawn",
    summary="Australian Patience in which anything fills an empty column.",
    pysol_title="Raw Prawn",
    tableau=attrs.evolve(AUSTRALIAN.tableau, empty=ANY_CARD),
)
