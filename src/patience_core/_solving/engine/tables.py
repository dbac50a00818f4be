"""Writing a model into a `RULES` record."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Final

import numpy as np

from patience_core._cards import MAX_CARDS, Card, mask_of
from patience_core._model.conditions import AllOf, AnyOf, Condition, Each, Holds
from patience_core._model.effects import Deal, Draw, Effect, named_by
from patience_core._model.features import RECYCLE, features
from patience_core._model.fits import ALWAYS, NEVER, Fit
from patience_core._model.model import UNLIMITED, Model
from patience_core._model.names import FOUNDATION, STOCK, WASTE
from patience_core._model.piles import Intake, Landing, Outlet, Pile, Role
from patience_core._model.references import references
from patience_core._solving.engine import records as R
from patience_core._solving.engine.parts import Parts
from patience_core._solving.engine.records import Rules
from patience_core._solving.engine.specialising import specialised

_ORDER: Final = (
    *(Role.COLUMN, Role.CELL, Role.RESERVE, Role.EXTRA),
    *(Role.WASTE, Role.STOCK, Role.FOUNDATION),
)
_ONE_CARD: Final = Outlet(most=1)


class Tables:
    """A model's `RULES` record, and what is known of it.

    Attributes:
        model: The model, with the base rank worked in. In some games that differs by the deal.
        features: What it uses.
        slots: The engine's number for each of the model's piles.
        cards: The deck, in the order of the engine's numbers.
        column: The record of the first column.
        build: For each card, the cards that build on it there.
        carries: For each card, the cards that move along with it there.
    """

    def __init__(self, model: Model, base: int | None, has_face_pattern: bool) -> None:
        self.model = model = specialised(model, base)
        has_face_pattern |= any(isinstance(e, Deal) and e.face_down for e in model.effects())
        self.features = features(model) | ({"face pattern"} if has_face_pattern else set())
        self.has_talon = model.stock is None or all(test(model) for test in TALON.values())
        talon = {Role.WASTE: R.WASTE, Role.STOCK: R.STOCK} if self.has_talon else {}
        self.piles = [n for role in _ORDER if role not in talon for n in model.with_role(role)]
        self.slots = {pile: slot for slot, pile in enumerate(self.piles)}
        self.slots |= {n: slot for role, slot in talon.items() for n in model.with_role(role)}
        self.names = {slot: model.names[n] for n, slot in self.slots.items()} | {R.HOME: FOUNDATION}
        self.cards = sorted(model.deck.cards)
        self.card_slots = slice(R.FIRST_CARD, R.FIRST_CARD + len(self.cards))
        self.deck = mask_of(self.cards)
        self.homes, self.column = model.piles[model.homes], model.piles[0]
        self.build, self.carries = self.rows(self.column.build), self.rows(self.column.link)
        # Whether a card can carry one that does not build on it.
        self.has_loose_groups = any(c & ~b for c, b in zip(self.carries, self.build, strict=True))
        self.parts = Parts(model, self.cards, self.slots)
        self.record = np.zeros(1, R.RULES)
        rules = self.record[0]
        self._sizes(rules, has_face_pattern)
        self._piles(rules)
        self._foundations(rules)
        self._effects(rules)
        self._ordering(rules)
        self._belonging(rules)

    def rows(self, fit: Fit) -> list[int]:
        """List, for each card, the cards of this deck that pass `fit` on it."""
        return [fit.table[card.index] & self.deck for card in self.cards]

    def turn(self, card: Card) -> int:
        """Count the ranks that go home before a card's, if they go up from the base."""
        ranks = self.model.deck.rank_list
        base = ranks.index(self.model.base) if self.model.base in ranks else 0
        return (ranks.index(card.rank) - base) % len(ranks)

    def uses(self, *names: str) -> bool:
        """Whether the model has any of these features."""
        return not self.features.isdisjoint(names)

    @property
    def draws(self) -> int:
        """Which of the usual kinds its draw is."""
        if self.model.stock is None:
            return R.NO_STOCK
        if not self.has_talon or not self.uses("draw.turn", "draw.deal"):
            return R.OTHER_DRAW
        if self.model.redeals and not self.uses("draw.recycle"):
            return R.OTHER_DRAW
        if not self.uses("waste.overflow"):
            return R.TO_WASTE if self.uses("draw.turn") else R.ONTO_PILES
        return R.TURN_AND_PLACE if self.model.draws == (_TURN_ONE,) else R.OTHER_DRAW

    @property
    def draws_freely(self) -> bool:
        """Whether a draw may be made whatever the piles are like."""
        return not self.uses("draw_when", "draws_when_stuck")

    @property
    def draws_apart(self) -> bool:
        """Whether draws, if there are any, neither depend on the other piles nor change them."""
        return self.draws == R.NO_STOCK or (self.draws == R.TO_WASTE and self.draws_freely)

    @property
    def refills(self) -> tuple[int, ...]:
        """The model's numbers of the piles that cards are dealt from after a move."""
        deals = (effect for effect in self.model.after_move if isinstance(effect, Deal))
        return tuple(pile for deal in deals for pile in self.model.numbers(deal.source))

    def _sizes(self, rules: Rules, has_face_pattern: bool) -> None:
        piles, cards, count = len(self.piles), len(self.cards), self.model.with_role
        rules["columns"] = columns = len(count(Role.COLUMN))
        rules["end_cells"] = columns + len(count(Role.CELL))
        rules["end_reserves"], rules["piles"] = piles - len(self.homes), piles
        rules["cards"], rules["deck"] = cards, self.deck
        rules["unders"] = R.LINK_OFFSET + 2 * piles - R.FIRST_CARD
        rules["first_score"] = 2 * piles + cards
        used = R.LINK_OFFSET + 2 * piles + cards + columns
        if has_face_pattern:
            rules["faces"], used = used - R.FIRST_CARD, used + cards
        rules["stride"] = (used + 7) // 8 * 8
        rules["bit"][self.card_slots] = [1 << card.index for card in self.cards]
        for card in set(self.cards):
            rules["card_of"][card.index] = R.FIRST_CARD + self.cards.index(card)
        rules["card_key"], rules["seat_key"] = _keys()

    def _piles(self, rules: Rules) -> None:
        model, parts = self.model, self.parts
        rules["build"][self.card_slots], rules["carries"][self.card_slots] = (
            self.build,
            self.carries,
        )
        rules["build"][R.NONE] = self.column.start & self.deck
        rules["covers"] = R.NO_PILE
        for slot, number in enumerate(self.piles):
            pile = model.piles[number]
            rules["pile"][slot] = parts.pile(pile, number)
            rules["takes_alone"][slot] = self._taking(pile.intakes)
            rules["takes_group"][slot] = self._taking([i for i in pile.intakes if i.most > 1])
            rules["carries_on"][slot] = parts.table(pile.link.table)
            rules["choosy"][slot] = not _is_plain(pile)
            rules["height"][slot] = min(pile.height, R.SLOTS - 1)
            rules["keep"][slot] = min(pile.outlet.keep if pile.outlet else R.SLOTS, R.SLOTS - 1)
            above = [self.slots[n] for n in model.numbers(pile.covered_by)]
            rules["covers"][slot, : len(above)] = above
        rules["overlapped"] = any(pile.covered_by for pile in model.piles)
        rules["stock"], rules["waste"] = (
            R.NO_PILE if pile is None else self.slots[pile] for pile in (model.stock, model.waste)
        )
        overflow = None if model.waste is None else model[WASTE].overflow
        rules["overflow"] = R.NO_PILE if overflow is None else self.slots[model.index[overflow]]
        if self.has_talon and model.waste is not None:
            partners = [intake.build for intake in model[WASTE].intakes] or [NEVER]
            rules["partner"][self.card_slots] = self.rows(partners[0])
            parts.table(partners[0].table)  # So that it is among those that tell cards apart.

    def _taking(self, intakes: Iterable[Intake]) -> int:
        rows, start = NEVER.table, 0
        for intake in intakes:
            rows = tuple(map(operator.or_, rows, intake.build.table))
            start |= intake.start.mask
        return self.parts.table(rows, start)

    def _foundations(self, rules: Rules) -> None:
        intakes = [intake for pile in self.homes for intake in pile.intakes]
        sizes = [intake.size for intake in intakes if intake.size <= len(self.cards)]
        rules["home_sizes"][sizes], rules["longest_set"] = True, max(sizes, default=0)
        for intake in intakes:
            rules["set_link"][self.card_slots] |= self.rows(intake.set_link or NEVER)
        rules["names_foundations"] = self.model.names_foundations
        rules["takes_back"] = any(pile.gives for pile in self.homes)
        is_plain = all(intake.is_plain and intake.most == 1 for intake in intakes)
        rules["choosy"][R.HOME] = (
            self.model.names_foundations or not is_plain or self.uses("foundation.closes")
        )
        rules["any_choosy"] = rules["choosy"].any()

    def _effects(self, rules: Rules) -> None:
        model, parts = self.model, self.parts
        rules["draw_rules"] = parts.listing(map(parts.draw, model.draws))
        rules["draw_when"] = parts.test(model.draw_when, None)
        rules["stuck"] = model.draws_when_stuck
        rules["unlimited"] = model.redeals == UNLIMITED
        rules["after_move"] = parts.effects(model.after_move)
        rules["goal"] = (
            R.NO if self.uses("goal.all_home") else parts.test(model.goal, None) or self._never()
        )
        rules["draws"], rules["always_early"] = self.draws, self.draws == R.OTHER_DRAW
        first = model.draws[0].effects[0] if model.draws else None
        rules["draw_size"] = first.cards if isinstance(first, Deal) else 1
        fed = model.numbers(first.piles) if isinstance(first, Deal) else ()
        rules["dealt_to"] = parts.listing(self.slots[pile] for pile in fed)
        rules["redeals_reveal"] = model.shuffles
        waits = any(pile.covered_by or pile.turns_up for pile in model.piles)
        # The card under a replaced one is uncovered for no time at all, and stays face down.
        waits |= any(i.landing is Landing.REPLACES for pile in model.piles for i in pile.intakes)
        rules["settles"] = waits or bool(model.after_move) or self.draws == R.OTHER_DRAW

    def _never(self) -> int:
        """Write a test that fails, for a goal that cannot be met."""
        return self.parts.words([self.parts.listing([]), 1, 0, 0, 0, 0, R.NO, R.NO])

    def _home_turns(self) -> dict[Card, int]:
        """Count the fewest cards that lie under each on a foundation, or failing that its rank."""
        faces = sorted(set(self.cards))
        turns = dict.fromkeys(faces, R.SLOTS)
        takes_sets = any(intake.set_link for pile in self.homes for intake in pile.intakes)
        for pile in self.homes if self.uses("foundation.ordered") and not takes_sets else ():
            fresh, seen, turn = pile.start & self.deck, 0, 0
            while fresh and turn < pile.height:
                seen, cards, fresh = seen | fresh, [c for c in faces if fresh >> c.index & 1], 0
                for card in cards:
                    turns[card] = min(turns[card], turn)
                    fresh |= pile.build.table[card.index] & self.deck & ~seen
                turn += 1
        return turns if len(set(turns.values())) > 1 else {card: self.turn(card) for card in faces}

    def _ordering(self, rules: Rules) -> None:
        ranks, turns = {card: self.turn(card) for card in self.cards}, self._home_turns()
        for slot, card in enumerate(self.cards, R.FIRST_CARD):
            suit = [other for other in ranks if other.suit is card.suit]
            rules["later_in_suit"][slot] = mask_of(c for c in suit if ranks[c] > ranks[card])
            rules["later"][slot] = mask_of(c for c in turns if turns[c] > turns[card])
            rules["later_in_line"][slot] = rules["later"][slot] & mask_of(suit)
        pieces = _pieces(self.model, self.model.goal, None) if self.uses("goal.other") else []
        rules["goal_parts"] = self.parts.listing(self.parts.test(*piece) for piece in pieces)
        rules["first_redeals"] = self.model.first_redeals or 0

    def _belonging(self, rules: Rules) -> None:
        """Find the runs worth keeping. A run of mixed suits may move, and yet be no part of a win.

        Where any group moves, the build already tells which those are.
        """
        wanted = rules["set_link"].copy()
        for link in _links(self.model.goal):
            wanted[self.card_slots] |= self.rows(link)
        is_narrowed = wanted.any() and not self.has_loose_groups
        rules["belongs"] = rules["carries"] & wanted if is_narrowed else rules["carries"]


