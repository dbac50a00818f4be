"""Stock policies: what a draw does, and when one is allowed."""

from __future__ import annotations

import abc
import enum
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, Literal

import attrs

from patience_core._cards import check_number
from patience_core._errors import counted, listed
from patience_core._rules.base import Rule
from patience_core._rules.piles import STOCK, WASTE, pile_names

if TYPE_CHECKING:
    from patience_core._kernel.position import Position

UNLIMITED: Final = "unlimited"
MAX_REDEALS: Final = 99
MAX_DRAW: Final = 52


class StockPolicy(Rule, abc.ABC):
    """What a draw does. Subclass this, and write `draw`, for a policy of your own.

    Attributes:
        has_waste: Whether the game has a `waste` pile, whose open card plays.
        redeals: How often the stock may be gone through again. A number starts
            `Position.redeals`, and it is for `draw` to count that down.
    """

    has_waste: bool = False
    redeals: int | Literal["unlimited"] = 0

    @abc.abstractmethod
    def draw(self, position: Position) -> Position:
        """Return the position after a draw, by way of `position.transfer` or `position.replace`."""

    def refuse_draw(self, position: Position) -> str | None:
        """Say why there can be no draw, or return `None`. By default, the stock needs a card."""
        return None if position[STOCK] else "the stock is empty."

    def named_piles(self) -> tuple[str, ...]:
        """List the piles that the policy names, so that a variant can check that it has them."""
        return ()


@attrs.frozen(init=False)
class DealOnto(StockPolicy):
    """A draw puts a card on each of the named piles, or on every column if none is named."""

    piles: tuple[str, ...] = attrs.field(default=(), converter=pile_names)

    def __init__(self, *names: str, piles: str | Iterable[str] = ()) -> None:
        self.__attrs_init__((*names, *pile_names(piles)))

    def describe(self) -> str:
        where = listed(self.piles) or "every column"
        each = "each of " if len(self.piles) > 1 else ""
        return (
            f"A draw puts one stock card on {each}{where}, whether or not it fits. "
            "There is no waste and no redeal."
        )

    def draw(self, position: Position) -> Position:
        for pile in (self.piles or position.variant.columns)[: len(position[STOCK])]:
            position = position.transfer(STOCK, pile)
        return position

    def named_piles(self) -> tuple[str, ...]:
        return self.piles


@attrs.frozen
class ToWaste(StockPolicy):
    """A draw turns `cards` cards onto the waste. From an empty stock, it turns the waste over."""

    has_waste = True
    cards: int = 1
    redeals: int | Literal["unlimited"] = 0

    def __attrs_post_init__(self) -> None:
        check_number("ToWaste.cards", self.cards, 1, MAX_DRAW)
        if self.redeals != UNLIMITED:
            check_number("ToWaste.redeals", self.redeals, 0, MAX_REDEALS)

    def describe(self) -> str:
        text = f"A draw turns {counted(self.cards, 'card')} onto the waste, whose top card plays."
        if not self.redeals:
            return f"{text} There is no redeal."
        words: dict[int | str, str] = {1: "once", 2: "twice", UNLIMITED: "without limit"}
        times = words.get(self.redeals, f"{self.redeals} times")
        return f"{text} When the stock is empty, a draw turns the waste over, {times}."

    def refuse_draw(self, position: Position) -> str | None:
        if position[STOCK]:
            return None
        if self.redeals != UNLIMITED and not position.redeals:
            return f"the stock is empty, and there is no redeal{' left' if self.redeals else ''}."
        return None if position[WASTE] else "the stock and the waste are both empty."

    def draw(self, position: Position) -> Position:
        stock, waste = position[STOCK], position[WASTE]
        if stock:
            return position.transfer(STOCK, WASTE, min(self.cards, len(stock)))
        left = position.redeals - 1 if position.redeals else None
        return position.replace({STOCK: waste, WASTE: ()}, redeals=left)


@attrs.frozen
class TurnAndPlace(StockPolicy):
    """A draw turns up one card, to be placed at once: where it fits, or else on `otherwise`."""

    has_waste = True
    otherwise: str = "t1"

    def describe(self) -> str:
        return (
            "A draw turns one card up. Before anything else moves, it must go on a foundation or "
            f"a column that it fits. Only if it fits nowhere does it go on {self.otherwise}. "
            "There is no redeal."
        )

    def draw(self, position: Position) -> Position:
        return position.transfer(STOCK, WASTE)

    def named_piles(self) -> tuple[str, ...]:
        return (self.otherwise,)


class DrawWhen(enum.Enum):
    """When the player may draw."""

    ANY_TIME = "A draw is allowed at any time."
    NO_SPACES = "A draw is allowed only when no column is empty."
    STUCK = (
        "A draw is allowed only when no productive move is left: one that sends a card to a "
        "foundation, or builds a card or group that does not already lie on a card it builds on."
    )
