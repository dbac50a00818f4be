"""The Raglan family: columns with no stock, and often a reserve whose cards all play."""

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    Onto,
    Reserve,
    Rows,
    Spread,
    Tableau,
    Variant,
    runs,
)
from patience_variants._catalogue import family, new

game = family("Raglan")


@game("Flower Garden")
def flower_garden() -> Variant:
    """Six beds built in any suit, and a bouquet of sixteen cards that all play."""
    return new(
        tableau=Tableau(piles=6, build=DOWN),
        reserve=Reserve(16),
        deal_policy=Spread(36) + Onto(*(f"r{number}" for number in range(1, 17))),
    )


_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR
_DOWN_THEN_UP = Rows(1, face_up=0) + Rows(1)
_WALL = (_DOWN_THEN_UP + _DOWN_THEN_UP + _DOWN_THEN_UP + Onto("r")).saying(
    "Each column is dealt 6 cards, face down and face up by turns, and each reserve pile one."
)


@game("Stonewall")
def stonewall() -> Variant:
    """Six columns with every other card face down, and sixteen cards that all play."""
    return new(
        tableau=Tableau(piles=6, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        reserve=Reserve(16),
        deal_policy=_WALL,
    )
