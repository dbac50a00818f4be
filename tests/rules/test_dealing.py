import pytest
from miniatures import cards, game, shown

from patience_core import (
    ACE,
    ALWAYS,
    DEALT,
    Cells,
    Columns,
    DealError,
    DealPolicy,
    Deck,
    Foundations,
    Hole,
    Numbering,
    Onto,
    ReplaceAces,
    Reserve,
    Rows,
    Spread,
    Staircase,
    StartHome,
    SweepAces,
    ToWaste,
    VariantError,
    get_variant,
    only,
)
from patience_core._model.shuffling import shuffled

ORDER = "2H AH 3H 4H AS 2S 3S 4S"


def dealt(policy, order=ORDER, **rules):
    fixed = Numbering("fixed", lambda number, deck: cards(order))
    variant = game(
        deck=Deck(4, "HS"), deal_policy=policy, stock=ToWaste(), numberings=[fixed], **rules
    )
    return " | ".join(f"{name} {text}" for name, text in shown(variant.deal("fixed:1")).items())


@pytest.mark.parametrize(
    ("policy", "layout"),
    [
        (Rows(2), "t1 2H 4H | t2 AH AS | t3 3H 2S | stock 3S 4S"),
        (Rows(2, face_up=1), "t1 <2H> 4H | t2 <AH> AS | t3 <3H> 2S | stock 3S 4S"),
        (Rows(2, face_up=[2, 0, 1]), "t1 2H 4H | t2 <AH> AS | t3 <3H> 2S | stock 3S 4S"),
        (Spread(), "t1 2H 4H 3S | t2 AH AS 4S | t3 3H 2S"),
        (Spread(4), "t1 2H 4H | t2 AH | t3 3H | stock AS 2S 3S 4S"),
        (Staircase(face_up=1), "t1 2H | t2 <AH> 4H | t3 <3H> <AS> 2S | stock 3S 4S"),
        (Columns([3, 0, 1]), "t1 2H 3H 4H | t3 AH | stock AS 2S 3S 4S"),
        (
            Onto("t2", "t1", cards=3, face_up=2),
            "t1 <4H> AS 2S | t2 <2H> AH 3H | stock 3S 4S",
        ),
        (Onto("t3") + Onto("t2") + Rows(1), "t1 3H | t2 AH 4H | t3 2H AS | stock 2S 3S 4S"),
        (StartHome(only(ACE)) + Rows(2), "t1 2H 2S | t2 3H 3S | t3 4H 4S | f1 AH | f2 AS"),
        (ReplaceAces(Rows(1)), "t1 2H | t2 3H | t3 4H | f1 AH | stock AS 2S 3S 4S"),
        (ReplaceAces(Rows(1)) + Onto("t1"), "t1 2H AS | t2 3H | t3 4H | f1 AH | stock 2S 3S 4S"),
        (SweepAces(Rows(2)), "t1 2H 4H | t3 3H 2S | f1 AH | f2 AS | stock 3S 4S"),
        (SweepAces(Rows(1)) + Rows(1), "t1 2H 4H | t2 AS | t3 3H 2S | f1 AH | stock 3S 4S"),
        (
            SweepAces(Rows(2, face_up=1)),
            "t1 <2H> 4H | t2 AH | t3 <3H> 2S | f2 AS | stock 3S 4S",
        ),
    ],
)
def test_a_policy_lays_the_cards_out_row_by_row(policy, layout):
    assert dealt(policy) == layout


def test_an_ace_that_replaces_an_ace_is_replaced_too():
    layout = dealt(ReplaceAces(Rows(1)), "AH AS 2H 3H 4H 2S 3S 4S")
    assert layout == "t1 2H | t2 3H | t3 4H | f1 AH | f2 AS | stock 2S 3S 4S"


def test_only_an_ace_meant_for_a_column_is_replaced():
    layout = dealt(ReplaceAces(Onto("c1", "r1")), cells=Cells(1), reserve=Reserve())
    assert layout == "c1 2H | r1 AH | stock 3H 4H AS 2S 3S 4S"


