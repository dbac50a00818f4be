"""Cards in piles, as read from text and not yet checked against any variant."""

from typing import Final

import attrs

from patience_core._cards import Card
from patience_core._errors import PositionError

MAX_POSITION_BYTES: Final = 256 * 1024
MAX_LAID_PILES: Final = 1000
TOO_MANY_PILES: Final = f"there are more piles than the limit of {MAX_LAID_PILES:,}."

STOCK: Final = "stock"
WASTE: Final = "waste"
# These lists stand for several piles. Which piles those are depends on the variant.
DECK: Final = "the deck"
HOME_CARDS: Final = "foundations"
HOME_TOPS: Final = "foundation tops"
RESERVE_CARDS: Final = "reserve"


@attrs.frozen
class LaidPile:
    """A pile as it was read.

    Attributes:
        name: The pile's name, or that of a list that stands for several.
        cards: From the buried end. The stock and the deck are in drawing order.
        face_down: The depths, from 0, of the cards that are marked so.
        line: Where it was read.
    """

    name: str
    cards: tuple[Card, ...]
    face_down: frozenset[int] = frozenset()
    line: int | None = None


@attrs.frozen
class Reading:
    """One way to understand a text.

    Attributes:
        piles: The piles, in the order of the text.
        how: Tells the user, after the word "read". It is empty if the text names all its piles.
        settled_by: What would ask for this reading, where another fits too.
        redeals: How many are left, if the text says.
        seed: What decides the shuffles, if the text says.
        in_order: Whether the columns were given by their order, and not by name.
        guessed: Whether it stands only if play could give the position.
        favoured: Whether it wins over the others if it fits at all.
        by_default: Whether it is what such rows mean unless they show otherwise. If it fits, and
            none that is favoured does, it wins, and the user is told of any other that fits.
    """

    piles: tuple[LaidPile, ...]
    how: str = ""
    settled_by: str = ""
    redeals: int | None = None
    seed: int | None = None
    in_order: bool = False
    guessed: bool = False
    favoured: bool = False
    by_default: bool = False


def position_error(source: str | None, line: int | None, cause: str) -> PositionError:
    """Make an error that starts with the file and the line, as far as they are known."""
    place = ", ".join(part for part in (source, line and f"line {line}") if part)
    return PositionError(f"{place}: {cause}" if place else cause)


class LineError(Exception):
    """A fault in the text, raised where the name of its source is not at hand."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line
