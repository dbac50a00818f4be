"""Montana and its kin: a grid in which cards move into gaps."""

from patience_core import (
    ACE,
    ALL_LEFT,
    HERE,
    LEFT,
    NEVER,
    SAME_SUIT,
    UP,
    Deal,
    Discard,
    Follows,
    Gather,
    Redeal,
    Rows,
    SendHome,
    Shuffle,
    Tableau,
    Variant,
    each,
    holds,
    is_empty,
    only,
)
from patience_variants._catalogue import family, new

game = family("Montana")

_NEXT_OF_THE_SUIT = Follows(
    UP & SAME_SUIT,
    LEFT,
    edge=only(2),
    text="A gap takes only the card that follows, in its suit, the one to its left. "
    "At the start of a row, it takes any two.",
)
_NO_GAP_TO_THE_LEFT = each(ALL_LEFT, ~is_empty())
_IN_PLACE = _NO_GAP_TO_THE_LEFT & holds(ALL_LEFT, HERE, first=only(2), link=UP & SAME_SUIT)
_RESHUFFLE = [
    Gather("t", where=~_IN_PLACE).saying(
        "Every card is gathered, but for those that run up by suit from a two at a row's start."
    ),
    Shuffle(),
    Deal("t", where=is_empty() & ~_NO_GAP_TO_THE_LEFT).saying(
        "The rows are filled again, each with a gap just after the cards that stayed."
    ),
]


@game("Montana", "Gaps", "Vacancies")
def montana() -> Variant:
    """Sort four rows from two to king, by moving into each gap the card that follows."""
    return new(
        tableau=Tableau(piles=52, build=NEVER, across=13, also=_NEXT_OF_THE_SUIT),
        foundations=Discard(),
        stock=Redeal(_RESHUFFLE, redeals=2),
        deal_policy=Rows(1) + SendHome(only(ACE)),
        win=each("t", is_empty() | _IN_PLACE).saying("each row runs by suit from two to king"),
    )
