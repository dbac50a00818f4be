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


def snapshot(position: Position) -> object:
    """Copy a position's contents, so that a later change to it can be noticed."""
    piles = tuple(map(tuple, position.contents))
    return piles, tuple(position.hidden), position.redeals, position.seed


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
    """Each position so far, with its snapshot from when it was made."""

    @property
    def positions(self) -> tuple[Position, ...]:
        """Every position, from the deal to the last move."""
        return tuple(position for position, _ in trail_of(self))

    @property
    def position(self) -> Position:
        """The position after the last move."""
        return trail_of(self)[-1][0]

    def __repr__(self) -> str:
        return f"Playthrough({self.variant.name!r}, {self.deal!r}, {moves_text(self)!r})"


def moves_text(play: Playthrough) -> str:
    """Write the moves, with spaces between."""
    return " ".join(map(str, play.moves))


def last_step(play: Playthrough) -> tuple[Position, Move, Position]:
    """Return the last move, between the positions before and after it."""
    return trail_of(play)[-2][0], play.moves[-1], play.position


def trail_of(play: Playthrough) -> list[tuple[Position, object]]:
    """Make any moves that are still to be made, and list each position with its snapshot."""
    trail = play._trail
    while len(trail) <= len(play.moves):
        if trail:
            position = trail[-1][0].play(play.moves[len(trail) - 1])
        else:
            position = play.variant.deal(play.deal)
        trail.append((position, snapshot(position)))
    return trail


def cut_to(play: Playthrough, count: int) -> Playthrough:
    """Keep the first `count` moves, and the very positions that they led to."""
    return _with(play, play.moves[:count], count)


def extended(play: Playthrough, *moves: Move) -> Playthrough:
    """Add moves. They are made when a position is asked for."""
    return _with(play, play.moves + moves, len(play.moves))


def _with(play: Playthrough, moves: tuple[Move, ...], shared: int) -> Playthrough:
    other = Playthrough(play.variant, play.deal)
    # The moves are converted already, and a long game is cut and extended at every step.
    object.__setattr__(other, "moves", moves)
    other._trail.extend(play._trail[: shared + 1])
    return other
