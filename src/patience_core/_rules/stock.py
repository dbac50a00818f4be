"""Stock policies: what a draw does, and when one is allowed."""

from __future__ import annotations

import abc
import enum
import functools
from collections.abc import Iterable, Sequence
from typing import Final, Literal

import attrs

from patience_core._cards import Deck, check_number
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._model.conditions import Condition, holds, is_empty, optional_condition
from patience_core._model.effects import Deal, Draw, Effect, Gather, Shuffle, as_effects, named_by
from patience_core._model.model import MAX_REDEALS, UNLIMITED, Model
from patience_core._model.names import COLUMN, STOCK, WASTE
from patience_core._model.origin import overrides
from patience_core._referee.draws import Drawing
from patience_core._rules.base import AnyPosition, Rule
from patience_core._rules.piles import pile_names

MAX_DRAW: Final = 52


class StockPolicy(Rule, abc.ABC):
    """What a draw does. For a policy of your own, subclass this and write `lower` or `draw`.

    A policy with `lower` is compiled. `draw` can do anything, but is solved in plain Python.

    Attributes:
        has_waste: Whether the game has a `waste` pile, whose open card plays.
        redeals: How often the stock may be gone through again. A number starts
            `Position.redeals`. A `Draw` that is a redeal counts it down, as your own `draw` must.
        top_plays: Whether the stock's next card is face up, and plays.
        must_place: If given, the waste's card must be played at once, and goes on this column if
            it fits nowhere.
    """

    has_waste: bool = False
    redeals: int | Literal["unlimited"] = 0
    top_plays: bool = False

    @property
    def must_place(self) -> str | None:
        return None

    def lower(self, deck: Deck) -> Sequence[Draw]:
        """List what a draw may do. The first that applies is done."""
        return ()

    def draw(self, position: AnyPosition) -> AnyPosition:
        """Return the position after a draw, by way of `position.transfer` or `position.replace`.

        By default, `lower` decides.
        """
        drawing = _drawing(self, position.variant.model)
        if drawing is None:
            raise VariantError(f"{type(self).__name__} needs a method `lower` or `draw`.")
        return (drawing.choose(position) or drawing.last)(position)

    def refuse_draw(self, position: AnyPosition) -> str | None:
        """Say why there can be no draw, or return `None`.

        By default, `lower` decides. If that is not written, the stock needs a card.
        """
        drawing = _drawing(self, position.variant.model)
        if drawing is None:
            return None if position[STOCK] else "the stock is empty."
        return None if drawing.choose(position) else drawing.explain(position)

    def named_piles(self) -> tuple[str, ...]:
        """List the piles that the policy names, so that a variant can check that it has them."""
        return ()


# The base cannot be made itself. A subclass may write either method, so neither is marked.
StockPolicy.__abstractmethods__ = frozenset({"draw"})


@functools.lru_cache(maxsize=64)
def _drawing(policy: StockPolicy, model: Model) -> Drawing | None:
    draws = policy.lower(model.deck)
    draws = [draws] if isinstance(draws, Draw) else draws
    return Drawing(model, draws, policy.redeals) if draws else None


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

    def lower(self, deck: Deck) -> Sequence[Draw]:
        return [Draw(Deal(self.piles or COLUMN))]

    def named_piles(self) -> tuple[str, ...]:
        return self.piles


NO_DRAW: Final = Draw(Deal(COLUMN, where=~holds()))
"""A stock needs a draw, so this is one that no pile ever qualifies for."""


@attrs.frozen
class NoDraw(StockPolicy):
    """There is no draw. Cards leave the stock only to fill other piles.

    With `top_plays`, its next card is face up, and the player may move it too.
    """

    top_plays: bool = attrs.field(default=False, kw_only=True)

    def describe(self) -> str:
        if self.top_plays:
            return "There is no draw. The stock's next card is face up, and plays."
        return super().describe()

    def lower(self, deck: Deck) -> Sequence[Draw]:
        return [NO_DRAW]


def _times(redeals: int | str) -> str:
    words: dict[int | str, str] = {1: "once", 2: "twice", UNLIMITED: "without limit"}
    return words.get(redeals, f"{redeals} times")


@attrs.frozen
class ToWaste(StockPolicy):
    """A draw turns `cards` cards onto the waste. From an empty stock, it turns the waste over.

    With `shuffles`, it is shuffled then. With `top_plays`, the stock's next card plays too.
    """

    has_waste = True
    cards: int = 1
    redeals: int | Literal["unlimited"] = 0
    shuffles: bool = attrs.field(default=False, kw_only=True)
    top_plays: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        check_number("ToWaste.cards", self.cards, 1, MAX_DRAW)
        if self.redeals != UNLIMITED:
            check_number("ToWaste.redeals", self.redeals, 0, MAX_REDEALS)
        if self.shuffles and not self.redeals:
            raise VariantError("ToWaste shuffles for a redeal, but allows none. Give `redeals`.")

    def describe(self) -> str:
        text = f"A draw turns {counted(self.cards, 'card')} onto the waste, whose top card plays."
        text += " The stock's next card is face up, and plays too." * self.top_plays
        if not self.redeals:
            return f"{text} There is no redeal."
        over = "shuffles the waste into a new one" if self.shuffles else "turns the waste over"
        return f"{text} When the stock is empty, a draw {over}, {_times(self.redeals)}."

    def lower(self, deck: Deck) -> Sequence[Draw]:
        redeal = [Gather(WASTE), Shuffle()] if self.shuffles else [Gather(WASTE)]
        return [Draw(Deal(WASTE, self.cards)), Draw(redeal, redeal=True)]


