"""The boards of Freecell Solver, its generators and Black Hole Solver.

A board has a bare row for each column, so `text` reads it, with the lines that are read here.
Without `-p`, Freecell Solver prints a picture of the table instead.
"""

import re
from collections.abc import Sequence
from typing import Final

from patience_core._cards import RANK_LETTERS, Card
from patience_core._errors import counted
from patience_core._notation.laid import HOME_CARDS, HOME_TOPS, LaidPile, LineError, Reading
from patience_core._notation.shape import Shape
from patience_core._notation.tables import Ruler, read_table, words_in
from patience_core._notation.words import Line, is_gap, mostly_cards, read_card, read_pile

LABELS: Final = frozenset({"foundations", "founds", "freecells", "fc", "talon"})
_TOP: Final = re.compile(r"([cdhs♠-♧])-(\w{1,2})", re.IGNORECASE)
_CELL_WIDTH: Final = 4
_PRINTED_CELLS: Final = re.compile(r"(?:  \w\w| 10\w|    )+")
_CELLS_IN_A_ROW: Final = 4
_UNDER_CELLS: Final = re.compile(r" *---(?: ---){0,3}")
_OVER_COLUMNS: Final = re.compile(r" *--(?:  --)+")


def has_tops(words: Sequence[str]) -> bool:
    """Whether any word gives a foundation by its top card."""
    return any(map(_TOP.fullmatch, words))


def read_foundations(line: Line) -> LaidPile:
    """Read each suit's top card, as in `H-5 C-A S-0`, or else a list of all the cards."""
    if not has_tops(line.words):
        return read_pile(HOME_CARDS, line)
    tops = [_TOP.sub(r"\2\1", word) for word in line.words if not word.endswith("-0")]
    return LaidPile(HOME_TOPS, tuple(read_card(top, line.number) for top in tops), line=line.number)


def read_cells(line: Line, shape: Shape) -> list[LaidPile]:
    """Read the cells in order. An empty one is a dash, or as it is printed, four spaces."""
    text, words = line.text, line.words
    if _PRINTED_CELLS.fullmatch(text) and len(text) <= _CELL_WIDTH * len(shape.cells):
        words = [text[n : n + _CELL_WIDTH].strip() or "-" for n in range(0, len(text), _CELL_WIDTH)]
    return [
        read_pile(f"c{number}", Line(word, line.number))
        for number, word in enumerate(words, 1)
        if not is_gap(word)
    ]


def read_picture(lines: Sequence[Line], shape: Shape) -> Reading | None:
    """Read the first table that is printed with cells and foundations above a row of dashes."""
    rule = next((n for n, line in enumerate(lines) if _OVER_COLUMNS.fullmatch(line.text)), 0)
    above = [line for line in lines[:rule] if line.text]
    first = next((n for n, line in enumerate(above) if has_tops(line.words)), None)
    if first is None or ":" in above[first].text:
        return None
    spans = [word.span for word in words_in(lines[rule])]
    if len(spans) != len(shape.columns):
        columns = counted(len(shape.columns), "column")
        raise LineError(lines[rule].number, f"{shape.name} has {columns}, not {len(spans)}.")
    piles = _above_the_columns(above[first:], spans[0][0] - 1)
    rows = []
    for line in filter(lambda line: line.text, lines[rule + 1 :]):
        if not line.words or not mostly_cards(line.words):
            break
        rows.append(line)
    piles += read_table(rows, Ruler(shape.columns, (), spans, exact=True))
    return Reading(tuple(piles), "as the first table that Freecell Solver printed", in_order=True)


def _above_the_columns(above: Sequence[Line], margin: int) -> list[LaidPile]:
    """Read the foundations, and the cells, each row of which is underlined."""
    tops = " ".join(word for line in above for word in line.words if _TOP.fullmatch(word))
    piles, row = [read_foundations(Line(tops, above[0].number))], 0
    for line in above:
        if _UNDER_CELLS.fullmatch(line.text):
            row += 1
            continue
        for word in words_in(line):
            if not _TOP.fullmatch(word.text):
                number = row * _CELLS_IN_A_ROW + (word.span[0] - margin) // _CELL_WIDTH + 1
                piles.append(read_pile(f"c{number}", Line(word.text, line.number)))
    return piles


def foundations_line(tops: Sequence[Card]) -> str:
    """Write the foundations that have a card."""
    return " ".join(["Foundations:", *(f"{c.suit}-{RANK_LETTERS[c.rank - 1]}" for c in tops)])


def cells_line(cells: Sequence[Sequence[Card]]) -> str:
    """Write every cell."""
    return " ".join(["Freecells:", *(str(cell[0]) if cell else "-" for cell in cells)])
