"""Where cards go to leave play: built up by suit, onto one pile, in whole sets, or in pairs."""

from __future__ import annotations

import abc
import functools
from collections.abc import Iterable, Iterator
from typing import ClassVar, Final, Literal

import attrs

from patience_core._cards import (
    ACE,
    CARDS,
    KING,
    MAX_COPIES,
    Card,
    Deck,
    Suit,
    check_number,
    mask_of,
    rank_name,
)
from patience_core._errors import VariantError, counted, listed
from patience_core._model.cardsets import ANY_CARD, NO_CARD, CardSet, as_card_set
from patience_core._model.fits import ALWAYS, DOWN, SAME_RANK, SAME_SUIT, UP, Fit, as_fit
from patience_core._model.names import BASE, FOUNDATION, MAX_PILES
from patience_core._model.origin import overrides
from patience_core._model.piles import Intake, Landing, Look, Outlet, Pile, Place, Role, Words
from patience_core._referee import piles as judging
from patience_core._referee.faults import pile_faults
from patience_core._referee.referee import first_home
from patience_core._rules.base import AnyPosition, Rule
from patience_core._rules.clauses import Clause, and_clauses, as_clauses, with_clauses

DEALT: Final = "dealt"
CHOSEN: Final = "chosen"
_SINGLY: Final = "cards go to a foundation one at a time."
_NONE_BACK: Final = "a card never comes back from a foundation."


class FoundationRule(Rule, abc.ABC):
    """The piles `f1`.., which a move names together as `f`."""

    take_back: bool = False
    pair: Fit | None = None

    @abc.abstractmethod
    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        """List the foundations, each as the suit that it is kept for, if any."""

    @abc.abstractmethod
    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        """Return the records of the foundations."""

    @property
    def parts(self) -> tuple[FoundationRule, ...]:
        """The rules that it was given as: itself, or those of a list."""
        return (self,)

    def describe_all(self, deck: Deck) -> str:
        """Say how many foundations there are, and their rules."""
        return f"{counted(len(self.suits(deck)), 'foundation')}. {self.describe()}"

    def pairing(self, pile: Pile) -> Pile:
        """Return the record of another pile, with any way for a card to pair with its open one."""
        return pile

    def place(self, position: AnyPosition, cards: tuple[Card, ...]) -> int | None:
        """Find the first foundation, counting from 0, that takes `cards`."""
        return first_home(position.variant.model, position, self._records(position), cards)

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        """Say why `place` found none."""
        return (
            _SINGLY if len(cards) > 1 else f"no foundation takes {cards[0]}{self._needs(position)}"
        )

    def refuse_lift(self, position: AnyPosition, pile: str, count: int) -> str | None:
        """Say why the last `count` cards may not come back from `pile`."""
        model = position.variant.model
        return judging.refuse_lift_by_record(model, position, self._record(position, pile), count)

    def faults(self, position: AnyPosition, pile: str) -> Iterator[str]:
        """Say what is out of order on `pile`."""
        return pile_faults(position.variant.model, position, self._record(position, pile))

    def _needs(self, position: AnyPosition) -> str:
        """End the sentence that no foundation takes a card."""
        return f"; {self._wanted(position)}."

    def _wanted(self, position: AnyPosition) -> str:
        model, mask = position.variant.model, 0
        for pile in self._records(position):
            if len(position[pile.name]) < pile.height:
                mask |= judging.takes_now(model, position, pile)
        wanted = sorted({card for card in model.deck.cards if mask >> card.index & 1})
        return (
            f"they need {listed(wanted, 'or')}"
            if wanted
            else "they take nothing now"
            if self._waits
            else "they need nothing more"
        )

    @property
    def _waits(self) -> bool:
        """Whether foundations that take nothing now may yet take something."""
        return True

    def _records(self, position: AnyPosition) -> tuple[Pile, ...]:
        model = position.variant.model
        if position.variant.foundations is self:
            own: tuple[Pile, ...] = model.piles[model.homes]
            return own
        return _lowered(self, model.deck)

    def _record(self, position: AnyPosition, name: str) -> Pile:
        return next(pile for pile in self._records(position) if pile.name == name)


