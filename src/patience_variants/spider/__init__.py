"""Spider and its kin: build in any suit, move runs of one suit, and send whole suits home."""

import attrs

from patience_core import (
    DOWN,
    SAME_SUIT,
    Columns,
    DealOnto,
    Deck,
    DrawWhen,
    Rows,
    Spread,
    Staircase,
    Tableau,
    Variant,
    WholeSuits,
    runs,
)
from patience_variants._catalogue import constants, family, like, new, ours
from patience_variants._numberings import FACE_DOWN_STAIRS, down, pysol, up
from patience_variants._sources import BLAKE_AND_GENT

__all__, __getattr__ = constants(
    "SIMPLE_SIMON", "SPIDER", "SPIDERETTE", "SPIDER_1_SUIT", "SPIDER_2_SUITS"
)
game = family("Spider")

_EVERY_THIRD_LONGER = pysol(Rows(4, face_up=0), down([1, 4, 7, 10]), Rows(1))


@game("Spider", pysol_title=None, source=BLAKE_AND_GENT)
def spider() -> Variant:
    """Two decks in ten columns. Gather each suit from king to ace."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=10, build=DOWN, lift=runs(DOWN & SAME_SUIT)),
        foundations=WholeSuits(),
        stock=DealOnto(),
        deal_policy=Spread(54, face_up=1),
        numberings=[_EVERY_THIRD_LONGER],
    )


@game("Spider (2 Suits)")
def spider_2_suits() -> Variant:
    """Spider with two suits. Every column needs a card before a draw."""
    return like(
        "spider",
        deck=Deck(suits="CH", copies=4),
        draw_when=DrawWhen.NO_SPACES,
        numberings=[_EVERY_THIRD_LONGER],
    )


@game("Spider (1 Suit)")
def spider_1_suit() -> Variant:
    """Spider with one suit. Every column needs a card before a draw."""
    return like("spider-2-suits", deck=Deck(suits="C", copies=8), numberings=[_EVERY_THIRD_LONGER])


@game("Spiderette", pysol_title=None, source=BLAKE_AND_GENT)
def spiderette() -> Variant:
    """Spider with one deck, dealt as Klondike is."""
    return new(
        tableau=attrs.evolve(ours("spider").tableau, piles=7),
        foundations=WholeSuits(),
        stock=DealOnto(),
        deal_policy=Staircase(face_up=1),
        numberings=[pysol(*FACE_DOWN_STAIRS, Rows(1))],
    )


@game("Simple Simon", source=BLAKE_AND_GENT)
def simple_simon() -> Variant:
    """Spider with one deck, every card face up, and no stock."""
    return new(
        tableau=ours("spider").tableau,
        foundations=WholeSuits(),
        deal_policy=Columns([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]),
        numberings=[pysol(*(up(range(1, end)) for end in range(10, 3, -1)), Rows(1))],
    )
