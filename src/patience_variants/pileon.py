"""PileOn and its kin: no foundations, and piles that are sorted where they lie."""

from patience_core import (
    SAME_RANK,
    ClosesWhen,
    Columns,
    Height,
    Tableau,
    Variant,
    each,
    holds,
    is_empty,
    runs,
)
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

_FOUR_ALIKE = holds(cards=4, link=SAME_RANK).saying("it holds four cards of one rank")
_FOURS = [Height(most=4), ClosesWhen(_FOUR_ALIKE)]
_SORTED = holds("t", cards=52) & each("t", is_empty() | _FOUR_ALIKE)

PILEON = Variant(
    name="pileon",
    title="PileOn",
    aliases=["Fifteen Puzzle", "Fan Fifteen", "Beeswax"],
    family="One-Deck games",
    summary="Sort the deck into fours of a rank, in fifteen piles that hold four cards each.",
    source=PYSOLFC,
    pysol_title="PileOn",
    tableau=Tableau(piles=15, build=SAME_RANK, lift=runs(SAME_RANK), also=_FOURS, fan="right"),
    foundations=[],
    deal_policy=Columns([4] * 13 + [0, 0]),
    win=_SORTED.saying("each rank is in a pile of its own"),
    numberings=[pysol()],
)
