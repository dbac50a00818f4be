"""Fitting a variant's plan to a terminal: how large the cards are, and where the piles start.

The answer depends on the variant and the terminal alone, so the table keeps still during play.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from typing import Final

import attrs

from patience_core._drawing import plan
from patience_core._kernel.values import Variant
from patience_core._rules.stock import DealOnto, TurnAndPlace

# Width and height in cells, and how many lines of a long column each size is worth giving up.
_CARDS: Final = ((11, 7, 11), (9, 7, 10), (7, 5, 7.5), (7, 4, 6), (6, 4, 4), (5, 3, 0))
_EDGE: Final = 1
_AISLE: Final = 2


@attrs.frozen
class Layout:
    """A plan with its measurements, in cells.

    Attributes:
        yard: The rows of squared piles.
        field: The rows of columns.
        width: A card's width.
        height: A card's height.
        pitch: From one pile's left edge to the next's.
        yard_left: Where the yard starts.
        field_left: Where the field starts.
        field_top: The field's first line, which is 0 if it lies beside the yard.
        room: The lines that each row of columns has, its labels aside.
        shingle: The lines from one row of a pyramid to the next.
    """

    yard: plan.Rows
    field: plan.Rows
    width: int
    height: int
    pitch: int
    yard_left: int
    field_left: int
    field_top: int
    room: int
    shingle: int

    def left_of(self, slot: plan.Slot, start: int) -> int:
        """Find a slot's left edge, in a part of the table that begins at `start`."""
        return start + int(slot.left * self.pitch)


@functools.lru_cache(maxsize=32)
def layout_for(variant: Variant, columns: int, lines: int) -> Layout:
    """Choose the largest cards, and the place for the yard, that leave the columns room to grow."""
    options = [
        (worth - _cramping(variant, layout, columns, lines), layout)
        for width, height, worth in _CARDS
        for layout in _layouts(variant, width, height, columns, lines)
    ]
    return max(options, key=lambda option: option[0])[1]


def _layouts(
    variant: Variant, width: int, height: int, columns: int, lines: int
) -> Iterator[Layout]:
    """List the yard above the field, and then beside it at each width."""
    usable = columns - 2 * _EDGE + 1
    across = max(usable // (width + 1), 1)
    field = plan.field_rows(variant, across)
    wide = plan.width_of(field)
    span = max(wide, min(plan.yard_width(variant), across))
    yard = plan.yard_rows(variant, span)
    pitch = _pitch(width, usable / span)
    left = _centred(span * pitch - pitch + width, columns)
    field_left = left + int((span - wide) / 2 * pitch)
    top = len(yard) * (height + 1)
    rooms = _rooms(variant, field, height, lines - top)
    yield Layout(yard, field, width, height, pitch, left, field_left, top, *rooms)
    for side in range(1, (usable - _AISLE) // (width + 1)):
        yard = plan.yard_rows(variant, side)
        field = plan.field_rows(variant, (usable - _AISLE) // (width + 1) - side)
        span = plan.width_of(yard) + plan.width_of(field)
        pitch = _pitch(width, (usable - _AISLE) / span)
        left = _centred(span * pitch - pitch + width + _AISLE, columns)
        field_left = left + int(plan.width_of(yard) * pitch) + _AISLE
        rooms = _rooms(variant, field, height, lines)
        yield Layout(yard, field, width, height, pitch, left, field_left, 0, *rooms)


def _pitch(width: int, most: float) -> int:
    return max(width + 1, min(int(most), width + 1 + width // 5))


def _centred(width: float, columns: int) -> int:
    return max(_EDGE, int(columns - width) // 2)


def _rooms(variant: Variant, field: plan.Rows, height: int, lines: int) -> tuple[int, int]:
    """Share `lines` out, as a layout's `room` and `shingle`."""
    shingled = sum(row.shingled for row in field)
    shingle = max(1, min(max(height - 3, 2), (lines - 1 - height) // max(shingled - 1, 1)))
    if len(field) == shingled:
        return height, shingle
    if shingled:
        lines -= (shingled - 1) * shingle + height + 1
    room = lines // (len(field) - shingled) - 1
    if len(field) > 1:
        room = min(room, _depths(variant)[1] + height)
    return max(room, height), shingle


def _cramping(variant: Variant, layout: Layout, columns: int, lines: int) -> float:
    """Score what a layout costs the player: far more for what cannot be seen at all."""
    field, height = layout.field, layout.height
    right = layout.field_left + (plan.width_of(field) - 1) * layout.pitch + layout.width
    shingled = sum(row.shingled for row in field)
    bottom = layout.field_top + (len(field) - shingled) * (layout.room + 1)
    if shingled:
        bottom += (shingled - 1) * layout.shingle + height + 1
    bottom = max(bottom, len(layout.yard) * (height + 1))
    unseen = max(0, right + _EDGE - columns) + max(0, bottom - lines)
    dealt, grown = (max(0, depth + height - 1 - layout.room) for depth in _depths(variant))
    smothered = (
        4 * max(0, height - layout.shingle - 3) + 4 * (layout.shingle == 1) if shingled else 0
    )
    wrapping = (len(field) - shingled - 1) * (4 if _depths(variant)[1] > 8 else 1)
    return (
        100 * unseen
        + 3 * dealt
        + grown
        + smothered
        + max(0, wrapping)
        + (layout.field_top == 0) / 4
    )


@functools.lru_cache(maxsize=32)
def _depths(variant: Variant) -> tuple[int, int]:
    """Count the lines of the longest column as it is dealt, and guess at it later in the game."""
    start, tableau = variant.deal(0), variant.tableau
    backs = [start.face_down(name) for name in variant.columns]
    dealt = max(len(cards) - max(n - 1, 0) for cards, n in zip(start.columns, backs, strict=True))
    stock = variant.stock
    fed = isinstance(stock, TurnAndPlace) or (
        isinstance(stock, DealOnto) and any(p in variant.columns for p in stock.piles or ["t1"])
    )
    if not fed and not any(tableau.build.table):
        return dealt, dealt
    share = math.ceil(len(variant.deck) / tableau.piles)
    return dealt, max(dealt, min(2 * share + 2 * fed, dealt + variant.deck.ranks - 1))
