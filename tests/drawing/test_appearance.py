"""What an empty pile shows."""

import attrs
import pytest
from tabletop import laid

from patience_core import Foundations, Suit, get_variant
from patience_core._drawing.appearance import Mark, mark_for


@pytest.mark.parametrize(
    ("name", "piles", "pile", "mark"),
    [
        ("klondike", {}, "f3", Mark(1, Suit.HEARTS)),
        ("klondike", {}, "t1", Mark(13)),
        ("freecell", {}, "c1", Mark()),
        ("spider", {}, "f1", Mark(suit=Suit.CLUBS)),
        ("bisley", {}, "f8", Mark(13, Suit.SPADES)),
        ("calculation", {}, "f3", Mark(3)),
        ("sultan", {}, "f2", Mark(1, Suit.HEARTS)),
        ("terrace", {}, "f2", Mark(suit=Suit.DIAMONDS)),
        ("terrace", {"f1": "9C"}, "f2", Mark(9, Suit.DIAMONDS)),
        ("penguin", {"f1": "9C"}, "t1", Mark(8)),
        ("osmosis", {"f1": "7H 2H"}, "f2", Mark(7)),
        ("montana", {"t1": "5H"}, "t2", Mark()),
        ("montana", {"t1": "5H"}, "t14", Mark(2)),
        ("cruel", {"t1": "5H"}, "stock", Mark(redeal=True)),
        ("golf", {"t1": "5H"}, "stock", Mark()),
    ],
)
def test_an_empty_pile_shows_what_starts_it(name, piles, pile, mark):
    assert mark_for(laid(name, **piles), pile) == mark


def test_a_foundation_that_a_plugins_code_judges_promises_no_rank():
    class Anything(Foundations):
        def place(self, position, cards):
            return 0

    variant = attrs.evolve(get_variant("freecell"), foundations=Anything())
    assert mark_for(variant.deal(1), "f1").rank is None
