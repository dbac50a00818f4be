"""The picture of a position."""

import itertools
import random
import re
from xml.etree import ElementTree

import attrs
import pytest
from tabletop import TINY, every_game, laid, wander

from patience_core import get_variant
from patience_core._drawing.svg import to_svg


def cards_in(position):
    root = ElementTree.fromstring(to_svg(position))
    return [group.get("aria-label") for group in root if group.get("aria-label")]


def corners(position):
    """Find where each face-up card is drawn."""
    root = ElementTree.fromstring(to_svg(position))
    groups = (group for group in root if group.get("aria-label"))
    return {
        group.get("aria-label"): tuple(map(int, re.findall(r"\d+", group.get("transform"))))
        for group in groups
    }


@every_game
def test_the_picture_is_the_same_wherever_the_unseen_cards_lie(variant):
    position = wander(variant, 4).position
    assert to_svg(position) == to_svg(position.view().sample(random.Random(1)))


@every_game
def test_every_face_up_card_of_a_fan_is_drawn_inside_the_picture(variant):
    position = wander(variant, 40).position
    fans = [p.name for p in variant.model.piles if p.fan != "none" and p.spread is None]
    pairs = (pair for p in fans for pair in zip(position[p], position.faces(p), strict=True))
    shown = {str(card) for card, is_up in pairs if is_up}
    assert shown <= set(cards_in(position))
    root = ElementTree.fromstring(to_svg(position))
    for group in (group for group in root if group.get("transform")):
        x, y = map(int, re.findall(r"-?\d+", group.get("transform")))
        assert 0 <= x <= int(root.get("width")) - int(group[0].get("width"))
        assert 0 <= y <= int(root.get("height")) - int(group[0].get("height"))


@pytest.mark.parametrize(("name", "spread"), [("klondike", 3), ("klondike-draw-1", 1)])
def test_a_waste_shows_as_many_cards_as_a_draw_turns(name, spread):
    position = get_variant(name).deal(1).play("draw").play("draw")
    waste = [str(card) for card in position["waste"]]
    assert [card for card in cards_in(position) if card in waste] == waste[-spread:]


def test_a_fan_to_the_right_shows_each_cards_corner_and_never_reaches_the_next():
    drawn = corners(laid("la-belle-lucie", t1="KS QS JS TS 9S 8S 7S 6S 5S", t2="2H"))
    xs, ys = zip(*(drawn[rank + "S"] for rank in "KQJT98765"), strict=True)
    assert len(set(ys)) == 1
    assert all(20 < b - a < 60 for a, b in itertools.pairwise(xs))
    assert drawn["2H"][0] > xs[-1] + 60


def test_a_face_up_card_shows_under_a_face_down_one():
    position = get_variant("stonewall").deal(1)
    shown = [str(card) in cards_in(position) for card in position["t1"]]
    assert shown == [False, True] * 3


def test_a_stock_whose_top_card_plays_shows_only_that():
    position = get_variant("pyramid-pysol").deal(1)
    shown = [card for card in position["stock"] if str(card) in cards_in(position)]
    assert shown == [position["stock"][0]]


def test_a_closed_pile_shows_its_backs():
    position = laid("pileon", t1="7C 7D 7H 7S", t2="8C 8D 8H")
    assert cards_in(position) == ["8C", "8D", "8H"]


def test_a_variants_name_stays_text():
    variant = attrs.evolve(TINY, name="</title><script>&\x00")
    assert ElementTree.fromstring(to_svg(variant.deal(1)))[0].text == "</title><script>&"


def test_a_notebook_shows_the_same_picture():
    position = TINY.deal(1)
    assert position._repr_svg_() == position.export("svg") == to_svg(position)
