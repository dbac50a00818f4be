"""A position as pixels. Every picture of one variant has the same size, as a video needs."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from patience_core._cards import Card, Suit
from patience_core._drawing import plan
from patience_core._model.names import WASTE
from patience_core._model.state import State

_WIDTH: Final = 48
_HEIGHT: Final = 66
_PITCH: Final = 56
_MARGIN: Final = 10
_FACE_STEP: Final = 20
_BACK_STEP: Final = 7
_WASTE_STEP: Final = 22
_SHINGLE_STEP: Final = 32
_FAN: Final = 300  # The room for the rows of columns to fan in. A longer column closes up.
_LEAST_FAN: Final = 100
_MOST_ACROSS: Final = 13
_BLOCK: Final = 16  # Video encoders want each side to be a multiple of this.
_FINE: Final = 4  # A card is drawn this many times as large, and shrunk to smooth its edges.

_FELT: Final = "#17603f"
_CHALK: Final = "#a9d3bc"
# Each suit, in a square from -10 to 10: its discs as (x, y, radius), and its polygons.
_STEM: Final = ((0, 0), (4, 10), (-4, 10))
_PIPS: Final[dict[Suit, tuple[list[tuple[int, int, int]], list[tuple[tuple[int, int], ...]]]]] = {
    Suit.CLUBS: ([(0, -5, 5), (-5, 2, 5), (5, 2, 5)], [_STEM]),
    Suit.DIAMONDS: ([], [((0, -10), (8, 0), (0, 10), (-8, 0))]),
    Suit.HEARTS: ([(-4, -4, 5), (4, -4, 5)], [((-8, -1), (0, -4), (8, -1), (0, 10))]),
    Suit.SPADES: ([(-4, 2, 5), (4, 2, 5)], [((-8, -1), (0, -10), (8, -1), (0, 3)), _STEM]),
}


def to_image(position: State) -> Image.Image:
    """Draw a position. Nothing in it tells which cards are face down or in the stock."""
    variant = position.variant
    field = plan.field_rows(variant, _MOST_ACROSS)
    yard = plan.yard_rows(
        variant, max(plan.width_of(field), min(plan.yard_width(variant), _MOST_ACROSS))
    )
    across = plan.width_of((*yard, *field))
    drawn: list[tuple[Image.Image, int, int]] = []
    top = _MARGIN
    for row in yard:
        for slot in row.slots:
            drawn += _squared(position, slot.pile, _x(slot.left), top)
        top += _HEIGHT + _MARGIN
    indent, bottom = (across - plan.width_of(field)) / 2, top
    for row in field:
        top, room = (top, 0) if row.shingled else (bottom, max(_FAN // len(field), _LEAST_FAN))
        for slot in row.slots:
            if position[slot.pile] or not row.shingled:
                drawn += _fanned(position, slot.pile, _x(indent + slot.left), top, room)
        top, bottom = top + _SHINGLE_STEP, top + room + _HEIGHT + _MARGIN
    image = Image.new("RGB", (_whole_blocks(_x(across)), _whole_blocks(bottom)), _FELT)
    for card, x, y in drawn:
        image.paste(card, (x, y), card)
    return image


def _x(left: float) -> int:
    return _MARGIN + round(left * _PITCH)


def _whole_blocks(length: int) -> int:
    return -(-length // _BLOCK) * _BLOCK


def _squared(position: State, pile: str, x: int, y: int) -> Iterator[tuple[Image.Image, int, int]]:
    cards = plan.faces(position, pile)
    yield _space(), x, y
    for n, card in enumerate(
        cards[-(plan.waste_shown(position.variant) if pile == WASTE else 1) :]
    ):
        yield _card(card), x + n * _WASTE_STEP, y


def _fanned(
    position: State, pile: str, x: int, y: int, room: int
) -> Iterator[tuple[Image.Image, int, int]]:
    cards = plan.faces(position, pile)
    steps = [_FACE_STEP if card else _BACK_STEP for card in cards[:-1]]
    scale = min(1, room / (sum(steps) or 1))
    yield _space(), x, y
    for card, down in zip(cards, itertools.accumulate(steps, initial=0), strict=False):
        yield _card(card), x, y + round(down * scale)


def _blank(fill: str | None, outline: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (_WIDTH * _FINE, _HEIGHT * _FINE))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 20, fill, outline, _FINE)
    return image, pen


@functools.cache
def _space() -> Image.Image:
    return _blank(None, _CHALK)[0].reduce(_FINE)


@functools.cache
def _card(card: Card | None) -> Image.Image:
    image, pen = _blank("#fdfcf7", "#55605a")
    if card is None:
        pen.rounded_rectangle((12, 12, image.width - 13, image.height - 13), 12, "#2c4f9e")
        return image.reduce(_FINE)
    ink = "#c1272d" if card.is_red else "#1b1b1b"
    font = ImageFont.load_default(16 * _FINE)
    pen.text((3 * _FINE, 0), plan.rank_label(card), ink, font, stroke_width=1)
    discs, polygons = _PIPS[card.suit]
    for x, y, size in ((37, 10, 0.65), (16, 44, 1.2)):
        x, y, size = x * _FINE, y * _FINE, size * _FINE
        for a, b, r in discs:
            box = x + (a - r) * size, y + (b - r) * size, x + (a + r) * size, y + (b + r) * size
            pen.ellipse(box, ink)
        for corners in polygons:
            pen.polygon([(x + a * size, y + b * size) for a, b in corners], ink)
    return image.reduce(_FINE)
