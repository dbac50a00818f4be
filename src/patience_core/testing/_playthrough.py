"""A deal and the moves played from it: the evidence behind every reachable position."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from patience_core._kernel.values import Position, Variant
from patience_core._notation.moves import Move, as_move
from patience_core._plugins.default import as_variant
from patience_core._rules.numbering import normal_deal


def _moves(moves: str | Iterable[Move | str]) -> tuple[Move, ...]:
    return tuple(map(as_move, moves.replace(",", " ").split() if isinstance(moves, str) else moves))


def state_of(position: Position) -> object:
    """Copy a position's contents, so that a later change to it can be noticed."""
    return tuple(map(tuple, position.contents)), tuple(position.hidden), position.redeals


@attrs.frozen(repr=False)
class Playthrough:
    """A deal, and moves from it. They are played when a position is first asked for.

    >>> play = Playthrough("six-by-six", 7, "t5-f draw")
    >>> len(play.positions), len(play.position["stock"])
    (3, 15)
    """

    variant: Variant = attrs.field(converter=as_variant)
    deal: int | str = attrs.field(converter=normal_deal)
    moves: tuple[Move, ...] = attrs.field(default=(), converter=_moves)
    _trail: list[tuple[Position, object]] = attrs.field(init=False, eq=False, factory=list)
    """Each position so far, with its contents when it was made."""

    @property
    def positions(self) -> tuple[Position, ...]:
        """Every position, from the deal to the last move."""
        return tuple(position for position, _ in self._played())

    @property
    def position(self) -> Position:
        """The position after the last move."""
        return self._played()[-1][0]

    def __repr__(self) -> str:
        return f"Playthrough({self.variant.name!r}, {self.deal!r}, {self._text!r})"

    @property
    def _text(self) -> str:
        return " ".join(map(str, self.moves))

    @property
    def _last_step(self) -> tuple[Position, Move, Position]:
        return self._played()[-2][0], self.moves[-1], self.position

    def _played(self) -> list[tuple[Position, object]]:
        trail = self._trail
        while len(trail) <= len(self.moves):
            if trail:
                position = trail[-1][0].play(self.moves[len(trail) - 1])
            else:
                position = self.variant.deal(self.deal)
            trail.append((position, state_of(position)))
        return trail

    def _first(self, count: int) -> Playthrough:
        """Keep the first `count` moves, and the very positions that they led to."""
        return self._with(self.moves[:count], count)

    def _then(self, *moves: Move) -> Playthrough:
        return self._with(self.moves + moves, len(self.moves))

    def _with(self, moves: tuple[Move, ...], shared: int) -> Playthrough:
        play = Playthrough(self.variant, self.deal)
        # The moves are converted already, and a long game is cut and extended at every step.
        object.__setattr__(play, "moves", moves)
        play._trail.extend(self._trail[: shared + 1])
        return play
