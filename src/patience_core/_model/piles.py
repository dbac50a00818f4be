"""The record of one pile: what goes on it, what leaves it, and where it lies."""

from __future__ import annotations

import enum
import functools
import operator
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

import attrs

from patience_core._cards import MAX_CARDS, Card, Suit
from patience_core._model.cardsets import ANY_CARD, NO_CARD, CardSet
from patience_core._model.conditions import Condition
from patience_core._model.fields import COSMETIC
from patience_core._model.fits import ALWAYS, NEVER, Fit
from patience_core._model.names import Names

Which: TypeAlias = Literal["top", "first", "any"]
Fan: TypeAlias = Literal["down", "right", "none"]


class Role(enum.StrEnum):
    """What a pile is for."""

    COLUMN = "column"
    FOUNDATION = "foundation"
    CELL = "cell"
    RESERVE = "reserve"
    EXTRA = "extra"
    STOCK = "stock"
    WASTE = "waste"


class Landing(enum.StrEnum):
    """What becomes of a card that is put on another."""

    STAYS = "stays"
    PAIRS = "pairs"  # Both go to the first foundation.
    REPLACES = "replaces"  # The card under it goes there.


@attrs.frozen
class Look:
    """The cards that pass `fit` on a face-up card of some other piles.

    Attributes:
        fit: The test of a card on the one that is looked at.
        piles: Where to look.
        card: The `top` of any of them, the `first` of the first that has one, or `any` at all.
        otherwise: The answer while they are all empty.
        edge: The answer where there is no such pile, as to the left of a row's first.
    """

    fit: Fit
    piles: Names
    card: Which = "top"
    otherwise: CardSet = NO_CARD
    edge: CardSet = ANY_CARD


@attrs.frozen(kw_only=True)
class Intake:
    """One way for cards to go on a pile. The tests are of the first card of those that move.

    Attributes:
        start: What goes on the empty pile.
        build: What goes on its open card.
        looks: What the card must pass besides.
        sources: The only piles that it may come from, if there is a limit.
        when: A condition for the move.
        most: How many cards may arrive together.
        set_link: If given, only a whole set of `most` cards arrives, each passing this on the last.
        landing: What then becomes of the card.
        words: The rules that limit it, for a refusal to quote: its looks, its sources, its gate.
    """

    start: CardSet = NO_CARD
    build: Fit = NEVER
    looks: tuple[Look, ...] = ()
    sources: Names | None = None
    when: Condition | None = None
    most: int = MAX_CARDS
    set_link: Fit | None = None
    landing: Landing = Landing.STAYS
    words: tuple[str, str, str] = attrs.field(default=("", "", ""), eq=False, metadata=COSMETIC)

    @property
    def size(self) -> int:
        """Count the fewest cards that arrive together."""
        return 1 if self.set_link is None else self.most

    @property
    def is_plain(self) -> bool:
        """Whether `start`, `build` and `most` say all."""
        return self == Intake(start=self.start, build=self.build, most=self.most)


@attrs.frozen(kw_only=True)
class Outlet:
    """How cards leave a pile.

    Attributes:
        link: Cards move together if each passes this on the one under it.
        most: How many may move together.
        whole: Whether several cards move only if they are the whole pile.
        unsplit: Whether cards leave one that they would move with only to go to a foundation.
        keep: How many must stay behind.
        when: A condition for the move.
    """

    link: Fit = NEVER
    most: int = MAX_CARDS
    whole: bool = False
    unsplit: bool = False
    keep: int = 0
    when: Condition | None = None


class Place(NamedTuple):
    """Where a pile lies among those of its group: a row, and half cards from the left."""

    row: int
    left: int


class Words(NamedTuple):
    """A pile's rules in its author's words, for a refusal to quote."""

    building: str = ""
    spaces: str = ""
    lifting: str = ""
    full: str = ""
    keeping: str = ""
    pairing: str = ""


class PileCallbacks(NamedTuple):
    """A plugin's own code. Each that is given answers in place of the record."""

    refuse_lift: Callable[[Any, str, int], str | None] | None = None
    refuse_set: Callable[[Any, str, int], str | None] | None = None  # To lift a whole set.
    refuse_drop: Callable[[Any, str, tuple[Card, ...]], str | None] | None = None
    refuse_covered: Callable[[Any, str], str | None] | None = None