def _pieces(
    model: Model, goal: Condition | None, here: int | None
) -> list[tuple[Condition | None, int | None]]:
    """Split a goal into the conditions that must all be met, to tell how near a win is."""
    if isinstance(goal, AllOf):
        return [piece for part in goal.conditions for piece in _pieces(model, part, here)]
    if isinstance(goal, Each):
        piles = model.numbers(goal.piles, here)
        return [piece for pile in piles for piece in _pieces(model, goal.condition, pile)]
    return [(goal, here)]


def _links(goal: Condition | None) -> Iterator[Fit]:
    """List the orders in which a goal wants cards to lie."""
    match goal:
        case Holds(link=link) if link != ALWAYS:
            yield link
        case Each(_, inner):
            yield from _links(inner)
        case AllOf(parts) | AnyOf(parts):
            for part in parts:
                yield from _links(part)


def _is_plain(pile: Pile) -> bool:
    """Whether a pile's tables say all. For a foundation, that is about the cards that leave it."""
    outlet = pile.outlet
    if pile.closes is not None:
        return False
    if pile.is_home:
        return outlet is None or outlet.when is None
    if outlet is None or outlet not in (_ONE_CARD, Outlet(link=outlet.link)):
        return False
    return all(
        intake.is_plain
        and intake.most in (1, MAX_CARDS)
        and (pile.height == MAX_CARDS or (intake.most == 1 and not any(intake.build.table)))
        for intake in pile.intakes
    )


