"""The readings of Six by Six, and its kin."""

import attrs

from patience_core import (
    ACE,
    ANY_CARD,
    DOWN,
    SAME_SUIT,
    UP,
    DealOnto,
    Deck,
    Foundations,
    Onto,
    Reserve,
    Rows,
    Spread,
    SweepAces,
    Tableau,
    ToWaste,
    Variant,
    rank_step,
    runs,
)
from patience_variants._catalogue import constants, family, like, new, ours
from patience_variants._numberings import pysol
from patience_variants._sources import BLAKE_AND_GENT
from patience_variants.modifiers import any_suit, place_when_blocked

__all__, __getattr__ = constants(
    "EIGHTS", "SIX_BY_SIX", "SIX_BY_SIX_BLOG", "SIX_BY_SIX_PYSOL", "THIRTY", "THIRTY_SIX"
)
game = family("One-Deck games")


@game("Six by Six", pysol_title=None, source="The strict published rules of Six by Six")
def six_by_six() -> Variant:
    """The strict game: build down by suit, and the stock lands on column one."""
    return new(
        tableau=Tableau(
            piles=6, build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT), empty=ANY_CARD
        ),
        foundations=Foundations(base=ACE, build=UP & SAME_SUIT),
        stock=DealOnto("t1"),
        deal_policy=Rows(6),
    )


@game("Six by Six (Blog)", pysol_title=None, source="The blog's rules of Six by Six")
def six_by_six_blog() -> Variant:
    """The blog's game: build in any suit, and a drawn card goes where it fits."""
    return place_when_blocked(any_suit(ours("six-by-six")))


@game("Six by Six (PySolFC)", pysol_title="Six by Six")
def six_by_six_pysol() -> Variant:
    """PySolFC's reading: build in any suit, move runs of one suit, aces leave the deal."""
    return new(
        tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN & SAME_SUIT), empty=ANY_CARD),
        stock=DealOnto("t1"),
        deal_policy=SweepAces(Rows(6)),
    )


@family("Two-Deck games")("Eights")
def eights() -> Variant:
    """PySolFC's Six by Six with two decks, in eight columns of eight."""
    return like(
        "six-by-six-pysol",
        deck=Deck(copies=2),
        tableau=attrs.evolve(ours("six-by-six-pysol").tableau, piles=8),
        deal_policy=SweepAces(Rows(8)),
        numberings=[pysol()],
    )


@family("Klondike")("Thirty-Six", pysol_title=None, source=BLAKE_AND_GENT)
def thirty_six() -> Variant:
    """Six columns of six built in any suit, with one pass of the stock through a waste."""
    return new(
        tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN), empty=ANY_CARD),
        stock=ToWaste(),
        deal_policy=Rows(6),
        numberings=[pysol(SweepAces(Rows(6)))],
    )


@game("Thirty", pysol_title=None, source=BLAKE_AND_GENT)
def thirty() -> Variant:
    """A short deck in five columns built in any suit, with two cards in reserve."""
    return new(
        deck=Deck(ranks=8),
        tableau=Tableau(piles=5, build=DOWN, lift=runs(DOWN), empty=ANY_CARD),
        reserve=Reserve(2),
        deal_policy=Spread(30) + Onto("r1", "r2"),
    )


_TWO_TO_SIX = range(2, 7)


@game("Thirty (PySolFC)", pysol_title="Thirty")
def thirty_pysol() -> Variant:
    """Thirty with a piquet deck in six columns. Only runs of one suit move together."""
    return new(
        deck=Deck(without=_TWO_TO_SIX),
        tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN & SAME_SUIT)),
        foundations=Foundations(build=rank_step(1, without=_TWO_TO_SIX) & SAME_SUIT),
        reserve=Reserve(2),
        deal_policy=Rows(5) + Onto("r"),
    )
