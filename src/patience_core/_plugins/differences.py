"""How two variants differ, topic by topic."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import attrs

from patience_core._cards import Card
from patience_core._kernel.values import Variant
from patience_core._model.cardsets import CardSet
from patience_core._model.fits import Fit
from patience_core._model.origin import is_built_in
from patience_core._rules.base import Rule


@attrs.frozen
class Contrast:
    """A topic, each variant's words on it, and a note where those words are the same."""

    topic: str
    first: str | None
    second: str | None
    note: str | None = None


def differences(a: Variant, b: Variant) -> list[Contrast]:
    """Compare what the rules do, since two rules may differ under the same description."""
    words, values = (a.rules(), b.rules()), (_values(a), _values(b))
    cards = sorted({*a.deck.cards, *b.deck.cards})
    found = []
    for topic in {**words[0], **words[1]}:
        first, second = (said.get(topic) for said in words)
        x, y = (value.get(topic) for value in values)
        if first != second:
            found.append(Contrast(topic, first, second))
        elif (contrast := _contrast(x, y, cards)) is not None:
            note = f"The words are the same, but the rules differ{contrast}."
            found.append(Contrast(topic, first, second, note))
    return found


def _values(variant: Variant) -> dict[str, object]:
    """Find the rule values behind the topics of `Variant.rules`."""
    tableau = variant.tableau
    return {
        "Columns": (type(tableau), tableau.overlap, tableau.across, tableau.clauses_on(None)),
        "Deal": variant.deal_policy,
        "Building": (tableau.build, tableau.clauses_on("building")),
        "Moving": tableau.lift.link,
        "Spaces": (tableau.empty, tableau.clauses_on("spaces")),
        "Foundations": variant.foundations,
        "Cells": variant.cells,
        "Reserve": variant.reserve,
        "Stock": variant.stock,
        "Drawing": variant.draw_when,
        "After a move": variant.after_move,
        "Winning": variant.win,
        **{f"Piles {kind.prefix}": kind for kind in variant.extra_piles},
    }


def _contrast(x: object, y: object, cards: Sequence[Card]) -> str | None:
    """Say where two rule values differ, as the end of a sentence, or return `None`."""
    if isinstance(x, Fit) and isinstance(y, Fit):
        pairs = itertools.product(cards, repeat=2)
        return next((f" about {c} on {d}" for c, d in pairs if x(c, d) != y(c, d)), None)
    if isinstance(x, CardSet) and isinstance(y, CardSet):
        return next((f" about {card}" for card in cards if x(card) != y(card)), None)
    if isinstance(x, tuple) and isinstance(y, tuple) and len(x) == len(y):
        contrasts = (_contrast(a, b, cards) for a, b in zip(x, y, strict=True))
        return next((contrast for contrast in contrasts if contrast is not None), None)
    if type(x) is type(y) and (isinstance(x, Rule) or (attrs.has(type(x)) and is_built_in(x))):
        ours, theirs = _fields(x), _fields(y)
        for name in {**ours, **theirs}:
            if (contrast := _contrast(ours.get(name), theirs.get(name), cards)) is not None:
                return contrast or f" in {name}"
        return None
    return None if x == y else ""


def _fields(rule: object) -> dict[str, object]:
    kind = type(rule)
    if attrs.has(kind):
        fields = (field for field in attrs.fields(kind) if not field.metadata.get("cosmetic"))
        return {field.name: getattr(rule, field.name) for field in fields}
    return dict(vars(rule))