@functools.lru_cache(maxsize=64)
def _lowered(rule: FoundationRule, deck: Deck) -> tuple[Pile, ...]:
    return rule.lower(deck)


def home(*intakes: Intake, building: str, take_back: bool = False, **fields: object) -> Pile:
    """Make the record of a foundation."""
    lifting = "cards come back from a foundation one at a time." if take_back else _NONE_BACK
    return Pile(
        group=FOUNDATION,
        role=Role.FOUNDATION,
        intakes=intakes,
        outlet=Outlet(most=1) if take_back else None,
        words=Words(building, lifting=lifting, full="It takes no more."),
        **fields,  # type: ignore[arg-type]
    )


def coming_back(take_back: bool) -> str:
    """Say whether a card may come back from a foundation."""
    return "The top card may come back into play." if take_back else "None comes back."


def numbered(homes: Iterable[Pile], also: Iterable[Clause] = ()) -> tuple[Pile, ...]:
    """Name some foundations `f1` and on, and add clauses to each."""
    named = (
        attrs.evolve(pile, name=f"{FOUNDATION}{n + 1}", place=Place(0, 2 * n))
        for n, pile in enumerate(homes)
    )
    return tuple(with_clauses(pile, also) for pile in named)


def _of_suit(suit: Suit | None, rank: int | None = None) -> CardSet:
    cards = (card for card in CARDS if suit in (None, card.suit) and rank in (None, card.rank))
    return CardSet(mask_of(cards), "")


@attrs.frozen
class Foundations(FoundationRule):
    """A foundation for each suit of each deck, built one card at a time.

    Attributes:
        base: The rank that starts each; `DEALT`, for that of the card dealt to the first; or
            `CHOSEN`, for that of the first card that the player sends to one.
        build: Whether a card goes on a foundation's top card.
        take_back: Whether a top card may come back into play.
        sets: How many there are for each suit, if not one for each deck.
        also: Further clauses, such as `OneWay` or `TakesFrom`.
    """

    base: int | Literal["dealt", "chosen"] = ACE
    build: Fit = attrs.field(default=UP & SAME_SUIT, converter=as_fit)
    take_back: bool = attrs.field(default=False, kw_only=True)
    sets: int | None = attrs.field(default=None, kw_only=True)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.base not in (DEALT, CHOSEN):
            check_number("Foundations.base", self.base, ACE, KING)
        if self.sets is not None:
            check_number("Foundations.sets", self.sets, 1, MAX_COPIES)

    def describe(self) -> str:
        bases: dict[int | str, str] = {
            DEALT: "the rank dealt to the first",
            CHOSEN: "the rank of the first card played to one",
        }
        base = rank_name(self.base) if isinstance(self.base, int) else bases[self.base]
        text = f"{self._building()} from {base}, a card at a time. {coming_back(self.take_back)}"
        return and_clauses(text, self.also, "foundation")

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return deck.suits * (self.sets or deck.copies)

    def base_rank(self, position: AnyPosition) -> int | None:
        """Find the rank that starts a foundation, which the deal or the player may have to set."""
        if isinstance(self.base, int):
            return self.base
        return next((pile[0].rank for pile in position.foundations if pile), None)

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        if not isinstance(self.base, int):
            return self._from(None, deck)
        if self.base not in deck.rank_list:
            raise VariantError(
                f"the foundations start with rank {self.base}, which the deck lacks."
            )
        return self._from(self.base, deck)

    def _from(self, base: int | None, deck: Deck) -> tuple[Pile, ...]:
        homes = []
        for suit in self.suits(deck):
            start = _of_suit(suit, base)
            intakes = [Intake(start=start, build=self.build, most=1)]
            if base is None:
                look = Look(
                    SAME_RANK, (BASE,), "first", ANY_CARD if self.base == CHOSEN else NO_CARD
                )
                words = ("A foundation starts with a card of the base rank.", "", "")
                first = Intake(start=start, looks=(look,), most=1, words=words)
                intakes = [first, Intake(build=self.build, most=1)]
            pile = home(
                *intakes,
                building=self._building(),
                take_back=self.take_back,
                height=len(deck.rank_list),
                ordered=True,
                sets_base=base is None,
                suit=suit,
            )
            if base:
                spaces = f"It starts with {Card(base, suit) if suit else rank_name(base)}."
                pile = attrs.evolve(pile, words=pile.words._replace(spaces=spaces))
            if self.take_back and not isinstance(self.base, int):
                keeping = "a foundation's first card shows the base rank, and stays."
                outlet, worded = Outlet(most=1, keep=1), pile.words._replace(keeping=keeping)
                pile = attrs.evolve(pile, outlet=outlet, words=worded)
            homes.append(pile)
        return numbered(homes, self.also)

    def _records(self, position: AnyPosition) -> tuple[Pile, ...]:
        if overrides(self, "base_rank"):
            # No card has rank 0, so with no base no foundation can be started.
            return self._from(self.base_rank(position) or 0, position.variant.deck)
        return super()._records(position)

    def _building(self) -> str:
        return f"Foundations build {self.build.phrase}"

    def _needs(self, position: AnyPosition) -> str:
        return f". {self._building()}; {self._wanted(position)}."

    @property
    def _waits(self) -> bool:
        return bool(self.also)


