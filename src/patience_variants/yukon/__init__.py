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
from patience_variants._numberings import FACE_DOWN_STAIRS, pysol, up
from patience_variants._sources import PYSOLFC

YUKON = Variant(
    name="yukon",
    title="Yukon",
    family="Yukon",
    summary="Alternate colours and no stock. Any face-up card moves with all that lies on it.",
    source=PYSOLFC,
    pysol_title="Yukon",
    tableau=Tableau(piles=7, build=DOWN & ALTERNATE_COLOUR, lift=ANY_GROUP, empty=only(KING)),
    deal_policy=Columns([1, 6, 7, 8, 9, 10, 11], face_up=5),
    numberings=[pysol(*FACE_DOWN_STAIRS, *[up(range(2, 8))] * 4, Rows(1))],
)

RUSSIAN = attrs.evolve(
    YUKON,
    name="russian",
    title="Russian Solitaire",
    summary="Yukon built by suit.",
    pysol_title="Russian Solitaire",
    tableau=attrs.evolve(YUKON.tableau, build=DOWN & SAME_SUIT),
)

SCORPION = Variant(
    name="scorpion",
    title="Scorpion",
    family="Spider",
    summary="Gather whole suits in the columns, moving any face-up card with all that is on it.",
    source=PYSOLFC,
    pysol_title="Scorpion",
    tableau=RUSSIAN.tableau,
    foundations=WholeSuits(),
    stock=DealOnto("t1", "t2", "t3"),
    deal_policy=Rows(7, face_up=[4, 4, 4, 4, 7, 7, 7]),
    numberings=[pysol()],
)
