"""The felt: the widget that shows a seat's position, and takes its clicks and keys."""

from __future__ import annotations

from typing import ClassVar, Final

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from patience_core._errors import counted
from patience_core._model.names import STOCK
from patience_core._notation.moves import DRAW
from patience_core._table import cursor, words
from patience_core._table.canvas import Canvas, Spot
from patience_core._table.cards import CHALK, Inks, style
from patience_core._table.layout import Layout, layout_for
from patience_core._table.painter import Scene, paint
from patience_core._table.seat import Seat
from patience_core._table.words import Remark

_RIGHT_BUTTON: Final = 3


class Board(ScrollView, can_focus=True):
    """The cards. It scrolls only if they cannot be made to fit."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys, action, show=False)
        for keys, action in {
            "left": "sideways(-1)",
            "right": "sideways(1)",
            "up": "upright(-1)",
            "down": "upright(1)",
            "shift+tab": "playable(-1)",
            "tab": "playable(1)",
            "enter,space": "touch",
            "d": "draw",
            "f": "home",
            "e": "cell",
            "w": "pile('waste')",
            **{str(number % 10): f"pile('t{number}')" for number in range(1, 11)},
        }.items()
    ]

    class Acted(Message):
        """The player did something at the seat."""

    def __init__(self, seat: Seat, inks: Inks) -> None:
        super().__init__()
        self.seat, self.inks = seat, inks
        self.canvas = Canvas(style(CHALK))
        self.shows_cursor = False
        self._dragged: Spot | None = None
        self._pressed_twice: Spot | None = None

    @property
    def plan(self) -> Layout:
        """The layout for this game at this size. Scroll bars have no bearing on it."""
        return layout_for(self.seat.game.variant, *self.outer_size)

    def repaint(self) -> None:
        """Show the seat as it is now."""
        seat = self.seat
        won = f"You won in {counted(len(seat.game.history), 'move')}" * seat.position.is_won
        pointer = seat.cursor if self.shows_cursor and not won else None
        scene = Scene(seat.position, self.inks, seat.held, seat.lit, pointer, won)
        self.canvas = paint(scene, self.plan)
        self.virtual_size = Size(self.canvas.width, self.canvas.height)
        # Left to "auto", two scroll bars can each stay on for the room that the other takes.
        wide, tall = self.outer_size
        self.styles.overflow_x = "scroll" if self.canvas.width > wide else "hidden"
        self.styles.overflow_y = "scroll" if self.canvas.height > tall else "hidden"
        if pointer in self.canvas.anchors:
            x, y = self.canvas.anchors[pointer]
            region = Region(x - 1, y - 1, self.plan.width + 1, 3)
            self.scroll_to_region(region, animate=False)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        return Strip(self.canvas.segments(top + y, left, self.size.width), self.size.width)

    def on_resize(self) -> None:
        self.repaint()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        seat, spot = self.seat, self._spot_under(event)
        self._dragged = self._pressed_twice = None
        if spot is None:
            seat.put_down()
        elif event.button == _RIGHT_BUTTON and spot.pile != STOCK:
            seat.send_away(spot)
        elif spot == seat.held and not seat.hinted:
            self._dragged = self._pressed_twice = spot
        else:
            seat.touch(spot)
            self._dragged = spot if spot == seat.held else None
        self._acted(by_key=False)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        dragged, spot, self._dragged = self._dragged, self._spot_under(event), None
        if dragged is None or dragged != self.seat.held or spot is None:
            return
        if spot.pile not in (dragged.pile, STOCK) or spot == self._pressed_twice:
            self.seat.touch(spot)
            self._acted(by_key=False)

    def on_click(self, event: events.Click) -> None:
        # A quick click on the card that has just been played is no double click.
        if event.chain > 1 and self._pressed_twice is not None:
            self.seat.send_away(self._pressed_twice)
            self._acted(by_key=False)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self._spot_under(event)
        buried = spot and self._buried(spot.pile)
        self.tooltip = words.as_shown(buried, self.seat.position, self.inks) if buried else None

    def action_sideways(self, step: int) -> None:
        self._point(cursor.sideways(self.seat, list(self._tops()), step))

    def action_upright(self, step: int) -> None:
        self._point(cursor.upright(self.seat, self._tops(), step))

    def action_playable(self, step: int) -> None:
        self._point(cursor.playable(self.seat, step))

    def action_touch(self) -> None:
        self.seat.touch(self.seat.cursor)
        self._acted()

    def action_draw(self) -> None:
        self.seat.play(DRAW)
        self._acted()

    def action_home(self) -> None:
        self.seat.send()
        self._acted()

    def action_cell(self) -> None:
        position = self.seat.position
        cells = range(position.variant.cells.piles if position.variant.cells else 0)
        if empty := [f"c{n + 1}" for n in cells if not position[f"c{n + 1}"]]:
            self.seat.send(empty[0])
        else:
            self.seat.refuse("there is no empty cell.")
        self._acted()

    def action_pile(self, pile: str) -> None:
        if pile in self.seat.game.variant.pile_names:
            self.seat.touch_pile(pile)
        else:
            self.seat.refuse(f"this game has no {pile}.")
        self._acted()

    def _point(self, spot: Spot) -> None:
        self.seat.cursor = spot
        if self.seat.held is None:
            self.seat.remark = Remark(self._buried(spot.pile))
        self._acted()

    def _acted(self, by_key: bool = True) -> None:
        self.shows_cursor = by_key
        self.repaint()
        self.post_message(self.Acted())

    def _spot_under(self, event: events.MouseEvent) -> Spot | None:
        return self.canvas.spot_at(*(event.offset + self.scroll_offset))

    def _buried(self, pile: str) -> str:
        """List the cards of a squared pile, since its top card hides those that were seen."""
        squared = any(slot.pile == pile for row in self.plan.yard for slot in row.slots)
        position = self.seat.position
        return words.contents(position, pile) if squared and len(position[pile]) > 1 else ""

    def _tops(self) -> dict[str, tuple[int, int]]:
        """Find where each pile in sight starts, in reading order."""
        tops: dict[str, tuple[int, int]] = {}
        for spot, cell in self.canvas.anchors.items():
            tops.setdefault(spot.pile, cell)
        return tops
