"""The checks that a variant passes when it is made."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from patience_core._cards import Deck, check_number
from patience_core._errors import PatienceError, VariantError, quoted
from patience_core._kernel.assembly import dealt, faults
from patience_core._rules.deals import DealPolicy
from patience_core._rules.foundations import DEALT, FoundationRule, Foundations
from patience_core._rules.numbering import Numbering, shuffled
from patience_core._rules.piles import MAX_PILES, STOCK, WASTE, Cells, PileKind, Reserve, pile_names
from patience_core._rules.stock import DrawWhen, StockPolicy, TurnAndPlace
from patience_core._rules.tableau import Tableau

if TYPE_CHECKING:
    from patience_core._kernel.variant import Variant

_FIELD_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "name": (str,),
    "summary": (str,),
    "source": (str,),
    "deck": (Deck,),
    "tableau": (Tableau,),
    "foundations": (FoundationRule,),
    "deal_policy": (DealPolicy,),
    "stock": (StockPolicy, type(None)),
    "cells": (Cells, type(None)),
    "reserve": (Reserve, type(None)),
    "draw_when": (DrawWhen,),
}


def validate(variant: Variant) -> None:
    """Raise `VariantError` if the rules are of the wrong types, or do not fit together."""
    try:
        _check_types(variant)
        _check_piles(variant)
        _check_deal(variant)
    except PatienceError as cause:
        raise VariantError(f"{variant.name}: {cause}") from cause


def _check_types(variant: Variant) -> None:
    values = [(field, getattr(variant, field), types) for field, types in _FIELD_TYPES.items()]
    values += [("extra_piles", kind, (PileKind,)) for kind in variant.extra_piles]
    values += [("numberings", numbering, (Numbering,)) for numbering in variant.numberings]
    for field, value, types in values:
        if not isinstance(value, types):
            raise VariantError(f"{field} must be a {types[0].__name__}, not {quoted(value)}.")
        try:
            hash(value)
        except TypeError:
            raise VariantError(
                f"{field} must be hashable. Make {type(value).__name__} an @attrs.frozen class "
                "whose fields are tuples, not lists."
            ) from None
    if not variant.name.strip():
        raise VariantError("a variant needs a name.")


def _check_piles(variant: Variant) -> None:
    taken = {"t", "f", "c", "r", "w", STOCK, WASTE}
    for kind in variant.extra_piles:
        prefix = getattr(kind, "prefix", "")
        if prefix in taken or not re.fullmatch("[a-z]{1,12}", prefix):
            raise VariantError(
                f"{type(kind).__name__}.prefix must be a few small letters that no other kind "
                f"of pile uses, not {quoted(prefix)}."
            )
        check_number(f"{type(kind).__name__}.piles", getattr(kind, "piles", None), 1, MAX_PILES)
        taken.add(prefix)
    stock, refill = variant.stock, variant.tableau.refill
    fed = pile_names(stock.named_piles()) if stock else ()
    for rule, names in (("stock policy", fed), ("refill", refill)):
        for name in names:
            if name not in variant.pile_names:
                raise VariantError(
                    f"the {rule} names the pile {quoted(name)}, which is not there. "
                    f"{variant._describe_piles()}"
                )
    if any(re.fullmatch("[tf][0-9]+", name) for name in refill):
        raise VariantError("columns cannot be refilled from a column or a foundation.")
    if isinstance(stock, TurnAndPlace) and stock.otherwise not in variant.columns:
        raise VariantError(f"a card that fits nowhere must go on a column, not {stock.otherwise}.")
    if stock is None and variant.draw_when is not DrawWhen.ANY_TIME:
        raise VariantError("there is a rule for when to draw, but no stock to draw from.")
    base = variant.foundations.base if isinstance(variant.foundations, Foundations) else DEALT
    if base != DEALT and base > variant.deck.ranks:
        raise VariantError(f"the foundations start with rank {base}, which the deck lacks.")


def _check_deal(variant: Variant) -> None:
    # Aces first is the order that takes most cards from a deal that replaces them.
    by_rank = sorted(variant.deck.cards, key=lambda card: card.rank)
    for cards in (by_rank, by_rank[::-1], *(shuffled(n, variant.deck) for n in range(2))):
        for _, cause in faults(dealt(variant, variant.deal_policy, cards)):
            raise VariantError(f"the deal gives an impossible position: {cause}")
