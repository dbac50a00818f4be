"""Golf and its kin: no building, and one foundation that goes a rank up or down."""

from patience_core import (
    COLUMNS_CLEARED,
    DOWN,
    DOWN_WRAPPING,
    NEVER,
    NO_CARD,
    UP,
    UP_WRAPPING,
    DealOnto,
    Fit,
    Hole,
    Onto,
    Rows,
    Spread,
    StartHome,
    Tableau,
    Variant,
    only,
)
from patience_variants._numberings import pysol
from patience_variants._sources import BLAKE_AND_GENT, PYSOLFC

_EITHER_WAY_ROUND = Fit.of(UP_WRAPPING | DOWN_WRAPPING, "up or down (wrapping round)")
_PEAKS = [(3, 9, 15), (2, 4, 8, 10, 14, 16), range(1, 18, 2), range(0, 19, 2)]

GOLF = Variant(
    name="golf",
    title="Golf",
    family="Golf",
    summary="Clear seven columns onto one pile, going a rank up or down each time.",
    source=BLAKE_AND_GENT,
    pysol_title="Golf",
    tableau=Tableau(piles=7, build=NEVER, empty=NO_CARD),
    foundations=Hole(build=UP | DOWN),
    stock=DealOnto("f1"),
    deal_policy=Rows(5) + Onto("f1"),
    win=COLUMNS_CLEARED,
    numberings=[pysol()],
)

BLACK_HOLE = Variant(
    name="black-hole",
    title="Black Hole",
    family="Golf",
    summary="Play seventeen fans onto the ace of spades, a rank up or down each time.",
    source=BLAKE_AND_GENT,
    pysol_title="Black Hole",
    tableau=Tableau(piles=17, build=NEVER, empty=NO_CARD, fan="right"),
    foundations=Hole(build=_EITHER_WAY_ROUND),
    deal_policy=StartHome(only("AS")) + Spread(),
    numberings=[pysol()],
)

TRI_PEAKS = Variant(
    name="tri-peaks",
    title="TriPeaks",
    aliases=["Three Peaks"],
    family="Golf",
    summary="Clear three overlapping peaks onto one pile, a rank up or down each time.",
    source=PYSOLFC,
    pysol_title="Three Peaks",
    tableau=Tableau(piles=28, build=NEVER, empty=NO_CARD, overlap=_PEAKS),
    foundations=Hole(build=_EITHER_WAY_ROUND),
    stock=DealOnto("f1"),
    deal_policy=Rows(1, face_up=[0] * 18 + [1] * 10) + Onto("f1"),
    win=COLUMNS_CLEARED,
    numberings=[pysol()],
)
