"""What Freecell Solver prints: moves in sentences, and boards in either of its two forms.

With `-p`, a board has a line for each column. Otherwise it pictures the table. In both, a card's
place along its line says which cell, or which column, it is in.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from patience_core._errors import SaveError, quoted
from patience_core._game.transcripts.entries import Board, Meanings, exactly
from patience_core._model.names import FOUNDATION
from patience_core._notation.moves import move_of

Line: TypeAlias = tuple[int, str]
"""A line's number, and its text in lower case."""

_FIELD: Final = 4  # The width of a card's place.
_MOST_FIELDS: Final = 64
_BANNER: Final = re.compile(r"(?:-=){5,40}-")
_NO_SOLUTION: Final = re.compile(r"i could not solve this game\.|iterations count exceeded\.")
_REMARK: Final = re.compile(
    rf"={{4,}}|this game is solve?able\.|{_NO_SOLUTION.pattern}"
    r"|total number of states checked is \d+\.|this scan generated \d+ states\."
)
_PLACE: Final = r"(stack|freecell) ([0-9]{1,2})"
_SENTENCE: Final = re.compile(
    rf"move (?:(?:a|([1-9][0-9]?)) cards? from|(the sequence) on top of) {_PLACE} "
    rf"to (?:{_PLACE}|the foundations)\.?"
)
_HOMES: Final = re.compile(r"(?<!\S)[hcds]-(?:10|[0-9atjqk])(?!\S)")
_CARD: Final = re.compile(r"(?:10|[2-9atjqk])[hcds]")
_LABEL: Final = re.compile(r"\s*(foundations|founds|freecells|fc):")
_WORD: Final = re.compile(r"\S+")


def solution_lines(lines: Sequence[Line]) -> tuple[Sequence[Line], bool]:
    """Drop what comes before a solution, such as a trace. Say also if it has the solver's mark."""
    banners = [n for n, (_, text) in enumerate(lines) if _BANNER.fullmatch(text.strip())]
    if len(banners) > 1:
        raise SaveError(f"line {lines[banners[1]][0]}: a second solution starts. Give one a file.")
    if banners:
        return lines[banners[0] + 1 :], True
    for number, text in lines:
        if _NO_SOLUTION.fullmatch(text.strip()):
            raise SaveError(f"line {number}: Freecell Solver found no solution to replay.")
    return lines, False


def is_remark(text: str) -> bool:
    """Whether a line is a divider, or one of the closing remarks."""
    return _REMARK.fullmatch(text.strip()) is not None


def read_sentence(text: str) -> Meanings | None:
    """Read a line such as `move 2 cards from stack 0 to stack 3`, if it is one."""
    match = _SENTENCE.fullmatch(" ".join(text.split()))
    if match is None:
        return None
    source = _pile(match[3], match[4])
    target = _pile(match[5], match[6]) if match[5] else FOUNDATION
    if match[2]:
        return lambda position: (move_of(source, target, len(position.variant.deck.rank_list)),)
    return exactly(move_of(source, target, int(match[1] or 1)))


def _pile(kind: str, number: str) -> str:
    return f"{'t' if kind == 'stack' else 'c'}{int(number) + 1}"


def board_at(lines: Sequence[Line], start: int) -> tuple[Board, int] | None:
    """Read the board that starts at an index, if one does. Give also the index after it."""
    number, first = lines[start]
    if _LABEL.match(first) or first.lstrip().startswith(":"):
        read, belongs = _by_lines, _is_labelled
    elif _HOMES.search(first):
        read, belongs = _as_pictured, _is_pictured
    else:
        return None
    end, in_columns = start, False
    while end < len(lines) and (end == start or belongs(lines[end][1])):
        text = lines[end][1]
        if in_columns and _HOMES.search(text):
            break
        in_columns = in_columns or text.split()[0] in (":", "--")
        end += 1
    return Board("\n".join(read(lines[start:end])).upper(), number), end


def _is_labelled(text: str) -> bool:
    return bool(_LABEL.match(text)) or text.lstrip().startswith(":")


def _is_pictured(text: str) -> bool:
    words = _HOMES.sub(" ", text).split()
    return all(word in ("--", "---") or _CARD.fullmatch(word) for word in words)


def _by_lines(lines: Sequence[Line]) -> Iterator[str]:
    for number, text in lines:
        label = _LABEL.match(text)
        if label is None or label[1] != "freecells":
            yield text.strip()
        elif cells := text[label.end() :].rstrip():
            # A board that was typed has dashes for gaps. One that was printed has only spaces.
            printed = "-" not in cells and all(
                word.end() % _FIELD == 0 for word in _WORD.finditer(cells)
            )
            yield _cells_line(_fields(number, cells, 0) if printed else cells.split())


def _as_pictured(lines: Sequence[Line]) -> Iterator[str]:
    rule = next((n for n, (_, text) in enumerate(lines) if text.split()[0] == "--"), None)
    if rule is None:
        raise SaveError(f"line {lines[0][0]}: the board has no line of dashes above its columns.")
    edge, width = lines[rule][1].index("-") - 1, len(lines[rule][1].split())
    yield " ".join(["foundations:", *(h for _, text in lines[:rule] for h in _HOMES.findall(text))])
    cells: list[str] = []
    row: list[str] = []
    for number, text in lines[:rule]:
        if text.split()[0] == "---":
            cells += row + [""] * (len(text.split()) - len(row))
            row = []
        else:
            row = _fields(number, _HOMES.sub("", text), edge - 1)
    if any(cells):
        yield _cells_line(cells)
    columns: list[list[str]] = [[] for _ in range(width)]
    for depth, (number, text) in enumerate(lines[rule + 1 :]):
        for n, card in enumerate(_fields(number, text, edge - 1)):
            if card and (n >= width or len(columns[n]) < depth):
                raise _out_of_line(number, card)
            if card:
                columns[n].append(card)
    yield from (" ".join([":", *column]) for column in columns)


def _fields(number: int, text: str, edge: int) -> list[str]:
    """Split a line into places, each of which ends with its card."""
    fields: list[str] = []
    for word in _WORD.finditer(text):
        place, over = divmod(word.end() - edge, _FIELD)
        if over or not len(fields) < place <= _MOST_FIELDS:
            raise _out_of_line(number, word[0])
        fields += [*[""] * (place - 1 - len(fields)), word[0]]
    return fields


def _cells_line(cells: Sequence[str]) -> str:
    return " ".join(["freecells:", *(cell or "-" for cell in cells)])


def _out_of_line(number: int, word: str) -> SaveError:
    return SaveError(
        f"line {number}: {quoted(word.upper())} is out of line with the piles. "
        "Keep the spaces as Freecell Solver prints them."
    )
