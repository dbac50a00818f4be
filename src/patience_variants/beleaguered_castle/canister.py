"""Canister, and Somerset's other kin."""

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    ONE_CARD,
    SAME_SUIT,
    Columns,
    Fit,
    Tableau,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new

game = family("Beleaguered Castle")


@game("Canister")
def canister() -> Variant:
    """Eight open columns built in any suit, whose runs move as a unit."""
    return new(
        tableau=Tableau(piles=8, build=DOWN, lift=runs(DOWN)),
        deal_policy=Columns([6, 6, 7, 7, 7, 7, 6, 6]),
    )


@game("American Canister")
def american_canister() -> Variant:
    """Canister in alternate colours."""
    return like("canister", build=DOWN & ALTERNATE_COLOUR, lift=runs(DOWN & ALTERNATE_COLOUR))


@game("British Canister")
def british_canister() -> Variant:
    """Canister in alternate colours, a card at a time, with kings for the spaces."""
    return like("american-canister", lift=ONE_CARD, empty=only(KING))


@game("Morehead")
def morehead() -> Variant:
    """Somerset in which a card goes on any suit but its own."""
    return like("somerset", build=Fit.of(DOWN & ~SAME_SUIT, "down in any suit but the same"))