@attrs.frozen(kw_only=True, slots=False)
class Pile:
    """Everything about one pile. Fields that are marked cosmetic have no bearing on play.

    Attributes:
        name: What moves and position text call it.
        group: The name that it shares with its fellows, such as `t`.
        role: What it is for.
        intakes: The ways for cards to go on it. The first that allows a move says what it does.
        outlet: How cards leave it, if they do.
        height: The most cards that moves may bring it to.
        stops_at_base: Whether nothing builds on a card of the base rank here, or moves with it.
        covered_by: The piles that must be empty before it plays.
        turns_up: A condition for its open card to turn face up.
        closes: While this holds, it is shown face down and does not play.
        overflow: If given, its card must be played at once, and goes here if it fits nowhere.
        ordered: Whether its cards can only ever be in the order that its intakes give.
        sets_base: Whether its first card is of the base rank, which the deal or the player chose.
        callbacks: A plugin's own code.
        faults: A plugin's own check of the pile, in a position that was read from text.
        rule: The authored value that it was lowered from.
        suit: The suit that it is kept for, if it is.
        place: Where it lies. Names such as `LEFT` go by this.
        shingled: Whether its row lies on the one before, as in a pyramid.
        fan: Which way its cards are spread.
        spread: How many of them are spread to be seen, if not all.
        words: Its rules in English.
    """

    name: str = attrs.field(default="", metadata=COSMETIC)
    group: str = attrs.field(metadata=COSMETIC)
    role: Role
    intakes: tuple[Intake, ...] = ()
    outlet: Outlet | None = None
    height: int = MAX_CARDS
    stops_at_base: bool = False
    covered_by: tuple[str, ...] = ()
    turns_up: Condition | None = None
    closes: Condition | None = None
    overflow: str | None = None
    ordered: bool = False
    sets_base: bool = False
    callbacks: PileCallbacks = PileCallbacks()  # noqa: RUF009
    faults: Callable[[Any, str], Iterator[str]] | None = attrs.field(
        default=None, metadata=COSMETIC
    )
    rule: object = attrs.field(default=None, metadata=COSMETIC)
    suit: Suit | None = attrs.field(default=None, metadata=COSMETIC)
    place: Place | None = attrs.field(default=None, metadata=COSMETIC)
    shingled: bool = attrs.field(default=False, metadata=COSMETIC)
    fan: Fan = attrs.field(default="none", metadata=COSMETIC)
    spread: int | None = attrs.field(default=None, metadata=COSMETIC)
    words: Words = attrs.field(default=Words(), metadata=COSMETIC)

    @property
    def is_home(self) -> bool:
        """Whether it is a foundation."""
        return self.role is Role.FOUNDATION

    @property
    def may_hide(self) -> bool:
        """Whether it can have face-down cards in it."""
        return self.role in (Role.COLUMN, Role.RESERVE, Role.EXTRA) and self.closes is None

    @property
    def link(self) -> Fit:
        """At least every pair of cards that might move together from here."""
        if self.callbacks.refuse_lift is not None:
            return ALWAYS
        return NEVER if self.outlet is None else self.outlet.link

    @functools.cached_property
    def build(self) -> Fit:
        """Every pair of cards of which one may be built on the other here, and stay."""
        fits = [intake.build for intake in self.intakes if intake.landing is Landing.STAYS]
        return functools.reduce(operator.or_, fits) if fits else NEVER

    @functools.cached_property
    def start(self) -> int:
        """Mask every card that may ever start it."""
        return functools.reduce(operator.or_, (intake.start.mask for intake in self.intakes), 0)

    @property
    def gives(self) -> bool:
        """Whether a move might ever take cards from it."""
        return self.outlet is not None or self.callbacks.refuse_lift is not None

    @property
    def takes(self) -> bool:
        """Whether a move might ever put cards on it."""
        return bool(self.intakes) or self.callbacks.refuse_drop is not None
