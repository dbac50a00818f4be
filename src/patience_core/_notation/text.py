"""Text with a line for each pile, ours or fc-solve's. Lines with no name are left to `rows`."""

import difflib
import itertools
import re
import string
from collections.abc import Sequence
from typing import Final, Self

import attrs

from patience_core._cards import Card
from patience_core._errors import quoted
from patience_core._notation import fc_solve, klondike_solver
from patience_core._notation.labels import (
    CELLS,
    COLUMNS,
    SETTINGS,
    Heading,
    only_counts,
    pile_called,
    read_header,
)
from patience_core._notation.laid import (
    DECK,
    HOME_CARDS,
    HOME_TOPS,
    MAX_LAID_PILES,
    RESERVE_CARDS,
    STOCK,
    TOO_MANY_PILES,
    WASTE,
    LaidPile,
    LineError,
    Reading,
)
from patience_core._notation.rows import DEALT, BareRows, Direction, readings_of
from patience_core._notation.shape import Homes, Shape
from patience_core._notation.words import WORD, Line, mostly_cards, read_pile

VERSION: Final = 1
_BLANK: Final = re.compile(r"[,;\s]*")
_RULED: Final = re.compile(r"[-=_*~`+|,;\s─-╿]*")
_DASHES: Final = re.compile(r"\s*--?[,;\s]*")
_ROW_NUMBER: Final = re.compile(r"[\s,;|]*(row ?[0-9]{1,3}:?|[0-9]{1,3})(?![^\s,;|])", re.I)
_COLUMN: Final = re.compile("t[0-9]+")
_NEAREST_TITLES: Final = 4


def write_cards(cards: Sequence[Card | None], face_down: int = 0) -> str:
    """Write a list of cards, given a bit for each face-down one. An unknown one is `??`."""
    words = ["??" if card is None else str(card) for card in cards]
    if face_down:
        words = [f"<{word}>" if face_down >> n & 1 else word for n, word in enumerate(words)]
    return " ".join(words)


def write_pile(name: str, cards: Sequence[Card | None], face_down: int) -> str:
    """Write one pile's line."""
    return f"{name}: {write_cards(cards, face_down)}".rstrip()


def read_lines(lines: Sequence[Line], shape: Shape, direction: Direction | None) -> list[Reading]:
    """List the ways to read tidied lines, or raise `LineError`."""
    reader = _Reader(shape, may_run_on=True).read_all(lines)
    if reader.run_on_from is None or not reader.rows:
        return reader.readings(direction)
    # The bare lines after the stock's might be more of it, or more rows.
    fix = "put the stock on one line, after the rows"
    readings, faults = [], []
    for runs_on in (True, False):
        try:
            each = reader if runs_on else _Reader(shape, may_run_on=False).read_all(lines)
            found = each.readings(direction)
        except LineError as fault:
            faults.append(fault)
            continue
        usual = runs_on != bool(reader.run_on_from.cards)
        how = ", and the lines after the stock's as " + ("more of it" if runs_on else "rows")
        readings += [
            attrs.evolve(
                reading,
                how=reading.how and reading.how + how,
                settled_by=reading.settled_by or fix,
                guessed=reading.guessed or not runs_on,
                by_default=reading.by_default and usual,
            )
            for reading in found
        ]
    if not readings:
        raise faults[0]
    return readings


def _split(text: str) -> tuple[str | None, str]:
    """Part a line's label, if it has one, from the rest. A spreadsheet leaves out the colon."""
    label, colon, rest = text.partition(":")
    if colon:
        return label.strip(), rest
    words = list(itertools.islice(WORD.finditer(text), 3))
    for last in reversed(words):
        label, rest = text[words[0].start() : last.end()], text[last.end() :]
        name = None if label.isdigit() else pile_called(label.rstrip(".)"))
        if name and _belongs_to(name, WORD.findall(rest)):
            return label.rstrip(".)"), rest
    return None, text


def _belongs_to(name: str, words: Sequence[str]) -> bool:
    """Whether words could be the value of a label, and are not the rest of a title."""
    if name in SETTINGS:
        return len(words) == 1
    return mostly_cards(words) or (name == HOME_CARDS and fc_solve.has_tops(words))


def _is_ruled(text: str) -> bool:
    return not _DASHES.fullmatch(text) and bool(
        _RULED.fullmatch(text) or ("-" in text and not text.strip("-:| \t"))
    )


