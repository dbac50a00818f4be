"""PileOn and its kin: no foundations, and piles that are sorted where they lie."""

from patience_core import (
    SAME_RANK,
    ClosesWhen,
    Columns,
    Height,
    Tableau,
    Variant,
    each,
    holds,
    is_empty,
    runs,
)
from patience_variants._catalogue import family, new

game = family("One-Deck games")

_FOUR_ALIKE = holds(cards=4, link=SAME_RANK).saying("it holds four cards of one rank")
_FOURS = [Height(most=4), ClosesWhen(_FOUR_ALIKE)]
_SORTED = holds("t", cards=52) & each("t", is_empty() | _FOUR_ALIKE)


@game("PileOn", "Fifteen Puzzle", "Fan Fifteen", "Beeswax")
def pileon() -> Variant:
    """Sort the deck into fours of a rank, in fifteen piles that hold four cards each."""
    return new(
        tableau=Tableau(piles=15, build=SAME_RANK, lift=runs(SAME_RANK), also=_FOURS, fan="right"),
        foundations=[],
        deal_policy=Columns([4] * 13 + [0, 0]),
        win=_SORTED.saying("each rank is in a pile of its own"),
    )
