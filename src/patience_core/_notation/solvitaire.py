"""Solvitaire's JSON deals, which lonelybot writes too.

The last stock card is drawn first, and a small suit is face down.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Final

from patience_core._cards import Card
from patience_core._errors import counted, quoted, suggestion
from patience_core._notation.laid import (
    HOME_CARDS,
    MAX_LAID_PILES,
    RESERVE_CARDS,
    STOCK,
    TOO_MANY_PILES,
    WASTE,
    LaidPile,
    LineError,
    Reading,
)
from patience_core._notation.shape import Shape
from patience_core._notation.solvitaire_lines import (
    ACCORDION,
    SEQUENCES,
    read_accordion,
    read_sequences,
)
from patience_core._notation.words import Marked, laid_pile, read_card

COLUMNS: Final = "tableau piles"
LAYOUTS: Final = (COLUMNS, SEQUENCES, ACCORDION)
"""A deal has one of these."""
_NAMES: Final = {
    "foundations": HOME_CARDS,
    "foundation": HOME_CARDS,
    "hole": HOME_CARDS,
    "reserve": RESERVE_CARDS,
    "stock": STOCK,
    "waste": WASTE,
}
_KEYS: Final = (*LAYOUTS, "cells", *_NAMES)


def read_deal(fields: dict[str, Any], text: str, shape: Shape) -> Reading:
    """Read the deal that was loaded from `text`, or raise `LineError`."""
    piles: list[LaidPile] = []
    for key, value in fields.items():
        line = text.count("\n", 0, max(text.lower().find(f'"{key}"'), 0)) + 1
        piles += _piles(key, value, shape, line)
    return Reading(tuple(piles), in_order=True)


def spelt(cards: Sequence[Card], face_down: int = 0) -> list[str]:
    """Spell a pile's cards."""
    words = [str(card).replace("T", "10") for card in cards]
    return [word[:-1] + word[-1].lower() for word in words[:face_down]] + words[face_down:]


def write_deal(fields: dict[str, Any]) -> str:
    """Write JSON with a line for each pile."""
    columns = ",\n".join(f"    {json.dumps(column)}" for column in fields[COLUMNS])
    others = [f'  "{key}": {json.dumps(value)}' for key, value in fields.items() if key != COLUMNS]
    return "{\n" + ",\n".join([f'  "{COLUMNS}": [\n{columns}\n  ]', *others]) + "\n}"


def _piles(key: str, value: object, shape: Shape, line: int) -> Iterator[LaidPile]:
    if key not in _KEYS:
        raise LineError(line, f"a deal has no {quoted(key)}. {suggestion(key, _KEYS)}")
    if key in _NAMES:
        cards = tuple(read_card(word, line) for word in _words(value, line))
        if cards or _NAMES[key] == HOME_CARDS:
            yield LaidPile(_NAMES[key], cards[::-1] if key == "stock" else cards, line=line)
        return
    if not isinstance(value, list):
        raise LineError(line, f'"{key}" must be a list.')
    if len(value) > MAX_LAID_PILES:
        raise LineError(line, TOO_MANY_PILES)
    if key == SEQUENCES:
        yield from read_sequences([_places(row, line) for row in value], shape, line)
    elif key == ACCORDION:
        yield from read_accordion(_words(value, line), shape, line)
    else:
        yield from _columns_or_cells(key, value, shape, line)


def _columns_or_cells(key: str, value: list[object], shape: Shape, line: int) -> Iterator[LaidPile]:
    if key == COLUMNS and len(value) != len(shape.columns):
        columns = counted(len(shape.columns), "column")
        raise LineError(line, f"{shape.name} has {columns}, but the deal has {len(value)}.")
    # Solvitaire heeds a small letter only in the columns of a game with face-down cards.
    hides = key == COLUMNS and shape.hides_cards
    for number, pile in enumerate(value, 1):
        marked = [Marked(read_card(w, line), hides and w[-1].islower()) for w in _words(pile, line)]
        if marked:
            yield laid_pile(
                shape.columns[number - 1] if key == COLUMNS else f"c{number}", marked, line
            )


def _words(value: object, line: int) -> list[str]:
    return [word for word in _places(value, line) if word]


def _places(value: object, line: int) -> list[str]:
    """Flatten a list of cards. Solvitaire prints some as lists of piles, with "" for no card."""
    if isinstance(value, list):
        return [word for item in value for word in _places(item, line)]
    if not isinstance(value, str):
        raise LineError(line, 'a card must be a string, such as "10D".')
    return [value.strip()]