@attrs.frozen
class TurnAndPlace(StockPolicy):
    """A draw turns up one card, to be placed at once: where it fits, or else on `otherwise`."""

    has_waste = True
    otherwise: str = "t1"

    @property
    def must_place(self) -> str | None:
        return self.otherwise

    def describe(self) -> str:
        return (
            "A draw turns one card up. Before anything else moves, it must go on a foundation or "
            f"a column that it fits. Only if it fits nowhere does it go on {self.otherwise}. "
            "There is no redeal."
        )

    def lower(self, deck: Deck) -> Sequence[Draw]:
        return [Draw(Deal(WASTE))]

    def named_piles(self) -> tuple[str, ...]:
        return (self.otherwise,)


def _names_the_waste(effects: Iterable[Effect]) -> bool:
    return any(WASTE in named_by(effect) for effect in effects)


@attrs.frozen
class Draws(StockPolicy):
    """A stock that was given as one `Draw`, or as several."""

    draws: tuple[Draw, ...]

    def __attrs_post_init__(self) -> None:
        if any(draw.redeal for draw in self.draws):
            raise VariantError("a Draw alone has no redeals to use. Write Redeal(...) for those.")

    @property
    def has_waste(self) -> bool:  # type: ignore[override]
        return any(_names_the_waste(draw.effects) for draw in self.draws)

    def describe(self) -> str:
        draws = " Failing that: ".join(draw.describe() for draw in self.draws)
        return f"{draws} There is no redeal."

    def lower(self, deck: Deck) -> Sequence[Draw]:
        return self.draws


def as_stock(stock: StockPolicy | Draw | Iterable[Draw] | None) -> StockPolicy | None:
    """Convert a variant's argument, so that one `Draw` or several are as good as a policy."""
    draws = (stock,) if isinstance(stock, Draw) else stock
    if isinstance(draws, list | tuple) and draws and all(type(draw) is Draw for draw in draws):
        return Draws(tuple(draws))
    return stock  # type: ignore[return-value]


@attrs.frozen
class Redeal(StockPolicy):
    """When the stock is empty, a draw deals cards again.

    >>> Redeal([Gather("t"), Shuffle(), Deal("t", 3)], redeals=2).describe()[:60]
    'A draw is a redeal, which is allowed twice. The cards of the'

    Attributes:
        effects: What a redeal does.
        redeals: How often it may be done, or `UNLIMITED`.
        after: What a draw does until the stock is empty, if the deal leaves one.
        when: A further condition for a redeal.
        early: Whether it is allowed while the stock has cards, if `after` has nothing to do.
    """

    effects: tuple[Effect, ...] = attrs.field(converter=as_effects)
    redeals: int | Literal["unlimited"] = UNLIMITED
    after: StockPolicy | None = attrs.field(default=None, converter=as_stock, kw_only=True)
    when: Condition | None = attrs.field(default=None, converter=optional_condition, kw_only=True)
    early: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.redeals != UNLIMITED:
            check_number("Redeal.redeals", self.redeals, 1, MAX_REDEALS)
        if not self.effects:
            raise VariantError("a redeal needs at least one effect.")
        after = self.after
        if after is not None and (not isinstance(after, StockPolicy) or after.redeals):
            raise VariantError(
                f"Redeal.after must be a stock policy with no redeals, not {quoted(after)}."
            )
        if overrides(after, "draw", "refuse_draw"):
            raise VariantError("Redeal.after needs a policy that is written with `lower`.")

    @property
    def has_waste(self) -> bool:  # type: ignore[override]
        return bool(self.after and self.after.has_waste) or _names_the_waste(self.effects)

    @property
    def top_plays(self) -> bool:  # type: ignore[override]
        return bool(self.after and self.after.top_plays)

    @property
    def must_place(self) -> str | None:
        return self.after.must_place if self.after else None

    def describe(self) -> str:
        before = self.after.describe() if self.after else ""
        for ending in (" There is no redeal.", " There is no waste and no redeal."):
            before = before.removesuffix(ending)
        spent = "that would do nothing" if self.early else "the stock is empty"
        tests = [spent] * bool(self.after)
        tests += [] if self.when is None else [self.when.describe()]
        draw = f"When {listed(tests)}, a draw" if tests else "A draw"
        text = f"{draw} is a redeal, which is allowed {_times(self.redeals)}."
        text += " The stock need not be empty." * self.early
        return " ".join([before, text, *(effect.describe() for effect in self.effects)]).lstrip()

    def lower(self, deck: Deck) -> Sequence[Draw]:
        before = [draw for draw in self.after.lower(deck) if not draw.redeal] if self.after else []
        when = is_empty(STOCK) if self.when is None else is_empty(STOCK) & self.when
        return [*before, Draw(self.effects, when=self.when if self.early else when, redeal=True)]


class DrawWhen(enum.Enum):
    """When the player may draw. A `Condition` may be given in place of these."""

    ANY_TIME = "A draw is allowed at any time."
    NO_SPACES = "A draw is allowed only when no column is empty."
    STUCK = (
        "A draw is allowed only when no productive move is left: one that sends a card to a "
        "foundation, or builds a card or group that does not already lie on a card it builds on."
    )


def describe_drawing(when: DrawWhen | Condition) -> str:
    """Say when the player may draw."""
    if isinstance(when, DrawWhen):
        return when.value
    return f"A draw is allowed only when {when.describe()}."
