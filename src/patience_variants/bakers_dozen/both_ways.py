"""Bisley's kin: columns that build both up and down, with no redeal."""

from patience_core import (
    ACE,
    DEALT,
    DOWN,
    KING,
    SAME_SUIT,
    UP_WRAPPING,
    Columns,
    Deck,
    Foundations,
    Onto,
    Spread,
    StartHome,
    Variant,
    only,
)
from patience_variants._catalogue import family, like, ours

game = family("Baker's Dozen")


@game("Bisley 13")
def bisley_13() -> Variant:
    """Bisley in thirteen columns, the first four a card short."""
    return like("bisley", piles=13, deal_policy=StartHome(only(ACE)) + Columns([3] * 4 + [4] * 9))


@game("Double Bisley")
def double_bisley() -> Variant:
    """Bisley with two decks in twenty-four columns."""
    return like("bisley", deck=Deck(copies=2), piles=24, across=8)


@game("Board Patience")
def board_patience() -> Variant:
    """Ten columns built up or down in alternate colours. The first card dealt sets the base."""
    return like(
        "morphy",
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        deal_policy=Onto("f") + Spread(),
    )


@game("Fifteen")
def fifteen() -> Variant:
    """Two decks in fifteen columns, built up or down by suit. Aces and kings start foundations."""
    return like(
        "fortress",
        deck=Deck(copies=2),
        piles=15,
        foundations=[Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)],
    )


@game("Nationale", "Zigzag Course")
def nationale() -> Variant:
    """Capricieuse in which building wraps round, with no redeal."""
    return like("capricieuse", build=ours("chessboard").tableau.build, stock=None)
