"""The boards that ShootMe's MinimalKlondike prints, in which a plus marks a face-up card.

  A        B  C  D  E       the waste's top card, and the foundations' top cards
 8S          AD    AH
  F  G  H  I  J  K  L       the columns, three characters to each
+7D TH 2H 4D 9S KS JC
   +9D 5C 3S 4S 7S JS
                            a blank line
 7H 6H 3C 6C 4H 8C 5S       the stock, in drawing order
+TD+KH+KD+7C                the rest of the waste, from the top
"""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from patience_core._errors import counted
from patience_core._notation.laid import HOME_TOPS, STOCK, WASTE, LaidPile, LineError, Reading
from patience_core._notation.shape import Shape
from patience_core._notation.tables import stacked
from patience_core._notation.words import Line, laid_pile, read_marked

_WIDTH: Final = 3
_CARD: Final = re.compile(r"(\+?)([2-9atjqk][cdhs])", re.IGNORECASE)
_ROW: Final = re.compile(r"(?: *\+?[2-9atjqk][cdhs])+", re.IGNORECASE)
_OVER_COLUMNS: Final = re.compile(r" *f  g(?:  [h-z])*", re.IGNORECASE)


class _Marked(NamedTuple):
    card: str
    face_up: bool
    start: int


def read_board(lines: Sequence[Line], shape: Shape) -> Reading | None:
    """Read the first board, with or without the lines that letter its piles."""
    if not any("+" in line.text and _ROW.fullmatch(line.text) for line in lines):
        return None
    start = next((n for n, line in enumerate(lines) if _OVER_COLUMNS.fullmatch(line.text)), None)
    rows = _rows(lines[0 if start is None else start + 1 :])
    if not rows:
        return None
    first = _words(rows[0])
    if start is not None:
        margin = len(lines[start].text) - len(lines[start].text.lstrip()) - 1
    elif len(first) == len(shape.columns):
        margin = first[0].start
    else:
        margin = first[0].start % _WIDTH
    end = _table_end(rows)
    table = [row for row in rows[:end] if row.text]
    piles = stacked(shape.columns, table, [_placed(row, margin, shape) for row in table])
    tops = [line for line in lines[: start or 0] if _ROW.fullmatch(line.text)]
    piles += _other_piles(tops, [row for row in rows[end:] if row.text], margin)
    how = "as a board that MinimalKlondike printed"
    return Reading(tuple(piles), how, in_order=True, guessed=True)


def _words(row: Line) -> list[_Marked]:
    return [_Marked(word[2], bool(word[1]), word.start(2)) for word in _CARD.finditer(row.text)]


def _rows(lines: Sequence[Line]) -> list[Line]:
    """Take the lines from the first cards to the next words."""
    rows: list[Line] = []
    for line in lines:
        if _ROW.fullmatch(line.text) or (rows and not line.text):
            rows.append(line)
        elif rows:
            break
    return rows


def _table_end(rows: Sequence[Line]) -> int:
    """Find the blank line after every column has a face-up card, or else the stock's first row."""
    face_up: dict[int, bool] = {}
    for number, row in enumerate(rows):
        words = _words(row)
        if face_up and all(face_up.values()) and not any(word.face_up for word in words):
            # Face-up cards before the stock are still the columns': the waste comes after it.
            later = ["+" in line.text for line in rows[number:] if line.text]
            if words or not later or not later[0] or all(later):
                return number
        face_up.update((word.start, word.face_up) for word in words)
    return len(rows)


def _placed(row: Line, margin: int, shape: Shape) -> dict[int, list[str]]:
    cards = {}
    for card, face_up, start in _words(row):
        place, offset = divmod(start - margin, _WIDTH)
        if offset or not 0 <= place < len(shape.columns):
            columns = counted(len(shape.columns), "column")
            raise LineError(row.number, f"{card} does not line up with one of the {columns}.")
        cards[place] = [card if face_up else f"<{card}>"]
    return cards


def _other_piles(tops: Sequence[Line], rest: Sequence[Line], margin: int) -> list[LaidPile]:
    shown = [(word, line.number) for line in tops for word in _words(line)]
    listed = [(word, line.number) for line in rest for word in _words(line)]
    waste = [(word, line) for word, line in shown if word.start == margin]
    under = [(word, line) for word, line in listed if word.face_up]
    if under and not waste:
        cause = "the waste's top card is missing. Keep the lines from the one that starts with A."
        raise LineError(under[0][1], cause)
    lists = {
        HOME_TOPS: [(word, line) for word, line in shown if word.start != margin],
        STOCK: [(word, line) for word, line in listed if not word.face_up],
        WASTE: (waste + under)[::-1],
    }
    return [
        laid_pile(name, [read_marked(word.card, line) for word, line in words], words[0][1])
        for name, words in lists.items()
        if words
    ]
