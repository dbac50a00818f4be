"""A view, arranged for a player's questions: which cards are wanted, and what a move would do."""

import functools

from patience_core._cards import Card
from patience_core._kernel.values import Position, View, stand_in, unseen_masks
from patience_core._model.effects import Gather, Rotate
from patience_core._model.names import WASTE
from patience_core._model.piles import Role
from patience_core._model.state import Cards, face_up
from patience_core._notation.moves import DRAW, Move, move_of
from patience_core._players.traits import traits_of
from patience_core._players.waiting import blockers, waits_in
from patience_core._referee.piles import refuse_covered, stops, takes_now
from patience_core._referee.progress import shortfall_for


class Situation:
    """What a view shows. Moves are tried on its stand-in, so no answer depends on an unseen card.

    Attributes:
        traits: What holds for the whole game.
        shown: The face-up cards at the open end of each column.
        hidden: How many cards lie under those.
        spaces: How many columns are empty.
        stocked: Whether the stock has a card left.
        landing: The piles that draws are still to land on, where the rules single some out.
    """

    def __init__(self, view: View) -> None:
        self._position = position = stand_in(view)
        self._model = model = view.variant.model
        self._referee, self._after = view.variant.referee, dict[Move, Position]()
        self._shortfall = shortfall_for(model)
        self.traits = traits_of(model)
        self._columns, masks = self.traits.columns, unseen_masks(view)
        self.hidden = {name: masks[model.index[name]].bit_length() for name in self._columns}
        self.shown = {name: position[name][depth:] for name, depth in self.hidden.items()}
        self.spaces = sum(not position[name] for name in self._columns)
        self.stocked = model.stock is not None and bool(position.contents[model.stock])
        self.landing = self.traits.landing if self.stocked else frozenset()
        singly = all(i.size == 1 for pile in model.piles[model.homes] for i in pile.intakes)
        self._wanted = self._referee.wanted_home(position) if singly else 0

    @functools.cached_property
    def free_cells(self) -> int:
        """How many cells would take a card from a column."""
        return sum(
            not self._position[cell.name] and bool(takes_now(self._model, self._position, cell))
            for cell in self.traits.cells
            if cell.name not in self.traits.side_piles
        )

    @property
    def free_side_piles(self) -> int:
        """How many of the piles that take no card from a column are empty."""
        return sum(not self._position[name] for name in self.traits.side_piles)

    @property
    def spaces_are_a_burden(self) -> bool:
        """Whether a draw needs every space filled, and only splitting a run could fill one."""
        if not self.traits.draw_needs_no_spaces or not self.stocked:
            return False
        loose = ((self._loose_run(name, cards), name) for name, cards in self.shown.items())
        return not any(at is not None and at + self.hidden[name] > 0 for at, name in loose)

    @property
    def draw_upsets_the_table(self) -> bool:
        """Whether a draw now would gather or rotate piles other than the waste."""
        upsets = [
            any(isinstance(e, Gather | Rotate) and e.piles != (WASTE,) for e in draw.effects)
            for draw in self._model.draws
        ]
        return any(upsets) and (upsets[0] or not self.stocked)

    @property
    def foundations_differ(self) -> bool:
        """Whether a move home chooses a foundation, the base rank or the way to build."""
        unset = bool(self._model.base_piles) and not any(self._position.foundations)
        return self.traits.homes_are_a_choice or unset

    @functools.cached_property
    def waits(self) -> list[int]:
        """For each card, by its index, how many must go on a foundation before it."""
        return waits_in(self._position)

    def lead(self, move: Move) -> Card:
        """Find the first of the cards that move."""
        is_stock = self._model[move.source].role is Role.STOCK
        return self._position[move.source][0 if is_stock else -move.count]

    def left(self, move: Move) -> Cards:
        """List the face-up cards that a move leaves behind in its column."""
        return self.shown.get(move.source, ())[: -move.count]

    def goes_home(self, move: Move) -> bool:
        """Whether a move sends a card to a foundation: its own, or the one that it meets."""
        return move.target in self.traits.homes or self._referee.sends_home(self._position, move)

    def is_take_back(self, move: Move) -> bool:
        """Whether a move takes a card from a foundation."""
        return self._model[move.source].is_home

    def is_run(self, move: Move) -> bool:
        """Whether several cards move, and the second is built on the first."""
        cards = self._position[move.source]
        # Cards that wait elsewhere are a run by the rules of the column that they go to.
        pile = self._columns.get(move.source) or self._model[move.target]
        return move.count > 1 and pile.build(cards[1 - move.count], cards[-move.count])

    def is_built(self, column: str, card: Card, onto: Card) -> bool:
        """Whether a card that lies on another in a column is in order there."""
        pile = self._columns[column]
        return pile.build(card, onto) and not stops(self._model, self._position, pile, onto)

    def is_joined(self, column: str, card: Card, onto: Card) -> bool:
        """Whether two cards, one on the other in a column, would move as one."""
        outlet = self._columns[column].outlet
        return outlet is not None and outlet.link(card, onto)

    def is_wanted(self, card: Card) -> bool:
        """Whether a foundation would take a card now."""
        return bool(self._wanted >> card.index & 1)

    def depth(self, cards: Cards) -> int | None:
        """Count the cards on top of the nearest one that a foundation wants, if there is one."""
        for covered, card in enumerate(reversed(cards)):
            if self._wanted >> card.index & 1:
                return covered
        return None

    def frees_a_build(self, move: Move) -> bool:
        """Whether the card or run that a move uncovers could then be built on another column."""
        left = self.left(move)
        start = self._loose_run(move.source, left)
        if start is None:
            return False
        for name, cards in self.shown.items():
            moved = self._position[move.source][-move.count :] if name == move.target else ()
            pile, top = self._columns[name], (moved or cards)[-1:]
            height = len(self._position[name]) + len(moved) + len(left) - start
            fits = top and height <= pile.height and pile.build(left[start], top[0])
            if fits and name != move.source:
                return True
        return False

    def sequels(self, move: Move) -> int:
        """Count the open cards that could follow one to a foundation that all cards share."""
        hole, card = self.traits.hole, self.lead(move)
        if hole is None:
            return 0
        tops = [
            cards[-1]
            for name, cards in self.shown.items()
            if cards
            and name != move.source
            and not refuse_covered(self._model, self._position, self._columns[name])
        ]
        return sum(hole.build(top, card) for top in (*tops, *self.left(move)[-1:]))

    def blockers_freed(self, move: Move) -> int:
        """Say how much better the cards in sight would lie for the foundations, after a move."""
        after, now = self.after(move), self._position
        numbers = self._model.with_role(Role.COLUMN, Role.CELL, Role.RESERVE, Role.EXTRA)
        piles = [face_up(now, number) for number in numbers]
        # A card that the move would turn up, or deal, is not known yet.
        kept = [
            cards[: -move.count] if self._model.names[number] == move.source else cards
            for number, cards in zip(numbers, piles, strict=True)
        ]
        return blockers(piles, self.waits) - blockers(kept, waits_in(after))

    def gain(self, move: Move) -> int | None:
        """Say how much nearer a move comes to a goal that is not just every card home."""
        if self._shortfall is None:
            return None
        return self._shortfall_now - self._shortfall(self.after(move))

    def gains_after(self, move: Move) -> list[int]:
        """List the gain of each move that could follow one, but for a draw and its own undoing."""
        assert self._shortfall is not None
        after = self.after(move)
        before, back = self._shortfall(after), move_of(move.target, move.source, move.count)
        nexts = (m for m in after.legal_moves() if not m.is_draw and m != back)
        return [before - self._shortfall(after.play(m)) for m in nexts]

    def can_be_undone(self, move: Move) -> bool:
        """Whether the cards could go straight back."""
        return self.after(move).why_not(move_of(move.target, move.source, move.count)) is None

    def opens_the_stock(self, move: Move) -> bool:
        """Whether a draw waits on a condition, which a move would meet."""
        if self._model.draw_when is None or self._position.why_not(DRAW) is None:
            return False
        return self.after(move).why_not(DRAW) is None

    def after(self, move: Move) -> Position:
        """Try a move."""
        if move not in self._after:
            self._after[move] = self._position.play(move)
        return self._after[move]

    @functools.cached_property
    def _shortfall_now(self) -> int:
        assert self._shortfall is not None
        return self._shortfall(self._position)

    def _loose_run(self, column: str, cards: Cards) -> int | None:
        """Find where the run at the open end starts, if it can all move as one."""
        start = len(cards) - 1
        while start > 0 and self.is_built(column, cards[start], cards[start - 1]):
            if not self.is_joined(column, cards[start], cards[start - 1]):
                return None
            start -= 1
        return start if cards else None
