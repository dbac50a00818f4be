"""The table as a Textual app: a board, the bars around it, and the commands."""

from __future__ import annotations

import functools
import os
import threading
import time
from collections.abc import Callable
from typing import ClassVar, Final, TypeVar

import attrs
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.theme import Theme
from textual.widgets import Footer, Static

from patience_core._errors import PatienceError
from patience_core._game.game import Game
from patience_core._kernel.values import Variant
from patience_core._notation.moves import Move
from patience_core._players.fallback import watching
from patience_core._plugins.default import default_registry
from patience_core._plugins.hooks import Chooser
from patience_core._plugins.loading import explain
from patience_core._table import advice, words
from patience_core._table.board import Board
from patience_core._table.cards import FELT, GOLD, Inks
from patience_core._table.dialogs import KEYS, DealDialog, GamePicker, Sheet
from patience_core._table.lane import Lane
from patience_core._table.outlook import Outlook, finishing_moves, outlook
from patience_core._table.saves import Saves
from patience_core._table.seat import Seat
from patience_core._table.words import Remark, Tone

_T = TypeVar("_T")
_THEME: Final = Theme(
    "felt", primary=GOLD, accent=GOLD, foreground="#eaf5ee", background=FELT, panel="#0d3826"
)
_FINISH_STEP: Final = 0.05


