"""Grounds for a Divorce and its kin: a draw passes over the empty columns."""

from patience_core import (
    DOWN_WRAPPING,
    SAME_SUIT,
    Deal,
    Deck,
    Draw,
    Rows,
    Tableau,
    Variant,
    WholeRuns,
    is_empty,
    runs,
)
from patience_variants._catalogue import family, like, new, ours

game = family("Spider")


@game("Grounds for a Divorce", "Scheidungsgrund")
def grounds_for_a_divorce() -> Variant:
    """Spider dealt face up, where a king goes on an ace and a draw leaves the spaces empty."""
    round_by_suit = DOWN_WRAPPING & SAME_SUIT
    row = Deal("t", where=~is_empty()).saying("Each column that has a card is dealt another.")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=10, build=DOWN_WRAPPING, lift=runs(round_by_suit)),
        foundations=WholeRuns(round_by_suit),
        stock=[Draw(row), Draw(Deal("t1"))],
        deal_policy=Rows(5),
    )


@game("Big Divorce")
def big_divorce() -> Variant:
    """Grounds for a Divorce with three decks, in thirteen columns that are mostly face down."""
    return like(
        "grounds-for-a-divorce", deck=Deck(copies=3), piles=13, deal_policy=Rows(6, face_up=1)
    )


@game("Very Big Divorce")
def very_big_divorce() -> Variant:
    """Big Divorce with four decks in twelve columns."""
    return like("big-divorce", deck=Deck(copies=4), piles=12)


@game("Incompatibility")
def incompatibility() -> Variant:
    """Fred's Spider in which a draw leaves the spaces empty."""
    return like("freds-spider", stock=ours("grounds-for-a-divorce").stock)
