"""A variant is checked when made, says its own rules, and travels to other processes."""

import pickle
import subprocess
import sys

import attrs
import cloudpickle
import pytest
from miniatures import game

from patience_core import (
    ANY_GROUP,
    COLUMNS_CLEARED,
    DEALT,
    DOWN,
    KING,
    SAME_SUIT,
    UNLIMITED,
    Cells,
    Columns,
    DealOnto,
    Deck,
    DrawWhen,
    Foundations,
    Onto,
    PileKind,
    Reserve,
    Rows,
    Spread,
    StockPolicy,
    Tableau,
    ToWaste,
    TurnAndPlace,
    VariantError,
    get_variant,
    only,
    runs,
)


@attrs.frozen
class Listy(StockPolicy):
    piles: list

    def draw(self, position):
        return position


class Impostor(PileKind):
    prefix, piles = "c", 1


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        ({"deal_policy": Rows(18)}, "more cards than the 52"),
        ({"deal_policy": Rows(17)}, "leaves 1 card over"),
        ({"stock": DealOnto("t4")}, "names the pile 't4', which is not there"),
        ({"stock": TurnAndPlace("t4")}, "names the pile 't4', which is not there"),
        ({"stock": TurnAndPlace("f1")}, "must go on a column"),
        ({"stock": ToWaste}, "stock must be a StockPolicy"),
        ({"stock": Listy([])}, "must be hashable"),
        ({"tableau": Tableau(3, DOWN, refill="r1")}, "names the pile 'r1'"),
        ({"tableau": Tableau(3, DOWN, refill="t1")}, "cannot be refilled from a column"),
        ({"draw_when": DrawWhen.STUCK}, "no stock to draw from"),
        ({"deck": Deck(4), "foundations": Foundations(5)}, "rank 5, which the deck lacks"),
        ({"foundations": Foundations(DEALT)}, "all are empty"),
        ({"extra_piles": [Impostor()]}, "that no other kind of pile uses"),
        ({"win": "always"}, "must be a WinCondition"),
    ],
)
def test_rules_that_do_not_fit_together_fail_at_once(rules, fault):
    with pytest.raises(VariantError, match=fault):
        game(**rules)


@pytest.mark.parametrize(
    ("make", "low", "high"),
    [
        (lambda n: Tableau(n, DOWN), 1, 128),
        (Cells, 1, 128),
        (Reserve, 1, 128),
        (ToWaste, 1, 52),
        (lambda n: ToWaste(redeals=n), 0, 99),
        (Foundations, 1, 13),
        (Deck, 1, 13),
        (lambda n: Deck(copies=n), 1, 8),
        (Rows, 0, 416),
        (Spread, 1, 416),
        (lambda n: Columns([n]), 0, 416),
        (lambda n: Rows(1, face_up=n), 0, 416),
        (lambda n: Onto("t1", cards=n), 1, 416),
        (lambda n: Onto("t1", face_up=n), 0, 416),
    ],
)
def test_a_number_must_be_whole_and_within_its_limits(make, low, high):
    assert make(low) != make(high)
    for number in (low - 1, high + 1, 1.0, True):
        with pytest.raises(VariantError, match=f"whole number from {low} to {high}"):
            make(number)


@pytest.mark.parametrize(
    ("options", "fault"), [({"lift": DOWN}, "runs"), ({"overlap": [[0, 2]]}, "places 2 piles")]
)
def test_a_tableau_checks_its_own_parts(options, fault):
    with pytest.raises(VariantError, match=fault):
        Tableau(3, DOWN, **options)


@pytest.mark.parametrize(
    ("rules", "topic", "words"),
    [
        ({"tableau": Tableau(3, DOWN & SAME_SUIT)}, "Building", "down by suit"),
        ({"tableau": Tableau(3, DOWN, stops_at_base=True)}, "Building", "Nothing builds on"),
        ({"tableau": Tableau(3, DOWN)}, "Moving", "one at a time"),
        ({"tableau": Tableau(3, DOWN, ANY_GROUP)}, "Moving", "in order or not"),
        ({"tableau": Tableau(3, DOWN, runs(DOWN & SAME_SUIT))}, "Moving", "run built down by suit"),
        ({"tableau": Tableau(3, DOWN)}, "Spaces", "takes any card."),
        ({}, "Spaces", "takes any card or group."),
        ({"tableau": Tableau(3, DOWN, ANY_GROUP, only(KING))}, "Spaces", "only a king, or a group"),
        ({"tableau": Tableau(3, DOWN, refill="stock"), "stock": ToWaste()}, "Spaces", "the stock"),
        ({"tableau": Tableau(3, DOWN, overlap=[[1], [0, 2]])}, "Columns", "rows of 1 and 2"),
        ({"foundations": Foundations(KING, DOWN)}, "Foundations", "down in any suit from a king"),
        ({"foundations": Foundations(take_back=True)}, "Foundations", "may come back"),
        ({"deck": Deck(copies=2)}, "Foundations", "8 foundations"),
        ({"stock": ToWaste(3, UNLIMITED)}, "Stock", "3 cards"),
        ({"stock": ToWaste(3, UNLIMITED)}, "Stock", "without limit"),
        ({"stock": ToWaste(redeals=1)}, "Stock", "once"),
        ({"stock": ToWaste(redeals=2)}, "Stock", "twice"),
        ({"stock": ToWaste()}, "Stock", "no redeal"),
        ({"stock": DealOnto("t2")}, "Stock", "card on t2,"),
        ({"stock": DealOnto("t1", "t2")}, "Stock", "each of t1 and t2"),
        ({"stock": DealOnto()}, "Stock", "every column"),
        ({"stock": ToWaste(), "deal_policy": Rows(4, face_up=1)}, "Deal", "the last card of each"),
        ({"stock": ToWaste(), "deal_policy": Rows(4, face_up=0)}, "Deal", "4 cards, face down."),
        ({"stock": ToWaste(), "deal_policy": Rows(4)}, "Deal", "4 cards, face up."),
        ({"cells": Cells(2)}, "Cells", "2 cells"),
        ({"win": COLUMNS_CLEARED}, "Winning", "every column is empty"),
    ],
)
def test_the_rules_in_english_follow_the_values(rules, topic, words):
    assert words in game(**rules).rules()[topic]


def test_a_variant_with_a_lambda_pickles_with_its_positions():
    variant = game(Tableau(3, lambda card, onto: card.rank < onto.rank, empty=lambda c: c.is_red))
    position = variant.deal(5)
    moves = position.legal_moves()
    again = pickle.loads(pickle.dumps(position))
    assert (again, hash(again), again.legal_moves()) == (position, hash(position), moves)


def test_rules_typed_in_a_notebook_reach_another_process():
    class Skip(StockPolicy):
        def draw(self, position):
            return position.transfer("stock", "t2", 2)

    variant = attrs.evolve(get_variant("six-by-six"), stock=Skip(), win=lambda p: len(p["t2"]) == 8)
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).play('draw').is_won)"
    sent = cloudpickle.dumps(variant.deal(1))
    assert subprocess.check_output([sys.executable, "-c", program], input=sent).strip() == b"True"
