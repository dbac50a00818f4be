"""Fitting a game to a terminal: how large the cards are, and where the piles start.

The answer depends on the variant and the terminal alone, so the table keeps still during play.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from patience_core._drawing.arrangement import (
    Row,
    Widths,
    side_rows,
    side_width,
    tableau_rows,
    width_of,
)
from patience_core._drawing.lengths import Length, lengths_of
from patience_core._kernel.values import Variant
from patience_core._model.piles import Role

# Width and height in cells, and how many lines of a long column each size is worth giving up.
_CARDS: Final = ((11, 7, 11), (9, 7, 10), (7, 5, 7.5), (7, 4, 6), (6, 4, 4), (5, 3, 0))
# The cells for each covered card of a fan to the right, at its likely length, and what that costs.
_STEPS: Final = ((3, 0), (2, 3), (1.5, 7), (1, 12))
_EDGE: Final = 1
_AISLE: Final = 2


@attrs.frozen
class Geometry:
    """A table's rows with their measurements, in cells.

    Attributes:
        side: The rows of side piles.
        tableau: The rows of the tableau.
        width: A card's width.
        height: A card's height.
        pitch: From one pile's left edge to the next's.
        side_left: Where the side piles start.
        tableau_left: Where the tableau starts.
        tableau_top: The tableau's first line, which is 0 if it lies beside the side piles.
        rooms: The lines that each row of the tableau has, its labels aside.
        shingle: The lines from one row of a pyramid to the next.
    """

    side: tuple[Row, ...]
    tableau: tuple[Row, ...]
    width: int
    height: int
    pitch: int
    side_left: int
    tableau_left: int
    tableau_top: int
    rooms: tuple[int, ...]
    shingle: int

    def cells(self, card_widths: float) -> int:
        """Convert a distance from one pile's left edge to another's."""
        return int(card_widths * self.pitch + 1e-6)

    def span(self, card_widths: float) -> int:
        """Convert the width of some piles, which ends at the last one's right edge."""
        return self.cells(card_widths - 1) + self.width


@functools.lru_cache(maxsize=32)
def geometry_for(variant: Variant, columns: int, lines: int) -> Geometry:
    """Choose the largest cards, and the place for the side piles, that leave fans room to grow."""
    fans = any(pile.fan == "right" and pile.spread is None for pile in variant.model.piles)
    options = [
        (worth - cost - _cramping(variant, geometry, columns, lines), geometry)
        for width, height, worth in _CARDS
        for step, cost in (_STEPS if fans else _STEPS[:1])
        for widths in [_widths(variant, width, step)]
        for geometry in _geometries(variant, widths, width, height, columns, lines)
    ]
    return max(options, key=lambda option: option[0])[1]


def _widths(variant: Variant, width: int, step: float) -> Widths:
    """Measure the piles that are wider than a card, in card widths."""
    lengths, widths = lengths_of(variant), dict[str, float]()
    for pile in variant.model.piles:
        covered = lengths[pile.name].likely - 1
        if pile.role is Role.STOCK and pile.gives:
            widths[pile.name] = 2  # Its card lies beside the place to click for a draw.
        elif pile.fan == "right" and pile.spread is not None:
            widths[pile.name] = 1 + math.ceil(covered / 2)
        elif pile.fan == "right":
            widths[pile.name] = 1 + math.ceil(covered * step) / (width + 1)
    return widths


