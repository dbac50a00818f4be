"""The windows that open over the table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Final, TypeVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.events import Click
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList, Static
from textual.widgets.option_list import Option

from patience_core._errors import PatienceError
from patience_core._kernel.values import Variant
from patience_core._plugins.registry import Registry, described
from patience_core._plugins.titles import search
from patience_core._table.remarks import plain

_T = TypeVar("_T")
_MOST_TYPED: Final = 500

KEYS: Final = {
    "Mouse": "Click a card and then where it goes, or drag it. Click the stock to draw. "
    "A double or right click sends a card home, or to its only place.",
    "Arrows": "Move the cursor. Up takes in more of a run.",
    "Enter, Space": "Pick up, or put down. Escape lets go.",
    "Tab": "Go to the next card with a move, or the next lit pile.",
    "1 to 0, w, t": "Pick up from, or put on, a column, the waste or the stock's top card.",
    "d, f, e": "Draw. Send to a foundation, or choose one. Send to an empty cell.",
    "u, r, R": "Undo. Redo. Restart.",
    "h": "A hint, from only the cards that you have seen.",
    "a": "Finish, once all that is left is to send cards home.",
    "s": "Can I still win? The solver peeks at every card.",
    "b": "Back to the last winnable position. This peeks too.",
    "n, g, i": "New deal. Another game. The rules.",
    "c, q": "Four colours or two. Quit: every move is saved.",
}


class _Dialog(ModalScreen[_T | None]):
    """A window that Escape, or a click outside it, closes."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "close")]

    def on_click(self, event: Click) -> None:
        if event.widget is self:
            self.dismiss(None)

    def _framed(self, box: Vertical | VerticalScroll, title: str) -> Vertical | VerticalScroll:
        box.border_title, box.border_subtitle = plain(title), "Escape closes"
        return box.add_class("window")

    def _complain(self, error: PatienceError) -> None:
        self.query_one(".note", Static).update(plain(error, "bold #ff9d94"))


class Sheet(_Dialog[None]):
    """Topics and their text, such as a game's rules."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,i,question_mark,enter", "dismiss")]

    def __init__(self, title: str, topics: Mapping[str, str]) -> None:
        super().__init__()
        self._title, self._topics = title, topics

    def compose(self) -> ComposeResult:
        grid = Table.grid(padding=(0, 2))
        for topic, text in self._topics.items():
            grid.add_row(plain(topic, "bold #ffd75f"), plain(text))
        yield self._framed(VerticalScroll(Static(grid)), self._title)


class DealDialog(_Dialog[str]):
    """Asks for a deal number. The empty answer asks for a random one."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant

    def compose(self) -> ComposeResult:
        entry = Input(placeholder="a deal number, or nothing for a random one", compact=True)
        entry.max_length = _MOST_TYPED
        note = Static("Enter deals, in place of the game on the table.", classes="note")
        yield self._framed(Vertical(entry, note, Button("Deal", compact=True)), "New deal")

    def on_input_submitted(self) -> None:
        number = self.query_one(Input).value.strip()
        try:
            if number:
                self._variant.deal(number)
        except PatienceError as error:
            self._complain(error)
        else:
            self.dismiss(number)

    def on_button_pressed(self) -> None:
        self.on_input_submitted()


class GamePicker(_Dialog[Variant]):
    """Lists the games, narrowed by what is typed. A name may be typed with modifiers."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "browse('cursor_up')"),
        Binding("down", "browse('cursor_down')"),
        Binding("pageup", "browse('page_up')"),
        Binding("pagedown", "browse('page_down')"),
    ]

    def __init__(self, registry: Registry) -> None:
        super().__init__()
        self._games = registry
        self._described = described(registry)
        self._summaries = {game.name: game.summary for game in self._described}

    def compose(self) -> ComposeResult:
        entry = Input(placeholder="search, or type a name with +modifiers", compact=True)
        entry.max_length = _MOST_TYPED
        choices = OptionList(compact=True)
        choices.can_focus = False
        box = Vertical(entry, choices, Static(classes="note"), classes="tall")
        yield self._framed(box, "Games")

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = self.query_one(Input).value
        names = [] if "+" in typed else [game.name for game in search(typed, self._described)]
        choices = self.query_one(OptionList).clear_options()
        choices.add_options(Option(self._line(name), id=name) for name in names)
        choices.highlighted = 0 if names else None
        self.query_one(".note", Static).update("")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(".note", Static).update(plain(self._summaries[str(event.option.id)]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._choose(str(event.option.id))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        option = self.query_one(OptionList).highlighted_option
        self._choose(event.value if option is None else str(option.id))

    async def action_browse(self, action: str) -> None:
        await self.query_one(OptionList).run_action(action)

    def _line(self, name: str) -> Text:
        return Text.assemble(plain(f"{name:<19} ", "bold"), plain(self._summaries[name]))

    def _choose(self, name: str) -> None:
        try:
            self.dismiss(self._games.get_variant(name))
        except PatienceError as error:
            self._complain(error)
