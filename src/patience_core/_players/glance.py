"""What a player takes in at a glance: which cards are wanted, and what a move would uncover."""

from patience_core._cards import EVERY_CARD, Card
from patience_core._kernel.values import View, stand_in, unseen_masks
from patience_core._model.names import FOUNDATION, STOCK
from patience_core._notation.moves import Move
from patience_core._referee.piles import stops
from patience_core._rules.foundations import Hole
from patience_core._rules.stock import DrawWhen


class Glance:
    """A view, arranged for questions about one move at a time.

    Attributes:
        shown: The face-up cards of each column.
        hidden: How many cards lie face down in each.
        spaces: How many columns are empty.
        stocked: Whether the stock has a card left.
        landing: The piles that draws are still to land on, where the rules single some out.
    """

    def __init__(self, view: View) -> None:
        position, variant = stand_in(view), view.variant
        self._position, self._variant = position, variant
        self._build, self._link = variant.tableau.build, variant.tableau.lift.link
        self.hidden = dict(
            zip(variant.columns, map(int.bit_length, unseen_masks(view)), strict=False)
        )
        self.shown = {
            name: cards[self.hidden[name] :]
            for name, cards in zip(variant.columns, position.contents, strict=False)
        }
        self.spaces = position.columns.count(())
        self.stocked = variant.stock is not None and bool(position[STOCK])
        self.landing = variant.stock.named_piles() if variant.stock and self.stocked else ()
        referee = variant.referee
        self._home = (
            referee.wanted_home(position)
            if all(i.size == 1 for p in variant.model.piles[variant.model.homes] for i in p.intakes)
            else 0
        )

    @property
    def spaces_are_open(self) -> bool:
        """Whether an empty column is room to build in, for any card."""
        return self._variant.tableau.empty.mask == EVERY_CARD and any(self._build.table)

    @property
    def free_cells(self) -> int:
        """How many cells are empty."""
        cells = self._variant.cells
        count = cells.piles if cells else 0
        return sum(not self._position[f"c{number + 1}"] for number in range(count))

    @property
    def spaces_are_a_burden(self) -> bool:
        """Whether a draw needs every space filled, and only splitting a run could fill one."""
        if self._variant.draw_when is not DrawWhen.NO_SPACES or not self.stocked:
            return False
        loose = (self._loose_run(cards) for cards in self.shown.values())
        hidden = self.hidden.values()
        return not any(at is not None and at + n > 0 for at, n in zip(loose, hidden, strict=True))

    def lead(self, move: Move) -> Card:
        """Find the first of the cards that move."""
        return self._position[move.source][-move.count]

    def left(self, move: Move) -> tuple[Card, ...]:
        """List the face-up cards that a move leaves behind in its column."""
        return self.shown.get(move.source, ())[: -move.count]

    def goes_home(self, move: Move) -> bool:
        """Whether a move sends cards to a foundation, alone or as a pair."""
        return move.target == FOUNDATION or self._variant.referee.sends_home(self._position, move)

    def is_take_back(self, move: Move) -> bool:
        """Whether a move takes a card from a foundation."""
        return self._variant.model[move.source].is_home

    def is_run(self, move: Move) -> bool:
        """Whether several cards move, and the second is built on the first."""
        cards = self._position[move.source]
        return move.count > 1 and self._build(cards[1 - move.count], cards[-move.count])

    def is_built(self, card: Card, onto: Card) -> bool:
        """Whether a card that lies on another is in order there."""
        return self._build(card, onto) and not stops(
            self._variant.model, self._position, self._variant.model.piles[0], onto
        )

    def is_joined(self, card: Card, onto: Card) -> bool:
        """Whether two cards, one on the other, would move as one."""
        return self._link(card, onto)

    def is_wanted(self, card: Card) -> bool:
        """Whether a foundation would take a card now."""
        return bool(self._home >> card.index & 1)

    def depth(self, cards: tuple[Card, ...]) -> int | None:
        """Count the cards on top of the nearest one that a foundation wants, if there is one."""
        for covered, card in enumerate(reversed(cards)):
            if self._home >> card.index & 1:
                return covered
        return None

    def frees_a_build(self, move: Move) -> bool:
        """Whether the card or run that a move uncovers could then be built on another column."""
        left = self.left(move)
        start = self._loose_run(left)
        return start is not None and any(
            self._build(left[start], top) for top in self._open_cards_after(move)
        )

    def sequels(self, move: Move) -> int:
        """Count the open cards that could follow one to a foundation that all cards share."""
        hole = self._variant.foundations
        if not isinstance(hole, Hole):
            return 0
        card, tableau = self.lead(move), self._variant.tableau
        tops = [
            cards[-1]
            for name, cards in self.shown.items()
            if cards and name != move.source and not tableau.refuse_covered(self._position, name)
        ]
        return sum(hole.build(top, card) for top in (*tops, *self.left(move)[-1:]))

    def _loose_run(self, cards: tuple[Card, ...]) -> int | None:
        """Find where the run at the open end starts, if it can all move as one."""
        start = len(cards) - 1
        while start > 0 and self.is_built(cards[start], cards[start - 1]):
            if not self._link(cards[start], cards[start - 1]):
                return None
            start -= 1
        return start if cards else None

    def _open_cards_after(self, move: Move) -> list[Card]:
        busy = move.source, move.target
        tops = [cards[-1] for name, cards in self.shown.items() if cards and name not in busy]
        return [*tops, self._position[move.source][-1]] if move.target in self.shown else tops
