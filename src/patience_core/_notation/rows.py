"""Bare rows of cards, and every way to take them: as columns, as seen, as drawn or as a deck."""

import enum
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from patience_core._errors import counted, spanned
from patience_core._notation.drawn import read_drawn
from patience_core._notation.labels import Heading, only_counts
from patience_core._notation.laid import DECK, HOME_CARDS, STOCK, LineError, Reading
from patience_core._notation.shape import Shape
from patience_core._notation.tables import is_full, placed, ruler_for, stacked, words_in
from patience_core._notation.words import Line, is_gap, laid_pile, read_cards, read_pile

_WIDE: Final = 10
"""Rows of so many cards, all of one length, may be a deck that was wrapped to fit the page."""
_MARK_GAPS: Final = "write - for each place that has no card"
DEALT: Final = "as a deck in dealing order, and dealt by the rules of {}"


class Direction(enum.Enum):
    """Which way the columns run. The value is the option that says so."""

    COLUMNS = "--as-columns"
    SEEN = "--as-seen"


@attrs.frozen(kw_only=True)
class BareRows:
    """The lines of cards that have no pile's name, and what the rest of the text says of them.

    Attributes:
        lines: The lines.
        blanks: How many blank lines come before each, and then how many after the last.
        named: The piles that other lines name.
        direction: Which way the columns run, if that was asked for or is marked.
        header: The labels over the table, if it has them.
        is_board: Whether other lines are fc-solve's, whose boards have a row for each column.
        has_talon: Whether one is its `Talon:`. Its other labels are put over tables as seen too.
    """

    lines: Sequence[Line]
    blanks: Sequence[int]
    named: frozenset[str]
    direction: Direction | None
    header: Sequence[Heading]
    is_board: bool
    has_talon: bool


def readings_of(rows: BareRows, shape: Shape) -> list[Reading]:
    """List the ways that the rows could be laid out, the likeliest first, or raise `LineError`."""
    cards = sum(len(read_cards(line)) for line in rows.lines)
    if cards > 2 * len(shape.deck):
        raise LineError(None, f"there are {cards:,} cards, not {len(shape.deck)}.")
    ways = _Ways(rows, shape)
    readings = ways.all()
    if rows.direction is None and only_counts(rows.header, shape):
        # Such a header settles it, unless only the other way gives a position of the game.
        others = _Ways(attrs.evolve(rows, header=(), direction=Direction.COLUMNS), shape).all()
        readings = [
            *(attrs.evolve(reading, favoured=True) for reading in readings),
            *(attrs.evolve(r, favoured=False, by_default=False, guessed=True) for r in others),
        ]
    if readings:
        return readings
    if ways.faults and ways.rows.direction is Direction.SEEN:
        raise ways.faults[0]
    columns, lines = len(shape.columns), rows.lines
    if shape.grid:
        raise LineError(
            None,
            f"{shape.name} is a grid of {counted(len(shape.grid), 'row')} of "
            f"{len(shape.grid[0])}, and the text does not show where each card lies in it. "
            f"Give every row, and {_MARK_GAPS}.",
        )
    stock = " The stock may follow as one more row." if ways.wants_stock else ""
    seen = f" Nor are they the table as seen: {ways.faults[0]}" if ways.faults else ""
    raise LineError(
        lines[columns].number if len(lines) > columns else None,
        f"{shape.name} has {counted(columns, 'column')}, but the text has "
        f"{counted(len(lines), 'row')} of cards. Give a row for each column, with ':' for an "
        f"empty one.{stock}{seen or ' If the rows show the table as seen, say so (--as-seen).'}",
    )


def _size(lines: Sequence[Line]) -> int:
    return sum(not is_gap(word) for line in lines for word in line.words)


