"""The invariants that everything else relies on: rules are functions, and positions are values."""

from __future__ import annotations

import contextlib
import functools
import random
from collections.abc import Callable, Iterator
from typing import Final, TypeVar

from patience_core._cards import CARDS
from patience_core._errors import IllegalMoveError
from patience_core._kernel.values import Position, Variant
from patience_core._model.cardsets import CardSet
from patience_core._model.conditions import Condition
from patience_core._model.effects import Draw, Effect
from patience_core._model.fits import Fit, ask
from patience_core._model.origin import is_built_in
from patience_core._plugins.loading import FAILURES
from patience_core._rules.base import Rule
from patience_core._rules.wins import WonWhen
from patience_core.testing._playthrough import Playthrough, last_step, snapshot, trail_of

_T = TypeVar("_T")
_REPEATS: Final = 6
_DEALS_TO_TRY: Final = 1000


def deals_repeat(play: Playthrough) -> str | None:
    """A deal number gives the same layout every time."""
    _, first = trail_of(play)[0]
    for _ in range(_REPEATS):
        again, used_random = _watching_random(lambda: play.variant.deal(play.deal))
        if used_random:
            return "the deal uses the global random generator."
        if snapshot(again) != first:
            return f"deal {play.deal} gave another layout when it was dealt again."
    return None


def positions_never_mutate(play: Playthrough) -> str | None:
    """Listing moves and playing them leaves a position as it was."""
    position, made = trail_of(play)[-1]
    if not all(type(pile) is tuple for pile in (position.contents, *position.contents)):
        return "a pile is not a tuple, so it could be changed in place."
    _answers(position)
    return None if snapshot(position) == made else "the position was changed in place."


def rules_are_pure(play: Playthrough) -> str | None:
    """Asked the same thing again, a rule gives the same answer."""
    if not play.moves and (fault := _impure_predicate(play.variant)):
        return fault
    position = play.position
    first, used_random = _watching_random(lambda: _answers(position))
    if used_random:
        return "a rule uses the global random generator."
    for _ in range(_REPEATS if has_own_rules(play.variant) else 1):
        again = _answers(position)
        for question, answer in first.items():
            if again.get(question) != answer:
                return f"{question} changed when asked for again, so a rule keeps state."
    if play.moves:
        before, move, after = last_step(play)
        if before.why_not(move) is not None or before.play(move) != after:
            return f"{move} had another result when it was played again, so a rule keeps state."
    return None


def rules_never_raise(play: Playthrough) -> str | None:
    """Dealing, listing moves, playing them and describing the rules raise nothing."""
    if not play.moves:
        play.variant.rules()
    _answers(play.position)
    return None


def some_move_is_possible(play: Playthrough) -> str | None:
    """Some deal allows a move."""
    deals = (play.deal, *range(1, _DEALS_TO_TRY + 1))
    if any(play.variant.deal(deal).legal_moves() for deal in deals):
        return None
    why = ": this one is won as it is dealt" if play.position.is_won else ""
    return f"none of deals 1 to {_DEALS_TO_TRY:,} allows any move{why}."


class PastAnswers:
    """What the rules once said. State that changes only now and then shows up much later."""

    def __init__(self) -> None:
        self._said: list[tuple[Playthrough, dict[str, object]]] = []

    def note(self, play: Playthrough) -> None:
        """Remember the answers at the end of `play`, if the rules can give them."""
        with contextlib.suppress(*FAILURES):
            self._said.append((play, _answers(play.position)))

    def contradiction(self) -> tuple[str, Playthrough] | None:
        """Ask everything again, and say where an answer has changed."""
        for play, first in self._said:
            with contextlib.suppress(*FAILURES):
                if _answers(play.position) == first:
                    continue
            return "the rules answered differently after other games, so a rule keeps state.", play
        return None


def _answers(position: Position) -> dict[str, object]:
    """Ask the rules everything about a position."""
    moves = position.legal_moves()
    answers: dict[str, object] = {"is_won": position.is_won, "the list of moves": moves}
    for move in moves:
        try:
            answers[f"the result of {move}"] = snapshot(position.play(move))
        except IllegalMoveError:
            answers[f"the result of {move}"] = "refused"
    return answers


def _watching_random(action: Callable[[], _T]) -> tuple[_T, bool]:
    # A rule that seeds the generator leaves it in one state, so each watch starts from another.
    saved = random.getstate()
    random.random()
    before = random.getstate()
    try:
        return action(), random.getstate() != before
    finally:
        if random.getstate() == before:
            random.setstate(saved)


def values_within(variant: Variant) -> Iterator[object]:
    """Walk a variant's rules and predicates, those inside a plugin's rules included."""
    return _parts(variant, set())


def _parts(value: object, seen: set[int]) -> Iterator[object]:
    if id(value) in seen:
        return
    seen.add(id(value))
    yield value
    inner: list[object] = list(value) if isinstance(value, tuple) else []
    if isinstance(value, Variant | Rule | Condition | Effect | Draw):
        fields = getattr(value, "__attrs_attrs__", ())
        inner += [getattr(value, field.name) for field in fields]
        inner += [*getattr(value, "__dict__", {}).values(), *vars(type(value)).values()]
    for part in inner:
        yield from _parts(part, seen)


@functools.lru_cache(maxsize=64)
def has_own_rules(variant: Variant) -> bool:
    """Whether any of a variant's rules is a plugin's code."""
    rules = (part for part in values_within(variant) if isinstance(part, Rule))
    return any(isinstance(rule, WonWhen) or not is_built_in(rule) for rule in rules)


def _impure_predicate(variant: Variant) -> str | None:
    """Ask each plain function again, backwards, so that a count of calls falls out of step."""
    for part in values_within(variant):
        for function, first in part.functions if isinstance(part, Fit | CardSet) else ():
            rows = {(): first} if isinstance(first, int) else {(c,): first[c.index] for c in CARDS}
            for onto, mask in reversed(rows.items()):
                for card in reversed(CARDS):
                    if ask(function, card, *onto) != bool(mask >> card.index & 1):
                        name = getattr(function, "__name__", "that was given")
                        cards = ", ".join(map(str, (card, *onto)))
                        return f"the predicate {name} has changed its answer for ({cards})."
    return None
