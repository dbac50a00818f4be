"""The ways in which a numbering rearranges a shuffled deck."""

import pickle

import pytest

from patience_core import KING, Card, get_variant, only
from patience_variants._numberings import Copy, ToTop, upside_down

DECK = [Copy(Card.parse(text[:2]), int(text[2])) for text in ("5C1", "KH2", "6C1", "KH1", "KS2")]


@pytest.mark.parametrize(
    ("rearrange", "order"),
    [
        (upside_down, [4, 3, 2, 1, 0]),
        (ToTop(only(KING)), [1, 3, 4, 0, 2]),
        (ToTop(only(KING), pack=1), [3, 0, 1, 2, 4]),
        (ToTop(only(KING), deepest=2), [3, 4, 0, 1, 2]),
    ],
)
def test_a_rearrangement_moves_the_cards_that_it_names(rearrange, order):
    assert rearrange(DECK) == [DECK[place] for place in order]


@pytest.mark.parametrize("name", ["bakers-dozen", "calculation", "sultan"])
def test_a_rearranged_numbering_survives_being_sent_to_a_worker(name):
    game = get_variant(name)
    sent = pickle.loads(pickle.dumps(game))
    assert (sent.deal("pysol:1"), sent.pysol_title) == (game.deal("pysol:1"), game.pysol_title)