class _Ways:
    def __init__(self, rows: BareRows, shape: Shape) -> None:
        self.asked_as_seen = rows.direction is Direction.SEEN
        self.rows = attrs.evolve(rows, direction=Direction.SEEN) if rows.header else rows
        self.lines, self.shape = list(rows.lines), shape
        self.faults: list[LineError] = []
        named = rows.named.union(heading.pile for heading in rows.header)
        self.wants_stock = STOCK in shape.piles and STOCK not in named
        self.extras = self._extras(named)
        dealt = shape.deals[0]
        self.extra_cards = sum(dealt[name].cards for name in self.extras)
        stock = dealt[STOCK].cards if self.wants_stock and STOCK in dealt else 0
        self.rest_cards = self.extra_cards + stock
        self.wants_rest = self.wants_stock or bool(self.extras)

    def _extras(self, named: frozenset[str]) -> list[str]:
        """Find the piles that are dealt after the columns, if they are one group and unnamed."""
        shape = self.shape
        homes = () if shape.start_home or HOME_CARDS in named else shape.foundations
        dealt = [name for name, size in shape.deals[0].items() if size.cards]
        groups = [
            group
            for group in (shape.cells, shape.reserves, homes)
            if named.isdisjoint(group) and any(name in group for name in dealt)
        ]
        return [name for name in dealt if name in groups[0]] if len(groups) == 1 else []

    def all(self) -> list[Reading]:
        direction = self.rows.direction
        seen = [] if direction is Direction.COLUMNS else [*self._drawn(), *self._seen()]
        columns = [] if direction is Direction.SEEN else list(self._columns())
        deck = [] if direction and columns else list(self._deck())
        return [*columns, *seen, *deck]

    def _ask_for(self, direction: Direction) -> str:
        return "" if self.rows.direction else f"give {direction.value}"

    def _deck(self) -> Iterator[Reading]:
        shape, lines = self.shape, self.lines
        if self.rows.named or self.rows.header or any("<" in line.text for line in lines):
            return
        sizes = [len(line.words) for line in lines]
        width = max(map(len, shape.overlap or shape.grid), default=len(shape.columns))
        whole = sum(sizes) in (len(shape.deck), len(shape.deck) - len(shape.deck_may_lack))
        fields = [word.field for word in words_in(lines[0])]
        if len(lines) == 1:
            # Commas among spaces part something: perhaps columns.
            is_deck = (whole or sizes[0] > width) and len(set(fields)) in (1, len(fields))
        else:
            wide = width + 1 if self.rows.direction else min(width, _WIDE)
            even = max(sizes) - min(sizes[:-1]) <= (min(sizes[:-1]) > max(width, _WIDE))
            two_parts = len(lines) == 2 and sizes[1] == self.rest_cards
            is_deck = whole and even and not two_parts and self._parted() is lines
            is_deck = is_deck and (sizes[0] >= wide or max(sizes) == 1)
        if is_deck and _size(lines) == sum(sizes):
            cards = [card for line in lines for card in read_cards(line)]
            deck = laid_pile(DECK, cards, lines[0].number if len(lines) == 1 else None)
            how, fix = DEALT.format(shape.name), "start the cards with the label 'Deck:'"
            yield Reading(
                (deck,), how, fix, favoured=max(sizes) == 1 and not self._is_card_a_column()
            )

    def _is_card_a_column(self) -> bool:
        """Whether the lines could be the columns and the whole deck alike, with a card in each."""
        return len(self.lines) == len(self.shape.columns) == len(self.shape.deck)

    def _columns(self) -> Iterator[Reading]:
        names, lines = self.shape.columns, self._parted()
        sure = self.rows.direction is not None or self.rows.is_board
        how, flag = "with a row for each column", self._ask_for(Direction.COLUMNS)
        usual = lines is self.lines and not self._is_card_a_column()
        tails = [len(lines)] + [len(lines) - 1] * self.wants_rest
        for end in dict.fromkeys(tails + self._long_rests(lines)):
            if 0 < end <= len(names) and (end == len(names) or lines is self.lines):
                for spread in self._spread(lines[:end]):
                    pairs = zip(names, spread, strict=True)
                    piles = [read_pile(name, line) for name, line in pairs if line]
                    empty = [name for name, line in zip(names, spread, strict=True) if not line]
                    blank = f", and a blank line for {spanned(empty)}" if empty else ""
                    fix = "write ':' for each empty column" if empty else flag
                    reading = Reading(
                        tuple(piles),
                        how + blank,
                        fix,
                        guessed=not sure,
                        favoured=self.rows.has_talon,
                        by_default=usual and not empty and len(lines) - end <= 1,
                    )
                    yield from self._with_rest(reading, lines[end:])

    def _parted(self) -> list[Line]:
        """Split a lone line, or rows of fans, where columns are parted by what cards are not."""
        lines, columns = self.lines, len(self.shape.columns)
        marks = ["[|]", ";", "\t", ","] + [" {2,}"] * self.shape.fans
        for mark in marks if len(lines) == 1 or (self.shape.fans and len(lines) < columns) else ():
            parts = [
                Line(part, number)
                for text, number in lines
                for part in re.split(mark, text.strip(" |"))
            ]
            if len(parts) - columns in (0, 1) and len(parts) < sum(len(n.words) for n in lines):
                return parts
        return lines

    def _spread(self, lines: Sequence[Line]) -> Iterator[list[Line | None]]:
        """Make up too few rows with the blank lines among and around them."""
        missing = len(self.shape.columns) - len(lines)
        if not missing:
            yield list(lines)
            return
        before, *among, after = self.rows.blanks[: len(lines) + 1]
        inner: list[Line | None] = [lines[0]]
        for blanks, line in zip(among, lines[1:], strict=True):
            inner += [*[None] * min(blanks, missing + 1), line]
        outer = missing - sum(among)
        for first in range(max(outer - after, 0), min(outer, before) + 1):
            yield [*[None] * first, *inner, *[None] * (outer - first)]

    def _long_rests(self, lines: Sequence[Line]) -> list[int]:
        """Find where the rest of the cards might start, if they take several lines."""
        if not self.wants_rest:
            return []
        sizes = itertools.accumulate(_size([line]) for line in reversed(lines))
        ends = [len(lines) - n for n, size in enumerate(sizes, 1) if size == self.rest_cards]
        after_blank = [n for n in range(1, len(self.lines)) if self.rows.blanks[n]]
        return ends[:1] + (after_blank if len(after_blank) == 1 else [])

    def _table_ends(self, width: int) -> list[int]:
        """Find where a table might end, and the rest of the cards start."""
        lines = self.lines
        if not self.wants_rest:
            return [len(lines)]
        wide = [n for n, line in enumerate(lines) if len(line.words) > width]
        ends = dict.fromkeys([*wide[:1], len(lines), *self._long_rests(lines)])
        return [end for end in ends if end and not any(map(_has_gaps, lines[end:]))]

    def _seen(self) -> Iterator[Reading]:
        header = self.rows.header
        piles = [heading.pile for heading in header] or list(self.shape.columns)
        is_table = is_full(self.lines[0], len(piles)) and not (
            self.shape.fans and self._parted() is not self.lines
        )
        if self.rows.direction or is_table:
            for end in self._table_ends(len(piles)):
                try:
                    yield from self._table(piles, end)
                except LineError as fault:
                    self.faults.append(fault)

    def _table(self, piles: list[str], end: int) -> Iterator[Reading]:
        lines, header = self.lines[:end], self.rows.header
        ruler = ruler_for(piles, lines, header)
        places = [placed(line, ruler) for line in lines]
        holes = any(list(row) != list(range(len(row))) for row in places)
        sure = self.rows.direction is not None and set(self.shape.columns) <= set(piles)
        last_is_stock = self.wants_stock and len(self.lines[-1].words) > len(piles)
        reading = Reading(
            (),
            "as the table is seen, with each column running down the page",
            self._ask_for(Direction.SEEN),
            guessed=not sure,
            favoured=holes,
            by_default=self.asked_as_seen and end == len(self.lines) - last_is_stock,
        )
        ways = [(reading, places)]
        if self.rows.direction and not holes and (dealt := self._as_dealt(piles, lines)):
            how = f"{reading.how}, and short rows placed as the deal places them"
            left = attrs.evolve(reading, guessed=True, settled_by=_MARK_GAPS)
            ways = [(left, places), (attrs.evolve(left, how=how, by_default=False), dealt)]
        for way, rows in ways:
            laid = attrs.evolve(way, piles=tuple(stacked(piles, lines, rows)))
            yield from self._with_rest(laid, self.lines[end:])

    def _as_dealt(self, piles: list[str], lines: Sequence[Line]) -> list[dict[int, list[str]]]:
        """Place rows that lost their indents, if they are as long as a fresh deal's rows."""
        deals = self.shape.heights()
        if piles != list(self.shape.columns) or not deals or any(map(_has_gaps, lines)):
            return []
        if any(heights == sorted(heights, reverse=True) for heights in deals):
            return []
        rows = [[n for n, h in enumerate(deals[0]) if h > depth] for depth in range(max(deals[0]))]
        if list(map(len, rows)) != [len(line.words) for line in lines]:
            return []
        return [
            {place: [word] for place, word in zip(row, line.words, strict=True)}
            for row, line in zip(rows, lines, strict=True)
        ]

    def _drawn(self) -> Iterator[Reading]:
        overlap, lines = self.shape.overlap or self.shape.grid, self.lines
        most = min(len(overlap), len(lines))
        for end in range(most, 0, -1) if self.wants_rest else [len(lines)] if overlap else ():
            if end == most or len(lines) - end == 1 or self.rows.blanks[end]:
                for piles in read_drawn(lines[:end], self.shape):
                    how = f"as the {'grid is' if self.shape.grid else 'overlapping rows are'} drawn"
                    reading = Reading(tuple(piles), how, _MARK_GAPS, guessed=True)
                    yield from self._with_rest(reading, lines[end:])

    def _with_rest(self, reading: Reading, rest: Sequence[Line]) -> Iterator[Reading]:
        """Add the rows that follow the columns, as the piles that the deal makes next."""
        if not rest:
            # With piles to spare, the last rows might have been meant for those.
            unsure = self.wants_rest and self.rows.direction is Direction.SEEN
            fix = reading.settled_by or "add a line for each empty pile, such as 'stock:'"
            yield attrs.evolve(reading, guessed=reading.guessed or unsure, settled_by=fix)
            return
        orders = [rest]
        extras = self.extras if _size(rest) == self.rest_cards else []
        if extras and self.wants_stock and _size(rest[-1:]) == self.extra_cards != _size(rest[:1]):
            orders = [[rest[-1], *rest[:-1]], *(orders if len(rest) > 2 else ())]
        for lines in orders if extras or self.wants_stock else ():
            cards = [card for line in lines for card in read_cards(line)]
            piles = list(reading.piles)
            for name in extras:
                size, face_down = self.shape.deals[0][name]
                pile, cards = laid_pile(name, cards[:size], lines[0].number), cards[size:]
                piles.append(attrs.evolve(pile, face_down=frozenset(range(face_down))))
            given = [f"the first of line {lines[0].number} as {spanned(extras)}"] if extras else []
            if self.wants_stock:
                piles.append(laid_pile(STOCK, cards, rest[0].number))
                given.append(f"the rest, from line {rest[0].number}, as the stock")
            yield attrs.evolve(
                reading,
                piles=tuple(piles),
                how=", and ".join([reading.how, *given]),
                settled_by=reading.settled_by
                or f"start line {rest[0].number} with its pile's name",
                guessed=True,
                by_default=reading.by_default and not extras,
            )


def _has_gaps(line: Line) -> bool:
    return any(map(is_gap, line.words))
