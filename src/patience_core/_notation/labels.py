"""What people call piles: at the start of a line, or in a header over a table."""

import re
import string
from collections.abc import Sequence
from typing import Final, NamedTuple

from patience_core._errors import counted
from patience_core._notation.laid import DECK, HOME_CARDS, RESERVE_CARDS, STOCK, WASTE, LineError
from patience_core._notation.shape import Shape
from patience_core._notation.words import DELIMITER, WORD, Line, mostly_cards

CELLS: Final = "cells"
COLUMNS: Final = "columns"
SETTINGS: Final = ("format", "redeals", "seed")
_LABELS: Final = {
    **{name: name for name in SETTINGS},
    **dict.fromkeys(("stock", "talon"), STOCK),
    **dict.fromkeys(("waste", "w"), WASTE),
    **dict.fromkeys(("foundations", "foundation", "founds", "hole"), HOME_CARDS),
    **dict.fromkeys(("freecells", "free cells", "fc", "cells"), CELLS),
    **dict.fromkeys(("reserve", "reserves"), RESERVE_CARDS),
    **dict.fromkeys(("tableau", "columns", "cascades", "piles"), COLUMNS),
    **dict.fromkeys(("deck", "deal", "cards"), DECK),
}
_PREFIXES: Final = {
    **dict.fromkeys(("", "t", "col", "column", "pile", "tableau", "cascade", "stack"), "t"),
    **dict.fromkeys(("f", "foundation"), "f"),
    **dict.fromkeys(("c", "cell", "fc", "freecell", "free cell"), "c"),
    **dict.fromkeys(("r", "reserve"), "r"),
}
_NUMBERED: Final = re.compile(r"([a-z]{0,12}|free cell)[ _.-]{0,2}?([0-9]{1,3})")
_COUNTED: Final = re.compile(r"(.*?)[ _.-]*(?<![0-9])([0-9]{1,3})(?:st|nd|rd|th|[.):])?")
_TENS, _UNITS = ("", "x", "xx", "xxx"), ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_SERIES: Final = (
    [tens + units for tens in _TENS for units in _UNITS][1:],
    [*string.ascii_lowercase, *(f"a{letter}" for letter in string.ascii_lowercase)],
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"],
)
# A header with such a word counts the cards of a pile, so it says nothing of the columns.
_DEPTHS: Final = re.compile(r"\b(?:card|row|depth|level|pos|slot|top|bottom|buried|open)")
_LONGEST_LABEL: Final = 40


class Heading(NamedTuple):
    """A label in a header: its pile, its text, and where it is, as a field and as characters."""

    pile: str
    label: str
    field: int
    span: tuple[int, int]


class _Label(NamedTuple):
    text: str
    field: int
    span: tuple[int, int]


def pile_called(label: str) -> str | None:
    """Find our name for a label.

    >>> pile_called("Column 3"), pile_called("Talon"), pile_called("Monday")
    ('t3', 'stock', None)
    """
    label = " ".join(WORD.findall(label.lower()))
    match = _NUMBERED.fullmatch(label)
    if match and match[1] in _PREFIXES:
        return f"{_PREFIXES[match[1]]}{int(match[2])}"
    return _LABELS.get(label)


def read_header(line: Line, shape: Shape) -> list[Heading] | None:
    """Read a line that labels the columns of a table as seen, or return `None` for any other."""
    if len(line.text) > _LONGEST_LABEL * len(shape.piles):
        return None
    delimited = _fields(line.text)
    for labels in (delimited, _spaced(line.text, 1), _spaced(line.text, 2), _mixed(line.text)):
        # The first label may be the corner, over the rows' own numbers.
        for kept in (labels, labels[1:]) if labels and _is_corner(labels[0]) else (labels,):
            if piles := _headed([label.text for label in kept], shape, labels is delimited, line):
                pairs = zip(piles, kept, strict=True)
                return [Heading(pile, *label) for pile, label in pairs]
    return None