def _has_a_plain_waste(model: Model) -> bool:
    if model.waste is None:
        return True
    waste = model[WASTE]
    pairing = [Intake(build=i.build, most=1, landing=Landing.PAIRS) for i in waste.intakes]
    return waste.outlet == _ONE_CARD and list(waste.intakes) == pairing[:1]


def _is_never_looked_into(model: Model) -> bool:
    return not any(
        r.cards and model.waste in model.numbers(r.names, r.here) for r in references(model)
    )


def _other_effects(model: Model) -> list[Effect]:
    """List the effects but for the usual turning over of the waste.

    That keeps the order only if the stock is empty, as it is once no card can be turned.
    """
    first = model.draws[0] if model.draws else None
    turns = first is not None and first == Draw(Deal(WASTE, getattr(first.effects[0], "cards", 1)))
    draws = [draw for draw in model.draws if not (turns and draw == RECYCLE)]
    return [*(effect for draw in draws for effect in draw.effects), *model.after_move]


def _turns(model: Model) -> list[Deal]:
    return [deal for deal in model.effects() if isinstance(deal, Deal) and WASTE in deal.piles]


TALON: Final[dict[str, Callable[[Model], bool]]] = {
    "the stock's card does not play": lambda m: not (m[STOCK].gives or m[STOCK].takes),
    "the waste takes a card only to pair, and with no limit": _has_a_plain_waste,
    "no rule looks at the waste's cards": _is_never_looked_into,
    "nothing is gathered, shuffled or slid there": lambda m: all(
        isinstance(e, Deal) or not {STOCK, WASTE} & set(named_by(e)) for e in _other_effects(m)
    ),
    "the waste is dealt only from the stock": lambda m: all(
        deal.source == (STOCK,) for deal in _turns(m)
    ),
    "turned cards keep their order": lambda m: not any(deal.reverse for deal in _turns(m)),
}
"""What lets a stock and its waste be kept as a talon, whose cards never change their order."""

_TURN_ONE: Final = Draw(Deal(WASTE))


@functools.cache
def _keys() -> tuple[np.ndarray, np.ndarray]:
    """Draw the hash keys. They are the same on every run, so a search always is."""
    # They are odd, so that a product of them loses no bits.
    words = (np.random.PCG64(0).random_raw((R.SLOTS + R.SEATS, 2)) | 1).view(np.int64)
    return words[: R.SLOTS], words[R.SLOTS :]
