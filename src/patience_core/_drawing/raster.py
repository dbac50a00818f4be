"""A position as pixels. Every picture of one variant has the same size, as a video needs."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator
from typing import Final

from PIL import Image, ImageDraw, ImageFont

from patience_core._cards import Card, Suit
from patience_core._drawing.appearance import Mark, mark_for, rank_label, spread_out
from patience_core._drawing.arrangement import Row, Slot, picture_rows, width_of
from patience_core._drawing.lengths import lengths_of
from patience_core._model.model import Model
from patience_core._model.state import State

_WIDTH: Final = 48
_HEIGHT: Final = 66
_PITCH: Final = 56
_MARGIN: Final = 10
_FACE_STEP: Final = 20
_BACK_STEP: Final = 7
_RIGHT_STEP: Final = 22
_CLOSE_STEP: Final = 13  # A fan to the right has room for its likely length at this step.
_FAN_GAP: Final = 8
_SHINGLE_STEP: Final = 32
_FAN: Final = 300  # The room for the rows of columns to fan in. A longer column closes up.
_LEAST_FAN: Final = 100
_BLOCK: Final = 16  # Video encoders want each side to be a multiple of this.
_FINE: Final = 4  # A card is drawn this many times as large, and shrunk to smooth its edges.

_FELT: Final = "#17603f"
_CHALK: Final = "#a9d3bc"
_FAINT: Final = "#5c9a7c"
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
    model: Model = position.variant.model
    lengths = lengths_of(position.variant)
    widths = {
        name: 1 + (max((dealt - 1) * _RIGHT_STEP, (likely - 1) * _CLOSE_STEP) + _FAN_GAP) / _PITCH
        for name, (dealt, likely) in lengths.items()
        if model[name].fan == "right"
    }
    rows = picture_rows(model, widths)

    def fans_down(row: Row) -> bool:
        piles = (model[slot.pile] for slot in row.slots)
        return any(p.fan == "down" and not p.shingled and lengths[p.name].likely > 1 for p in piles)

    share = max(_FAN // max(sum(map(fans_down, rows)), 1), _LEAST_FAN)
    drawn: list[tuple[Image.Image, int, int]] = []
    top = bottom = _MARGIN
    for row in rows:
        top, room = top + _SHINGLE_STEP if row.overlaps else bottom, share * fans_down(row)
        for slot in row.slots:
            drawn += _pile(position, slot, top, room)
        bottom = top + room + _HEIGHT + _MARGIN
    image = Image.new("RGB", (_whole_blocks(_x(width_of(rows))), _whole_blocks(bottom)), _FELT)
    for card, x, y in drawn:
        image.paste(card, (x, y), card)
    return image


def _x(left: float) -> int:
    return _MARGIN + round(left * _PITCH)


def _whole_blocks(length: int) -> int:
    return -(-length // _BLOCK) * _BLOCK


def _pile(position: State, slot: Slot, y: int, room: int) -> Iterator[tuple[Image.Image, int, int]]:
    """Draw a pile, closed up to fit its slot's width or the `room` below it."""
    pile, cards = position.variant.model[slot.pile], spread_out(position, slot.pile)
    x, to_right = _x(slot.left), pile.fan == "right"
    if not cards and not pile.shingled:
        yield _space(mark_for(position, slot.pile)), x, y
    face_step = _RIGHT_STEP if to_right else _FACE_STEP
    steps = [face_step if card else _BACK_STEP for card in cards[:-1]]
    room = round((slot.width - 1) * _PITCH) - _FAN_GAP if to_right else room
    scale = min(1, room / (sum(steps) or 1))
    for card, along in zip(cards, itertools.accumulate(steps, initial=0), strict=False):
        shift = round(along * scale)
        yield (_card(card), x + shift, y) if to_right else (_card(card), x, y + shift)


def _blank(fill: str | None, outline: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (_WIDTH * _FINE, _HEIGHT * _FINE))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 20, fill, outline, _FINE)
    return image, pen


@functools.cache
def _space(mark: Mark) -> Image.Image:
    image, pen = _blank(None, _CHALK)
    if mark.rank:
        _print_rank(pen, mark.rank, _FAINT)
    if mark.suit:
        _print_suit(pen, mark.suit, (_WIDTH / 2, _HEIGHT / 2 + 2, 1.1), _FAINT)
    if mark.redeal:
        x, y, radius = image.width / 2, image.height / 2, 12 * _FINE
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), None, _FAINT, 3 * _FINE)
    return image.reduce(_FINE)


@functools.cache
def _card(card: Card | None) -> Image.Image:
    image, pen = _blank("#fdfcf7", "#55605a")
    if card is None:
        pen.rounded_rectangle((12, 12, image.width - 13, image.height - 13), 12, "#2c4f9e")
        return image.reduce(_FINE)
    ink = "#c1272d" if card.is_red else "#1b1b1b"
    _print_rank(pen, card.rank, ink)
    for place in ((37, 10, 0.65), (16, 44, 1.2)):
        _print_suit(pen, card.suit, place, ink)
    return image.reduce(_FINE)


def _print_rank(pen: ImageDraw.ImageDraw, rank: int, ink: str) -> None:
    font = ImageFont.load_default(16 * _FINE)
    pen.text((3 * _FINE, 0), rank_label(rank), ink, font, stroke_width=1)


def _print_suit(
    pen: ImageDraw.ImageDraw, suit: Suit, place: tuple[float, float, float], ink: str
) -> None:
    (discs, polygons), (x, y, size) = _PIPS[suit], (length * _FINE for length in place)
    for a, b, r in discs:
        box = x + (a - r) * size, y + (b - r) * size, x + (a + r) * size, y + (b + r) * size
        pen.ellipse(box, ink)
    for corners in polygons:
        pen.polygon([(x + a * size, y + b * size) for a, b in corners], ink)
