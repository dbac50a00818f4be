"""Baker's Dozen and its kin: open columns of four, whose spaces stay empty."""

from patience_core import (
    ACE,
    DOWN,
    KING,
    NO_CARD,
    SAME_SUIT,
    UP,
    Deal,
    Fit,
    Foundations,
    Gather,
    Redeal,
    Rows,
    Sink,
    StartHome,
    Tableau,
    Variant,
    only,
)
from patience_variants._numberings import pysol, upside_down
from patience_variants._sources import PYSOLFC

BAKERS_DOZEN = Variant(
    name="bakers-dozen",
    title="Baker's Dozen",
    family="Baker's Dozen",
    summary="Thirteen columns built in any suit, with the kings sunk to the bottom.",
    source=PYSOLFC,
    pysol_title="Baker's Dozen",
    tableau=Tableau(piles=13, build=DOWN, empty=NO_CARD),
    deal_policy=Rows(4) + Sink(only(KING)),
    numberings=[pysol(rearranged=upside_down)],
)

_AGAIN_IN_FOURS = [
    Gather("t", reverse=True).saying("The columns are picked up in turn, each from its open end."),
    Deal("t", 4, reverse=True).saying("Unshuffled, they are laid out in fours, the first on top."),
]

CRUEL = Variant(
    name="cruel",
    title="Cruel",
    family="Baker's Dozen",
    summary="Twelve columns built by suit, and dealt again in fours, unshuffled, at will.",
    source=PYSOLFC,
    pysol_title="Cruel",
    tableau=Tableau(piles=12, build=DOWN & SAME_SUIT, empty=NO_CARD),
    stock=Redeal(_AGAIN_IN_FOURS),
    deal_policy=StartHome(only(ACE)) + Rows(4),
    numberings=[pysol()],
)

BISLEY = Variant(
    name="bisley",
    title="Bisley",
    family="Baker's Dozen",
    summary="Build up or down by suit. Each suit goes home from its ace and from its king.",
    source=PYSOLFC,
    pysol_title="Bisley",
    tableau=Tableau(
        piles=12, build=Fit.of((UP | DOWN) & SAME_SUIT, "up or down by suit"), empty=NO_CARD
    ),
    foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
    deal_policy=StartHome(only(ACE)) + Rows(4),
    numberings=[pysol()],
)
