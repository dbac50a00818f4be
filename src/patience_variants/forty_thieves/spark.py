"""The Spark and its kin: each draw feeds two heaps, whose top cards both play."""

from patience_core import (
    DOWN,
    KING,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Deal,
    Deck,
    Draw,
    Foundations,
    Onto,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    Variant,
    only,
)
from patience_variants._catalogue import family, like, new

game = family("Forty Thieves")

_THREE_TO_EACH_HEAP = Onto("r") + Onto("r") + Onto("r")


@game("The Spark")
def the_spark() -> Variant:
    """Twelve piles go up by suit, and the foundations come down. A draw deals to two heaps."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=12, build=UP & SAME_SUIT, across=6),
        foundations=Foundations(KING, DOWN & SAME_SUIT),
        reserve=Reserve(2),
        stock=Draw(Deal("r", rounds=3)),
        deal_policy=Rows(1) + _THREE_TO_EACH_HEAP,
    )


@game("Single Spark", "Simple Spark")
def single_spark() -> Variant:
    """The Spark with one deck and eight piles."""
    return like("the-spark", deck=Deck(), piles=8, across=4)


@game("Kilowatt")
def kilowatt() -> Variant:
    """The Spark built down. The kings start at home, and are built up round to the queens."""
    return like(
        "the-spark",
        build=DOWN & SAME_SUIT,
        foundations=Foundations(KING, UP_WRAPPING & SAME_SUIT),
        deal_policy=StartHome(only(KING)) + Rows(1) + _THREE_TO_EACH_HEAP,
    )
