"""Simple Simon's kin: every card is face up, and there is no stock."""

from patience_core import Columns, Deck, Rows, Variant
from patience_variants._catalogue import family, like
from patience_variants._numberings import pysol, up

game = family("Spider")


@game("Mrs. Mop")
def mrs_mop() -> Variant:
    """Spider with both decks dealt face up in thirteen columns."""
    return like("spider", piles=13, stock=None, deal_policy=Rows(8))


@game("Simon Jester")
def simon_jester() -> Variant:
    """Simple Simon with two decks in fourteen columns."""
    return like(
        "mrs-mop",
        piles=14,
        deal_policy=Columns([13, *range(13, 0, -1)]),
        numberings=[pysol(*(up(range(1, end)) for end in range(2, 15)), up(range(2, 15)))],
    )


@game("York")
def york() -> Variant:
    """Mrs. Mop in twelve columns, where a king goes on an ace and a suit may start at any rank."""
    return like(
        "grounds-for-a-divorce",
        piles=12,
        stock=None,
        deal_policy=Columns([8, 8, *[9] * 8, 8, 8]),
    )


@game("Big York")
def big_york() -> Variant:
    """York with three decks in fourteen columns."""
    return like("york", deck=Deck(copies=3), piles=14, deal_policy=Columns([12, *[11] * 12, 12]))