def _geometries(
    variant: Variant, widths: Widths, width: int, height: int, columns: int, lines: int
) -> Iterator[Geometry]:
    """List the side piles above the tableau, and then beside it at each width."""
    model, usable = variant.model, columns - 2 * _EDGE + 1
    across = max(usable / (width + 1), 1)
    tableau = tableau_rows(model, widths, across)
    wide = width_of(tableau)
    span = max(wide, min(side_width(model, widths), across))
    side = side_rows(model, widths, span)
    span = max(wide, width_of(side))
    pitch = _pitch(width, usable / span)
    left = _centred(span * pitch - pitch + width, columns)
    tableau_left = left + int((span - wide) / 2 * pitch)
    top = len(side) * (height + 1)
    rooms = _rooms(variant, tableau, height, lines - top)
    yield Geometry(side, tableau, width, height, pitch, left, tableau_left, top, *rooms)
    across, tried = (usable - _AISLE) / (width + 1), set()
    for beside in range(1, int(across) if side else 0):
        side = side_rows(model, widths, beside)
        if side in tried:
            continue
        tried.add(side)
        tableau = tableau_rows(model, widths, across - width_of(side))
        span = width_of(side) + width_of(tableau)
        pitch = _pitch(width, (usable - _AISLE) / span)
        left = _centred(span * pitch - pitch + width + _AISLE, columns)
        tableau_left = left + int(width_of(side) * pitch) + _AISLE
        rooms = _rooms(variant, tableau, height, lines)
        yield Geometry(side, tableau, width, height, pitch, left, tableau_left, 0, *rooms)


def _pitch(width: int, most: float) -> int:
    return max(width + 1, min(int(most), width + 1 + width // 5))


def _centred(width: float, columns: int) -> int:
    return max(_EDGE, int(columns - width) // 2)


def _depths(variant: Variant, rows: Sequence[Row]) -> list[Length]:
    """Find the length of each row's longest fan down. In a pyramid, nothing has room to fan."""
    model, lengths = variant.model, lengths_of(variant)
    depths = []
    for row in rows:
        piles = (model[slot.pile] for slot in row.slots)
        fans = [lengths[pile.name] for pile in piles if pile.fan == "down" and not pile.shingled]
        depths.append(Length(*map(max, zip(Length(1, 1), *fans, strict=True))))
    return depths


def _rooms(
    variant: Variant, rows: Sequence[Row], height: int, lines: int
) -> tuple[tuple[int, ...], int]:
    """Share `lines` out, as a geometry's `rooms` and `shingle`."""
    overlapping = sum(row.overlaps for row in rows)
    spare = lines - (len(rows) - overlapping) * (height + 1)
    shingle = max(1, min(max(height - 3, 2), spare // max(overlapping, 1)))
    spare -= overlapping * shingle
    if len(rows) == 1:
        return (height + max(spare, 0),), shingle
    wanted = [likely * (likely > 1) for _, likely in _depths(variant, rows)]
    share = max(
        n for n in range(max(wanted) + 1) if not n or sum(min(n, w) for w in wanted) <= spare
    )
    return tuple(height + min(share, lines) for lines in wanted), shingle


def _cramping(variant: Variant, geometry: Geometry, columns: int, lines: int) -> float:
    """Score what a geometry costs the player: far more for what cannot be seen at all."""
    rows, height, shingle = geometry.tableau, geometry.height, geometry.shingle
    right = max(
        geometry.tableau_left + geometry.span(width_of(rows)),
        geometry.side_left + geometry.span(width_of(geometry.side)),
    )
    bottom = geometry.tableau_top + sum(
        shingle if row.overlaps else room + 1
        for row, room in zip(rows, geometry.rooms, strict=True)
    )
    bottom = max(bottom, len(geometry.side) * (height + 1))
    unseen = max(0, right + _EDGE - columns) + max(0, bottom - lines)
    depths = _depths(variant, rows)
    dealt, grown = (
        max(length + height - 1 - room for length, room in zip(each, geometry.rooms, strict=True))
        for each in zip(*depths, strict=True)
    )
    smothered = 4 * max(0, height - shingle - 3) + 4 * (shingle == 1)
    longest = max(depth.likely for depth in depths)
    wraps = sum(not row.overlaps for row in rows) - 1
    return (
        100 * unseen
        + 3 * max(0, dealt)
        + max(0, grown)
        + smothered * any(row.overlaps for row in rows)
        + wraps * (4 if longest > 8 else 1 if longest > 1 else 0.5)
        + (geometry.tableau_top == 0) / 4
    )
