"""Tables as they are seen, with each pile running down the page."""

import itertools
import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from patience_core._errors import counted
from patience_core._notation.labels import Heading
from patience_core._notation.laid import LaidPile, LineError
from patience_core._notation.words import (
    DELIMITER,
    WORD,
    Line,
    Marked,
    is_gap,
    laid_pile,
    read_marked,
)

_ROOM_FOR_A_CARD: Final = 4
_MARK_GAPS: Final = "Write - for each place in a row that has no card."


class Word(NamedTuple):
    """A word of a row, and where it is: in which field, and at which characters."""

    text: str
    field: int
    span: tuple[int, int]


class Ruler(NamedTuple):
    """Where each pile lies across the page, as far as that is known.

    Attributes:
        piles: The piles from the left.
        fields: The field of each, in a row with commas or the like.
        spans: The characters that each lines up with, in a row with only spaces.
        exact: Whether lining up counts even in a row that shows no hole.
    """

    piles: Sequence[str]
    fields: Sequence[int]
    spans: Sequence[tuple[int, int]]
    exact: bool = False


def words_in(row: Line) -> list[Word]:
    """Find the words of a row."""
    words, field, end = [], 0, 0
    text = row.text if DELIMITER.search(row.text.replace("\t", "")) is None else _untabbed(row)
    for word in WORD.finditer(text):
        field += len(DELIMITER.findall(text, end, word.start()))
        words.append(Word(word[0], field, word.span()))
        end = word.end()
    return words


def _untabbed(row: Line) -> str:
    """Where other marks part the fields, a tab is only padding."""
    return row.text.replace("\t", " ")


def ruler_for(piles: Sequence[str], rows: Sequence[Line], header: Sequence[Heading] = ()) -> Ruler:
    """Find where the piles lie, from the first row if it is full, or else from the header."""
    first = words_in(rows[0])
    full = len(first) == len(piles)
    marks: Sequence[Word | Heading] = first if full else header
    fields = [mark.field for mark in marks]
    if len(set(fields)) < len(piles):
        fields = [heading.field for heading in header]
    if len(set(fields)) < len(piles):
        border = int(_has_border(rows, len(piles)))
        fields = list(range(border, border + len(piles)))
    return Ruler(piles, fields, [mark.span for mark in marks], exact=bool(header) and not full)


def _has_border(rows: Sequence[Line], piles: int) -> bool:
    texts = [row.text.strip() for row in rows]
    bars = max(text.count("|") for text in texts)
    return all(text.startswith("|") for text in texts) and bars >= piles


def is_full(row: Line, piles: int) -> bool:
    """Whether a row shows a place, with or without a card, for each of so many piles."""
    return len(row.words) == piles or len(DELIMITER.findall(row.text)) >= piles - 1 > 0


def placed(row: Line, ruler: Ruler) -> dict[int, list[str]]:
    """Find the cards of a row that lie in each place, counting from 0."""
    words, width = words_in(row), len(ruler.piles)
    fields = {word.field for word in words}
    delimited = bool(DELIMITER.search(row.text))
    if delimited and fields <= set(ruler.fields) and (len(fields) == len(words) or ruler.exact):
        places = [ruler.fields.index(word.field) for word in words]
    elif len(words) == width:
        places = list(range(width))
    elif len(words) > width or (delimited and len(fields) == len(words) and max(fields) > 0):
        raise LineError(row.number, f"the row is wider than the {counted(width, 'column')}.")
    else:
        places = _spaced(words, ruler, row.number)
    cards: dict[int, list[str]] = {}
    for place, word in zip(places, words, strict=True):
        if not is_gap(word.text):
            cards.setdefault(place, []).append(word.text)
    return cards


def _spaced(words: Sequence[Word], ruler: Ruler, line: int) -> list[int]:
    """Place a short row by how it lines up, or from the left if it shows no hole."""
    holes = _has_holes(words, ruler)
    if holes or ruler.exact:
        places = [_under(word, ruler.spans) for word in words]
        found = [place for place in places if place is not None]
        if len(set(found)) == len(words):
            return found
    if holes:
        raise LineError(
            line, f"the spacing does not show which column each card is in. {_MARK_GAPS}"
        )
    return list(range(len(words)))


def _has_holes(words: Sequence[Word], ruler: Ruler) -> bool:
    margin = ruler.spans[0][0] if ruler.spans else 0
    room = min(_ROOM_FOR_A_CARD, 2 + min(len(word.text) for word in words))
    spaces = (after.span[0] - word.span[1] for word, after in itertools.pairwise(words))
    indent = words[0].span[0] - margin
    return indent > (1 if ruler.spans else 2) or any(space >= room for space in spaces)


def _under(word: Word, spans: Sequence[tuple[int, int]]) -> int | None:
    """Find the one place that a word lines up with."""
    start, end = word.span
    over = [n for n, (left, right) in enumerate(spans) if left < end and start < right]
    # A short label may stand over a card's bracket, which has become a space.
    over = over or [n for n, (left, right) in enumerate(spans) if left == end or start == right]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(spans)]
    pitch = min(map(max, steps), default=0)
    if len(over) != 1 or pitch < len(re.sub("[<>]|1(?=0)", "", word.text)) + 1:
        return None
    left, right = spans[over[0]]
    inside = (left <= start and end <= right) or (start <= left and right <= end)
    return over[0] if inside or 3 * abs(start + end - left - right) < 2 * pitch else None


def stacked(
    piles: Sequence[str], rows: Sequence[Line], places: Sequence[dict[int, list[str]]]
) -> list[LaidPile]:
    """Pile up the cards that were placed in each row."""
    columns: list[list[Marked]] = [[] for _ in piles]
    for depth, (row, cards) in enumerate(zip(rows, places, strict=True)):
        for place, words in cards.items():
            if len(columns[place]) < depth:
                card = read_marked(words[0], row.number).card
                raise LineError(
                    row.number, f"{card} is below a gap in {piles[place]}. {_MARK_GAPS}"
                )
            columns[place] += (read_marked(word, row.number) for word in words)
    return [laid_pile(name, cards, None) for name, cards in zip(piles, columns, strict=True)]


def read_table(rows: Sequence[Line], ruler: Ruler) -> list[LaidPile]:
    """Read each pile down the page."""
    return stacked(ruler.piles, rows, [placed(row, ruler) for row in rows])
