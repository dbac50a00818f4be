"""A stateful machine that plays, undoes, redoes, saves and loads."""

from __future__ import annotations

from collections.abc import Callable

import hypothesis
from hypothesis import stateful
from hypothesis import strategies as st

from patience_core._errors import IllegalMoveError
from patience_core._game.game import Game
from patience_core._kernel.values import Variant
from patience_core._notation.moves import Move
from patience_core.testing._general import reloaded
from patience_core.testing._playthrough import Playthrough
from patience_core.testing._strategies import illegal_moves, legal_moves, playthroughs


def machine(
    variant: Variant | str | st.SearchStrategy[Variant],
) -> type[stateful.RuleBasedStateMachine]:
    """Make a Hypothesis state machine that checks `Game` against a plain list of positions.

    Put `TestMine = machine("mine").TestCase` in a test file, or subclass the machine to add
    rules and invariants of your own, which find the game in `self.game`.
    """
    return _starting_from(playthroughs(variant))


def undo_and_redo_restore(play: Playthrough) -> str | None:
    """Through any mix of play, undo, redo, saving and loading, a game keeps its positions."""
    settings = hypothesis.settings(
        max_examples=3,
        stateful_step_count=20,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    factory = hypothesis.seed(repr(play))(_starting_from(st.just(play)))
    stateful.run_state_machine_as_test(factory, settings=settings)
    return None


def _starting_from(starts: st.SearchStrategy[Playthrough]) -> type[stateful.RuleBasedStateMachine]:
    class GameMachine(_Machine):
        @stateful.initialize(play=starts)
        def start(self, play: Playthrough) -> None:
            self.game = Game(play.variant, play.deal)
            self.texts = [str(self.game.position)]
            for move in play.moves:
                self._play(move)

    return GameMachine


class _Machine(stateful.RuleBasedStateMachine):
    game: Game

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.moves: list[Move] = []
        self.cursor = 0
        self.done: list[str] = []

    @stateful.precondition(lambda self: self.game.position.legal_moves())
    @stateful.rule(data=st.data())
    def play(self, data: st.DataObject) -> None:
        move = data.draw(legal_moves(self.game.position))
        self.done.append(str(move))
        self._play(move)

    @stateful.rule(data=st.data())
    def play_illegally(self, data: st.DataObject) -> None:
        move = data.draw(illegal_moves(self.game.position))
        self._attempt(str(move), lambda: self.game.play(move), allowed=False)

    @stateful.rule()
    def undo(self) -> None:
        self.cursor -= self._attempt("undo", self.game.undo, allowed=self.cursor > 0)

    @stateful.rule()
    def redo(self) -> None:
        self.cursor += self._attempt("redo", self.game.redo, allowed=self.cursor < len(self.moves))

    @stateful.rule()
    def restart(self) -> None:
        self._attempt("restart", self.game.restart, allowed=True)
        self.cursor = 0

    @stateful.rule()
    def save_and_load(self) -> None:
        self.done.append("save and load")
        self.game = reloaded(self.game)

    @stateful.invariant()
    def matches_the_list(self) -> None:
        game, cursor = self.game, self.cursor
        self._expect(str(game.position) == self.texts[cursor], "the position is wrong")
        self._expect(list(game.history) == self.moves[:cursor], "the history is wrong")
        self._expect(game.can_undo == (cursor > 0), "can_undo is wrong")
        self._expect(game.can_redo == (cursor < len(self.moves)), "can_redo is wrong")

    def _play(self, move: Move) -> None:
        self.moves[self.cursor :] = [move]
        self.cursor += 1
        self.texts[self.cursor :] = [str(self.game.position.play(move))]
        self.game.play(move)

    def _attempt(self, what: str, action: Callable[[], object], *, allowed: bool) -> bool:
        self.done.append(what)
        try:
            action()
        except IllegalMoveError:
            self._expect(not allowed, "that was refused")
        else:
            self._expect(allowed, "that was not refused")
        return allowed

    def _expect(self, holds: bool, fault: str) -> None:
        if not holds:
            raise AssertionError(f"after {', '.join(self.done) or 'these moves'}, {fault}.")
