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
from patience_variants._numberings import pysol
from patience_variants._sources import BLAKE_AND_GENT, PYSOLFC
from patience_variants.modifiers import any_suit, place_when_blocked

SIX_BY_SIX = Variant(
    name="six-by-six",
    title="Six by Six",
    family="One-Deck games",
    summary="The strict game: build down by suit, and the stock lands on column one.",
    source="The strict published rules of Six by Six",
    tableau=Tableau(piles=6, build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT), empty=ANY_CARD),
    foundations=Foundations(base=ACE, build=UP & SAME_SUIT),
    stock=DealOnto("t1"),
    deal_policy=Rows(6),
)

SIX_BY_SIX_BLOG = attrs.evolve(
    place_when_blocked(any_suit(SIX_BY_SIX)),
    name="six-by-six-blog",
    title="Six by Six (Blog)",
    summary="The blog's game: build in any suit, and a drawn card goes where it fits.",
    source="The blog's rules of Six by Six",
)

SIX_BY_SIX_PYSOL = Variant(
    name="six-by-six-pysol",
    title="Six by Six (PySolFC)",
    family="One-Deck games",
    summary="PySolFC's reading: build in any suit, move runs of one suit, aces leave the deal.",
    source=PYSOLFC,
    pysol_title="Six by Six",
    tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN & SAME_SUIT), empty=ANY_CARD),
    stock=DealOnto("t1"),
    deal_policy=SweepAces(Rows(6)),
    numberings=[pysol()],
)

EIGHTS = attrs.evolve(
    SIX_BY_SIX_PYSOL,
    name="eights",
    title="Eights",
    family="Two-Deck games",
    summary="PySolFC's Six by Six with two decks, in eight columns of eight.",
    pysol_title="Eights",
    deck=Deck(copies=2),
    tableau=attrs.evolve(SIX_BY_SIX_PYSOL.tableau, piles=8),
    deal_policy=SweepAces(Rows(8)),
    numberings=[pysol()],
)

THIRTY_SIX = Variant(
    name="thirty-six",
    title="Thirty-Six",
    family="Klondike",
    summary="Six columns of six built in any suit, with one pass of the stock through a waste.",
    source=BLAKE_AND_GENT,
    tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN), empty=ANY_CARD),
    stock=ToWaste(),
    deal_policy=Rows(6),
    numberings=[pysol(SweepAces(Rows(6)))],
)

THIRTY = Variant(
    name="thirty",
    title="Thirty",
    family="One-Deck games",
    summary="A short deck in five columns built in any suit, with two cards in reserve.",
    source=BLAKE_AND_GENT,
    deck=Deck(ranks=8),
    tableau=Tableau(piles=5, build=DOWN, lift=runs(DOWN), empty=ANY_CARD),
    reserve=Reserve(2),
    deal_policy=Spread(30) + Onto("r1", "r2"),
)

_TWO_TO_SIX = range(2, 7)

THIRTY_PYSOL = Variant(
    name="thirty-pysol",
    title="Thirty (PySolFC)",
    family="One-Deck games",
    summary="Thirty with a piquet deck in six columns. Only runs of one suit move together.",
    source=PYSOLFC,
    pysol_title="Thirty",
    deck=Deck(without=_TWO_TO_SIX),
    tableau=Tableau(piles=6, build=DOWN, lift=runs(DOWN & SAME_SUIT)),
    foundations=Foundations(build=rank_step(1, without=_TWO_TO_SIX) & SAME_SUIT),
    reserve=Reserve(2),
    deal_policy=Rows(5) + Onto("r"),
    numberings=[pysol()],
)