def only_counts(header: Sequence[Heading], shape: Shape) -> bool:
    """Whether a header is bare numbers or letters in order, which might count a pile's cards."""
    in_order = tuple(heading.pile for heading in header) == shape.columns
    return in_order and all(re.fullmatch("[0-9]+|[a-z]+", heading.label) for heading in header)


def _is_corner(label: _Label) -> bool:
    return label.text in ("row", "depth", "level", "index", "no", "no.", "n", "line")


def _label(text: str, start: int, end: int) -> _Label:
    field = len(DELIMITER.findall(text, 0, start))
    return _Label(" ".join(text[start:end].lower().split()), field, (start, end))


def _fields(text: str) -> list[_Label]:
    fields = re.finditer(r"[^\s,;|](?:[^,;|\t]*[^\s,;|])?", text)
    return [_label(text, *field.span()) for field in fields]


def _spaced(text: str, size: int) -> list[_Label]:
    """Take the words so many at a time."""
    words = list(WORD.finditer(text))
    ends = zip(words[::size], words[size - 1 :: size], strict=False)
    return [] if len(words) % size else [_label(text, a.start(), b.end()) for a, b in ends]


def _mixed(text: str) -> list[_Label]:
    """Take each word with the number that follows it, if one does."""
    return [_label(text, *found.span()) for found in re.finditer(r"[^\s,;|]+(?: \d+\b)?", text)]


def _headed(labels: Sequence[str], shape: Shape, delimited: bool, line: Line) -> list[str] | None:
    """Name the pile under each label."""
    columns = shape.columns
    if len(labels) < 2 or any(len(t) > _LONGEST_LABEL or _DEPTHS.match(t) for t in labels):
        return None
    named = [pile_called(label) or label for label in labels]
    others = {*shape.piles, HOME_CARDS, RESERVE_CARDS, CELLS}.difference(columns)
    if len(labels) == len(columns) and all(re.fullmatch("c ?[0-9]+", t) for t in labels):
        others = set()  # C is for column.
    rest = [label for label, name in zip(labels, named, strict=True) if name not in others]
    places = _places(rest)
    if len(rest) == len(columns) and places is not None:
        order = [columns[place] for place in places]
    elif len(rest) > 1 and all(_is_column_name(label) for label in rest):
        order = [pile_called(label) or label for label in rest]
        if len(set(order)) < len(order) or not set(order) <= set(columns):
            raise LineError(
                line.number,
                f"the header does not fit the {counted(len(columns), 'column')} of {shape.name}. "
                f"Label each once, from {columns[0]} to {columns[-1]}.",
            )
    elif delimited and len(set(rest)) == len(rest) == len(columns) and _are_plain_words(rest):
        order = list(columns)
    else:
        return None
    left = iter(order)
    return [name if name in others else next(left) for name in named]


def _is_column_name(label: str) -> bool:
    return not label.isdigit() and bool(re.fullmatch("t[0-9]+", pile_called(label) or ""))


def _are_plain_words(labels: Sequence[str]) -> bool:
    """Whether labels are names that give no order, and so run from the left."""
    return not mostly_cards(labels) and not any(re.search("[0-9:]", label) for label in labels)


def _places(labels: Sequence[str]) -> list[int] | None:
    """Number labels from 0, if they are one stem with each step of a series, in any order."""
    counts = [(match[1], int(match[2])) for match in map(_COUNTED.fullmatch, labels) if match]
    ends = [re.split("[ _-](?=[a-z]+$)", f" {label}") for label in labels]
    series = ([(e[0], names.index(e[-1])) for e in ends if e[-1] in names] for names in _SERIES)
    for steps in (counts, *series):
        numbers = [number for _, number in steps]
        if len(steps) == len(labels) and len({stem for stem, _ in steps}) == 1:
            places = [number - min(numbers) for number in numbers]
            if sorted(places) == list(range(len(places))):
                return places
    return None
