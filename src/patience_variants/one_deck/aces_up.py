"""Aces Up and its kin: a card is discarded while a higher one shows."""

from patience_core import (
    ACE,
    ANY_CARD,
    NEVER,
    SAME_SUIT,
    DealOnto,
    Discard,
    Fit,
    Follows,
    Rows,
    Tableau,
    Variant,
    each,
    holds,
)
from patience_variants._catalogue import family, new

game = family("One-Deck games")

_LOWER = Fit.of(
    lambda card, onto: card.rank != ACE and (onto.rank == ACE or card.rank < onto.rank), "lower"
)
_BEATEN = Follows(
    _LOWER & SAME_SUIT,
    "t",
    text="A card goes there only while a higher card of its suit is open. Aces are high.",
)
_ONLY_ACES = holds("f", cards=48) & each("t", holds(most=1))


@game("Aces Up", "Aces High", "Drivel")
def aces_up() -> Variant:
    """Discard each card that a higher one of its suit beats, until only aces are left."""
    return new(
        tableau=Tableau(piles=4, build=NEVER),
        foundations=Discard(ANY_CARD, also=_BEATEN),
        stock=DealOnto(),
        deal_policy=Rows(1),
        win=_ONLY_ACES.saying("only the aces are left, each in a column of its own"),
    )
