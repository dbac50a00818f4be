"""The Gypsy family: two decks in alternate colours, and a stock that deals to every column."""

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    NEVER,
    DealOnto,
    Deck,
    Piles,
    Rows,
    Tableau,
    TakesWhen,
    Variant,
    is_empty,
    only,
    runs,
)
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR

MISS_MILLIGAN = Variant(
    name="miss-milligan",
    title="Miss Milligan",
    family="Gypsy",
    summary="Two decks dealt a row at a time. Once the stock is out, one run may be held aside.",
    source=PYSOLFC,
    pysol_title="Miss Milligan",
    deck=Deck(copies=2),
    tableau=Tableau(piles=8, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=only(KING)),
    extra_piles=Piles(1, NEVER, runs(_RED_ON_BLACK), also=TakesWhen(is_empty("stock"))),
    stock=DealOnto(),
    deal_policy=Rows(1),
    numberings=[pysol()],
)
