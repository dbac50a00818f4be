"""Standard FreeCell notation: a source and a target, as in `83`, `8a`, `a8`, `8h` and `83v4`.

Columns are numbered from 1, cells are lettered from `a`, and `h` is home. A move between columns
does not say how many cards it takes, unless `v` and a count follow it.
"""

from __future__ import annotations

import re
from typing import Final

import attrs

from patience_core._errors import IllegalMoveError, NotationError
from patience_core._kernel.values import Position
from patience_core._model.names import FOUNDATION
from patience_core._model.piles import Role
from patience_core._notation.moves import Move, move_of

# Freecell Solver's letters, which pass over h, i and j. No game of its has a dozen cells.
_CELLS: Final = "abcdefgklmn"
_PILE: Final = rf"[0-9]{{1,2}}|[{_CELLS}]"
_WORD: Final = re.compile(
    rf"(?:(?P<digits>[0-9]{{2,4}})|(?P<source>{_PILE})-?(?P<target>{_PILE}|h))"
    r"(?:v(?P<count>[0-9a-f]{1,2}))?"
)


def is_standard(word: str) -> bool:
    """Whether a word, in lower case, has the shape of a move."""
    return _WORD.fullmatch(word) is not None


def has_count(word: str) -> bool:
    """Whether a move says how many cards it takes."""
    return "v" in word


@attrs.frozen
class StandardMove:
    """What a word might mean.

    Attributes:
        counted: Whether its transcript counts every group that goes to an empty column.
        by_solver: Whether Freecell Solver is known to have written it. That program numbers
            columns from 0 in one case only: when a whole suit goes home.
    """

    word: str
    counted: bool = False
    by_solver: bool = False

    def __call__(self, position: Position) -> list[Move]:
        match = _WORD.fullmatch(self.word)
        assert match is not None
        digits, counts = match["digits"], _counts(match["count"])
        if match["target"] == "h":
            return self._homeward(position, match["source"], counts)
        # Past nine columns, 110 may be cut in two places.
        cuts = [(digits[:n], digits[n:]) for n in range(1, len(digits))] if digits else []
        named = [
            (_pile(position, source), _pile(position, target))
            for source, target in cuts or [(match["source"], match["target"])]
        ]
        moves = [
            move_of(source, target, count)
            for source, target in named
            if source and target
            for count in counts or self._likely_counts(position, source, target)
        ]
        if not moves:
            raise _no_such_pile(position)
        return moves

    def _likely_counts(self, position: Position, source: str, target: str) -> list[int]:
        columns = position.variant.columns
        if (
            source not in columns
            or target not in columns
            or (self.counted and not position[target])
        ):
            return [1]
        cards = position[source][position.face_down(source) :]
        if not position[target]:
            return [1, *range(len(cards), 1, -1)]
        # The card that fits tells the count. If none does, the open card's refusal is the reason.
        fitting = []
        for count in range(1, len(cards) + 1):
            bared = position.replace(
                {source: position[source][: len(position[source]) - count + 1]}
            )
            if bared.why_not(move_of(source, target, 1)) is None:
                fitting.append(count)
        return fitting or [1]

    def _homeward(self, position: Position, name: str, counts: list[int]) -> list[Move]:
        deck, source = position.variant.deck, _pile(position, name)
        beside = _pile(position, str(int(name) + 1)) if name.isdigit() else None
        model, sizes = position.variant.model, counts or set_sizes(position)
        homes = model.names[model.homes] if model.names_foundations else (FOUNDATION,)
        sets = [move_of(source, home, n) for n in sizes for home in homes if source]
        from_zero = [move_of(beside, FOUNDATION, len(deck.rank_list))] if beside else []
        if self.by_solver:
            sets = [move for move in sets if move.count == 1]
        legal = [move for move in sets + from_zero if position.why_not(move) is None]
        if not legal and not source:
            raise _no_such_pile(position)
        return legal or [move_of(move.source, FOUNDATION, move.count) for move in sets[:1]]


def set_sizes(position: Position) -> list[int]:
    """List how many cards might go home at once: one, a whole suit or a whole rank."""
    deck = position.variant.deck
    return sorted({1, len(deck.rank_list), len(deck.suits)})


def _counts(text: str | None) -> list[int]:
    """Read a count. Freecell Solver writes it in hexadecimal, and people in decimal."""
    if text is None:
        return []
    counts = sorted({int(text, 16), int(text, 10 if text.isdigit() else 16)})
    if not counts[0]:
        raise NotationError("a move takes at least one card.")
    return counts


def _pile(position: Position, name: str) -> str | None:
    variant = position.variant
    if not name.isdigit():
        cells = (variant.pile_names[number] for number in variant.model.with_role(Role.CELL))
        return dict(zip(_CELLS, cells, strict=False)).get(name)
    number = 10 if name == "0" else 0 if name.startswith("0") else int(name)
    return variant.columns[number - 1] if 1 <= number <= len(variant.columns) else None


def _no_such_pile(position: Position) -> IllegalMoveError:
    cells = [letter for letter in _CELLS if _pile(position, letter)]
    lettered = f"the cells are {', '.join(cells)}" if cells else "there are no cells"
    return IllegalMoveError(
        f"{position.variant.name} has no such pile. The columns are 1 to "
        f"{len(position.variant.columns)}, {lettered}, and home is h."
    )
