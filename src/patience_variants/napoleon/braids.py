"""Braid's relatives, and Backbone, whose ribs are a reserve of the same kind."""

from patience_core import (
    DOWN,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    DealPolicy,
    Deck,
    GivesWhen,
    Onto,
    Piles,
    Pull,
    Reserve,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    is_empty,
)
from patience_variants._both_ends import both_ends, first_pack_ends
from patience_variants._catalogue import family, like, new
from patience_variants._rows import rows_onto

game = family("Napoleon")


@game("Long Braid", "Der lange Zopf")
def long_braid() -> Variant:
    """Braid with a braid of twenty-four."""
    return like("braid", deal_policy=Onto("r1", cards=24) + Rows(1) + Onto("c") + Onto("f"))


@game("Big Braid", "Der grose Zopf")
def big_braid() -> Variant:
    """Braid with three decks."""
    return like("braid", deck=Deck(copies=3))


@game("Fort")
def fort() -> Variant:
    """Braid where four foundations go up from aces, and four go down from kings."""
    return like(
        "braid",
        foundations=both_ends(),
        deal_policy=Pull() + Onto("r1", cards=21) + Rows(1) + Onto("c"),
        numberings=[first_pack_ends()],
    )


def _ribs(height: int) -> DealPolicy:
    """Deal two reserves of this height, the card that covers them, and the columns."""
    return rows_onto("r", rows=height, where="the reserves") + Onto("x") + Rows(1)


@game("Backbone")
def backbone() -> Variant:
    """Eight columns build by suit. One card holds down two reserves of eleven."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & SAME_SUIT),
        reserve=Reserve(2, also=GivesWhen(is_empty("x1")), fan="down"),
        extra_piles=[Piles(1, NEVER, empty=NO_CARD, prefix="x")],
        stock=ToWaste(),
        deal_policy=_ribs(11),
    )


@game("Backbone Plus", pysol_title="Backbone +")
def backbone_plus() -> Variant:
    """Backbone with ten columns."""
    return like("backbone", piles=10)


@game("Small Backbone")
def small_backbone() -> Variant:
    """Backbone with reserves of nine."""
    return like("backbone", deal_policy=_ribs(9))
