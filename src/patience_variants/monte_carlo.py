"""Monte Carlo and its kin: neighbours in a grid leave in pairs."""

from patience_core import (
    AROUND,
    NEVER,
    NO_CARD,
    SAME_RANK,
    CloseUp,
    Deal,
    Draw,
    Pairs,
    Rows,
    Tableau,
    TakesFrom,
    Variant,
    is_empty,
)
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

MONTE_CARLO = Variant(
    name="monte-carlo",
    title="Monte Carlo",
    aliases=["Quilt"],
    family="Pairing",
    summary="Pair off neighbours of one rank in a grid of 25, then close it up and refill it.",
    source=PYSOLFC,
    pysol_title="Monte Carlo",
    tableau=Tableau(piles=25, build=NEVER, empty=NO_CARD, across=5),
    foundations=Pairs(SAME_RANK, also=TakesFrom(AROUND)),
    stock=Draw([CloseUp("t"), Deal("t", where=is_empty())]),
    deal_policy=Rows(1),
    numberings=[pysol()],
)
