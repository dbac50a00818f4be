"""The Napoleon family: Braid and its kin."""

from patience_core import (
    DEALT,
    DOWN_WRAPPING,
    NEVER,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Deck,
    Fit,
    Foundations,
    OneWay,
    Onto,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
)
from patience_variants._catalogue import family, new

game = family("Napoleon")

_EITHER_WAY_BY_SUIT = Fit.of(
    (UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT, "up or down by suit (wrapping round)"
)


@game("Braid", "Der Zopf", "Plait", "Pigtail")
def braid() -> Variant:
    """A braid of twenty feeds four corners. The first build settles up or down for all."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=4, build=NEVER, refill="r1"),
        foundations=Foundations(DEALT, _EITHER_WAY_BY_SUIT, also=OneWay(together=True)),
        cells=Cells(8, also=TakesFrom("waste")),
        reserve=Reserve(fan="right"),
        stock=ToWaste(redeals=2),
        deal_policy=Onto("r1", cards=20) + Rows(1) + Onto("c") + Onto("f"),
    )
