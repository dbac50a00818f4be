"""Canfield's kin in which the player chooses the rank that the foundations start from."""

from patience_core import (
    ALTERNATE_COLOUR,
    CHOSEN,
    DOWN_WRAPPING,
    SAME_SUIT,
    UP_WRAPPING,
    Foundations,
    GivesWhen,
    Onto,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    Unless,
    Variant,
    is_empty,
    runs,
)
from patience_variants._catalogue import family, new
from patience_variants._numberings import pysol

game = family("Canfield")


@game("Dutchess", "Duchess", "Glenwood")
def dutchess() -> Variant:
    """Choose the base rank from four reserves, which also fill the spaces. Columns move whole."""
    begun = (~is_empty("f")).saying("the base rank has been chosen")
    red_on_black = DOWN_WRAPPING & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(
            piles=4,
            build=red_on_black,
            lift=runs(red_on_black, unsplit=True),
            also=[GivesWhen(begun), Unless(is_empty("r"), TakesFrom("r", only="spaces"))],
        ),
        foundations=Foundations(CHOSEN, UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(4, fan="right"),
        stock=ToWaste(redeals=1),
        draw_when=begun,
        deal_policy=Onto("r", cards=3) + Rows(1),
        numberings=[pysol(*[Onto("r")] * 3, Rows(1))],
    )
