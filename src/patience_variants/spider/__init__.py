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
from patience_variants._numberings import FACE_DOWN_STAIRS, down, pysol, up
from patience_variants._sources import BLAKE_AND_GENT, PYSOLFC

_EVERY_THIRD_LONGER = pysol(Rows(4, face_up=0), down([1, 4, 7, 10]), Rows(1))

SPIDER = Variant(
    name="spider",
    title="Spider",
    family="Spider",
    summary="Two decks in ten columns. Gather each suit from king to ace.",
    source=BLAKE_AND_GENT,
    deck=Deck(copies=2),
    tableau=Tableau(piles=10, build=DOWN, lift=runs(DOWN & SAME_SUIT)),
    foundations=WholeSuits(),
    stock=DealOnto(),
    deal_policy=Spread(54, face_up=1),
    numberings=[_EVERY_THIRD_LONGER],
)

SPIDER_2_SUITS = attrs.evolve(
    SPIDER,
    name="spider-2-suits",
    title="Spider (2 Suits)",
    summary="Spider with two suits. Every column needs a card before a draw.",
    source=PYSOLFC,
    pysol_title="Spider (2 Suits)",
    deck=Deck(suits="CH", copies=4),
    draw_when=DrawWhen.NO_SPACES,
    numberings=[_EVERY_THIRD_LONGER],
)

SPIDER_1_SUIT = attrs.evolve(
    SPIDER_2_SUITS,
    name="spider-1-suit",
    title="Spider (1 Suit)",
    summary="Spider with one suit. Every column needs a card before a draw.",
    pysol_title="Spider (1 Suit)",
    deck=Deck(suits="C", copies=8),
    numberings=[_EVERY_THIRD_LONGER],
)

SPIDERETTE = Variant(
    name="spiderette",
    title="Spiderette",
    family="Spider",
    summary="Spider with one deck, dealt as Klondike is.",
    source=BLAKE_AND_GENT,
    tableau=attrs.evolve(SPIDER.tableau, piles=7),
    foundations=WholeSuits(),
    stock=DealOnto(),
    deal_policy=Staircase(face_up=1),
    numberings=[pysol(*FACE_DOWN_STAIRS, Rows(1))],
)

SIMPLE_SIMON = Variant(
    name="simple-simon",
    title="Simple Simon",
    family="Spider",
    summary="Spider with one deck, every card face up, and no stock.",
    source=BLAKE_AND_GENT,
    pysol_title="Simple Simon",
    tableau=SPIDER.tableau,
    foundations=WholeSuits(),
    deal_policy=Columns([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]),
    numberings=[pysol(*(up(range(1, end)) for end in range(10, 3, -1)), Rows(1))],
)
