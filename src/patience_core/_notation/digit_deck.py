"""The decks of ShootMe's two Klondike solvers: two digits for each rank, and one for its suit."""

import re
from collections.abc import Sequence
from typing import Final

from patience_core._cards import KING, Card
from patience_core._notation.laid import DECK, LaidPile, LineError, Reading
from patience_core._notation.rows import DEALT
from patience_core._notation.shape import Shape
from patience_core._notation.words import Line, mostly_cards

_SUITS: Final = dict(zip("1234", "CDHS", strict=True))
_WIDTH: Final = 3
_FEWEST_DIGITS: Final = 60
"""More than any deal's number has."""
_LONG_RUN: Final = re.compile(rf"[0-9]{{{_FEWEST_DIGITS},}}")
_ONLY_CARDS: Final = re.compile(r"(?:[01][0-9][1-4])+")


def read_deck(lines: Sequence[Line], shape: Shape) -> Reading | None:
    """Read a text whose only cards are such a deck, on one line or wrapped."""
    runs: list[Line] = []
    for line in filter(lambda line: line.words, lines):
        whole = "".join(line.words)
        if whole.isascii() and whole.isdigit() and (runs or _ONLY_CARDS.match(whole)):
            runs.append(Line(whole, line.number))
        elif run := _LONG_RUN.search(line.text):
            runs.append(Line(run[0], line.number))
        elif mostly_cards(words := Line(line.text.rpartition(":")[2], 0).words) and any(
            word[0].isalnum() for word in words
        ):
            return None
    digits, size = "".join(run.text for run in runs), _WIDTH * len(shape.deck)
    if len(digits) < min(_FEWEST_DIGITS, size):
        return None
    number = runs[0].number
    if len(runs) > 1 and len(runs[0].text) == size:
        raise LineError(runs[1].number, "another deck starts here. Give one deck to a file.")
    if len(digits) != size:
        cause = f"a deck of {shape.name} takes {size} digits, and this has {len(digits):,}."
        raise LineError(number, cause)
    cards = tuple(_card(digits[n : n + _WIDTH], number) for n in range(0, size, _WIDTH))
    return Reading((LaidPile(DECK, cards, line=number),), DEALT.format(shape.name))


def _card(digits: str, line: int) -> Card:
    if not 1 <= int(digits[:-1]) <= KING or digits[-1] not in _SUITS:
        cause = f"{digits} is not a card. Ranks are 01 to 13, and suits 1 to 4, as in 052 for 5D."
        raise LineError(line, cause)
    return Card(int(digits[:-1]), _SUITS[digits[-1]])
