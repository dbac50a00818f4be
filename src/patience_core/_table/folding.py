"""Fitting a fan of cards to its room. No face is ever hidden to do so."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Final

from patience_core._cards import Card

_WIDEST_STEP: Final = 4


def folded_down(cards: Sequence[Card | None], room: int, height: int) -> tuple[list[range], int]:
    """Fit a column to `room` lines.

    Return the covered cards that are on each line, and the lines left for the open card. First
    backs that lie together share a line, then the open card shrinks, and then faces go two to a
    line.

    >>> folded_down([None, None, *Deck(ranks=4, suits="S").cards], room=6, height=4)
    ([range(0, 2), range(2, 4), range(4, 5)], 3)
    """
    covered = len(cards) - 1
    if covered + height <= room:
        return [range(n, n + 1) for n in range(covered)], height
    runs = [
        (is_back, list(run))
        for is_back, run in itertools.groupby(range(covered), lambda n: cards[n] is None)
    ]
    needed = sum(1 if is_back else len(run) for is_back, run in runs)
    height = max(3, min(height, room - needed))
    excess, lines = max(0, needed + height - room), []
    for is_back, run in runs:
        start, stop = run[0], run[-1] + 1
        if is_back:
            lines.append(range(start, stop))
            continue
        pairs = min(len(run) // 2, excess)
        excess -= pairs
        lines += [range(n, n + 2) for n in range(start, start + 2 * pairs, 2)]
        lines += [range(n, n + 1) for n in range(start + 2 * pairs, stop)]
    return lines, max(2, min(height, room - len(lines)))


def folded_right(cards: Sequence[Card | None], room: int, width: int) -> list[int]:
    """Fit a fan to `room` cells, and return how many each covered card shows.

    The steps close up evenly. Below two cells each, the deepest cards go down to one first.

    >>> folded_right(Deck(ranks=4, suits="S").cards, room=10, width=5)
    [1, 2, 2]
    """
    covered = cards[:-1]
    backs = covered.count(None)
    faces, spare = len(covered) - backs, max(room - width - len(covered), 0)
    step = min(_WIDEST_STEP, (width + 1) // 2, 1 + spare // max(faces, 1)) if faces else 2
    back = 2 if step > 1 and spare >= faces * (step - 1) + backs else 1
    narrow = max(faces - spare, 0)
    face_steps = iter([1] * narrow + [max(step, 2)] * (faces - narrow))
    return [next(face_steps) if card else back for card in covered]
