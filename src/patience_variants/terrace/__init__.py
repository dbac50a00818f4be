"""Terrace and its kin: a reserve that plays only to the foundations."""

from patience_core import (
    ALTERNATE_COLOUR,
    CHOSEN,
    DOWN_WRAPPING,
    UP_WRAPPING,
    Deal,
    Deck,
    Foundations,
    GivesWhen,
    Onto,
    Reserve,
    Tableau,
    TakesFrom,
    TakesWhen,
    ToWaste,
    Variant,
    is_empty,
)
from patience_variants._catalogue import family, new

game = family("Terrace")

_BEGUN = (~is_empty("f")).saying("the base rank has been chosen")


@game("Terrace")
def terrace() -> Variant:
    """Choose the base rank from four cards. A reserve of eleven can only go home."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(
            piles=9,
            build=DOWN_WRAPPING & ALTERNATE_COLOUR,
            also=[TakesFrom("t", "waste"), TakesWhen(_BEGUN)],
        ),
        foundations=Foundations(CHOSEN, UP_WRAPPING & ALTERNATE_COLOUR),
        reserve=Reserve(also=GivesWhen(_BEGUN), fan="right"),
        stock=ToWaste(),
        draw_when=_BEGUN,
        after_move=Deal("t", source=("waste", "stock"), where=is_empty() & _BEGUN),
        deal_policy=Onto("r1", cards=11) + Onto("t1", "t2", "t3", "t4"),
    )
