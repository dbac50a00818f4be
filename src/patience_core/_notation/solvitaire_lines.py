"""Solvitaire's `sequences` and `accordion`: lines of places that each hold one card."""

import collections
from collections.abc import Sequence
from typing import Final

from patience_core._cards import Card
from patience_core._errors import counted
from patience_core._notation.laid import LaidPile, LineError
from patience_core._notation.shape import Shape
from patience_core._notation.words import is_gap, read_card

SEQUENCES: Final = "sequences"
ACCORDION: Final = "accordion"
# Solvitaire holds each gap as this card, and its JSON shows it.
_GAP: Final = Card.parse("AS")


def read_sequences(rows: Sequence[Sequence[str]], shape: Shape, line: int) -> list[LaidPile]:
    """Lay rows of cards and gaps on a game's grid, or raise `LineError`."""
    if not shape.grid:
        raise LineError(line, f"{shape.name} has no rows of single cards for these sequences.")
    if len(rows) != len(shape.grid):
        wanted = counted(len(shape.grid), "row")
        raise LineError(line, f"{shape.name} has {wanted}, but the deal has {len(rows)}.")
    for number, (row, places) in enumerate(zip(rows, shape.grid, strict=True), 1):
        if len(row) != len(places):
            cause = f"row {number} needs {len(places)} cards and gaps, not {len(row)}."
            raise LineError(line, cause)
    words = (word for row in rows for word in row)
    cards = (_GAP if not word or is_gap(word) else read_card(word, line) for word in words)
    return [
        LaidPile(name, (card,), line=line)
        for name, card in zip(shape.columns, cards, strict=True)
        if card != _GAP
    ]


def read_accordion(words: Sequence[str], shape: Shape, line: int) -> list[LaidPile]:
    """Lay a card on each column. Where the deal discards the other cards, so does this."""
    if len(words) != len(shape.columns):
        wanted = counted(len(shape.columns), "column")
        raise LineError(line, f"{shape.name} has {wanted}, but the accordion has {len(words)}.")
    cards = [read_card(word, line) for word in words]
    piles = [LaidPile(n, (card,), line=line) for n, card in zip(shape.columns, cards, strict=True)]
    home, undealt = next(iter(shape.foundations), ""), len(shape.deck) - len(cards)
    if home in shape.deals[0] and shape.deals[0][home].cards == undealt:
        absent = collections.Counter(shape.deck) - collections.Counter(cards)
        piles.append(LaidPile(home, tuple(absent.elements()), line=line))
    return piles
