"""Spider's kin in which cards go home one at a time."""

from patience_core import (
    DOWN,
    KING,
    SAME_SUIT,
    Cells,
    Deal,
    Deck,
    Draw,
    Foundations,
    Onto,
    Rows,
    Staircase,
    Variant,
    only,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import pysol, up

game = family("Spider")


@game("Spidike")
def spidike() -> Variant:
    """Spiderette dealt face up, with Klondike's foundations, and kings for the spaces."""
    return like(
        "spiderette",
        empty=only(KING),
        foundations=Foundations(),
        deal_policy=Staircase(),
        numberings=[pysol(*(up(range(first, 8)) for first in range(2, 8)), Rows(1))],
    )


@game("Fred's Spider")
def freds_spider() -> Variant:
    """Spider dealt face up, with foundations that build from the aces."""
    return like("spider", foundations=Foundations(), deal_policy=Rows(5))


@game("Fred's Spider (3 Decks)")
def freds_spider_3_decks() -> Variant:
    """Fred's Spider with three decks in thirteen columns."""
    return like("freds-spider", deck=Deck(copies=3), piles=13)


@game("Cicely")
def cicely() -> Variant:
    """Build up or down by suit, with eight cells. Each draw buries the columns four cards deep."""
    return like(
        "fortress",
        deck=Deck(copies=2),
        piles=8,
        foundations=[Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)],
        cells=Cells(8),
        stock=Draw(Deal("t", rounds=4).saying("Four rows are dealt across the columns.")),
        deal_policy=Onto("c") + Rows(4),
    )