@attrs.frozen
class Hole(FoundationRule):
    """One foundation for every card. It takes a card that passes `build` on its top card."""

    build: Fit = attrs.field(converter=as_fit)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)

    def describe(self) -> str:
        text = f"{self._building()}, a card at a time. {coming_back(False)}"
        return and_clauses(text, self.also, "foundation")

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,)

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        intake = Intake(start=ANY_CARD, build=self.build, most=1)
        return numbered([home(intake, building=self._building())], self.also)

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _SINGLY
        if self.also:
            record = self._records(position)[0]
            return judging.explain_drop(position.variant.model, position, record, cards, None)
        return f"{cards[0]} cannot go on {position['f1'][-1]}. {self._building()}."

    def _building(self) -> str:
        return f"The foundation builds {self.build.phrase}"


class WholeSets(FoundationRule):
    """Foundations that each take one complete set of cards, in one move."""

    @property
    @abc.abstractmethod
    def link(self) -> Fit:
        """What each card of a set passes, on the one under it."""

    @abc.abstractmethod
    def _size(self, deck: Deck) -> int: ...

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        size, words = self._size(deck), self.describe().removesuffix(".")
        return numbered(
            home(
                Intake(start=_of_suit(suit), most=size, set_link=self.link),
                building=words,
                height=size,
                ordered=True,
                suit=suit,
            )
            for suit in self.suits(deck)
        )

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        size = self._size(position.variant.deck)
        return f"that is not a whole set of {size} cards (as in t1-fx{size}). {self.describe()}"


@attrs.frozen
class WholeSuits(WholeSets):
    """A whole suit, in order from the highest card down to the ace, goes to a foundation at once.
    Nothing else goes there, and none comes back.
    """

    link: ClassVar[Fit] = DOWN & SAME_SUIT

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return deck.suits * deck.copies

    def _size(self, deck: Deck) -> int:
        return len(deck.rank_list)


@attrs.frozen
class WholeRanks(WholeSets):
    """Cards of one rank, as many as there are suits, go to a foundation at once.
    Nothing else goes there, and none comes back.
    """

    link: ClassVar[Fit] = SAME_RANK

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,) * (len(deck.rank_list) * deck.copies)

    def _size(self, deck: Deck) -> int:
        return len(deck.suits)


