"""A pyramid or peaks, drawn as they look: a line for each overlapping row."""

from collections.abc import Iterator, Sequence
from typing import Final

from patience_core._notation.laid import LaidPile
from patience_core._notation.shape import Shape
from patience_core._notation.tables import Word, words_in
from patience_core._notation.words import Line, is_gap, laid_pile, read_marked

_HALF_CARDS: Final = tuple(halves / 2 for halves in range(2, 17))
"""How many characters half a card might take up."""


def read_drawn(rows: Sequence[Line], shape: Shape) -> Iterator[list[LaidPile]]:
    """Give each way that rows fit the top of the overlap. Spacing shows where cards have gone."""
    words = [words_in(row) for row in rows]
    overlap = shape.overlap[: len(rows)]
    if len(rows) > len(overlap) or any(
        len(w) > len(r) for w, r in zip(words, overlap, strict=True)
    ):
        return
    if all(len(found) == len(row) for found, row in zip(words, overlap, strict=True)):
        ways = [[list(row) for row in overlap]]
    else:
        ways = [way for top in overlap[0] for way in _scaled(words, overlap, top)]
    everywhere = [(y, x) for y, row in enumerate(shape.overlap) for x in row]
    names = dict(zip(everywhere, shape.columns, strict=True))
    for way in {tuple(map(tuple, way)): way for way in ways}.values():
        yield [
            laid_pile(names[y, x], [read_marked(word.text, row.number)], row.number)
            for y, row in enumerate(rows)
            for x, word in zip(way[y], words[y], strict=True)
            if not is_gap(word.text)
        ]


def _scaled(
    words: Sequence[Sequence[Word]], overlap: Sequence[Sequence[int]], top: int
) -> Iterator[list[list[int]]]:
    """Find each scale at which every word lands on a place, with the first word on `top`."""
    fields = [[word.field for word in row] for row in words]
    if any(map(any, fields)):
        measures = [(fields, 1.0)]
    else:
        starts, ends = ([[w.span[side] for w in row] for row in words] for side in (0, 1))
        measures = [(edges, half) for edges in (starts, ends) for half in _HALF_CARDS]
    for edges, half in measures:
        exact = [[top + (edge - edges[0][0]) / half for edge in row] for row in edges]
        way = [[round(x) for x in row] for row in exact]
        near = all(abs(x - round(x)) * half <= 0.5 < half for row in exact for x in row)
        fit = zip(way, overlap, strict=True)
        if near and all(len(set(xs) & set(row)) == len(xs) for xs, row in fit):
            yield way
