"""Accordion and its kin: a line of cards that closes up as it shrinks."""

from patience_core import (
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    CloseUp,
    Deal,
    Discard,
    Draw,
    Fit,
    Onto,
    Replaces,
    Tableau,
    TakesFrom,
    Variant,
    holds,
    is_empty,
    near,
)
from patience_variants._catalogue import family, new

game = family("One-Deck games")

_ALIKE = Fit.of(SAME_RANK | SAME_SUIT, "by rank or by suit")
_JUMPS_LEFT = [TakesFrom(near(1), near(3)), Replaces()]


@game("Accordion", "Idle Year", "Methuselah", "Tower of Babel")
def accordion() -> Variant:
    """Shrink a line to one card: each takes a like card one or three places to its left."""
    return new(
        tableau=Tableau(piles=52, build=_ALIKE, empty=NO_CARD, also=_JUMPS_LEFT, fan="none"),
        foundations=Discard(),
        stock=Draw(
            Deal("t", where=is_empty(), most=1).saying("One card is dealt to the end of the line.")
        ),
        after_move=CloseUp("t"),
        deal_policy=Onto("t1", "t2", "t3"),
        win=holds("f", cards=51).saying("only one card is left"),
    )