@attrs.frozen
class WholeRuns(WholeSets):
    """Foundations that each take one whole run, in one move.

    >>> WholeRuns(DOWN).describe().partition(".")[0]
    'A run of every rank, built down in any suit, goes to a foundation at once'

    Attributes:
        build: What each card of the run passes, on the one under it.
        cards: How long the run is, if not as long as a suit.
        piles: How many there are, if not one for each suit of each deck.
    """

    build: Fit = attrs.field(converter=as_fit)
    cards: int | None = attrs.field(default=None, kw_only=True)
    piles: int | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.cards is not None:
            check_number("WholeRuns.cards", self.cards, 2, KING)
        if self.piles is not None:
            check_number("WholeRuns.piles", self.piles, 1, MAX_PILES)

    @property
    def link(self) -> Fit:
        return self.build

    def describe(self) -> str:
        length = counted(self.cards, "card") if self.cards else "every rank"
        return (
            f"A run of {length}, built {self.build.phrase}, goes to a foundation at once. "
            "Nothing else goes there, and none comes back."
        )

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,) * (self.piles or len(deck.suits) * deck.copies)

    def _size(self, deck: Deck) -> int:
        return self.cards or len(deck.rank_list)


def _heap(cards: CardSet, building: str) -> Pile:
    """Make the record of a foundation that takes some cards in any order."""
    anywhere = Fit(tuple(row & cards.mask for row in ALWAYS.table), "in any order")
    return home(
        *[Intake(start=cards, build=anywhere, most=1)] * bool(cards.mask), building=building
    )


@attrs.frozen
class Discard(FoundationRule):
    """One foundation for the cards that leave play, in no order.

    Attributes:
        cards: Those that the player may move there. By default, cards come only by other rules.
        also: Further clauses for such a move, such as `Follows`.
    """

    cards: CardSet = attrs.field(default=NO_CARD, converter=as_card_set)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)

    def describe(self) -> str:
        return and_clauses(f"It holds the discards. {self._taking()}", self.also, "foundation")

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,)

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        heap = _heap(self.cards, self._taking().removesuffix("."))
        worded = attrs.evolve(heap, words=heap.words._replace(spaces=self._taking()))
        return numbered([worded], self.also)

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _SINGLY
        rules = and_clauses("" if self.cards(cards[0]) else self._taking(), self.also, "foundation")
        return f"{cards[0]} cannot be discarded. {rules}"

    def _taking(self) -> str:
        if not self.cards.mask:
            return "No card is moved there by hand."
        only = "" if self.cards == ANY_CARD else "only "
        return f"You may move {only}{self.cards.text} there."


@attrs.frozen
class Pairs(FoundationRule):
    """One foundation that takes cards in pairs: moving a card onto its partner sends both there.

    Attributes:
        pair: Whether two open cards are partners.
        alone: The cards that go with no partner.
        also: Further clauses for the pile that the partner is on, such as `TakesFrom(AROUND)`.
    """

    pair: Fit = attrs.field(converter=as_fit)
    alone: CardSet = attrs.field(default=NO_CARD, converter=as_card_set)
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)

    def describe(self) -> str:
        text = self._pairs()
        if self.also:
            text += " To pair them, move one to the other's pile."
        return and_clauses(text, self.also, "pile")

    def suits(self, deck: Deck) -> tuple[Suit | None, ...]:
        return (None,)

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        return numbered([_heap(self.alone, self._pairs().removesuffix("."))])

    def pairing(self, pile: Pile) -> Pile:
        meeting = Intake(build=self.pair, most=1, landing=Landing.PAIRS)
        limited = with_clauses(attrs.evolve(pile, intakes=(meeting,)), self.also)
        if attrs.evolve(limited, intakes=pile.intakes) != pile or any(
            intake.landing is not Landing.PAIRS for intake in limited.intakes
        ):
            raise VariantError("Pairs.also takes only TakesFrom, TakesWhen and Follows.")
        words = pile.words._replace(pairing=self._pairs())
        return attrs.evolve(pile, intakes=limited.intakes + pile.intakes, words=words)

    def explain(self, position: AnyPosition, cards: tuple[Card, ...]) -> str:
        if len(cards) > 1:
            return _SINGLY
        return f"{cards[0]} cannot go alone: move it onto its partner. {self._pairs()}"

    def _pairs(self) -> str:
        alone = f" Only {self.alone.text} goes there alone." if self.alone.mask else ""
        return f"Two open cards {self.pair.text} go to the foundation together.{alone}"