def test_two_copies_of_a_card_start_two_foundations():
    variant = game(deck=Deck(2, "S", 2), deal_policy=StartHome(only(ACE)) + Spread())
    assert shown(variant.deal(1)) == {"t1": "2S", "t2": "2S", "f1": "AS", "f2": "AS"}


def test_a_plugin_can_bring_a_deal_policy():
    class ByColour(DealPolicy):
        def deal(self, dealer):
            while len(dealer["t2"]) < 2:
                dealer.deal("t1" if dealer.cards[0].is_red else "t2")

    assert dealt(ByColour()) == "t1 2H AH 3H 4H | t2 AS 2S | stock 3S 4S"


@pytest.mark.parametrize(
    ("policy", "rules", "fault"),
    [
        (Rows(3), {}, "more cards than the 8"),
        (Columns([1, 1]), {}, "for 2 columns, not 3"),
        (Rows(1, face_up=[1]), {}, "for 1 column, not 3"),
        (Onto("c1"), {}, "names the pile 'c1'"),
        (Onto("c1", cards=2), {"cells": Cells(1)}, "a cell holds one"),
        (Onto("f", face_up=0), {}, "face-down card cannot be dealt onto f"),
        (ReplaceAces(Spread(7)), {}, "more cards"),
        (ReplaceAces(Rows(1)), {"foundations": Foundations(2)}, "do not start with aces"),
        (SweepAces(Rows(1)), {"foundations": Foundations(DEALT)}, "do not start with aces"),
        (SweepAces(Rows(1)), {"foundations": Hole(ALWAYS)}, "do not start with aces"),
    ],
)
def test_a_deal_that_cannot_work_fails_when_the_variant_is_made(policy, rules, fault):
    with pytest.raises(VariantError, match=fault):
        game(deck=Deck(4, "HS"), deal_policy=policy, stock=ToWaste(), **rules)


def test_the_shuffle_is_fisher_yates_driven_by_splitmix64():
    # The generator's published first outputs for the seed 1234567.
    outputs = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    outputs += [4593380528125082431, 16408922859458223821]
    expected = list(cards("AH 2H 3H AS 2S 3S"))
    for last, output in zip(range(5, 0, -1), outputs, strict=True):
        other = output % (last + 1)
        expected[last], expected[other] = expected[other], expected[last]
    assert shuffled(1234567, Deck(3, "HS").cards) == expected


@pytest.mark.parametrize("deal", [-1, 2**64, 2**64 + 1, "x", "", 1.0, True, None, "ms:", "other:1"])
def test_a_bad_deal_number_is_refused(deal):
    with pytest.raises(DealError):
        get_variant("six-by-six").deal(deal)


@pytest.mark.parametrize("deal", [0, 2**64 - 1])
def test_a_deal_number_is_the_same_as_text(deal):
    assert game().deal(f" {deal} ") == game().deal(deal)


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        (Onto("f"), "One card goes to its foundation."),
        (Onto("c1", "t1"), "One card goes to each of c1 and t1."),
        (Onto("r1", cards=2), "2 cards go to r1."),
        (Onto("r1", cards=13, face_up=1), "13 cards go to r1, with the last card face up."),
        (Rows(3, face_up=[2, 0]), "Face up are: the last 2 cards in t1; none in t2."),
    ],
)
def test_a_deal_says_what_it_does(policy, words):
    assert policy.describe().endswith(words)


def test_a_deal_of_no_rows_says_that_it_deals_nothing():
    assert Rows(0).describe() == "No card is dealt to the columns."


def test_steps_keep_their_words_when_more_are_added():
    worded = (Rows(1) + Rows(2)).saying("Three rows.")
    assert (worded + Rows(1)).describe() == f"Three rows. {Rows(1).describe()}"
    assert worded + Rows(1) == Rows(1) + Rows(2) + Rows(1)
