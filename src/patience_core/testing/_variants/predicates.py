"""Random tests of one card, and of a card on another."""

from __future__ import annotations

import random

from patience_core._cards import CARDS, Deck, mask_of
from patience_core._model import fits
from patience_core._model.cardsets import NO_CARD, CardSet, only
from patience_core._model.fits import SAME_SUIT, Fit, rank_step
from patience_core.testing._variants.dice import Dice


def step(deck: Deck, ranks: int, *, wraps: bool = False) -> Fit:
    """Test that a card is so many of this deck's ranks above another."""
    return rank_step(ranks, wrap=deck.ranks if wraps else None, without=deck.without)


def either_way(deck: Deck, *, wraps: bool = False) -> Fit:
    """Test that a card is next in rank to another."""
    return step(deck, 1, wraps=wraps) | step(deck, -1, wraps=wraps)


def patternless(dice: Dice) -> Fit:
    """Make a test that follows no pattern."""
    seed = dice.between(0, 2**16)
    rng = random.Random(seed)
    share = rng.choice((0.15, 0.3, 0.6))
    table = tuple(mask_of(card for card in CARDS if rng.random() < share) for _ in CARDS)
    return Fit(table, f"as random table {seed} allows")


def by_suits(dice: Dice, ranks: Fit) -> Fit:
    """Perhaps add a test of suits to one of ranks."""
    suits = dice.often(
        None, SAME_SUIT, SAME_SUIT, fits.ALTERNATE_COLOUR, fits.SAME_COLOUR, ~SAME_SUIT
    )
    return ranks if suits is None else ranks & suits


def building(dice: Dice, deck: Deck) -> Fit:
    """Choose what builds on a column."""
    kind = dice.often("down", "down", "down", "wrap", "odd", "odd", "any", "never")
    if kind == "any":
        return patternless(dice)
    if kind == "never":
        return fits.NEVER
    if kind == "odd":
        odd = dice.often(either_way(deck), step(deck, 1), fits.SAME_RANK, fits.ALWAYS)
        return by_suits(dice, odd)
    return by_suits(dice, step(deck, -1, wraps=kind == "wrap"))


def any_fit(dice: Dice, deck: Deck) -> Fit:
    """Choose a test for a look or a condition. Most let a fair share of the cards through."""
    usual = (SAME_SUIT, fits.SAME_RANK, ~fits.SAME_RANK, fits.ALTERNATE_COLOUR, fits.ALWAYS)
    steps = (step(deck, 1), step(deck, -1), either_way(deck, wraps=True))
    return dice.pick(*usual, *steps, None) or patternless(dice)


def card_set(dice: Dice, deck: Deck, usual: CardSet) -> CardSet:
    """Choose a test of one card."""
    top, bottom = only(deck.ranks), only(deck.rank_list[0])
    chosen = dice.often(usual, usual, top, top, ~bottom, NO_CARD, None)
    return chosen or only(*dice.some(sorted(set(deck.cards)), 6))
