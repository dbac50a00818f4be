"""A digest of what a variant's rules do, by which stored verdicts are keyed."""

from __future__ import annotations

import enum
import hashlib
import json
from typing import Any

import attrs

from patience_core._cards import Deck, mask_of
from patience_core._kernel.inventory import Inventory, OpaqueError
from patience_core._kernel.rulebook import Rulebook
from patience_core._model.cardsets import CardSet
from patience_core._model.fits import Fit
from patience_core._model.origin import is_built_in, is_library_class
from patience_core._rules.base import Rule
from patience_core._rules.wins import WonWhen


def fingerprint(variant: Rulebook) -> str | None:
    """Digest the predicates' tables, our rules' kinds and parameters, and a plugin's code."""
    try:
        essence = _fields(variant, variant)
        if not is_built_in(variant):
            essence["class"] = _code(variant, variant)
    except OpaqueError:
        return None
    return hashlib.sha256(json.dumps(essence, sort_keys=True).encode()).hexdigest()[:32]


def _essence(value: object, variant: Rulebook) -> object:
    cards = variant.deck.cards
    if type(value) is Fit:
        deck = mask_of(cards)
        return [value.table[card.index] & deck for card in sorted(set(cards))]
    if type(value) is CardSet:
        return value.mask & mask_of(cards)
    if isinstance(value, enum.Enum) and is_built_in(value):
        return value.name
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple):
        return [_essence(item, variant) for item in value]
    if is_built_in(value) and not isinstance(value, WonWhen):
        return [type(value).__name__, _fields(value, variant)]
    if isinstance(value, Deck):
        return [_code(value, variant), [str(card) for card in value.cards]]
    # A version answers for what no inventory shows, and only in the class that declares it.
    if isinstance(value, Rule) and vars(type(value)).get("version") is not None:
        return _code(value, variant)
    raise OpaqueError


def _fields(value: Any, variant: Rulebook) -> dict[str, object]:
    """List the fields of the library's class, but for those at their defaults."""
    essence = {}
    for field in attrs.fields(next(filter(is_library_class, type(value).__mro__))):
        if not field.metadata.get("cosmetic"):
            item = _essence(getattr(value, field.name), variant)
            if field.default is attrs.NOTHING or item != _essence(field.default, variant):
                essence[field.name] = item
    return essence


def _code(value: object, variant: Rulebook) -> list[str]:
    inventory = Inventory()
    digest = inventory.digest(value)
    # Code that may read the game's name may play by it.
    return [digest, variant.name] if {"variant", "name"} <= inventory.names else [digest]
