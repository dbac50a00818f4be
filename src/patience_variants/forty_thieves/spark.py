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
from patience_variants._numberings import pysol

game = family("Forty Thieves")

_THREE_EACH_IN_TURN = Onto("r1", "r2", "r1", "r2", "r1", "r2")


@game("The Spark")
def the_spark() -> Variant:
    """Twelve piles go up by suit, and the foundations come down. A draw deals to two heaps."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=12, build=UP & SAME_SUIT, across=6),
        foundations=Foundations(KING, DOWN & SAME_SUIT),
        reserve=Reserve(2),
        stock=Draw(Deal("r", rounds=3).saying("Three cards go to each of r1 and r2, in turn.")),
        deal_policy=Rows(1) + Onto("r", cards=3),
        numberings=[pysol(Rows(1), _THREE_EACH_IN_TURN)],
    )


@game("Single Spark", "Simple Spark")
def single_spark() -> Variant:
    """The Spark with one deck and eight piles."""
    theirs = pysol(Rows(1), _THREE_EACH_IN_TURN)
    return like("the-spark", deck=Deck(), piles=8, across=4, numberings=[theirs])


@game("Kilowatt")
def kilowatt() -> Variant:
    """The Spark built down. The kings start at home, and are built up round to the queens."""
    kings_and_piles = StartHome(only(KING)) + Rows(1)
    return like(
        "the-spark",
        build=DOWN & SAME_SUIT,
        foundations=Foundations(KING, UP_WRAPPING & SAME_SUIT),
        deal_policy=kings_and_piles + Onto("r", cards=3),
        numberings=[pysol(kings_and_piles, _THREE_EACH_IN_TURN)],
    )
