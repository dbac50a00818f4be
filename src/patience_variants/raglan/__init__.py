"""The Raglan family: columns with no stock, and often a reserve whose cards all play."""

from patience_core import ALTERNATE_COLOUR, DOWN, Onto, Reserve, Rows, Tableau, Variant, runs
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR
_DOWN_THEN_UP = Rows(1, face_up=0) + Rows(1)

STONEWALL = Variant(
    name="stonewall",
    title="Stonewall",
    family="Raglan",
    summary="Six columns with every other card face down, and sixteen cards that all play.",
    source=PYSOLFC,
    pysol_title="Stonewall",
    tableau=Tableau(piles=6, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
    reserve=Reserve(16),
    deal_policy=_DOWN_THEN_UP + _DOWN_THEN_UP + _DOWN_THEN_UP + Onto("r"),
    numberings=[pysol()],
)
