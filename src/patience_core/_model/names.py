"""How a rule names piles: one by one, by their group, or by where they lie from another."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

import attrs

from patience_core._cards import check_number
from patience_core._errors import VariantError, listed, quoted, spanned
from patience_core._model.fields import COSMETIC

MAX_PILES: Final = 128
STOCK: Final = "stock"
WASTE: Final = "waste"
FOUNDATION: Final = "f"
COLUMN: Final = "t"
CELL: Final = "c"
RESERVE: Final = "r"

BASE: Final = "the foundations that share a base rank"
"""Names the foundations whose first card sets the base rank, where that is `DEALT` or `CHOSEN`."""

_GROUP_WORDS: Final = {
    COLUMN: "the columns",
    FOUNDATION: "the foundations",
    CELL: "the cells",
    RESERVE: "the reserve",
    STOCK: "the stock",
    WASTE: "the waste",
    BASE: "the foundations",
}


@attrs.frozen
class Near:
    """The piles of a group that lie so many places to the right of one of them, and below it."""

    offsets: tuple[tuple[int, int], ...]
    text: str = attrs.field(eq=False, metadata=COSMETIC)


Name: TypeAlias = str | Near
Names: TypeAlias = tuple[Name, ...]


def near(right: int, down: int = 0) -> Near:
    """Name the pile so many places to the right of the one in question, and so many rows down.

    >>> near(3).text, near(0, -1).text
    ('the pile 3 to its right', 'the pile above it')
    """
    for steps in (right, down):
        check_number("a distance between piles", steps, -MAX_PILES, MAX_PILES)
    ways = (
        (right, "to its right" if right > 0 else "to its left"),
        (down, "below it" if down > 0 else "above it"),
    )
    words = [way if abs(steps) == 1 else f"{abs(steps)} {way}" for steps, way in ways if steps]
    return Near(((right, down),), f"the pile {listed(words)}" if words else "the pile")


HERE: Final = near(0)
"""Names the pile in question: the one that a clause is on, or that `each` or an effect is at."""
LEFT: Final = near(-1)
"""Names the pile to the left of the one in question."""
ALL_LEFT: Final = Near(tuple((x, 0) for x in range(-MAX_PILES, 0)), "the piles to its left")
"""Names every pile to the left of the one in question, from the start of its row."""
AROUND: Final = Near(
    tuple((x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y),
    "a pile next to it, straight or diagonally",
)
"""Names the piles that touch the one in question, at a side or a corner."""
IN_LINE: Final = Near(
    tuple(offset for n in range(-MAX_PILES, MAX_PILES) if n for offset in ((n, 0), (0, n))),
    "a pile in line with it, across or down",
)
"""Names the other piles of a grid's row and column that the one in question is in."""


def as_names(names: Name | Iterable[Name]) -> Names:
    """Convert a rule's argument, so that one name is as good as several."""
    given = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str) else (names,)
    for name in given:
        if not isinstance(name, str | Near):
            raise VariantError(
                f"{quoted(name)} does not name a pile. Write 't1' for one, or 't' for its group."
            )
    return given


def name_words(names: Sequence[Name], last: str = "and") -> str:
    """Say which piles are named.

    >>> name_words(["t"]), name_words(["r1", "waste"], "or")
    ('the columns', 'r1 or the waste')
    """
    words = []
    for is_pile, alike in itertools.groupby(names, _is_numbered):
        if is_pile:
            piles = list(map(str, alike))
            words += [spanned(piles)] if len(piles) > 3 and last == "and" else piles
        else:
            words += [n.text if isinstance(n, Near) else _group_words(n) for n in alike]
    return listed(words, last)


def is_plural(names: Sequence[Name]) -> bool:
    """Whether the words for some names take a plural verb."""
    return len(names) > 1 or name_words(names).split(" to its")[0].endswith("s")


def _is_numbered(name: Name) -> bool:
    return isinstance(name, str) and name[-1:].isdigit()


def _group_words(group: str) -> str:
    return _GROUP_WORDS.get(group, f"the {group} piles")
