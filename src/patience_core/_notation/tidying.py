"""Undoing the habits of typists and their programs, while keeping each card above the next."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from patience_core._notation.laid import LineError
from patience_core._notation.words import CARD, DELIMITER, PICTURE, Line

_COLOUR_CODE: Final = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f\x1a"))
_QUOTES: Final = dict.fromkeys(map(ord, "\"'\u2018\u2019\u201c\u201d"))
_BARS: Final = dict.fromkeys(map(ord, "│┃║"), "|")
_PLAIN: Final = _INVISIBLE | _QUOTES | _BARS
_QUOTED: Final = re.compile(r'"[^"]*"')
_LOOSE_SUIT: Final = re.compile(r"(?<=[0-9atjqk]) (?=[♠-♧](?![0-9atjqk]))", re.IGNORECASE)
_NUMBER_SIGNS: Final = re.compile(r"[\s,;|]*(?:[a-z]{0,12} ?#\d{1,2}(?:[\s,;|]+|$)){3,}", re.I)
_NUMBERED_LABEL: Final = re.compile(r"^(\W{0,4}(?:column|col|pile|cell) ?)#(?=\d)", re.IGNORECASE)
_SUIT_FIRST: Final = re.compile(r"(?<![\w-])([cdhs♠-♧])(1[0-3]|[1-9atjqk])(?![\w:])", re.I)
_RANK_FIRST: Final = re.compile(rf"(?<!\w){CARD}(?!\w)", re.IGNORECASE)
_RUN: Final = re.compile(rf"(?<![\w♠-♧])(?:{CARD}){{2,}}(?![\w♠-♧])", re.IGNORECASE)
_LONGER_THAN_A_WORD: Final = 8
_BRACKETED: Final = re.compile(rf"\[( ?{CARD} ?)\]", re.IGNORECASE)
_EMPTY_BRACKETS: Final = re.compile(r"\[( {1,3})\]")
_LIST: Final = re.compile(r"([^\[\]]*)\[([^\[\]]+)\](,?)")
_CELL_LABEL: Final = re.compile(r"[\s,;|]*c[0-9]+", re.IGNORECASE)
_FIRST_PILE: Final = re.compile(r"[\s,;|]*(?:[tcf]|col(?:umn)? ?|pile ?)1\b(?!:)", re.IGNORECASE)
_COLUMN_NUMBERS: Final = re.compile(
    r"(?=.*c1\b)[\s,;|]*(?:c[0-9]{1,2}\b[\s,;|]*){3,}", re.IGNORECASE
)


def plain(text: str) -> str:
    """Drop a line's quotation marks, and what cannot be seen."""
    text = unicodedata.normalize("NFKC", _COLOUR_CODE.sub("", text))
    if text.count('"') > 2:  # A spreadsheet's cell is one field, whatever it holds.
        text = _QUOTED.sub(lambda cell: DELIMITER.sub(" ", cell[0]), text)
    return _LOOSE_SUIT.sub("", text.translate(_PLAIN)).rstrip()


def tidied(lines: Sequence[Line], *, hides_cards: bool) -> list[Line]:
    """Drop the comments from plain lines, and write every card as its rank and then its suit."""
    kept = [
        Line(_uncommented(text), number)
        for text, number in lines
        if not text.lstrip().startswith("#") or _NUMBER_SIGNS.fullmatch(text)
    ]
    whole = "\n".join(line.text for line in kept)
    if any(len(run) >= _LONGER_THAN_A_WORD for run in _RUN.findall(whole)):
        return [Line(_RUN.sub(_spaced, text), number) for text, number in kept]
    usual = len(_RANK_FIRST.findall(whole)) + len(re.findall(PICTURE, whole))
    if len(_SUIT_FIRST.findall(whole)) > 2 * usual:
        labelled = sum(bool(_FIRST_PILE.match(line.text)) for line in kept) > 1
        kept = [Line(_rank_first(text, labelled), number) for text, number in kept]
    return [_unbracketed(line, hides_cards) if "[" in line.text else line for line in kept]


def _uncommented(text: str) -> str:
    if "#" not in text or _NUMBER_SIGNS.fullmatch(text):
        return text
    return _NUMBERED_LABEL.sub(r"\1", text).partition("#")[0].rstrip()


def _spaced(run: re.Match[str]) -> str:
    """Part cards that were run together."""
    return " ".join(re.findall(CARD, run[0], re.IGNORECASE))


def _rank_first(text: str, labelled: bool) -> str:
    """Turn each card round. `C2` is a cell where lines start with names, or heads a column."""
    if _COLUMN_NUMBERS.fullmatch(text):
        return text
    label = _CELL_LABEL.match(text) if labelled else None
    start = label.end() if label else 0
    return text[:start] + _SUIT_FIRST.sub(r"\2\1", text[start:])


def _unbracketed(line: Line, hides_cards: bool) -> Line:
    text, bracketed = _BRACKETED.subn(r" \1 ", line.text)
    if hides_cards and 0 < bracketed < len(_RANK_FIRST.findall(text)):
        raise LineError(
            line.number,
            "only some cards are in square brackets, which may mean face up or face down. "
            "Write each face-down card as <TD>, and the others as TD.",
        )
    text = _EMPTY_BRACKETS.sub(r"[]\1", text)
    if (whole := _LIST.fullmatch(text)) and _RANK_FIRST.search(whole[2]):
        text = " ".join(whole.groups())
    return Line(text.rstrip(), line.number)
