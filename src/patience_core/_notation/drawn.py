"""A pyramid, peaks or a grid, drawn as they look: a line for each row."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Final

from patience_core._notation.laid import LaidPile
from patience_core._notation.shape import Shape
from patience_core._notation.tables import Word, words_in
from patience_core._notation.words import DELIMITER, Line, is_gap, laid_pile, read_marked

_HALF_CARDS: Final = tuple(halves / 2 for halves in range(2, 17))
"""How many characters half a card might take up."""


def read_drawn(rows: Sequence[Line], shape: Shape) -> Iterator[list[LaidPile]]:
    """Give each way that rows fit a grid, or the top of an overlap. Spacing shows the gaps."""
    words, layout = [words_in(row) for row in rows], shape.overlap or shape.grid
    overlap = layout[: len(rows)]
    if shape.grid and len(rows) != len(layout):
        return  # Any of its rows might be the empty one.
    if len(rows) > len(overlap) or any(
        len(w) > len(r) for w, r in zip(words, overlap, strict=True)
    ):
        return
    if all(len(found) == len(row) for found, row in zip(words, overlap, strict=True)):
        ways = [[list(row) for row in overlap]]
    else:
        halves = 2 if shape.grid else 1
        ways = [way for top in overlap[0] for way in _scaled(words, overlap, top, halves)]
        if shape.grid and not _shows_a_gap(rows, words, ways):
            return
    everywhere = [(y, x) for y, row in enumerate(layout) for x in row]
    names = dict(zip(everywhere, shape.columns, strict=True))
    for way in {tuple(map(tuple, way)): way for way in ways}.values():
        yield [
            laid_pile(names[y, x], [read_marked(word.text, row.number)], row.number)
            for y, row in enumerate(rows)
            for x, word in zip(way[y], words[y], strict=True)
            if not is_gap(word.text)
        ]


def _shows_a_gap(
    rows: Sequence[Line], words: Sequence[Sequence[Word]], ways: Sequence[Sequence[Sequence[int]]]
) -> bool:
    """Whether a grid's writer kept its gaps. If not, a short row says nothing of where they are."""
    marked = any(is_gap(word.text) for row in words for word in row)
    fields = max(len(DELIMITER.findall(row.text)) for row in rows)
    padded = fields > 0 and all(len(DELIMITER.findall(row.text)) == fields for row in rows)
    spaced = all(any(xs[-1] - min(map(min, way)) > 2 * len(xs) - 2 for xs in way) for way in ways)
    return marked or padded or spaced


def _scaled(
    words: Sequence[Sequence[Word]], overlap: Sequence[Sequence[int]], top: int, halves: int
) -> Iterator[list[list[int]]]:
    """Find each scale at which every word lands on a place, with the first word on `top`.

    A spreadsheet's field is so many half cards wide.
    """
    fields = [[halves * word.field for word in row] for row in words]
    if any(map(any, fields)):
        measures = [(fields, 1.0)]
    else:
        starts, ends = ([[w.span[side] for w in row] for row in words] for side in (0, 1))
        measures = [(edges, half) for edges in (starts, ends) for half in _HALF_CARDS]
        # In a grid, a finer scale would only find gaps between cards that are side by side.
        pitch = min((b - a for row in starts for a, b in itertools.pairwise(row)), default=0)
        measures = [m for m in measures if halves == 1 or 4 * m[1] > pitch + 1]
    for edges, half in measures:
        exact = [[top + (edge - edges[0][0]) / half for edge in row] for row in edges]
        way = [[round(x) for x in row] for row in exact]
        near = all(abs(x - round(x)) * half <= 0.5 < half for row in exact for x in row)
        fit = zip(way, overlap, strict=True)
        if near and all(len(set(xs) & set(row)) == len(xs) for xs, row in fit):
            yield way
