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
from patience_variants._catalogue import family, new

game = family("Pairing")


@game("Monte Carlo", "Quilt")
def monte_carlo() -> Variant:
    """Pair off neighbours of one rank in a grid of 25, then close it up and refill it."""
    return new(
        tableau=Tableau(piles=25, build=NEVER, empty=NO_CARD, across=5),
        foundations=Pairs(SAME_RANK, also=TakesFrom(AROUND)),
        stock=Draw([CloseUp("t"), Deal("t", where=is_empty())]),
        deal_policy=Rows(1),
    )
