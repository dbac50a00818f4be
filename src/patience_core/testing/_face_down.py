"""The invariant that face-down cards stay put, and what the rules may do to them all the same."""

from __future__ import annotations

from typing import NamedTuple

from patience_core._kernel.values import Position
from patience_core._model.conditions import IS_EMPTY
from patience_core._model.effects import CloseUp, Deal, Effect, Gather, Rotate
from patience_core._model.names import STOCK
from patience_core._model.state import mask_for
from patience_core._notation.moves import Move
from patience_core.testing._playthrough import Playthrough, last_step


class Reach(NamedTuple):
    """The numbers of the piles that a move's effects may work on, by what becomes of them.

    Attributes:
        mixed: Gathered, rotated, or dealt from and then filled, so that no card need stay.
        drained: Dealt from, at the open end.
        slid: Closed up, so that the cards of one may be in another.
        covered: Dealt onto after every move, so that a card may turn up and be covered at once.
    """

    mixed: set[int]
    drained: set[int]
    slid: set[int]
    covered: set[int]


def is_plugins_redeal(before: Position, move: Move, after: Position) -> bool:
    """Whether a draw that is a plugin's own code gathered cards up, rather than giving some out."""
    if not move.is_draw or before.variant.model.callbacks.draw is None:
        return False
    refilled = not before[STOCK] or len(after[STOCK]) > len(before[STOCK])
    return refilled or after.redeals != before.redeals


def effects_of_draw(before: Position, move: Move) -> tuple[Effect, ...]:
    """List what the model says that a move does, if it is a draw."""
    draw = before.variant.referee.next_draw(before) if move.is_draw else None
    return draw.effects if draw else ()


def reach_of(before: Position, move: Move, after: Position) -> Reach:
    """Find which piles' face-down cards the rules let a move disturb."""
    model = before.variant.model
    reach = mixed, drained, slid, covered = Reach(set(), set(), set(), set())
    if is_plugins_redeal(before, move, after):
        mixed.update(range(len(model.piles)))
    # What follows a move is repeated, so any of it may come after any other.
    for effect in (*effects_of_draw(before, move), *model.after_move * 2):
        if isinstance(effect, Deal):
            mixed.update(drained.intersection(model.numbers(effect.piles)))
            drained.update(model.numbers(effect.source))
            if effect in model.after_move and effect.where != IS_EMPTY:
                covered.update(model.numbers(effect.piles))
        elif isinstance(effect, CloseUp):
            slid.update(model.numbers(effect.piles))
        elif isinstance(effect, Gather | Rotate):
            mixed.update(model.numbers(effect.piles))
    if slid & (mixed | drained):
        mixed.update(slid)
    if slid & covered:
        covered.update(slid)
    return reach


def face_down_cards_stay(play: Playthrough) -> str | None:
    """A face-down card stays put until it is uncovered, unless a rule deals or moves it."""
    before, move, after = last_step(play)
    if not any(before.hidden):
        return None
    reach = reach_of(before, move, after)
    for pile, name in enumerate(play.variant.model.names):
        if before.hidden[pile] and pile not in reach.mixed:
            places = sorted(reach.slid - {pile}) if pile in reach.slid else []
            faults = [_fault(before, pile, after, place, reach) for place in (pile, *places)]
            if all(faults):
                return f"{move} {faults[0]}.".format(name)
    return None


def _fault(before: Position, pile: int, after: Position, place: int, reach: Reach) -> str | None:
    """Say what is wrong with finding the face-down cards of `pile` in `place`."""
    now, depth = after.contents[place], before.hidden[pile].bit_length()
    depth = min(depth, len(now)) if pile in reach.drained else depth
    if now[:depth] != before.contents[pile][:depth]:
        return "moved a face-down card of {}"
    buried = min(depth - (place in reach.covered), len(now) - 1)
    if before.hidden[pile] & ~after.hidden[place] & mask_for(buried):
        return "turned up a card of {} that is still covered"
    return None
