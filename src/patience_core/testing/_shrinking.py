"""Making a failing playthrough short, while keeping every move in it legal."""

from __future__ import annotations

import collections
import time
from collections.abc import Callable, Iterator
from typing import Final

from patience_core._notation.moves import Move
from patience_core._plugins.loading import FAILURES
from patience_core.testing._playthrough import Playthrough, cut_to, extended

_SMALL_DEALS: Final = range(1, 21)
_NEAR_THE_DEAL: Final = 600
_SECONDS: Final = 3.0


def shrunk(play: Playthrough, fails: Callable[[Playthrough], bool]) -> Playthrough:
    """Find a playthrough that `fails`, with as few moves and as small a deal as a search can."""
    deadline = time.monotonic() + _SECONDS
    for simpler in (_with_fewer_moves, _on_small_deals, _from_the_deal):
        improved = True
        while improved:
            improved = False
            for candidate in simpler(play):
                if time.monotonic() > deadline:
                    return play
                if _size(candidate) < _size(play) and fails(candidate):
                    play, improved = candidate, True
                    break
    return play


def _size(play: Playthrough) -> tuple[int, int]:
    return len(play.moves), play.deal if isinstance(play.deal, int) else 0


def _followed(play: Playthrough, moves: tuple[Move, ...]) -> Playthrough:
    """Play those of `moves` that are legal when their turn comes."""
    try:
        for move in moves:
            if play.position.why_not(move) is None:
                play = extended(play, move)
    except FAILURES:
        pass
    return play


def _with_fewer_moves(play: Playthrough) -> Iterator[Playthrough]:
    """Leave out stretches of moves, the longest first."""
    size = len(play.moves)
    while size:
        for start in range(0, len(play.moves) - size + 1, max(1, size // 2)):
            yield _followed(cut_to(play, start), play.moves[start + size :])
        size = size // 2 if size > 4 else size - 1


def _on_small_deals(play: Playthrough) -> Iterator[Playthrough]:
    for deal in _SMALL_DEALS:
        other = _followed(Playthrough(play.variant, deal), play.moves)
        yield from (cut_to(other, count) for count in range(len(other.moves) + 1))


def _from_the_deal(play: Playthrough) -> Iterator[Playthrough]:
    """Try the shortest games there are, breadth first."""
    deals = dict.fromkeys((*_SMALL_DEALS, play.deal))
    queue = collections.deque(Playthrough(play.variant, deal) for deal in deals)
    for _ in range(_NEAR_THE_DEAL):
        if not queue:
            return
        yield (candidate := queue.popleft())
        if len(candidate.moves) < len(play.moves):
            try:
                queue += [extended(candidate, move) for move in candidate.position.legal_moves()]
            except FAILURES:
                continue
