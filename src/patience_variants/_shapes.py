"""Shapes of overlapping cards, for a tableau's `overlap`. Each is a list of rows of places."""

import itertools
from collections.abc import Sequence
from typing import TypeAlias

from patience_core import DealPolicy
from patience_variants._numberings import up

Shape: TypeAlias = Sequence[Sequence[int]]


def pyramid(rows: int) -> Shape:
    """Make a triangle with one card at the top, and its longest row open."""
    return [range(rows - 1 - row, rows + row, 2) for row in range(rows)]


def inverted(shape: Shape) -> Shape:
    """Turn a shape upside down."""
    return shape[::-1]


def side_by_side(*shapes: Shape) -> Shape:
    """Lay shapes in a row, with their tops level. None covers another."""
    rows: list[list[int]] = [[] for _ in range(max(map(len, shapes)))]
    left = 0
    for shape in shapes:
        for row, places in zip(rows, shape, strict=False):
            row += [left + place for place in places]
        left += max(map(max, shape)) + 2
    return rows


def shape_by_shape(*shapes: Shape) -> DealPolicy:
    """Deal to shapes that lie side by side, finishing each before the next."""
    rows = itertools.zip_longest(*shapes, fillvalue=())
    owners = [owner for row in rows for owner, places in enumerate(row) for _ in places]
    return up(sorted(range(1, len(owners) + 1), key=lambda pile: owners[pile - 1]))
