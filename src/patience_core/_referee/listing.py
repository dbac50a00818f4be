"""Listing, cheaply, at least every legal move of cards from one pile to another."""

from __future__ import annotations

import functools
import operator

from patience_core._cards import EVERY_CARD, MAX_CARDS
from patience_core._model.fits import ALWAYS, NEVER
from patience_core._model.model import Model
from patience_core._model.names import FOUNDATION
from patience_core._model.piles import Intake, Outlet, Pile, Role
from patience_core._model.state import Cards, State
from patience_core._notation.moves import Move, move_of
from patience_core._referee.piles import takes_now


class Lister:
    """A model's piles as masks of cards.

    Attributes:
        is_exact: Whether the masks say everything, so that each move that is listed is legal.
        homes_are_plain: Whether a foundation takes one card by its own top card, and no more.
    """

    def __init__(self, model: Model) -> None:
        self._model, self._homes = model, model.homes
        piles, homes = model.piles, model.piles[model.homes]
        self._targets = [n for n, pile in enumerate(piles) if pile.takes and not pile.is_home]
        self._bounds = [(n, *_bounds(piles[n])) for n in self._targets]
        self._choosy = [
            (at, piles[n]) for at, n in enumerate(self._targets) if _is_choosy(piles[n])
        ]
        self._wide = [at for at, n in enumerate(self._targets) if _takes_groups(piles[n])]
        self._home_bounds = [(*_bounds(pile), pile.height) for pile in homes]
        self._sizes = sorted({intake.size for pile in homes for intake in pile.intakes})
        self._takes_anything = model.callbacks.place is not None
        self._sources = [self._source(n) for n, pile in enumerate(piles) if pile.gives]
        self.homes_are_plain = not self._takes_anything and all(map(_is_plain_home, homes))
        self.is_exact = self.homes_are_plain and all(map(_is_plain, piles))
        # The foundations seldom change from one position to the next.
        self._last_homes: tuple[tuple[Cards, ...] | None, list[int], int] = None, [], 0

    def home_masks(self, state: State) -> tuple[list[int], int]:
        """Mask at least the cards that lead a move to each foundation, and to any."""
        homes, last = state.contents[self._homes], self._last_homes
        if homes != last[0]:
            masks = [
                (build[cards[-1].index] if len(cards) < height else 0) if cards else start
                for cards, (build, start, height) in zip(homes, self._home_bounds, strict=True)
            ]
            last = self._last_homes = homes, masks, functools.reduce(operator.or_, masks, 0)
        return last[1], last[2]

    def candidates(self, state: State, only: int | None = None) -> list[Move]:
        """List the moves by source, or those of `only` one. A source's move home comes first."""
        contents, hidden, stock = state.contents, state.hidden, self._model.stock
        masks = [
            build[cards[-1].index] if (cards := contents[n]) else start
            for n, build, start in self._bounds
        ]
        for at, pile in self._choosy:
            masks[at] = takes_now(self._model, state, pile)
        wanted, home = functools.reduce(operator.or_, masks, 0), self.home_masks(state)[1]
        sources = self._sources if only is None else [s for s in self._sources if s[0] == only]
        is_simple = self._sizes == [1] and not self._takes_anything
        moves: list[Move] = []
        for number, link, goes_home, singles in sources:
            if not (cards := contents[number]):
                continue
            if number == stock:
                cards = cards[:1]
            if not (shown := len(cards) - hidden[number].bit_length()):
                continue
            bit = 1 << cards[-1].index
            if goes_home and (home & bit or not is_simple):
                moves += self._moves_home(state, number, cards, shown)
            if wanted & bit:
                moves += [move for at, move in singles if masks[at] & bit]
            count = 1
            while count < shown and link[(card := cards[-count - 1].index)] & bit:
                count, bit = count + 1, 1 << card
                if wanted & bit:
                    moves += self._group_moves(
                        number, count, [masks[at] & bit for at in self._wide]
                    )
        return moves

    def _group_moves(self, source: int, count: int, fits: list[int]) -> list[Move]:
        names = self._model.names
        targets = (self._targets[at] for at, fit in zip(self._wide, fits, strict=True) if fit)
        return [move_of(names[source], names[n], count) for n in targets if n != source]

    def _moves_home(self, state: State, source: int, cards: Cards, shown: int) -> list[Move]:
        names, (masks, wanted) = self._model.names, self.home_masks(state)
        if self._takes_anything:
            return [move_of(names[source], FOUNDATION, n + 1) for n in range(shown)]
        heads = [(size, 1 << cards[-size].index) for size in self._sizes if size <= shown]
        if not self._model.names_foundations:
            return [move_of(names[source], FOUNDATION, n) for n, bit in heads if wanted & bit]
        homes = list(zip(names[self._homes], masks, strict=True))
        return [move_of(names[source], f, n) for n, bit in heads for f, m in homes if m & bit]

    def _source(self, number: int) -> tuple[int, tuple[int, ...], bool, list[tuple[int, Move]]]:
        model = self._model
        pile = model.piles[number]
        singles = [
            (at, move_of(pile.name, model.names[n], 1))
            for at, n in enumerate(self._targets)
            if n != number and may_feed(model, pile, model.piles[n])
        ]
        return number, pile.link.table, not pile.is_home, singles


def may_feed(model: Model, source: Pile, target: Pile) -> bool:
    """Whether one pile is among those that another may ever take cards from."""
    number, here = model.index[source.name], model.index[target.name]
    return target.callbacks.refuse_drop is not None or any(
        intake.sources is None or number in model.numbers(intake.sources, here)
        for intake in target.intakes
    )


def _bounds(pile: Pile) -> tuple[tuple[int, ...], int]:
    """Find at least what goes on each card of a pile, and what starts it."""
    if pile.callbacks.refuse_drop is not None:
        return ALWAYS.table, EVERY_CARD
    tables = [intake.build.table for intake in pile.intakes] or [NEVER.table]
    rows = (functools.reduce(operator.or_, row) for row in zip(*tables, strict=True))
    return tables[0] if len(tables) == 1 else tuple(rows), pile.start


def _is_choosy(pile: Pile) -> bool:
    """Whether it is worth working out what a pile takes, before offering it any card."""
    depends = pile.covered_by or any(i.looks or i.when is not None for i in pile.intakes)
    return bool(depends or pile.role is Role.STOCK) and pile.callbacks.refuse_drop is None


def _takes_groups(pile: Pile) -> bool:
    return pile.callbacks.refuse_drop is not None or any(i.most > 1 for i in pile.intakes)


def _is_plain_intake(intake: Intake) -> bool:
    return intake == Intake(start=intake.start, build=intake.build, most=intake.most)


def _is_plain_home(pile: Pile) -> bool:
    return all(_is_plain_intake(intake) and intake.most == 1 for intake in pile.intakes)


def _is_plain(pile: Pile) -> bool:
    """Whether the masks say all that there is to say about a pile."""
    if pile.outlet is not None:
        most = pile.outlet.most if not any(pile.outlet.link.table) else MAX_CARDS
        if pile.outlet != Outlet(link=pile.outlet.link, most=most):
            return False
    limits = (pile.stops_at_base, pile.covered_by, pile.turns_up, pile.closes, pile.overflow)
    if any(limits) or any(pile.callbacks):
        return False
    if pile.is_home or not pile.intakes:
        return True
    intake, *others = pile.intakes
    is_cell = intake.most == 1 and not any(intake.build.table)
    is_free = pile.height == MAX_CARDS and intake.most in (1, MAX_CARDS)
    return _is_plain_intake(intake) and not others and (is_cell or is_free)
