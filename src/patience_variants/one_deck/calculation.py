"""Calculation and its kin: foundations that count in steps."""

from patience_core import (
    ALWAYS,
    KING,
    Foundation,
    Pull,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    is_empty,
    only,
    rank_step,
)
from patience_variants._catalogue import family, new
from patience_variants._numberings import ToTop, pysol

game = family("One-Deck games")


@game("Calculation", "Broken Intervals", "Progression")
def calculation() -> Variant:
    """Foundations count by ones, twos, threes and fours. Park each card with care."""
    return new(
        tableau=Tableau(piles=4, build=ALWAYS, also=TakesFrom("waste")),
        foundations=[Foundation(step, rank_step(step, wrap=KING)) for step in (1, 2, 3, 4)],
        stock=ToWaste(),
        draw_when=is_empty("waste"),
        deal_policy=Pull(),
        numberings=[pysol(rearranged=[ToTop(only(rank), deepest=1) for rank in (1, 2, 3, 4)])],
    )
