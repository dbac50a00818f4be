"""Where cards go to leave play: built up by suit, onto one pile, in whole sets, or in pairs."""

from __future__ import annotations

import abc
import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Final, Literal

import attrs

from patience_core._cards import ACE, EVERY_CARD, KING, Card, Deck, Suit, check_number, rank_name
from patience_core._errors import listed
from patience_core._rules.base import Rule, overrides
from patience_core._rules.cardsets import NO_CARD, CardSet, as_card_set
from patience_core._rules.fits import DOWN, SAME_RANK, SAME_SUIT, UP, Fit, as_fit

if TYPE_CHECKING:
    from patience_core._kernel.position import Position

DEALT: Final = "dealt"
_ONE_CARD: Final = "cards go to a foundation one at a time."


class FoundationRule(Rule, abc.ABC):
    """The piles `f1`.., which a move names together as `f`."""

    take_back: bool = False
    pair: Fit | None = None

    @abc.abstractmethod
    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        """List the foundations, each as the suit that it is kept for, if any."""

    @abc.abstractmethod
    def place(self, position: Position, cards: tuple[Card, ...]) -> int | None:
        """Find the first foundation, counting from 0, that takes `cards`."""

    @abc.abstractmethod
    def explain(self, position: Position, cards: tuple[Card, ...]) -> str:
        """Say why `place` found none."""

    def refuse_lift(self, position: Position, pile: str, count: int) -> str | None:
        """Say why the last `count` cards may not come back from `pile`."""
        return "a card never comes back from a foundation."

    def faults(self, position: Position, pile: str) -> Iterator[str]:
        """Say what is out of order on `pile`."""
        return iter(())

    def _wants(self, position: Position) -> int:
        """Mask, from the foundations alone, the cards that might go home or lead a set there."""
        return EVERY_CARD

    def _size(self, deck: Deck) -> int:
        """Count the cards that go home in one move."""
        return 1


def takes_anything(foundations: FoundationRule) -> bool:
    """Whether a plugin decides what goes home, so that any cards, and any number, might."""
    return overrides(foundations, "place", "base_rank")


def gives_anything(foundations: FoundationRule) -> bool:
    """Whether a plugin decides what comes back, so that any number of cards might."""
    return overrides(foundations, "refuse_lift")


