"""Klondike and its kin."""

import attrs

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    SAME_SUIT,
    UNLIMITED,
    DealOnto,
    Rows,
    Staircase,
    Tableau,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._numberings import down, pysol, up
from patience_variants._sources import BLAKE_AND_GENT

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR
_RIGHT_TO_LEFT = pysol(*(down(range(7, last, -1)) for last in range(1, 7)), up(range(7, 0, -1)))

KLONDIKE = Variant(
    name="klondike",
    title="Klondike",
    family="Klondike",
    summary="The classic: alternate colours, face-down cards, draw three, unlimited redeals.",
    source=BLAKE_AND_GENT,
    pysol_title="Klondike (Draw 3)",
    tableau=Tableau(piles=7, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=only(KING)),
    stock=ToWaste(cards=3, redeals=UNLIMITED),
    deal_policy=Staircase(face_up=1),
    numberings=[_RIGHT_TO_LEFT],
)

KLONDIKE_DRAW_1 = attrs.evolve(
    KLONDIKE,
    name="klondike-draw-1",
    title="Klondike (Draw 1)",
    summary="Klondike drawn one card at a time.",
    pysol_title="Klondike",
    stock=ToWaste(redeals=UNLIMITED),
)

TRIGON = attrs.evolve(
    KLONDIKE_DRAW_1,
    name="trigon",
    title="Trigon",
    summary="Klondike built by suit, drawn one card at a time.",
    pysol_title="Trigon",
    tableau=Tableau(piles=7, build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT), empty=only(KING)),
)

EAST_HAVEN = Variant(
    name="east-haven",
    title="Easthaven",
    family="Gypsy",
    summary="Klondike's building, with a stock that deals a card to every column.",
    source=BLAKE_AND_GENT,
    pysol_title="Easthaven",
    tableau=Tableau(piles=7, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
    stock=DealOnto(),
    deal_policy=Rows(3, face_up=1),
    numberings=[pysol()],
)
