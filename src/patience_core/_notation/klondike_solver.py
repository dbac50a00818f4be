"""The boards that ShootMe's Klondike-Solver prints. Each of its lists starts at the open end."""

import re
from collections.abc import Sequence
from typing import Final

from patience_core._errors import counted
from patience_core._notation.laid import HOME_CARDS, STOCK, WASTE, LaidPile, LineError, Reading
from patience_core._notation.shape import Shape
from patience_core._notation.words import Line, laid_pile, read_cards, read_pile

_COLUMNS: Final = 7
_PILES: Final = 13
_NUMBERED: Final = re.compile(r"\s*([0-9]{1,2}):(.*)")
_FACE_DOWN: Final = re.compile(r"-(\w+)")


def read_board(lines: Sequence[Line], shape: Shape) -> Reading | None:
    """Read the first board: the waste is 0, the columns 1 to 7, the stock 8, foundations 9 on."""
    piles: list[Line] = []
    for text, number in lines:
        match = _NUMBERED.fullmatch(text)
        if match and int(match[1]) == len(piles) < _PILES:
            piles.append(Line(_FACE_DOWN.sub(r" <\1> ", match[2]), number))
        elif text and piles:
            break
    # Other games' columns may be numbered from 0 too.
    if len(piles) < _COLUMNS + 2 or len(piles) == len(shape.columns):
        return None
    if len(shape.columns) != _COLUMNS:
        if len(piles) < _PILES:
            return None
        columns = counted(len(shape.columns), "column")
        raise LineError(None, f"this is a board of Klondike, and {shape.name} has {columns}.")
    waste, *columns_read, stock = piles[: _COLUMNS + 2]
    named = [(WASTE, waste), *zip(shape.columns, columns_read, strict=True)]
    laid = [_from_open_end(name, line) for name, line in named]
    home = [card for line in piles[_COLUMNS + 2 :] for card in read_cards(line)[::-1]]
    laid += [read_pile(STOCK, stock), laid_pile(HOME_CARDS, home, None)]
    how = "as the first board that Klondike-Solver printed"
    return Reading(tuple(pile for pile in laid if pile.cards), how, in_order=True)


def is_talon(line: Line) -> bool:
    """Whether a list has the arrows that `/OUT 1` puts round the stock, after the waste."""
    return "==>" in line.text


def read_talon(line: Line) -> list[LaidPile]:
    """Read such a list."""
    waste, _, stock = line.text.removesuffix("<==").partition("==>")
    turned = _from_open_end(WASTE, Line(waste, line.number))
    return [read_pile(STOCK, Line(stock, line.number)), *([turned] if turned.cards else [])]


def _from_open_end(name: str, line: Line) -> LaidPile:
    return laid_pile(name, read_cards(line)[::-1], line.number)
