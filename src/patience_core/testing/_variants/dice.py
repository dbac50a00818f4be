"""The choices that a random variant is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

_T = TypeVar("_T")


class Dice:
    """Chooses by `roll(n)`, a number below `n`. A failure shrinks to 0, so that is the plainest."""

    def __init__(self, roll: Callable[[int], int]) -> None:
        self._roll = roll

    def between(self, low: int, high: int) -> int:
        """Choose a number, which may be either bound."""
        return low + self._roll(high - low + 1) if high > low else low

    def pick(self, *values: _T) -> _T:
        """Choose one."""
        return values[self.between(0, len(values) - 1)]

    def often(self, usual: _T, *others: _T) -> _T:
        """Choose one. The first is twice as likely as each other."""
        return self.pick(usual, usual, *others)

    def one_in(self, times: int) -> bool:
        """Say yes once in so many times."""
        return self.between(1, times) == times

    def some(self, values: Sequence[_T], most: int) -> list[_T]:
        """Choose from one to `most` different values, in any order."""
        left = list(values)
        count = self.between(1, min(most, len(left)))
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]
