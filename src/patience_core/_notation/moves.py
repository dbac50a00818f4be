"""Moves, and their text."""

from __future__ import annotations

import functools
import re
from typing import Final

import attrs

from patience_core._errors import NotationError, quoted

_PILE: Final = r"[a-z]{1,12}?[0-9]{0,3}"
_MOVE: Final = re.compile(rf"({_PILE})\s*[-–]\s*({_PILE})(?:\s*[x×]\s*([0-9]{{1,3}}))?")


def _pile(name: str) -> str:
    return "waste" if name == "w" else name


@attrs.frozen(repr=False, cache_hash=True)
class Move:
    """So many cards from the open end of `source` to `target`, or a draw.

    A `target` of `f` is whichever foundation takes the cards.

    >>> move = Move.parse("t1-t3x4")
    >>> move.source, move.target, move.count, str(Move("waste", "f"))
    ('t1', 't3', 4, 'w-f')
    """

    source: str = attrs.field(converter=_pile)
    target: str = attrs.field(converter=_pile)
    count: int = attrs.field(default=1)

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.count, int) or self.count < 1:
            raise NotationError(f"a move takes at least one card, not {quoted(self.count)}.")

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read `t1-t3`, `t1-t3x4`, `w-f` or `draw`, or raise `NotationError`."""
        move = _parse(text) if isinstance(text, str) and len(text) < 100 else None
        if move is None:
            raise NotationError(
                f"{quoted(text)} is not a move. Write one like t1-t3, t1-t3x4, w-t2, t1-f or draw."
            )
        return move

    @property
    def is_draw(self) -> bool:
        """Whether this is `draw`."""
        return not self.target and self.source == "stock" and self.count == 1

    def __str__(self) -> str:
        if self.is_draw:
            return "draw"
        source, target = ("w" if pile == "waste" else pile for pile in (self.source, self.target))
        return f"{source}-{target}" + (f"x{self.count}" if self.count > 1 else "")

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


DRAW: Final = Move("stock", "")


@functools.lru_cache(maxsize=1 << 16)
def move_of(source: str, target: str, count: int) -> Move:
    """Make a move, or find the one made before: move lists are built in every inner loop."""
    return Move(source, target, count)


def _parse(text: str) -> Move | None:
    text = text.strip().lower()
    if text == "draw":
        return DRAW
    match = _MOVE.fullmatch(text)
    return move_of(match[1], match[2], int(match[3] or 1)) if match else None


def as_move(move: Move | str) -> Move:
    """Convert an argument, so that a move's text is as good as the move."""
    return move if isinstance(move, Move) else Move.parse(move)
