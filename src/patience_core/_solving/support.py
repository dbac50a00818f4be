"""Which rules the compiled engine's tables can express."""

import functools
from typing import Final

from patience_core._kernel.values import Position, Variant
from patience_core._model.effects import Deal
from patience_core._model.features import EVERYTHING, features
from patience_core._model.model import Model, Opaque
from patience_core._model.origin import overrides
from patience_core._model.piles import Role
from patience_core._solving.engine.loading import why_not_loaded

# Cards and piles are each numbered in a byte, and a position's moves fit a list of fixed size.
MAX_CARDS: Final = 252
MAX_PILES: Final = 250
MAX_CARDS_TIMES_PILES: Final = 32_000
_MAX_COVERS: Final = 2


def why_not_compiled(subject: Variant | Position) -> str | None:
    """Say what keeps a variant, or a position of it, from the compiled engine, if anything does.

    Where the rules allow the engine, this loads it, which may mean compiling it.
    """
    return why_not_expressible(subject) or why_not_loaded()


def why_not_expressible(subject: Variant | Position) -> str | None:
    """Say which rule the engine's tables cannot express, if there is one."""
    variant = subject.variant if isinstance(subject, Position) else subject
    if found := obstacles(variant):
        return found[0].cause
    if type(subject) is not Position and subject is not variant:
        return f"{type(subject).__name__} is a plugin's own rule, which tables cannot express"
    if isinstance(subject, Position) and variant.referee.settle(subject) is not subject:
        return "the position was made by hand, and a card is still to be dealt or turned up"
    return None


def obstacles(variant: Variant) -> tuple[Opaque, ...]:
    """List each rule that keeps a variant from the compiled engine, with what to use instead.

    Any card predicate and any deal policy will do. Rules that are code over positions will not.
    """
    if type(variant) is not Variant and overrides(variant, "model", "referee"):
        cause = f"{type(variant).__name__} is a plugin's own rule, which tables cannot express"
        return (Opaque(cause, "Give the rules to Variant itself."),)
    return variant.model.opaque or _beyond_the_engine(variant.model)


@functools.lru_cache(maxsize=256)
def _beyond_the_engine(model: Model) -> tuple[Opaque, ...]:
    found = [
        Opaque(f"the engine does not know the feature {name}", "Leave it out.")
        for name in sorted(features(model) - EVERYTHING)
    ]
    deals = (effect for effect in model.effects() if isinstance(effect, Deal))
    for pile in (model.piles[number] for deal in deals for number in model.numbers(deal.piles)):
        if pile.ordered or pile.role is Role.STOCK:
            cause = f"the stock is dealt onto {pile.name}, which tables cannot express"
            found.append(Opaque(cause, "Deal onto other piles, or onto a Hole or a Discard."))
    if any(len(pile.covered_by) > _MAX_COVERS for pile in model.piles):
        found.append(Opaque("more than two piles lie on one", "Use GivesWhen and TakesWhen."))
    cards, piles = len(model.deck.cards), len(model.piles)
    if cards > MAX_CARDS or piles > MAX_PILES or cards * piles > MAX_CARDS_TIMES_PILES:
        cause = (
            f"the game is too large for the engine, which takes no more than {MAX_CARDS} cards "
            f"or {MAX_PILES} piles, and no more than {MAX_CARDS_TIMES_PILES:,} as their product"
        )
        found.append(Opaque(cause, "Use fewer cards or piles."))
    return tuple(found)
