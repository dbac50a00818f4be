"""Flower Garden's kin: columns of one height, and a reserve whose cards all play."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    SAME_RANK,
    SAME_SUIT,
    Deck,
    Foundation,
    Foundations,
    Height,
    Onto,
    Reserve,
    Rows,
    Spread,
    StartHome,
    Tableau,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol

game = family("Raglan")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR


@game("Wildflower")
def wildflower() -> Variant:
    """Flower Garden in which runs of one suit move as a unit."""
    return like("flower-garden", lift=runs(DOWN & SAME_SUIT))


@game("Arizona")
def arizona() -> Variant:
    """Flower Garden in which any run moves as a unit."""
    return like("flower-garden", lift=runs(DOWN))


@game("Phoenix")
def phoenix() -> Variant:
    """Flower Garden built in alternate colours, in which runs move as a unit."""
    return like("flower-garden", build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK))


@game("Brigade")
def brigade() -> Variant:
    """Flower Garden with the aces already home, seven columns of five and thirteen in reserve."""
    return like(
        "flower-garden",
        piles=7,
        reserve=Reserve(13),
        deal_policy=StartHome(only(ACE)) + Rows(5) + Onto("r"),
    )


@game("Can Can")
def can_can() -> Variant:
    """Thirteen short columns and three reserve cards. Runs move, and only kings fill spaces."""
    return new(
        tableau=Tableau(piles=13, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=only(KING)),
        reserve=Reserve(3),
        deal_policy=Spread(49) + Onto("r"),
        numberings=[pysol(Rows(3), Onto("r"), Spread())],
    )


@game("Big Bertha")
def big_bertha() -> Variant:
    """Two decks in fifteen columns, with fourteen in reserve. The kings have their own home."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=15, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        foundations=[Foundations(also=Height(most=12)), Foundation(KING, SAME_RANK, height=8)],
        reserve=Reserve(14),
        deal_policy=Rows(6) + Onto("r"),
    )
