"""Deals that choose cards, or adjust what was dealt."""

import pytest
from miniatures import cards, game, shown

from patience_core import (
    ACE,
    DEALT,
    DOWN,
    KING,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Columns,
    Foundation,
    Foundations,
    NoRepeats,
    Numbering,
    Onto,
    Pull,
    ReplaceAces,
    Reserve,
    Rows,
    SendHome,
    SendTo,
    Sink,
    SplitThree,
    ToWaste,
    VariantError,
    only,
)


def dealt(policy, top, **rules):
    """Deal from a deck that starts with some cards, and goes on in sorted order."""

    def order(number, deck):
        return [*cards(top), *(card for card in deck.cards if card not in cards(top))]

    variant = game(deal_policy=policy, stock=ToWaste(), numberings=Numbering("x", order), **rules)
    piles = shown(variant.deal("x:1"))
    return piles | {"stock": piles["stock"][:5]}


def test_a_pull_takes_the_first_such_cards_from_the_deck():
    piles = dealt(Pull("t3", "t1", cards=only(KING)), "5D KH 6D KC KS")
    assert piles == {"t1": "KC", "t3": "KH", "stock": "5D 6D"}


def test_a_bare_pull_starts_every_foundation():
    homes = [Foundation(5, UP, height=26), Foundation("KH", DOWN, height=26)]
    piles = dealt(Pull(), "KS 5H KH 5D", foundations=homes)
    assert piles == {"f1": "5H", "f2": "KH", "stock": "KS 5D"}


def test_the_first_card_pulled_sets_the_rank_of_the_others():
    piles = dealt(
        Pull("f", "f", "t2"),
        "9H 2C 9C 3C 9S",
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
    )
    assert piles == {"t2": "9S", "f1": "9C", "f3": "9H", "stock": "2C 3C"}


def test_a_king_sinks_by_changing_places_with_the_deepest_other_card():
    piles = dealt(Rows(3) + Sink(only(KING)), "2D 3D KS 4D KC 5D KD KH 6D")
    assert [piles[name] for name in ("t1", "t2", "t3")] == ["KD 4D 2D", "KC KH 3D", "KS 5D 6D"]


def test_cards_that_are_sent_home_leave_from_any_depth():
    piles = dealt(Rows(2) + SendHome(only(ACE)), "AD 3D 4D 5D AC 6D")
    assert piles == {
        "t1": "5D",
        "t2": "3D",
        "t3": "4D 6D",
        "f1": "AC",
        "f2": "AD",
        "stock": "2C 3C",
    }


@pytest.mark.parametrize(("like", "column"), [(SAME_RANK, "5D 9D"), (SAME_SUIT, "5D 5H")])
def test_a_card_like_one_in_its_column_is_passed_over(like, column):
    assert dealt(NoRepeats(Onto("t1", cards=2), like), "5D 5H 9D")["t1"] == column


def test_a_card_goes_to_each_pile_of_a_named_group():
    piles = dealt(Onto("c"), "5D 6D", cells=Cells(2))
    assert piles == {"c1": "5D", "c2": "6D", "stock": "AC 2C"}


def test_a_face_down_card_may_lie_on_a_face_up_one():
    policy = Rows(1) + Rows(1, face_up=0) + Rows(1)
    assert dealt(policy, "9C 2D 3D 8C 4D 5D 7C")["t1"] == "9C <8C> 7C"


def test_a_run_stops_at_a_face_down_card_whatever_lies_under_it():
    variant = game(deal_policy=Rows(1) + Rows(1, face_up=0) + Rows(1), stock=ToWaste())
    rest = " ".join(str(card) for card in variant.deck.cards if card not in cards("9C 8C 7C TD"))
    position = variant.parse_position(f"t1: 9C <8C> 7C\nt2: TD\nstock: {rest}")
    assert position.why_not("t1-t2x3") == "t1 has only 1 face-up card."
    assert position.view()["t1"] == (*cards("9C"), None, *cards("7C"))
    assert shown(position.play("t1-t3").play("t1-t2x2"))["t2"] == "TD 9C 8C"


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        (
            Pull(),
            "For each foundation, a card that starts it is taken out of the deck and put there.",
        ),
        (Pull("t1", cards=only(KING)), "A king is taken out of the deck for t1."),
        (Pull("f", cards=only(1)), "An ace is taken out of the deck for 1 of the foundations."),
        (Sink(only(KING)), "Then a king in a column swaps with the deepest other card under it."),
        (SendHome(only(ACE)), "Then an ace, wherever it lies in a column, goes to a foundation."),
        (Onto("c"), "One card goes to each of the cells."),
        (
            Columns([3] * 17 + [1, 0]),
            "t1 to t17 are dealt 3 cards each and t18 is dealt 1 card, face up.",
        ),
        ((Rows(1) + Rows(1)).saying("Two rows are dealt."), "Two rows are dealt."),
    ],
)
def test_a_deal_says_what_it_does(policy, words):
    assert policy.describe() == words


def test_aces_are_replaced_in_the_named_piles_alone():
    policy = ReplaceAces(Onto("r1", cards=30) + Rows(2), piles="r")
    variant = game(reserve=Reserve(1), stock=ToWaste(), deal_policy=policy)
    deals = [variant.deal(number) for number in range(20)]
    assert all(len(deal["r1"]) == 30 for deal in deals)
    assert not any(card.rank == ACE for deal in deals for card in deal["r1"])
    assert any(card.rank == ACE for deal in deals for column in deal.columns for card in column)


def test_cards_are_sent_to_the_named_piles_in_the_order_of_their_columns():
    piles = dealt(Onto("t2", "t3", cards=2) + SendTo(only("KC", "KH"), ["t1", "t2"]), "KH 5D 6D KC")
    assert [piles[name] for name in ("t1", "t2", "t3")] == ["KH", "5D KC", "6D"]


def test_there_must_be_a_pile_for_each_card_that_is_sent():
    with pytest.raises(VariantError, match="2 cards to move to t1"):
        dealt(Onto("t2", cards=2) + SendTo(only(KING), "t1"), "KH KC")


@pytest.mark.parametrize(
    ("top", "column", "spare"),
    [
        ("KC 2D KH KS 5D 6D", "KC 2D 6D KS", "5D KH"),
        ("KC 2D KH KS 5D KD", "KC 2D 5D KS", "KH KD"),
        ("KC KD KH KS 5D 6D", "KC KD KH KS", "5D 6D"),
    ],
)
def test_the_middle_one_of_just_three_is_swapped_for_another_kind_of_card(top, column, spare):
    policy = Onto("t1", cards=4) + Onto("r1", cards=2) + SplitThree(only(KING), "r1")
    piles = dealt(policy, top, reserve=Reserve())
    assert (piles["t1"], piles["r1"]) == (column, spare)
