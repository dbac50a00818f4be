"""The one check that decides whether a move is legal, and what a legal move does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from patience_core._cards import EVERY_CARD, Card
from patience_core._errors import counted, listed, quoted
from patience_core._notation.moves import DRAW, Move, move_of
from patience_core._rules.fits import ALWAYS, NEVER
from patience_core._rules.foundations import FoundationRule, gives_anything, takes_anything
from patience_core._rules.piles import FOUNDATION, STOCK, WASTE, PileKind, bounds_of, is_pair
from patience_core._rules.stock import DrawWhen, TurnAndPlace
from patience_core._rules.tableau import loosened

if TYPE_CHECKING:
    from patience_core._kernel.position import Position
    from patience_core._kernel.variant import Variant


class Referee:
    """A variant's rules, arranged by pile.

    `refusal` alone decides legality. `legal_moves` is the moves that it lets through, out of a
    cheap list of those that might be legal.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.index = variant._index
        self.kinds = variant._kinds
        self.columns = variant.columns
        self.foundations = variant.foundations
        self.first_foundation = variant._foundation_slice.start
        self.set_size = variant.foundations._size(variant.deck)
        self.takes_anything = takes_anything(variant.foundations)
        self.loose_tableau = loosened(variant.tableau)
        stock = variant.stock
        self.overflow = stock.otherwise if isinstance(stock, TurnAndPlace) else None
        self.targets: list[tuple[int, str, tuple[int, ...], int]] = []
        self.sources: list[tuple[int, str, tuple[int, ...]]] = []
        partners = self.foundations.pair or NEVER
        for name, kind in self.kinds.items():
            if isinstance(kind, PileKind):
                link, build, empty = bounds_of(kind)
                self.targets.append((self.index[name], name, (build | partners).table, empty.mask))
                self.sources.append((self.index[name], name, link.table))
            elif gives_anything(kind):
                self.sources.append((self.index[name], name, ALWAYS.table))
            elif kind.take_back:
                self.sources.append((self.index[name], name, NEVER.table))
        # The foundations seldom change from one position to the next.
        self._last_home: tuple[object, int] = (None, 0)

    def legal_moves(self, position: Position) -> tuple[Move, ...]:
        """List the moves that `refusal` lets through."""
        if position.is_won:
            return ()
        moves = self._candidates(position)
        if self.variant.stock is not None:
            moves.append(DRAW)
        return tuple([move for move in moves if self._refuse(position, move) is None])

    def refusal(self, position: Position, move: Move) -> str | None:
        """Say why `move` is illegal, or return `None`."""
        return "the game is already won." if position.is_won else self._refuse(position, move)

    def apply(self, position: Position, move: Move) -> Position:
        """Make a move that `refusal` let through."""
        source, target = move.source, move.target
        if not target:
            assert self.variant.stock is not None
            return self.settle(self.variant.stock.draw(position))
        if target == FOUNDATION:
            place = self.foundations.place(position, position[source][-move.count :])
            assert place is not None
            target = self.variant.pile_names[self.first_foundation + place]
        elif self.foundations.pair is not None and self._pairs(position, move):
            return self.settle(position.transfer(source, "f1").transfer(target, "f1"))
        return self.settle(position.transfer(source, target, move.count))

    def settle(self, position: Position) -> Position:
        """Do what needs no move: refill empty columns, and turn up uncovered cards."""
        tableau = self.variant.tableau
        for column in self.columns if tableau.refill else ():
            if not position[column]:
                source = next((pile for pile in tableau.refill if position[pile]), None)
                if source is not None:
                    position = position.transfer(source, column)
        if any(position._hidden):
            names = self.variant.pile_names
            for name, cards, hidden in zip(names, position._piles, position._hidden, strict=True):
                if hidden and hidden == len(cards) and not tableau.refuse_covered(position, name):
                    position = position.replace(face_down={name: hidden - 1})
        return position

    def is_productive(self, position: Position, move: Move) -> bool:
        """Whether a legal move sends cards home, or builds cards that were not built already."""
        if move.target == FOUNDATION or self._pairs(position, move):
            return True
        if move.target not in self.columns or not position[move.target]:
            return False
        if move.source not in self.columns:
            # A card taken back could go home again, so that would count as progress for ever.
            return isinstance(self.kinds[move.source], PileKind)
        shown = position[move.source][position.face_down(move.source) :]
        if len(shown) == move.count:
            return True
        tableau, card, under = self.variant.tableau, shown[-move.count], shown[-move.count - 1]
        return not tableau.build(card, under) or tableau._stops(position, under)

    def _candidates(self, position: Position) -> list[Move]:
        """List at least every legal move but the draw."""
        if self.overflow and position[WASTE]:
            fits, last_resort = self._placings(position), move_of(WASTE, self.overflow, 1)
            return fits if last_resort in fits else [*fits, last_resort]
        piles, hidden, size = position._piles, position._hidden, self.set_size
        home, wanted, targets, moves = self._wanted_home(position), 0, [], []
        for number, name, build, empty in self.targets:
            cards = piles[number]
            mask = build[cards[-1].index] if cards else empty
            targets.append((name, mask))
            wanted |= mask
        for number, source, link in self.sources:
            cards = piles[number]
            shown = len(cards) - hidden[number]
            if self.takes_anything:
                moves += [move_of(source, FOUNDATION, n + 1) for n in range(shown)]
            elif shown >= size and home >> cards[-size].index & 1:
                moves.append(move_of(source, FOUNDATION, size))
            count = 1
            while count <= shown:
                bit = 1 << cards[-count].index
                if wanted & bit:
                    moves += [move_of(source, name, count) for name, mask in targets if mask & bit]
                if count == shown or not link[cards[-count - 1].index] & bit:
                    break
                count += 1
        return moves

    def _wanted_home(self, position: Position) -> int:
        if self.takes_anything:
            return EVERY_CARD
        foundations, last = position.foundations, self._last_home
        if foundations != last[0]:
            last = self._last_home = foundations, self.foundations._wants(position)
        return last[1]

    def _refuse(self, position: Position, move: Move) -> str | None:
        if self.overflow and position[WASTE]:
            return self._refuse_placing(position, move, self.overflow)
        if not move.target and move.is_draw:
            return self._refuse_draw(position)
        return self._refuse_transfer(position, move)

    def _refuse_transfer(self, position: Position, move: Move) -> str | None:
        source, target, count = move.source, move.target, move.count
        kind = self.kinds.get(source)
        if kind is None:
            return self._refuse_name(source)
        if target != FOUNDATION and not isinstance(self.kinds.get(target), PileKind):
            return self._refuse_name(target)
        if source == target or (target == FOUNDATION and isinstance(kind, FoundationRule)):
            return "the cards are there already."
        number = self.index[source]
        shown = len(position._piles[number]) - position._hidden[number]
        if count > shown:
            if not position[source]:
                return f"{source} is empty."
            return f"{source} has only {counted(shown, 'face-up card')}."
        cards = position._piles[number][-count:]
        # A whole set goes home even where its cards could not move together between columns.
        if count > 1 and target == FOUNDATION and source in self.columns:
            kind = self.loose_tableau
        return kind.refuse_lift(position, source, count) or self._refuse_drop(position, move, cards)

    def _refuse_drop(self, position: Position, move: Move, cards: tuple[Card, ...]) -> str | None:
        if move.target == FOUNDATION:
            if self.foundations.place(position, cards) is None:
                return self.foundations.explain(position, cards)
            return None
        kind = self.kinds[move.target]
        assert isinstance(kind, PileKind)
        reason = kind.refuse_drop(position, move.target, cards)
        if reason is None or self.foundations.pair is None or not position[move.target]:
            return reason
        if self._pairs(position, move):
            return reason  # It is the plugin's own, since the library's piles take a partner.
        return kind.refuse_lift(position, move.target, 1) or (
            f"{cards[0]} and {position[move.target][-1]} are not a pair. "
            f"{self.foundations.describe()}"
        )

    def _pairs(self, position: Position, move: Move) -> bool:
        """Whether a move lays one card on its partner, so that both go home."""
        return is_pair(position, move.target, position[move.source][-move.count :])

    def _refuse_name(self, pile: str) -> str:
        if pile == STOCK and self.variant.stock is not None:
            return "cards leave the stock only by 'draw', and none is put there."
        if pile == FOUNDATION:
            return "name the foundation that the card leaves, as in f1-t2."
        if pile in self.kinds:
            return f"write f, not {pile}: a card goes to the foundation that takes it."
        return f"there is no pile {quoted(pile)}. {self.variant._describe_piles()}"

    def _refuse_draw(self, position: Position) -> str | None:
        stock, when = self.variant.stock, self.variant.draw_when
        if stock is None:
            return "this game has no stock."
        reason = stock.refuse_draw(position)
        if reason is not None or when is DrawWhen.ANY_TIME:
            return reason
        if when is DrawWhen.NO_SPACES:
            space = next((name for name in self.columns if not position[name]), None)
            return space and f"{space} is empty. {when.value}"
        for move in self._candidates(position):
            if self._refuse_transfer(position, move) is None and self.is_productive(position, move):
                return f"{move} is still to be played. {when.value}"
        return None

    def _refuse_placing(self, position: Position, move: Move, overflow: str) -> str | None:
        """Judge a move while a turned card waits to be placed."""
        card = position[WASTE][-1]
        if move.source != WASTE or move.count != 1:
            return f"{card} has been turned up, and must be placed before anything else moves."
        fitting = move.target == FOUNDATION or move.target in self.columns
        if fitting and self._refuse_transfer(position, move) is None:
            return None
        fits = [m for m in self._placings(position) if self._refuse_transfer(position, m) is None]
        if fits:
            return f"{card} must go where it fits: play {listed(fits, 'or')}."
        if move.target == overflow:
            return None
        return f"{card} fits nowhere, so it goes on {overflow}: play w-{overflow}."

    def _placings(self, position: Position) -> list[Move]:
        """List at least every place where the turned card fits."""
        piles, bit = position._piles, 1 << position[WASTE][-1].index
        names = [FOUNDATION] if self._wanted_home(position) & bit else []
        for number, name, build, empty in self.targets[: len(self.columns)]:
            if (build[piles[number][-1].index] if piles[number] else empty) & bit:
                names.append(name)
        return [move_of(WASTE, name, 1) for name in names]
