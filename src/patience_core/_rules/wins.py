"""Win conditions."""

from __future__ import annotations

import abc
from collections.abc import Callable
from typing import Final

import attrs

from patience_core._cards import Deck
from patience_core._errors import VariantError, first_paragraph, quoted
from patience_core._model.conditions import Condition, as_condition, holds, is_empty
from patience_core._model.names import COLUMN, FOUNDATION
from patience_core._referee.conditions import meets
from patience_core._rules.base import AnyPosition, Rule


class WinCondition(Rule, abc.ABC):
    """When a game is won. For one of your own, subclass this and write `lower` or `is_won`.

    One with `lower` is compiled. `is_won` can do anything, but is solved in plain Python. A
    `Condition` will do in place of the first, and a function of a position in place of the second.
    """

    def lower(self, deck: Deck) -> Condition | None:
        """Return the condition on the piles that wins the game."""
        return None

    def is_won(self, position: AnyPosition) -> bool:
        """Whether the game is over, and won. By default, `lower` decides."""
        return meets(position.variant.model, position, self.lower(position.variant.deck))


# The base cannot be made itself. A subclass may write either method, so neither is marked.
WinCondition.__abstractmethods__ = frozenset({"is_won"})


@attrs.frozen
class AllHome(WinCondition):
    """The game is won when every card is on the foundations."""

    def lower(self, deck: Deck) -> Condition:
        return holds(FOUNDATION, cards=len(deck.cards))


@attrs.frozen
class ColumnsCleared(WinCondition):
    """The game is won when every column is empty."""

    def lower(self, deck: Deck) -> Condition:
        return is_empty(COLUMN)


@attrs.frozen
class WonIf(WinCondition):
    """A win condition that was given as a condition on the piles."""

    condition: Condition = attrs.field(converter=as_condition)

    def describe(self) -> str:
        return f"The game is won when {self.condition.describe()}."

    def lower(self, deck: Deck) -> Condition:
        return self.condition


@attrs.frozen
class WonWhen(WinCondition):
    """A win condition that was given as a plain function."""

    function: Callable[[AnyPosition], bool]

    def describe(self) -> str:
        name = getattr(self.function, "__name__", "")
        who = name if name.isidentifier() else "a custom rule"
        return first_paragraph(self.function.__doc__) or f"The game is won when {who} says so."

    def is_won(self, position: AnyPosition) -> bool:
        return bool(self.function(position))


def as_win(win: WinCondition | Condition | Callable[[AnyPosition], bool]) -> WinCondition:
    """Convert a variant's argument, so that a condition or a function is as good as a rule."""
    if isinstance(win, WinCondition):
        return win
    if isinstance(win, Condition):
        return WonIf(win)
    if not callable(win) or isinstance(win, type):
        raise VariantError(
            "Variant.win must be a WinCondition or a function of a position, or a condition on "
            f"the piles, not {quoted(win)}."
        )
    return WonWhen(win)


ALL_HOME: Final = AllHome()
COLUMNS_CLEARED: Final = ColumnsCleared()
