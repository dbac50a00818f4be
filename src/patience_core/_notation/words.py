"""The words of a line of position text, however they were typed."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from patience_core._cards import Card, Suit
from patience_core._errors import NotationError, quoted
from patience_core._notation.laid import LaidPile, LineError

# Unicode's playing cards need no space between them.
PICTURE: Final = "[\U0001f0a0-\U0001f0df]"
WORD: Final = re.compile(rf"<{PICTURE}>|{PICTURE}|[^\s,;|\U0001f0a0-\U0001f0df]+")
DELIMITER: Final = re.compile(r"[,;|\t]")
CARD: Final = r"(?:1[0-3]|[1-9atjqk])[cdhs♠-♧]"
"""A pattern for a card with its rank first, in lower case."""

_GAP: Final = re.compile(r"[-–—._]{1,4}|\[\]")
_CARD_LIKE: Final = re.compile(
    rf"<?(?:(?:10|[0-9atjqk])\D|1[1-3][cdhs]|\?\?|{PICTURE})>?", re.IGNORECASE
)
_ALSO_ENGLISH: Final = ("an", "as", "at", "to")
_HIDDEN: Final = ("??", "##", "**", "XX", "xx", "\U0001f0a0")
_NUMBERED_RANKS: Final = {"1": "A", "11": "J", "12": "Q", "13": "K"}
# Each suit has sixteen code points: a back or joker, ace to jack, a knight, the queen and the king.
_PICTURES: Final = {
    chr(0x1F0A0 + 16 * block + rank + (rank > 11)): Card(rank, suit)
    for block, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS))
    for rank in range(1, 14)
}


class Line(NamedTuple):
    """Some text, and the number of the line that it is on."""

    text: str
    number: int

    @property
    def words(self) -> list[str]:
        """The words, whatever parts them."""
        return WORD.findall(self.text)


class Marked(NamedTuple):
    """A card, and whether it is marked as face down."""

    card: Card
    face_down: bool


def is_gap(word: str) -> bool:
    """Whether a word only holds the place of a card."""
    return bool(_GAP.fullmatch(word))


def mostly_cards(words: Sequence[str]) -> bool:
    """Whether words were meant as cards, mistyped or not."""
    likely = [word for word in words if _CARD_LIKE.fullmatch(word) or is_gap(word)]
    telling = sum(word.lower() not in _ALSO_ENGLISH for word in likely)
    return len(likely) == len(words) or 2 * telling >= len(words)


def read_card(word: str, line: int | None) -> Card:
    """Read a card in our notation or another tool's, where ranks may all be numbers."""
    if word in _HIDDEN:
        raise LineError(line, f"{word} hides a card, and a position must name every one.")
    rank = _NUMBERED_RANKS.get(word[:-1])
    try:
        return _PICTURES.get(word) or Card.parse(
            rank + word[-1] if rank and word[-1].upper() in "CDHS" else word
        )
    except NotationError as cause:
        raise LineError(line, str(cause)) from None


def read_marked(word: str, line: int) -> Marked:
    """Read a card, which angle brackets mark as face down."""
    face_down = word.startswith("<") and word.endswith(">")
    if not face_down and ("<" in word or ">" in word):
        raise LineError(line, f"{quoted(word)} is not a card. Write each face-down one as <TD>.")
    return Marked(read_card(word[1:-1] if face_down else word, line), face_down)


def read_cards(line: Line) -> list[Marked]:
    """Read a list of cards, in which a dash stands for none."""
    return [read_marked(word, line.number) for word in line.words if not is_gap(word)]


def laid_pile(name: str, marked: Sequence[Marked], line: int | None) -> LaidPile:
    """Make a pile of cards that are each marked as face down or not."""
    face_down = frozenset(depth for depth, (_, down) in enumerate(marked) if down)
    return LaidPile(name, tuple(card for card, _ in marked), face_down, line)


def read_pile(name: str, line: Line) -> LaidPile:
    """Read a list of cards as one pile."""
    return laid_pile(name, read_cards(line), line.number)
