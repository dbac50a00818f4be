"""Foundations that differ from one another: any number, each with its own start and build."""

from __future__ import annotations

import itertools
from collections.abc import Iterable

import attrs

from patience_core._cards import CARDS, MAX_CARDS, Card, Deck, Suit, check_number
from patience_core._errors import VariantError, counted, quoted, spanned
from patience_core._model.cardsets import CardSet, CardSetLike, only
from patience_core._model.fields import COSMETIC
from patience_core._model.fits import Fit, as_fit
from patience_core._model.names import FOUNDATION, MAX_PILES
from patience_core._model.origin import overrides
from patience_core._model.piles import Fan, Intake, Pile
from patience_core._rules.base import AnyPosition
from patience_core._rules.clauses import Clause, and_clauses, as_clauses
from patience_core._rules.foundations import FoundationRule, coming_back, home, numbered
from patience_core._rules.piles import as_fan


def _first(first: int | str | Card | CardSetLike) -> CardSet:
    return only(first) if isinstance(first, int | str | Card) else CardSet.of(first)


@attrs.frozen
class Foundation(FoundationRule):
    """One foundation. Give a list of these, and of other foundation rules, to `Variant`.

    >>> Foundation(2, rank_step(2)).describe()
    'Built up 2 ranks at a time in any suit from a two, a card at a time. None comes back.'

    Attributes:
        first: What starts it: a rank, a card such as `"KH"`, or a test of a card.
        build: Whether a card goes on its top card.
        height: How many cards complete it, if not as many as a suit has.
        take_back: Whether its top card may come back into play.
        also: Further clauses, such as `Follows` or `TakesFrom`.
        fan: Spreads its cards `"down"` or `"right"` in a picture, where they all matter.
    """

    first: CardSet = attrs.field(converter=_first)
    build: Fit = attrs.field(converter=as_fit)
    height: int | None = attrs.field(default=None, kw_only=True)
    take_back: bool = attrs.field(default=False, kw_only=True)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)
    fan: Fan | None = attrs.field(default=None, converter=as_fan, kw_only=True, metadata=COSMETIC)

    def __attrs_post_init__(self) -> None:
        if self.height is not None:
            check_number("Foundation.height", self.height, 1, MAX_CARDS)

    def describe(self) -> str:
        height = f", to {counted(self.height, 'card')}" if self.height else ""
        text = f"Built {self.build.phrase} from {self.first.text}, a card at a time{height}."
        if self.height == 1 or not any(self.build.table):
            text = f"Holds only {self.first.text}."
        return and_clauses(f"{text} {coming_back(self.take_back)}", self.also, "foundation")

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        suits = {card.suit for card in CARDS if self.first(card)}
        return (suits.pop() if len(suits) == 1 else None,)

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        if not any(map(self.first, deck.cards)):
            raise VariantError(f"a foundation starts with {self.first.text}, which the deck lacks.")
        pile = home(
            Intake(start=self.first, build=self.build, most=1),
            building=f"That foundation builds {self.build.phrase}",
            take_back=self.take_back,
            height=self.height or len(deck.rank_list),
            ordered=True,
            suit=self.suits(deck)[0],
            fan=self.fan or "none",
        )
        words = pile.words._replace(spaces=f"It starts with {self.first.text}.")
        return numbered([attrs.evolve(pile, words=words)], self.also)


@attrs.frozen
class FoundationList(FoundationRule):
    """Several rules' foundations, numbered in turn. A move names the one that it goes to."""

    rules: tuple[FoundationRule, ...]

    def __attrs_post_init__(self) -> None:
        for number, rule in enumerate(self.rules):
            if not isinstance(rule, FoundationRule):
                raise VariantError(f"a list of foundations cannot hold {quoted(rule)}.")
            if overrides(rule, "place", "base_rank", "refuse_lift"):
                raise VariantError(
                    f"{type(rule).__name__} judges moves by its own code, so it cannot be in a "
                    "list of foundations. Write `lower` in place of that."
                )
            if number and rule.pair is not None:
                raise VariantError("pairs go to f1, so Pairs comes first in a list of foundations.")

    @property
    def parts(self) -> tuple[FoundationRule, ...]:
        return self.rules

    @property
    def take_back(self) -> bool:  # type: ignore[override]
        """Whether a card may come back from any of them."""
        return any(rule.take_back for rule in self.rules)

    @property
    def pair(self) -> Fit | None:  # type: ignore[override]
        """Which cards are partners, if the first takes pairs."""
        return self.rules[0].pair if self.rules else None

    def describe(self) -> str:
        return " ".join(rule.describe() for rule in self.rules)

    def describe_all(self, deck: Deck) -> str:
        numbers, count = itertools.count(1), len(self.suits(deck))
        parts = [f"{counted(count, 'foundation')}." if count else "There are none."]
        for rule, alike in itertools.groupby(self.rules):
            piles = [f"{FOUNDATION}{next(numbers)}" for each in alike for _ in each.suits(deck)]
            words = rule.describe()
            words = words if self.take_back else words.replace(f" {coming_back(False)}", "")
            parts.append(f"{spanned(piles)}: {words}")
        if count and not self.take_back:
            parts.append("No card comes back from any.")
        return " ".join(parts)

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return tuple(suit for rule in self.rules for suit in rule.suits(deck))

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        homes = numbered(pile for rule in self.rules for pile in rule.lower(deck))
        check_number("the number of foundations", len(homes), 0, MAX_PILES)
        return homes

    def pairing(self, pile: Pile) -> Pile:
        return self.rules[0].pairing(pile) if self.rules else pile

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        return super().explain(position, cards) if self.rules else "this game has no foundations."


def as_foundations(rules: FoundationRule | Iterable[FoundationRule]) -> FoundationRule:
    """Convert a variant's argument, so that a list of rules is as good as one."""
    is_list = isinstance(rules, Iterable) and not isinstance(rules, FoundationRule | str)
    return FoundationList(tuple(rules)) if is_list else rules  # type: ignore[arg-type,return-value]
