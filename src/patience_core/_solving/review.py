"""What there is to say about a position that was not won. It is worked out only if asked for."""

from __future__ import annotations

import functools
import types
from typing import Any

import attrs

from patience_core._errors import IllegalMoveError
from patience_core._kernel.values import Position
from patience_core._notation.moves import Move
from patience_core._solving import reference
from patience_core._solving.result import Budget


class Review:
    """A position, and the engine and budget that failed to win it."""

    def __init__(self, position: Position, budget: Budget, engine: str) -> None:
        self._position, self._budget, self._engine = position, budget, engine

    @functools.cached_property
    def reason(self) -> str:
        """The sentence that `Solution.reason` gives for a loss."""
        from patience_core._solving.reasons import why_lost  # To keep start-up short.

        return why_lost(self._position)

    @functools.cached_property
    def best(self) -> tuple[Move, ...]:
        """The line that `Solution.best` gives."""
        if not self._position.foundations:
            return ()
        search, most = reference.most_home, reference.BEST_STATES
        if self._engine == "compiled":
            from patience_core._solving.engine import improving  # Numba is slow to import.

            search, most = improving.most_home, improving.BEST_STATES
        budget = attrs.evolve(self._budget, max_states=min(self._budget.max_states or most, most))
        return _until_most_home(self._position, search(self._position, budget))

    def __reduce_ex__(self, protocol: Any) -> Any:
        import pickle  # A program that only plays need not wait for it.

        try:
            pickle.dumps(self._position, protocol)
        except Exception:  # A plugin's rules may not pickle, but a solution always does.
            return types.SimpleNamespace, (), {"best": self.best, "reason": self.reason}
        return super().__reduce_ex__(protocol)


def _until_most_home(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Replay a line, and end it where it first has the most cards home."""
    counts = [reference.cards_home(position)]
    try:
        for move in line:
            position = position.play(move)
            counts.append(reference.cards_home(position))
    except IllegalMoveError:  # Impure rules may refuse what they allowed before.
        pass
    return line[: counts.index(max(counts))]
