"""Baker's Dozen and its kin: open columns of four, whose spaces stay empty."""

from patience_core import (
    ACE,
    DOWN,
    KING,
    NO_CARD,
    SAME_SUIT,
    UP,
    Deal,
    Fit,
    Foundations,
    Gather,
    Redeal,
    Rows,
    Sink,
    StartHome,
    Tableau,
    Variant,
    only,
)
from patience_variants._catalogue import family, new
from patience_variants._numberings import pysol, upside_down

game = family("Baker's Dozen")


@game("Baker's Dozen")
def bakers_dozen() -> Variant:
    """Thirteen columns built in any suit, with the kings sunk to the bottom."""
    return new(
        tableau=Tableau(piles=13, build=DOWN, empty=NO_CARD),
        deal_policy=Rows(4) + Sink(only(KING)),
        numberings=[pysol(rearranged=upside_down)],
    )


_AGAIN_IN_FOURS = [
    Gather("t", reverse=True).saying("The columns are picked up in turn, each from its open end."),
    Deal("t", 4, reverse=True).saying("Unshuffled, they are laid out in fours, the first on top."),
]


@game("Cruel")
def cruel() -> Variant:
    """Twelve columns built by suit, and dealt again in fours, unshuffled, at will."""
    return new(
        tableau=Tableau(piles=12, build=DOWN & SAME_SUIT, empty=NO_CARD),
        stock=Redeal(_AGAIN_IN_FOURS),
        deal_policy=StartHome(only(ACE)) + Rows(4),
    )


@game("Bisley")
def bisley() -> Variant:
    """Build up or down by suit. Each suit goes home from its ace and from its king."""
    return new(
        tableau=Tableau(
            piles=12, build=Fit.of((UP | DOWN) & SAME_SUIT, "up or down by suit"), empty=NO_CARD
        ),
        foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
        deal_policy=StartHome(only(ACE)) + Rows(4),
    )
