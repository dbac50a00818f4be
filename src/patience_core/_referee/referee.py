"""The one check that decides whether a move is legal, and what a legal move does."""

from __future__ import annotations

from typing import Final, TypeAlias

from patience_core._errors import IllegalMoveError, counted, listed, quoted
from patience_core._model.effects import Draw
from patience_core._model.model import Model
from patience_core._model.names import FOUNDATION, STOCK, WASTE
from patience_core._model.piles import Landing, Pile, Role
from patience_core._model.state import Cards, S, State, face_up, rearranged
from patience_core._notation.moves import DRAW, Move, move_of
from patience_core._referee import piles
from patience_core._referee.conditions import hindrance, meets, test_for
from patience_core._referee.draws import Drawing
from patience_core._referee.effects import Action, action_for, transferred
from patience_core._referee.listing import Lister

Transfer: TypeAlias = tuple[int, int, Landing]
"""The piles that a legal move is from and to, and what becomes of its cards."""
Ruling: TypeAlias = str | Transfer | Action
"""Why a move is illegal, or else what it does."""
_STAYS: Final = Landing.STAYS
_FITTING_ROLES: Final = (Role.COLUMN, Role.FOUNDATION)


class Referee:
    """Plays a model.

    `judge` alone decides legality. `legal_moves` is the moves that it lets through, out of a cheap
    list of those that might be legal.
    """

    def __init__(self, model: Model) -> None:
        self._model, self._lister = model, Lister(model)
        self.is_won = model.callbacks.is_won or test_for(model, model.goal)
        self._overflow = None if model.waste is None else model[WASTE].overflow
        self._drawing = Drawing(model, model.draws, model.redeals)
        self._after_move = action_for(model, model.after_move) if model.after_move else None
        waits = model.draw_when is not None or model.draws_when_stuck
        self._draws_freely = not waits and model.callbacks.draw is None
        self._may_wait = {
            number
            for number, pile in enumerate(model.piles)
            if pile.turns_up or pile.covered_by or pile.callbacks.refuse_covered
        }

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        """List the moves that `judge` lets through."""
        if self.is_won(state):
            return ()
        if self._overflow and self._is_placing(state):
            return tuple(self._fits(state)) or (move_of(WASTE, self._overflow, 1),)
        lister = self._lister
        moves = lister.candidates(state) if lister.is_exact else self._transfers(state)
        if self._draws_freely:
            if self._drawing.choose(state):
                moves.append(DRAW)
        elif not isinstance(self._judge_draw(state, moves), str):
            moves.append(DRAW)
        return tuple(moves)

    def judge(self, state: State, move: Move) -> Ruling:
        """Say why `move` is illegal, or else what it does."""
        if self.is_won(state):
            return "the game is already won."
        if self._overflow and self._is_placing(state):
            return self._judge_placing(state, move, self._overflow)
        if move is DRAW or (not move.target and move.is_draw):
            return (self._draws_freely and self._drawing.choose(state)) or self._judge_draw(
                state, None
            )
        return self._lister.exact_transfer(state, move) or self._judge_transfer(state, move)

    def play(self, state: S, move: Move) -> S:
        """Make a move, or raise `IllegalMoveError`."""
        ruling = self.judge(state, move)
        if isinstance(ruling, tuple):
            model, (source, target, landing) = self._model, ruling
            if landing is _STAYS:
                state = transferred(model, state, source, target, move.count)
            elif landing is Landing.PAIRS:
                state = transferred(model, state, source, model.homes.start)
                state = transferred(model, state, target, model.homes.start)
            else:
                state = transferred(model, state, target, model.homes.start)
                state = transferred(model, state, source, target)
        elif isinstance(ruling, str):
            raise IllegalMoveError(f"{move}: {ruling}")
        else:
            state = ruling(state)
        return self.settle(state) if self._after_move or any(state.hidden) else state

    def settle(self, state: S) -> S:
        """Do what needs no move, until none of that is left. With none, return `state` itself."""
        if self._after_move is None:
            return self._turned_up(state)
        while True:
            before, state = state, self._turned_up(self._after_move(state))
            if state is before or (state.contents, state.hidden) == (
                before.contents,
                before.hidden,
            ):
                return before

    def stays_down(self, state: State, number: int) -> bool:
        """Whether a pile's open card, if it is face down, does not turn up yet."""
        pile = self._model.piles[number]
        waits = pile.turns_up is not None and not meets(self._model, state, pile.turns_up, number)
        return waits or piles.refuse_covered(self._model, state, pile) is not None

    def is_closed(self, state: State, number: int) -> bool:
        """Whether a pile is finished, and shown face down."""
        return piles.is_closed(self._model, state, self._model.piles[number])

    def next_draw(self, state: State) -> Draw | None:
        """Find which of the model's draws a legal `draw` is, if it is not a plugin's own."""
        return self._drawing.applying(state)

    def in_full(self, state: State, move: Move) -> Move:
        """Spell a legal move as it is listed: by its foundation's name, where they differ."""
        if self._model.names_foundations and move.target == FOUNDATION:
            ruling = self.judge(state, move)
            if isinstance(ruling, tuple):
                return move_of(move.source, self._model.names[ruling[1]], move.count)
        return move

    def sends_home(self, state: State, move: Move) -> bool:
        """Whether a legal move sends a card to a foundation: its own, or the one that it meets."""
        ruling = self._judge_transfer(state, move) if move.target else None
        if not isinstance(ruling, tuple):
            return False
        return ruling[2] is not Landing.STAYS or self._model.piles[ruling[1]].is_home

    def wanted_home(self, state: State) -> int:
        """Mask at least the cards that would go to a foundation now, or lead a set there."""
        if self._lister.homes_are_plain:
            return self._lister.home_masks(state)[1]
        wanted = 0
        for pile in self._model.piles[self._model.homes]:
            if len(state.contents[self._model.index[pile.name]]) < pile.height:
                wanted |= piles.takes_now(self._model, state, pile)
        return wanted

    def is_productive(self, state: State, move: Move) -> bool:
        """Whether a legal move sends cards home, or builds cards that were not built already."""
        model = self._model
        if self.sends_home(state, move):
            return True
        target = model.index.get(move.target)
        if target is None or model.piles[target].role is not Role.COLUMN:
            return False
        source = model[move.source]
        if not state.contents[target] or source.role is not Role.COLUMN:
            # A card taken back could go home again, so that would count as progress for ever.
            return bool(state.contents[target]) and not source.is_home
        shown = face_up(state, model.index[move.source])
        if len(shown) == move.count:
            return True
        card, under = shown[-move.count], shown[-move.count - 1]
        return not source.build(card, under) or piles.stops(model, state, source, under)

    def _turned_up(self, state: S) -> S:
        hidden, contents = None, state.contents
        for number, mask in enumerate(state.hidden):
            if mask and mask.bit_length() == len(contents[number]):  # noqa: SIM102
                if number not in self._may_wait or not self.stays_down(state, number):
                    hidden = hidden or list(state.hidden)
                    hidden[number] ^= 1 << mask.bit_length() - 1
        return state if hidden is None else rearranged(state, list(contents), hidden)

    def _transfers(self, state: State) -> list[Move]:
        moves = self._lister.candidates(state)
        if self._lister.is_exact:
            return moves
        return [move for move in moves if not isinstance(self._judge_transfer(state, move), str)]

    def _judge_transfer(self, state: State, move: Move) -> str | Transfer:
        model, count = self._model, move.count
        source, target = model.index.get(move.source), model.index.get(move.target)
        if source is None or (source == model.stock and not model.piles[source].gives):
            return self._refuse_name(move.source)
        pile, onto = model.piles[source], None if target is None else model.piles[target]
        if move.target != FOUNDATION and (onto is None or not self._is_target(onto)):
            return self._refuse_name(move.target)
        going_home = onto is None or onto.is_home
        if source == target or (going_home and pile.is_home):
            return "the cards are there already."
        held = state.contents[source][:1] if source == model.stock else state.contents[source]
        if count > (shown := len(held) - state.hidden[source].bit_length()):
            if not held:
                return f"{move.source} is empty."
            return f"{move.source} has only {counted(shown, 'face-up card')}."
        # A whole set goes home even where its cards could not move together between columns.
        if reason := piles.refuse_lift(
            model, state, pile, count, going_home and pile.role is Role.COLUMN
        ):
            return reason
        if onto is None or target is None:
            return self._judge_home(state, source, held[-count:])
        return self._judge_drop(state, source, target, held[-count:])

    def _is_target(self, pile: Pile) -> bool:
        if pile.is_home:
            return self._model.names_foundations
        return pile.role is not Role.STOCK or pile.takes

    def _judge_drop(self, state: State, source: int, target: int, cards: Cards) -> str | Transfer:
        model, pile = self._model, self._model.piles[target]
        intake = piles.intake_for(model, state, pile, cards, source)
        if pile.callbacks.refuse_drop is not None:
            reason = piles.as_reason(pile.callbacks.refuse_drop(state, pile.name, cards))
            if reason is not None:
                return reason
            # The plugin has the last word, but it is not told where the cards come from.
            if intake is None and piles.intake_for(model, state, pile, cards, None) is None:
                return source, target, Landing.STAYS
        if intake is None:
            return piles.explain_drop(model, state, pile, cards, source)
        return source, target, intake.landing

    def _judge_home(self, state: State, source: int, cards: Cards) -> str | Transfer:
        """Find the first foundation that takes some cards."""
        model, place = self._model, None
        if model.callbacks.place is not None:
            place = model.callbacks.place(state, cards)
        elif not self._lister.homes_are_plain:
            place = first_home(model, state, model.piles[model.homes], cards, source)
        elif len(cards) == 1:
            masks, bit = self._lister.home_masks(state)[0], 1 << cards[0].index
            place = next((at for at, mask in enumerate(masks) if mask & bit), None)
        if place is not None:
            return source, model.homes.start + place, Landing.STAYS
        for pile in model.piles[model.homes] if model.callbacks.place is None else ():
            if piles.intake_for(model, state, pile, cards, None):
                return piles.explain_drop(model, state, pile, cards, source)
        assert model.explain_home is not None
        return model.explain_home(state, cards)

    def _refuse_name(self, name: str) -> str:
        model = self._model
        if name == STOCK and model.stock is not None:
            if model[STOCK].gives:
                return "no card is put on the stock."
            return "cards leave the stock only by 'draw', and none is put there."
        if name == FOUNDATION:
            return "name the foundation that the card leaves, as in f1-t2."
        if name in model.index:
            return f"write f, not {name}: a card goes to the foundation that takes it."
        return f"there is no pile {quoted(name)}. {model.describe_piles()}"

    def _judge_draw(self, state: State, transfers: list[Move] | None) -> str | Action:
        model = self._model
        if model.stock is None:
            return "this game has no stock."
        own = model.callbacks.refuse_draw
        draw = model.callbacks.draw or self._drawing.choose(state)
        if draw is None:
            return self._drawing.explain(state)
        if own is not None and (reason := piles.as_reason(own(state))) is not None:
            return reason
        if model.draw_when is not None and not meets(model, state, model.draw_when):
            return hindrance(model, state, model.draw_when) + model.draw_words
        if model.draws_when_stuck:
            for move in self._transfers(state) if transfers is None else transfers:
                if self.is_productive(state, move):
                    return f"{move} is still to be played. {model.draw_words}"
        return draw

    def _is_placing(self, state: State) -> bool:
        """Whether a turned card waits to be placed."""
        waste = self._model.waste
        return self._overflow is not None and waste is not None and bool(state.contents[waste])

    def _fits(self, state: State) -> list[Move]:
        """List the places where the turned card fits: the foundations and the columns."""
        model = self._model
        return [
            move
            for move in self._lister.candidates(state, model.waste)
            if move.count == 1
            and (move.target == FOUNDATION or model[move.target].role in _FITTING_ROLES)
            and not isinstance(self._judge_transfer(state, move), str)
        ]

    def _judge_placing(self, state: State, move: Move, overflow: str) -> str | Transfer:
        model = self._model
        assert model.waste is not None
        card = state.contents[model.waste][-1]
        if move.source != WASTE or move.count != 1:
            return f"{card} has been turned up, and must be placed before anything else moves."
        ruling = self._judge_transfer(state, move)
        if not isinstance(ruling, str) and model.piles[ruling[1]].role in _FITTING_ROLES:
            return ruling
        if fits := self._fits(state):
            return f"{card} must go where it fits: play {listed(fits, 'or')}."
        if move.target == overflow:
            return model.waste, model.index[overflow], Landing.STAYS
        return f"{card} fits nowhere, so it goes on {overflow}: play w-{overflow}."


def first_home(
    model: Model, state: State, homes: tuple[Pile, ...], cards: Cards, source: int | None = None
) -> int | None:
    """Find the first of some foundations that takes `cards`, counting from 0."""
    fits = (piles.intake_for(model, state, pile, cards, source) for pile in homes)
    return next((at for at, intake in enumerate(fits) if intake is not None), None)
