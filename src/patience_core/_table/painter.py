"""Painting a whole position onto a canvas."""

from __future__ import annotations

from collections.abc import Collection, Sequence

import attrs

from patience_core._cards import Card, Suit
from patience_core._drawing import plan
from patience_core._kernel.values import Position
from patience_core._model.names import FOUNDATION, STOCK, WASTE
from patience_core._table.canvas import Canvas, Spot
from patience_core._table.cards import CHALK, FELT, GOLD, Brush, Inks, Look, style
from patience_core._table.layout import Layout


@attrs.frozen
class Scene:
    """Everything that shows on the felt."""

    position: Position
    inks: Inks
    held: Spot | None = None
    lit: Collection[str] = ()
    cursor: Spot | None = None
    banner: str = ""


def paint(scene: Scene, layout: Layout) -> Canvas:
    """Paint a scene."""
    return _Painter(scene, layout).paint()


def folded(cards: Sequence[Card | None], room: int, height: int) -> tuple[list[range], int]:
    """Fit a column to `room` lines, and never hide a face to do so.

    Return the covered cards that are on each line, and the lines left for the open card. First
    the backs share a line, then the open card shrinks, and then faces go two to a line.

    >>> folded([None, None, *Deck(ranks=4, suits="S").cards], room=6, height=4)
    ([range(0, 2), range(2, 4), range(4, 5)], 3)
    """
    covered = len(cards) - 1
    backs = min(cards.count(None), covered)
    if covered + height <= room:
        return [range(n, n + 1) for n in range(covered)], height
    lines, faces = [range(backs)] if backs else [], covered - backs
    height = max(3, min(height, room - len(lines) - faces))
    pairs = max(0, min(faces // 2, len(lines) + faces + height - room))
    lines += [range(n, n + 2) for n in range(backs, backs + 2 * pairs, 2)]
    lines += [range(n, n + 1) for n in range(backs + 2 * pairs, covered)]
    return lines, max(2, min(height, room - len(lines)))


class _Painter:
    def __init__(self, scene: Scene, layout: Layout) -> None:
        self.scene, self.layout, self.position = scene, layout, scene.position
        self.canvas = Canvas(style(CHALK))
        self.brush = Brush(self.canvas, layout.width, scene.inks)

    def paint(self) -> Canvas:
        layout = self.layout
        for number, row in enumerate(layout.yard):
            for slot in row.slots:
                x = layout.left_of(slot, layout.yard_left)
                self._squared(slot.pile, x, number * (layout.height + 1))
        top = bottom = layout.field_top
        for row in layout.field:
            top = top if row.shingled else bottom
            for slot in row.slots:
                x = layout.left_of(slot, layout.field_left)
                draw = self._shingled if row.shingled else self._column
                bottom = max(bottom, draw(slot.pile, x, top + 1))
            top += layout.shingle
        self._cursor()
        self._banner()
        return self.canvas

    def _look(self, spot: Spot) -> Look:
        held = self.scene.held
        if held is not None and held.pile == spot.pile and spot.size <= held.size:
            return Look.HELD
        if spot.size == 1 and spot.pile in self.scene.lit:
            return Look.LIT
        covered = self.position.variant.tableau.refuse_covered(self.position, spot.pile)
        return Look.COVERED if covered else Look.PLAIN

    def _label(self, pile: str, x: int, y: int, tally: str = "") -> None:
        """Write a pile's name over it, with a tally if that fits."""
        width = self.layout.width
        text = (pile + tally if len(pile + tally) <= width else pile[-width:]).center(width)
        ink = style(Look.LIT.paper, bold=True) if pile in self.scene.lit else style(CHALK)
        self.canvas.write(x, y, text, ink, Spot(pile))

    def _squared(self, pile: str, x: int, top: int) -> None:
        height = self.layout.height
        cards = plan.faces(self.position, pile)
        tally = len(cards) > 1 and pile != STOCK and not pile.startswith(FOUNDATION)
        self._label(pile, x, top, f" ({len(cards)})" if tally else "")
        if not cards:
            self._space(pile, x, top + 1)
        elif cards[-1] is None:
            self.brush.back(x, top + 1, height, len(cards), self._look(Spot(pile)), Spot(pile))
        else:
            shown = plan.waste_shown(self.position.variant) if pile == WASTE else 1
            self._spread(pile, x, top + 1, cards[-shown:])

    def _spread(self, pile: str, x: int, y: int, cards: Sequence[Card | None]) -> None:
        """Paint cards that overlap from left to right. A click on any means the last."""
        step = min(4, self.layout.pitch // 2)
        for number, card in enumerate(cards):
            assert card is not None
            last, left = number == len(cards) - 1, x + number * step
            look = self._look(Spot(pile)) if last else Look.COVERED
            self.brush.face(left, y, self.layout.height, card, look, Spot(pile))
            if not last:
                ink = style(self.scene.inks.colour(card), look.paper, True)
                self.canvas.write(left + 1, y + 1, self.scene.inks.sign(card.suit), ink)

    def _column(self, pile: str, x: int, y: int) -> int:
        """Paint a column, and find the line after its room."""
        layout = self.layout
        self._label(pile, x, y - 1)
        self.canvas.claim(x, layout.width, range(y, y + layout.room), Spot(pile))
        if not self.position[pile]:
            self._space(pile, x, y)
            return y + layout.room
        return max(y + layout.room, self._fan(pile, x, y, layout.room))

    def _shingled(self, pile: str, x: int, y: int) -> int:
        if self.position[pile]:
            self._fan(pile, x, y, self.layout.height)
        elif pile in self.scene.lit:
            self._space(pile, x, y)
        return y + self.layout.height

    def _fan(self, pile: str, x: int, top: int, room: int) -> int:
        cards = plan.faces(self.position, pile)
        lines, height = folded(cards, room, self.layout.height)
        for y, line in enumerate([*lines, range(len(cards) - 1, len(cards))], top):
            spots = [Spot(pile, len(cards) - n) for n in line]
            faces = [
                (card, self._look(spot), spot)
                for n, spot in zip(line, spots, strict=True)
                if (card := cards[n])
            ]
            tall = height if line.stop == len(cards) else 1
            if not faces:
                self.brush.back(x, y, tall, len(line), Look.PLAIN, spots[-1])
            elif len(faces) == 1:
                self.brush.face(x, y, tall, *faces[0])
            else:
                self.brush.pair(x, y, faces)
        return top + len(lines) + height

    def _space(self, pile: str, x: int, y: int) -> None:
        suit = plan.kept_for(self.position.variant, pile)
        mark = self.scene.inks.sign(suit) if suit else ""
        if pile == STOCK and plan.can_turn_over(self.position):
            mark = "↻"
        self.brush.space(x, y, self.layout.height, mark, self._look(Spot(pile)), Spot(pile))

    def _cursor(self) -> None:
        if self.scene.cursor in self.canvas.anchors:
            assert self.scene.cursor is not None
            x, y = self.canvas.anchors[self.scene.cursor]
            on_felt = self.canvas.spot_at(x - 1, y) is None
            if on_felt:
                self.canvas.write(x - 1, y, "►", style(GOLD, FELT, True))
            else:
                # Its left is another card's, whose sign must stay in sight.
                folded_here = self.canvas.segments(y, x, 1)[0].text.isalnum()
                x += 2 if folded_here else 0
                self.canvas.write(x, y, "◄" if folded_here else "►", style("#000000", GOLD, True))

    def _banner(self) -> None:
        if not self.scene.banner:
            return
        layout, signs = self.layout, [self.scene.inks.sign(suit) for suit in Suit]
        text = f"  {' '.join(signs)}   {self.scene.banner}   {' '.join(reversed(signs))}  "
        bar, gap = "─" * len(text), " " * len(text)
        spare = int((plan.width_of(layout.field) - 1) * layout.pitch) + layout.width - len(bar) - 2
        x = max(0, layout.field_left + min(spare, spare // 2))
        lines = [f"╭{bar}╮", f"│{gap}│", f"│{text}│", f"│{gap}│", f"╰{bar}╯"]
        for y, line in enumerate(lines, layout.field_top + 1 + layout.height // 3):
            self.canvas.write(x, y, line, style("#1b1b22", GOLD, True))