@attrs.frozen
class Foundations(FoundationRule):
    """A foundation for each suit of each deck, built one card at a time.

    Attributes:
        base: The rank that starts each, or `DEALT` for that of the card dealt to the first.
        build: Whether a card goes on a foundation's top card.
        take_back: Whether a top card may come back into play.
    """

    base: int | Literal["dealt"] = ACE
    build: Fit = attrs.field(default=UP & SAME_SUIT, converter=as_fit)
    take_back: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.base != DEALT:
            check_number("Foundations.base", self.base, ACE, KING)

    def describe(self) -> str:
        base = "the rank dealt to the first" if self.base == DEALT else rank_name(self.base)
        back = "The top card may come back into play." if self.take_back else "None comes back."
        return f"Foundations build {self.build.phrase} from {base}, a card at a time. {back}"

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return deck.suits * deck.copies

    def base_rank(self, position: Position) -> int | None:
        """Find the rank that starts a foundation, which only the deal may have settled."""
        if self.base != DEALT:
            return self.base
        return next((pile[0].rank for pile in position.foundations if pile), None)

    def _masks(self, position: Position) -> list[int]:
        """Mask, for each foundation, the cards that it takes now."""
        deck, table, base = position.variant.deck, self.build.table, self.base_rank(position)
        masks = []
        for pile, suit in zip(position.foundations, itertools.cycle(deck.suits), strict=False):
            if pile:
                masks.append(table[pile[-1].index] if len(pile) < deck.ranks else 0)
            else:
                masks.append(_STARTS[suit][base] if base else 0)
        return masks

    def place(self, position: Position, cards: tuple[Card, ...]) -> int | None:
        if len(cards) == 1:
            for number, mask in enumerate(self._masks(position)):
                if mask >> cards[0].index & 1:
                    return number
        return None

    def explain(self, position: Position, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _ONE_CARD
        mask = self._wants(position)
        wanted = sorted({c for c in position.variant.deck.cards if mask >> c.index & 1})
        need = f"they need {listed(wanted, 'or')}" if wanted else "they need nothing more"
        return f"no foundation takes {cards[0]}. Foundations build {self.build.phrase}; {need}."

    def refuse_lift(self, position: Position, pile: str, count: int) -> str | None:
        if not self.take_back:
            return super().refuse_lift(position, pile, count)
        if count > 1:
            return "cards come back from a foundation one at a time."
        if self.base == DEALT and len(position[pile]) == 1:
            return "a foundation's first card shows the base rank, and stays."
        return None

    def faults(self, position: Position, pile: str) -> Iterator[str]:
        cards, deck, base = position[pile], position.variant.deck, self.base_rank(position)
        if base is None:
            yield "the deal starts one foundation, but all are empty."
        elif cards:
            first = Card(base, deck.suits[(int(pile[1:]) - 1) % len(deck.suits)])
            if cards[0] != first:
                yield f"{pile} is out of order: it starts with {first}, not {cards[0]}."
            for onto, card in itertools.pairwise(cards):
                if not self.build(card, onto):
                    yield (
                        f"{pile} is out of order: {card} cannot go on {onto}. "
                        f"Foundations build {self.build.phrase}."
                    )
            if len(cards) > deck.ranks:
                yield f"{pile} has {len(cards)} cards, but a foundation holds {deck.ranks}."

    def _wants(self, position: Position) -> int:
        wanted = 0
        for mask in self._masks(position):
            wanted |= mask
        return wanted


_STARTS: Final = {
    suit: {rank: 1 << Card(rank, suit).index for rank in range(ACE, KING + 1)} for suit in Suit
}


@attrs.frozen
class Hole(FoundationRule):
    """One foundation for every card. It takes a card that passes `build` on its top card."""

    build: Fit = attrs.field(converter=as_fit)

    def describe(self) -> str:
        return f"The foundation builds {self.build.phrase}, a card at a time. None comes back."

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,)

    def place(self, position: Position, cards: tuple[Card, ...]) -> int | None:
        return 0 if len(cards) == 1 and self._wants(position) >> cards[0].index & 1 else None

    def explain(self, position: Position, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _ONE_CARD
        top = position["f1"][-1]
        return f"{cards[0]} cannot go on {top}. The foundation builds {self.build.phrase}."

    def _wants(self, position: Position) -> int:
        (pile,) = position.foundations
        return self.build.table[pile[-1].index] if pile else EVERY_CARD


class WholeSets(FoundationRule):
    """Foundations that each take one complete set of cards, in one move."""

    link: ClassVar[Fit]

    def _is_set(self, cards: tuple[Card, ...], deck: Deck, suit: Suit | None) -> bool:
        return (
            len(cards) == self._size(deck)
            and suit in (None, cards[0].suit)
            and all(self.link(card, onto) for onto, card in itertools.pairwise(cards))
        )

    def place(self, position: Position, cards: tuple[Card, ...]) -> int | None:
        deck = position.variant.deck
        for number, suit in enumerate(self.suits(deck)):
            if not position.foundations[number] and self._is_set(cards, deck, suit):
                return number
        return None

    def explain(self, position: Position, cards: tuple[Card, ...]) -> str:
        size = self._size(position.variant.deck)
        return f"that is not a whole set of {size} cards (as in t1-fx{size}). {self.describe()}"

    def faults(self, position: Position, pile: str) -> Iterator[str]:
        deck = position.variant.deck
        suit = self.suits(deck)[int(pile[1:]) - 1]
        if position[pile] and not self._is_set(position[pile], deck, suit):
            kept = f" {pile} is for {suit.name.lower()}." if suit else ""
            yield f"{pile} is out of order. {self.describe()}{kept}"


@attrs.frozen
class WholeSuits(WholeSets):
    """A whole suit, in order from the highest card down to the ace, goes to a foundation at once.
    Nothing else goes there, and none comes back.
    """

    link: ClassVar[Fit] = DOWN & SAME_SUIT

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return deck.suits * deck.copies

    def _size(self, deck: Deck) -> int:
        return deck.ranks


@attrs.frozen
class WholeRanks(WholeSets):
    """Cards of one rank, as many as there are suits, go to a foundation at once.
    Nothing else goes there, and none comes back.
    """

    link: ClassVar[Fit] = SAME_RANK

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,) * (deck.ranks * deck.copies)

    def _size(self, deck: Deck) -> int:
        return len(deck.suits)


@attrs.frozen
class Pairs(FoundationRule):
    """One foundation that takes cards in pairs: moving a card onto its partner sends both there.

    Attributes:
        pair: Whether two open cards are partners.
        alone: The cards that go with no partner.
    """

    pair: Fit = attrs.field(converter=as_fit)
    alone: CardSet = attrs.field(default=NO_CARD, converter=as_card_set)

    def describe(self) -> str:
        alone = f" Only {self.alone.text} goes there alone." if self.alone.mask else ""
        return f"Two open cards {self.pair.text} go to the foundation together.{alone}"

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,)

    def place(self, position: Position, cards: tuple[Card, ...]) -> int | None:
        return 0 if len(cards) == 1 and self.alone(cards[0]) else None

    def explain(self, position: Position, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _ONE_CARD
        return f"{cards[0]} cannot go alone: move it onto its partner. {self.describe()}"

    def _wants(self, position: Position) -> int:
        return self.alone.mask
