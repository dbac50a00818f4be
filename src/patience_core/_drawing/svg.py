"""A position as an SVG picture.

The picture has no ids, style sheets or links, so any number of them can share a page.
"""

from __future__ import annotations

import html
import itertools
from typing import Final

from patience_core._cards import Card, Suit
from patience_core._drawing.appearance import Mark, mark_for, rank_label, spread_out
from patience_core._drawing.arrangement import is_in_tableau, picture_rows, width_of
from patience_core._drawing.lengths import lengths_of
from patience_core._model.model import Model
from patience_core._model.state import State

_WIDTH: Final = 60
_HEIGHT: Final = 84
_PITCH: Final = 70
_MARGIN: Final = 16
_LABEL: Final = 18
_ROW_GAP: Final = 10
_FACE_STEP: Final = 24
_BACK_STEP: Final = 9
_RIGHT_STEP: Final = 26
_SHINGLE_STEP: Final = 42
_FAN_GAP: Final = 12

_FELT: Final = "#17603f"
_CHALK: Final = "#a9d3bc"
_OUTLINE: Final = f'width="{_WIDTH}" height="{_HEIGHT}" rx="6"'
# Suits are paths, 20 units square, since many fonts lack their signs or show them as emoji.
_PIPS: Final = {
    Suit.CLUBS: "M-1.5 3A4.6 4.6 0 1 1-3.6-2.6A4.7 4.7 0 1 1 3.6-2.6A4.6 4.6 0 1 1 1.5 3"
    "Q1.5 8 4 10H-4Q-1.5 8-1.5 3Z",
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    Suit.HEARTS: "M0 10C-3 5-9.5 1-9.5-4.5C-9.5-10-2-11 0-5C2-11 9.5-10 9.5-4.5C9.5 1 3 5 0 10Z",
    Suit.SPADES: "M0-10C3-5 9-2 9 2.5C9 7 3 8 1.2 4Q1.5 8 4 10H-4Q-1.5 8-1.2 4"
    "C-3 8-9 7-9 2.5C-9-2-3-5 0-10Z",
}
_BACK: Final = (
    f'<rect {_OUTLINE} fill="#fdfcf7" stroke="#55605a"/>'
    f'<rect x="3" y="3" width="{_WIDTH - 6}" height="{_HEIGHT - 6}" rx="4" fill="#2c4f9e"/>'
    '<path d="M30 14L49 42L30 70L11 42ZM30 28L39 42L30 56L21 42Z" fill="none" stroke="#9db4e8"/>'
)
_REDEAL: Final = f'<circle cx="30" cy="42" r="13" fill="none" stroke="{_CHALK}" stroke-width="4"/>'


def to_svg(position: State) -> str:
    """Draw a position. Nothing in the text tells which cards are face down or in the stock.

    >>> to_svg(get_variant("klondike").deal(1)).startswith("<svg ")
    True
    """
    variant = position.variant
    rows = picture_rows(variant.model, _widths(position))
    parts, top, bottom = [], 0, _MARGIN // 2
    for row in rows:
        top = top + _SHINGLE_STEP if row.overlaps else bottom
        for slot in row.slots:
            part, end = _pile(position, slot.pile, _x(slot.left), top)
            parts.append(part)
            bottom = max(bottom, end + _ROW_GAP)
    width, height = _x(width_of(rows)) - _PITCH + _WIDTH + _MARGIN, bottom - _ROW_GAP + _MARGIN
    title = html.escape("".join(filter(str.isprintable, variant.name)))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" text-anchor="middle" '
            'font-family="Helvetica, Arial, sans-serif">',
            f"<title>{title}</title>",
            f'<rect width="{width}" height="{height}" rx="10" fill="{_FELT}"/>',
            *filter(None, parts),
            "</svg>\n",
        ]
    )


def _x(left: float) -> int:
    return _MARGIN + round(left * _PITCH)


def _widths(position: State) -> dict[str, float]:
    """Make room for each group's longest fan to the right. A side pile has room to grow, too."""
    model: Model = position.variant.model
    lengths, widths = lengths_of(position.variant), {}
    for group in model.groups.values():
        fans = [pile for n in group if (pile := model.piles[n]).fan == "right"]
        cards = max((len(spread_out(position, pile.name)) for pile in fans), default=0)
        for pile in fans:
            dealt, likely = lengths[pile.name]
            most = max(cards, dealt if is_in_tableau(pile) else likely)
            widths[pile.name] = 1 + ((most - 1) * _RIGHT_STEP + _FAN_GAP) / _PITCH
    return widths


def _pile(position: State, name: str, x: int, top: int) -> tuple[str, int]:
    """Draw a pile, and find where it ends. A pyramid's have no labels, and vanish when empty."""
    pile, cards = position.variant.model[name], spread_out(position, name)
    y = top if pile.shingled else top + _LABEL
    if pile.fan == "right":
        steps = (_RIGHT_STEP if card else _BACK_STEP for card in cards[:-1])
        corners = [(left, y) for left in itertools.accumulate(steps, initial=x)]
    else:
        steps = (_FACE_STEP if card else _BACK_STEP for card in cards[:-1])
        corners = [(x, down) for down in itertools.accumulate(steps, initial=y)]
    drawn = "".join(_card(card, *corner) for card, corner in zip(cards, corners, strict=False))
    if not pile.shingled:
        count = len(position[name])
        is_tallied = count > 1 and (pile.fan == "none" or pile.spread is not None)
        label = _label(f"{name} · {count}" if is_tallied else name, x, top)
        drawn = label + (drawn or _space(mark_for(position, name), x, y))
    return drawn, corners[-1][1] + _HEIGHT


def _label(text: str, x: int, top: int) -> str:
    place = f'x="{x + _WIDTH // 2}" y="{top + _LABEL - 6}"'
    return f'<text {place} font-size="11" fill="{_CHALK}">{html.escape(text)}</text>'


def _space(mark: Mark, x: int, y: int) -> str:
    printed = _pip(mark.suit, _WIDTH // 2, _HEIGHT // 2, 1.3) if mark.suit else ""
    printed += _index(mark.rank) if mark.rank else ""
    printed += _REDEAL * mark.redeal
    return (
        f'<g transform="translate({x} {y})" fill="{_CHALK}" opacity=".45">'
        f'<rect {_OUTLINE} fill="none" stroke="{_CHALK}" stroke-width="1.5"/>{printed}</g>'
    )


def _card(card: Card | None, x: int, y: int) -> str:
    if card is None:
        return f'<g transform="translate({x} {y})">{_BACK}</g>'
    ink = "#c8202f" if card.is_red else "#1b1b22"
    return (
        f'<g transform="translate({x} {y})" fill="{ink}" aria-label="{card}">'
        f'<rect {_OUTLINE} fill="#fdfcf7" stroke="#55605a"/>'
        f"{_index(card.rank)}{_pip(card.suit, 47, 12, 0.7)}{_pip(card.suit, 12, 32, 0.5)}"
        f"{_pip(card.suit, 35, 57, 1.7)}</g>"
    )


def _index(rank: int) -> str:
    return f'<text x="13" y="18" font-size="17" font-weight="bold">{rank_label(rank)}</text>'


def _pip(suit: Suit, x: int, y: int, scale: float) -> str:
    return f'<path transform="translate({x} {y}) scale({scale})" d="{_PIPS[suit]}"/>'
