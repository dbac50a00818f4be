"""Telling which format a position is in."""

import re
from typing import Final
from unicodedata import normalize

from patience_core._errors import quoted
from patience_core._notation import (
    digit_deck,
    fc_solve,
    klondike_solver,
    minimal_klondike,
    solvitaire,
    solvitaire_table,
)
from patience_core._notation.json_text import json_in, loaded
from patience_core._notation.laid import DECK, MAX_POSITION_BYTES, LineError, Reading
from patience_core._notation.rows import DEALT, Direction
from patience_core._notation.shape import Shape
from patience_core._notation.text import read_lines
from patience_core._notation.tidying import plain, tidied
from patience_core._notation.words import Line, read_pile

MAX_LINES: Final = 50_000
_LINE_END: Final = re.compile(r"\r\r\n|\r\n?|[\n\x85\u2028]")
# Each gives `None` for a text that is not its own. A board may follow the deck that it came from.
_PRINTED: Final = (
    minimal_klondike.read_board,
    klondike_solver.read_board,
    fc_solve.read_picture,
    digit_deck.read_deck,
)


def readings_in(text: str, shape: Shape, direction: Direction | None) -> list[Reading]:
    """List the ways to read a position, the likeliest first, or raise `LineError`."""
    if not isinstance(text, str):
        raise LineError(None, f"a position is text, not {quoted(text)}.")
    # Some characters stand for many, and are spelt out before they are read.
    if len(text) > MAX_POSITION_BYTES or len(normalize("NFKC", text)) > MAX_POSITION_BYTES:
        limit = f"{MAX_POSITION_BYTES:,} characters"
        raise LineError(None, f"the text is longer than the limit of {limit}.")
    texts = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a"))
    if len(texts) > MAX_LINES:
        raise LineError(None, f"the text has more lines than the limit of {MAX_LINES:,}.")
    if not texts[-1]:
        texts.pop()
    if (body := json_in(texts)) is not None:
        return _from_json(body, shape)
    lines = [Line(plain(text), number) for number, text in enumerate(texts, 1)]
    if printed := solvitaire_table.read_printed(lines, shape):  # Its `##` is no comment.
        return [printed]
    lines = tidied(lines, hides_cards=shape.hides_cards)
    printed = next(filter(None, (read(lines, shape) for read in _PRINTED)), None)
    return [printed] if printed else read_lines(lines, shape, direction)


def _from_json(text: str, shape: Shape) -> list[Reading]:
    value = loaded(text)
    if isinstance(value, list) and value and all(isinstance(card, str) for card in value):
        deck = read_pile(DECK, Line(" ".join(value), text.count("\n", 0, text.find("[")) + 1))
        return [Reading((deck,), DEALT.format(shape.name))]
    fields = value if isinstance(value, dict) else {}
    if "format" in fields and "moves" in fields:
        raise LineError(None, "this is a saved game, not a position.")
    if not fields.keys().isdisjoint(solvitaire.LAYOUTS):
        return [solvitaire.read_deal(fields, text, shape)]
    if isinstance(ours := fields.get("position"), str):  # As `patience deal --json` writes it.
        lines = [Line(line, number) for number, line in enumerate(ours.split("\n"), 1)]
        return read_lines(lines, shape, None)
    cause = f'a position in JSON is a Solvitaire deal, which has "{solvitaire.COLUMNS}".'
    raise LineError(None, cause)