class _Reader:
    def __init__(self, shape: Shape, *, may_run_on: bool) -> None:
        self.shape, self.may_run_on = shape, may_run_on
        self.run_on_from: LaidPile | None = None
        self.piles: list[LaidPile] = []
        self.rows: list[Line] = []
        self.blanks = [0]
        self.titles: list[Line] = []
        self.late_title: Line | None = None
        self.settings: dict[str, int] = {}
        self.labels: set[str] = set()
        self.colons = 0
        self.runs_on = False
        self.more_follows = False

    def read_all(self, lines: Sequence[Line]) -> Self:
        for line in lines:
            if self.is_past_the_board(line):
                break
            self.read(line)
        return self

    def is_past_the_board(self, line: Line) -> bool:
        """Whether a solver's report or its next board starts here, after a whole board."""
        if self.colons != len(self.shape.columns) or not line.words or _is_ruled(line.text):
            return False
        label, _ = _split(line.text)
        if label is None:
            self.more_follows = not mostly_cards(line.words)
        else:
            self.more_follows = label.lower() in self.labels & fc_solve.LABELS
        return self.more_follows

    def read(self, line: Line) -> None:
        if _BLANK.fullmatch(line.text):
            self.blanks[-1] += 1
            return
        if self._is_empty_row(line):
            self._add_row(line)
            return
        if _is_ruled(line.text):
            return
        if (number := _ROW_NUMBER.match(line.text)) and self._is_row(line.text[number.end() :]):
            start, end = number.span(1)
            self._add_row(Line(line.text[:start].ljust(end) + line.text[end:], line.number))
            return
        label, rest = _split(line.text)
        if label == "":
            self.colons += 1
            self._add_row(Line(rest, line.number))
        elif label is not None:
            self._read_labelled(label.lower(), Line(rest, line.number))
        elif self.rows or mostly_cards(line.words):
            self._read_bare(line)
        else:
            self.titles.append(line)
            self.late_title = self.late_title or (line if self.piles else None)
            self.blanks[-1] = 0
        if len(self.piles) > MAX_LAID_PILES:
            raise LineError(line.number, TOO_MANY_PILES)

    def _is_empty_row(self, line: Line) -> bool:
        """Whether dashes are a row of a grid whose cards have all gone, and no ruled line."""
        words = line.words
        return len(words) in map(len, self.shape.grid) and set(words) <= {"-", "--"}

    @staticmethod
    def _is_row(text: str) -> bool:
        words = WORD.findall(text)
        return bool(words) and mostly_cards(words)

    def _add_row(self, line: Line) -> None:
        self.rows.append(line)
        self.blanks.append(0)
        if len(self.rows) > MAX_LAID_PILES:
            raise LineError(line.number, TOO_MANY_PILES)

    def _read_bare(self, line: Line) -> None:
        if not (self.runs_on and self.may_run_on):
            self._add_row(line)
            return
        pile = self.piles.pop()
        self.run_on_from = self.run_on_from or pile
        cards = pile.cards + read_pile(pile.name, line).cards
        if len(cards) > 2 * len(self.shape.deck):
            raise LineError(line.number, f"{pile.name} has more cards than the game.")
        self.piles.append(attrs.evolve(pile, cards=cards))

    def _read_labelled(self, label: str, rest: Line) -> None:
        name, words = label if label in self.shape.piles else pile_called(label), rest.words
        begun = bool(self.rows or self.piles)
        self.runs_on = False
        if name in (COLUMNS, DECK) and not words:
            pass  # It only heads what follows.
        elif name in SETTINGS and (name != "format" or begun or re.search("[0-9]", rest.text)):
            self._read_setting(name, " ".join(words), rest.number)
        elif name is None or name in (COLUMNS, *SETTINGS) or (name == DECK and not _dealt(words)):
            self._read_unknown(label, rest, begun)
        else:
            self._read_named(name, rest)
            self.labels.add(label)
        if not self.rows:
            self.blanks[-1] = 0

    def _read_named(self, name: str, rest: Line) -> None:
        if name == WASTE and name not in self.shape.piles and self.shape.homes is Homes.ONE_PILE:
            name = HOME_CARDS  # Many who play Golf or TriPeaks call it that.
        if name == HOME_CARDS:
            self.piles.append(fc_solve.read_foundations(rest))
        elif name == CELLS:
            self.piles += fc_solve.read_cells(rest, self.shape)
        elif name == STOCK and klondike_solver.is_talon(rest):
            self.piles += klondike_solver.read_talon(rest)
        else:
            # A long pile may run on over the next lines, once the columns are out of the way.
            columns = sum(bool(_COLUMN.fullmatch(pile.name)) for pile in self.piles)
            table = len(self.rows) > 1 and not self.colons and not self._expects_rows(rest)
            self.runs_on = name == DECK or (
                name == STOCK and (table or columns == len(self.shape.columns))
            )
            self.piles.append(read_pile(name, rest))

    def _expects_rows(self, stock: Line) -> bool:
        """Whether too few cards have come for the stock to be all that is left."""
        cards = sum(len(row.words) for row in self.rows)
        dealt = sum(max(self.shape.heights(), key=sum, default=[]))
        return bool(stock.words) and len(self.rows) < len(self.shape.columns) and cards < dealt

    def _read_unknown(self, label: str, rest: Line, begun: bool) -> None:
        """Read a plugin's pile, or one that the variant will refuse by name, or skip a title."""
        words = rest.words
        settings = [name for name in SETTINGS if name[0] == label[:1] and name != label]
        if near := difflib.get_close_matches(label[:20], settings, n=1, cutoff=0.75):
            cause = f"{quoted(label)} is not a pile. Did you mean {near[0]!r}?"
            raise LineError(rest.number, cause)
        if begun or label in self.shape.piles or mostly_cards(words or WORD.findall(label) or [""]):
            if words and not mostly_cards(words):
                cause = f"{quoted(label)} is not a pile. A comment starts with #."
                raise LineError(rest.number, cause)
            self.piles.append(read_pile(label, rest))

    def _read_setting(self, name: str, value: str, line: int) -> None:
        if not re.fullmatch("[0-9]{1,20}" if name == "seed" else "[0-9]{1,6}", value):
            raise LineError(line, f"{name} must be a whole number, not {quoted(value)}.")
        if int(value) >= 2**64:
            raise LineError(line, f"{name} must be below 2**64.")
        if name in self.settings:
            raise LineError(line, f"{name} is given twice.")
        if name == "format" and int(value) != VERSION:
            raise LineError(
                line,
                f"the format is version {int(value)}, and this release reads version {VERSION}. "
                "A newer patience-kernel may read it.",
            )
        self.settings[name] = int(value)

    def readings(self, direction: Direction | None) -> list[Reading]:
        piles, redeals = self._named_piles(), self.settings.get("redeals")
        header = self._header()
        stray = self.late_title if not header else None
        if stray is None and self.rows and any(_COLUMN.fullmatch(pile.name) for pile in piles):
            stray = self.rows[0]
        if stray is not None:
            cause = f"{quoted(stray.text.strip())} has no pile's name. Write 'name: cards'."
            raise LineError(stray.number, cause)
        if not self.rows:
            dealt = any(pile.name == DECK for pile in piles)
            how = DEALT.format(self.shape.name) if dealt else ""
            return [Reading(tuple(piles), how, redeals=redeals, seed=self.settings.get("seed"))]
        if direction is Direction.COLUMNS and only_counts(header, self.shape):
            header = ()
        if header and direction is Direction.COLUMNS:
            raise LineError(
                self.titles[-1].number,
                f"this heads the table as seen, so leave out the header or {direction.value}.",
            )
        tops = any(pile.name == HOME_TOPS for pile in piles)
        rows = BareRows(
            lines=self.rows,
            blanks=[0] * len(self.blanks) if self.colons else self.blanks,
            named=self._names(piles),
            direction=Direction.COLUMNS if self.colons else direction,
            header=header,
            is_board=tops or not self.labels.isdisjoint(fc_solve.LABELS),
            has_talon="talon" in self.labels,
        )
        return [self._completed(reading, piles) for reading in readings_of(rows, self.shape)]

    def _completed(self, reading: Reading, named: Sequence[LaidPile]) -> Reading:
        """Add what the named lines say to a reading of the bare ones."""
        piles = sorted([*named, *reading.piles], key=lambda pile: pile.line or 0)
        how = "" if self.colons and not reading.guessed else reading.how
        return attrs.evolve(
            reading,
            piles=tuple(piles),
            how="as the board that starts a solver's output" if self.more_follows else how,
            redeals=self.settings.get("redeals"),
            seed=self.settings.get("seed"),
            in_order=True,
        )

    def _header(self) -> Sequence[Heading]:
        titles = self.titles[-_NEAREST_TITLES:] if self.rows and not self.colons else []
        headers = (read_header(title, self.shape) for title in reversed(titles))
        return next(filter(None, headers), ())

    def _named_piles(self) -> list[LaidPile]:
        shape, piles = self.shape, self.piles
        given = {pile.name for pile in piles}
        from_0 = {f"t{number}": name for number, name in enumerate(shape.columns)}
        lettered = dict(zip(string.ascii_lowercase, shape.columns, strict=False))
        for names in (from_0, lettered):
            if given >= set(names) and given.isdisjoint(set(shape.columns) - set(names)):
                return [attrs.evolve(pile, name=names.get(pile.name, pile.name)) for pile in piles]
        if shape.homes is Homes.ONE_PILE and self.colons == len(shape.columns):
            # In the boards that solvers print, the one foundation shows only its top card.
            tops = (pile.name == HOME_CARDS and len(pile.cards) == 1 for pile in piles)
            pairs = zip(piles, tops, strict=True)
            return [attrs.evolve(pile, name=HOME_TOPS) if top else pile for pile, top in pairs]
        return piles

    def _names(self, piles: Sequence[LaidPile]) -> frozenset[str]:
        """Name the piles that are spoken for, with or without a card."""
        names = {pile.name for pile in piles}
        names.update(self.shape.cells if CELLS in map(pile_called, self.labels) else ())
        names.update(self.shape.reserves if RESERVE_CARDS in names else ())
        names.update(self.shape.foundations if names & {HOME_CARDS, HOME_TOPS} else ())
        return frozenset(names)


def _dealt(words: Sequence[str]) -> bool:
    """Whether what follows `Deal:` is cards, and not the deal's name."""
    return bool(words) and mostly_cards(words)
