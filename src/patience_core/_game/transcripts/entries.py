"""What a transcript holds, before any rule is asked about it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

import attrs

from patience_core._errors import SaveError
from patience_core._kernel.values import Position
from patience_core._notation.moves import Move

MAX_ENTRIES: Final = 10_000

Meanings: TypeAlias = Callable[[Position], Sequence[Move]]
"""Lists what an entry might mean in a position, likeliest first, or raises `PatienceError`."""


@attrs.frozen
class Board:
    """A position that a transcript shows, as text for `Variant.parse_position`."""

    text: str
    line: int


@attrs.frozen
class Entry:
    """One move as it was written, or as two boards imply it.

    Attributes:
        text: Its words, which are empty if it is only implied.
        line: Where it is.
        meanings: What it might mean, or `None` if it is only implied.
        after: The board that it must lead to, if one is shown.
    """

    text: str
    line: int
    meanings: Meanings | None
    after: Board | None = None


@attrs.define
class Transcript:
    """The moves of one game.

    Attributes:
        start: The board before the first move, if one is shown.
        may_skip_home: Whether its notation lets automatic moves home go unwritten.
        title_lines: How many lines before the first move were passed over.
    """

    start: Board | None = None
    entries: list[Entry] = attrs.Factory(list)
    may_skip_home: bool = False
    title_lines: int = 0

    def add(self, entry: Entry) -> None:
        """Add a move, or raise `SaveError` if there are too many."""
        if len(self.entries) == MAX_ENTRIES:
            raise SaveError(f"it has more moves than the limit of {MAX_ENTRIES:,}.")
        self.entries.append(entry)

    def show(self, board: Board) -> None:
        """Add a board. One that follows another implies the move between them."""
        if not self.entries and self.start is None:
            self.start = board
        elif self.entries and self.entries[-1].after is None:
            self.entries[-1] = attrs.evolve(self.entries[-1], after=board)
        else:
            self.add(Entry("", board.line, None, board))


def exactly(move: Move) -> Meanings:
    """Give an entry just one meaning."""
    return lambda _: (move,)
