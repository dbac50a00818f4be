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
from patience_variants._catalogue import family, new

game = family("Gypsy")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR


@game("Miss Milligan")
def miss_milligan() -> Variant:
    """Two decks dealt a row at a time. Once the stock is out, one run may be held aside."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=only(KING)),
        extra_piles=Piles(1, NEVER, runs(_RED_ON_BLACK), also=TakesWhen(is_empty("stock"))),
        stock=DealOnto(),
        deal_policy=Rows(1),
    )
