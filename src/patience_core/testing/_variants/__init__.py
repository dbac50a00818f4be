"""Whole random variants, composed from the rule vocabulary.

A variant starts as a plain game: a deck, piles, foundations, a stock and a deal. It then gets a few
*twists*, each one more rule. Many get none or one, since that is where a pruning is only just off.
"""

from __future__ import annotations

import contextlib

import attrs
import hypothesis
from hypothesis import strategies as st

from patience_core._cards import KING, check_number
from patience_core._errors import VariantError
from patience_core._kernel.values import Variant
from patience_core.testing._variants import deals, twists
from patience_core.testing._variants.dice import Dice
from patience_core.testing._variants.plain import plain_game


def variants(*, max_cards: int = 12, max_columns: int = 5) -> st.SearchStrategy[Variant]:
    """Generate whole variants, with decks so small that a solver can exhaust their games.

    They draw on the whole vocabulary, in odd combinations too: every kind of pile, foundation,
    clause, draw, redeal, deal and goal, with stripped decks, two copies of each card, wrapping
    ranks and predicates that follow no pattern. Some deals allow no move. A test that fails shows
    the rules in English.
    """
    check_number("max_cards", max_cards, 4, 8 * KING)
    check_number("max_columns", max_columns, 1, 16)
    return _variants(max_cards, max_columns)


@st.composite
def _variants(draw: st.DrawFn, max_cards: int, max_columns: int) -> Variant:
    variant = random_variant(Dice(lambda n: draw(st.integers(0, n - 1))), max_cards, max_columns)
    if hypothesis.currently_in_test_context():
        hypothesis.note("\n".join(f"{topic}: {rule}" for topic, rule in variant.rules().items()))
    return variant


def random_variant(dice: Dice, max_cards: int, max_columns: int) -> Variant:
    """Compose a variant. A twist that makes no sense for the game so far is left out."""
    variant = plain_game(dice, max_cards, max_columns)
    changes = [dice.pick(*twists.TWISTS) for _ in range(dice.pick(0, 1, 1, 2, 2, 3, 4, 6))]
    # The deal is fixed last, since a limit on a pile's height goes by the unfixed deal.
    for change in (*changes, deals.fixed):
        with contextlib.suppress(VariantError):
            variant = attrs.evolve(variant, **change(dice, variant))
    return variant