class TableApp(App[None]):
    """A table for one person.

    Args:
        game: The game to start with.
        saves: Where games are kept.
        player: Who gives hints.
        oracle: Who answers the questions that peek.
        winnable: Whether new deals must be winnable.
        four_colour: Whether each suit has its own colour.
        greeting: The first thing to say.
    """

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    TITLE = "patience"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo", "undo"),
        Binding("r", "redo", "redo"),
        Binding("h", "hint", "hint"),
        Binding("s", "can_win", "can I win?"),
        Binding("n", "new_deal", "new"),
        Binding("g", "games", "games"),
        Binding("i", "rules", "rules"),
        Binding("question_mark", "keys", "help"),
        Binding("q", "quit", "quit"),
        Binding("R", "restart", show=False),
        Binding("b", "go_back", show=False),
        Binding("a", "finish", show=False),
        Binding("c", "colours", show=False),
        Binding("escape", "let_go", show=False),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(
        self,
        game: Game,
        saves: Saves,
        *,
        player: Chooser | str = "strong",
        oracle: advice.Oracle | None = None,
        winnable: bool = False,
        four_colour: bool = False,
        greeting: Remark = words.WELCOME,
    ) -> None:
        # With ANSI colours, Textual answers NO_COLOR with no colour rather than with greys.
        colourless = "NO_COLOR" in os.environ
        super().__init__(ansi_color=colourless)
        self.saves, self.player, self.winnable = saves, player, winnable
        self.oracle = oracle or advice.Oracle()
        self.board = Board(Seat(game, self._changed), Inks(four_colour, hollow=colourless))
        self.seat.remark = greeting
        self.thinking = Lane(self.call_later, self._failed)
        self.watching = Lane(self.call_later, self._failed)
        self._outlook = Outlook()
        self._question = "", 0.0
        self._saved, self._told = True, 0
        self._finishing: list[Move] = []
        self._bars = {name: Static(id=name) for name in ("name", "score", "remark")}

    @property
    def seat(self) -> Seat:
        """The game on the table, and the player's hand."""
        return self.board.seat

    def compose(self) -> ComposeResult:
        yield Horizontal(self._bars["name"], self._bars["score"], id="title")
        yield self.board
        yield self._bars["remark"]
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self._clock = self.set_interval(1, self._show_bars, pause=True)
        self._finisher = self.set_interval(_FINISH_STEP, self._finish_a_move, pause=True)
        self._changed()
        self._show()

    def on_unmount(self) -> None:
        self.thinking.cancel()
        self.watching.cancel()

    def on_board_acted(self) -> None:
        self._show_bars()

    def action_undo(self) -> None:
        self.seat.undo()
        self._show()

    def action_redo(self) -> None:
        self.seat.redo()
        self._show()

    def action_restart(self) -> None:
        self.seat.restart()
        self._show()

    def action_let_go(self) -> None:
        self.thinking.cancel()
        self._finishing = []
        self.seat.put_down()
        self._show()

    def action_colours(self) -> None:
        inks = self.board.inks
        self.board.inks = attrs.evolve(inks, four_colour=not inks.four_colour)
        self._show()

    def action_keys(self) -> None:
        self.push_screen(Sheet("How to play", KEYS))

    def action_rules(self) -> None:
        variant = self.seat.game.variant
        topics = {"About": variant.summary, **variant.rules(), "Source": variant.source}
        self.push_screen(Sheet(variant.name, {t: text for t, text in topics.items() if text}))

    def action_new_deal(self) -> None:
        variant = self.seat.game.variant

        def chosen(number: str | None) -> None:
            if number is not None:
                self._deal(variant, first=number or None)

        self.push_screen(DealDialog(variant), chosen)

    def action_games(self) -> None:
        def chosen(variant: Variant | None) -> None:
            if variant is None or variant.name == self.seat.game.variant.name:
                return
            try:
                self._deal(variant, saved=self.saves.resume(variant))
            except PatienceError as error:
                self._failed(error)

        self.push_screen(GamePicker(default_registry()), chosen)

    def action_hint(self) -> None:
        positions, view = self.seat.game.positions, self.seat.game.view()

        def suggest(move: Move | None) -> None:
            self.board.shows_cursor |= move is not None
            self.seat.suggest(move)

        if positions[-1].legal_moves():
            doing = "Thinking, with only the cards in sight"
            self._ask(doing, lambda _: advice.hint(self.player, positions, view), suggest)
        else:
            self.action_let_go()

    def action_can_win(self) -> None:
        job = functools.partial(self.oracle.verdict, self.seat.position)
        self._ask(
            words.PEEKING, job, lambda verdict: self._say(words.decided(verdict, self.seat.game))
        )

    def action_go_back(self) -> None:
        positions = self.seat.game.positions
        played = len(positions) - 1

        def go(way: advice.WayBack) -> None:
            if way.index is not None and way.index < played:
                self.seat.undo(played - way.index)
            self._say(words.gone_back(way, played))

        self._ask(words.PEEKING, functools.partial(self.oracle.way_back, positions), go)

    def action_finish(self) -> None:
        if self.seat.position.is_won or self._finishing:
            return
        view = self.seat.game.view()
        self._finishing = list(finishing_moves(view))
        if self._finishing:
            self._finisher.resume()
        else:
            self.seat.refuse(words.CANNOT_SEE if len(view.unseen) > 1 else words.CANNOT_FINISH)
            self._show()

    def _finish_a_move(self) -> None:
        if not self._finishing:
            self._finisher.pause()
            return
        move, *rest = self._finishing
        self.seat.play(move)
        self._finishing = rest
        self._show()

    def _deal(self, variant: Variant, first: str | None = None, saved: Game | None = None) -> None:
        def sit(game: Game) -> None:
            if game is not saved:
                self.saves.begin(game)
            self.board.seat = Seat(game, self._changed)
            self._changed()
            self._say(words.opening(game, resumed=game is saved, winnable=self.winnable))

        if self.winnable:
            job = functools.partial(self.oracle.winnable_game, variant, first=first, saved=saved)
            self._ask("Looking for a winnable deal", job, sit)
        else:
            sit(saved or Game(variant, first or advice.random_deal()))

    def _ask(
        self, doing: str, job: Callable[[threading.Event], _T], then: Callable[[_T], None]
    ) -> None:
        def watched(cancelled: threading.Event) -> tuple[_T, list[str]]:
            with watching() as reasons:
                return job(cancelled), reasons

        def answered(found: tuple[_T, list[str]]) -> None:
            answer, reasons = found
            then(answer)
            self.seat.remark = words.with_fallbacks(self.seat.remark, reasons)
            self._show()

        self.thinking.ask(watched, answered)
        self._question = doing, time.monotonic()
        self._clock.resume()
        self._say(Remark())

    def _changed(self) -> None:
        """Save the game, and drop whatever was being worked out for another position."""
        self.thinking.cancel()
        self._finishing, self._outlook = [], Outlook()
        self._saved = self.saves.save(self.seat.game)
        for notice in self.saves.notices[self._told :]:
            self.notify(words.printable(notice), severity="warning", timeout=15, markup=False)
        self._told = len(self.saves.notices)
        self.watching.ask(functools.partial(outlook, self.seat.game.view()), self._foresee)

    def _foresee(self, found: Outlook) -> None:
        self._outlook = found
        self._show_bars()

    def _failed(self, error: BaseException) -> None:
        known = isinstance(error, PatienceError)
        self._say(words.refusal(str(error) if known else f"that failed: {explain(error)}"))

    def _say(self, remark: Remark) -> None:
        self.seat.remark = remark
        self._show()

    def _show(self) -> None:
        self.board.repaint()
        self._show_bars()

    def _show_bars(self) -> None:
        game, standing = self.seat.game, self._standing()
        deal = "" if game.deal is None else f"  deal {game.deal}"
        self._bars["name"].update(Text.assemble(words.plain(game.variant.name, "bold"), deal))
        flags = ["NOT SAVED"] * (not self._saved) + ["DEAD END"] * (standing.tone is Tone.BAD)
        self._bars["score"].update(words.plain(" · ".join([*flags, words.score(game)])))
        remark = self.seat.remark
        if not self.thinking.waiting:
            self._clock.pause()
        elif not remark.text:
            doing, since = self._question
            remark = words.waiting(doing, time.monotonic() - since)
        if standing.text and (not remark.text or remark.tone is Tone.IDLE):
            remark = standing
        self._bars["remark"].update(words.as_shown(remark.text, game.position, self.board.inks))
        self._bars["remark"].set_classes(remark.tone)

    def _standing(self) -> Remark:
        """Find what there is to say of the position itself."""
        position = self.seat.position
        if position.is_won:
            return words.WON
        if not position.legal_moves():
            return words.dead_end(words.NO_MOVES, self.seat.game)
        if self._outlook.dead_end:
            return words.dead_end(words.ONLY_CYCLES, self.seat.game)
        return words.CAN_FINISH if self._outlook.finish else Remark()
