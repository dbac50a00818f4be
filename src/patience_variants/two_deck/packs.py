"""Games with no foundations, which are won by building every column up to its full length."""

from patience_core import (
    ACE,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Condition,
    Deck,
    Height,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    each,
    holds,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new

game = family("Two-Deck games")


def _all_built(column: Condition) -> Condition:
    return is_empty("stock", "waste") & each("t", is_empty() | column)


@game("German Patience")
def german_patience() -> Variant:
    """Build eight columns up in any suit, round the corner, until each has thirteen cards."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, UP_WRAPPING, also=Height(most=13)),
        foundations=[],
        stock=ToWaste(),
        win=_all_built(holds(cards=13)),
        deal_policy=Rows(1),
    )


@game("Bavarian Patience")
def bavarian_patience() -> Variant:
    """German Patience with two columns to spare."""
    return like("german-patience", piles=10)


@game("Eight Packs")
def eight_packs() -> Variant:
    """Build eight whole suits up from their aces in ten columns, in three passes."""
    return like(
        "german-patience",
        tableau=Tableau(10, UP & SAME_SUIT, runs(UP & SAME_SUIT)),
        stock=ToWaste(redeals=2),
    )


@game("Four Packs")
def four_packs() -> Variant:
    """Build each suit twice over in one column, from an ace. A column moves only as a whole."""
    up_round = UP_WRAPPING & SAME_SUIT
    return like(
        "german-patience",
        tableau=Tableau(10, up_round, runs(up_round, unsplit=True)),
        stock=ToWaste(redeals=1),
        win=_all_built(holds(cards=26, first=only(ACE))),
    )
