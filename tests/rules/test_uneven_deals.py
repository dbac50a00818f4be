"""Deals in which the cards decide how long each column is."""

from miniatures import cards, game, shown

from patience_core import Deck, NewColumnAt, Numbering, PlayHome, Rows, SpreadOrHome, ToWaste, only


def dealt(policy, order, **rules):
    stacked = Numbering("stacked", lambda number, deck: cards(order))
    variant = game(deck=Deck(3, "CH"), deal_policy=policy, numberings=[stacked], **rules)
    return variant.deal("stacked:1")


def columns(position):
    return [shown(position).get(name, "") for name in position.variant.columns]


def test_a_card_that_goes_home_in_the_deal_costs_its_column_a_turn():
    position = dealt(SpreadOrHome(), "2H AC 3C 2C AH 3H")
    assert columns(position) == ["2H", "", "3C 3H"]
    assert position.foundations == (cards("AC 2C"), cards("AH"))


def test_a_card_that_is_played_home_as_it_is_dealt_is_replaced():
    position = dealt(PlayHome(Rows(1), replaced=True), "2H 3C AC 2C AH 3H", stock=ToWaste())
    assert columns(position) == ["2H", "3C", "3H"]
    assert position.foundations == (cards("AC 2C"), cards("AH"))


def test_no_card_is_played_home_once_there_is_none_to_replace_it():
    position = dealt(PlayHome(Rows(1), replaced=True), "AC 2C 3C AH 2H 3H", stock=ToWaste())
    assert columns(position) == ["AH", "2H", "3H"]


def test_after_a_row_cards_are_played_home_until_none_can_go():
    position = dealt(PlayHome(Rows(2)), "2C 3H 2H AC 3C AH")
    assert columns(position) == ["", "", ""]


def test_a_face_down_card_is_not_played_home():
    position = dealt(PlayHome(Rows(2, face_up=1)), "AC 2C 2H 3C 3H AH")
    assert position.foundations == ((), cards("AH"))


def test_each_chosen_card_starts_a_column_unless_it_is_the_first_card():
    by_threes = NewColumnAt(only(3))
    assert columns(dealt(by_threes, "2H 3C AC 2C 3H AH")) == ["2H", "3C AC 2C", "3H AH"]
    assert columns(dealt(by_threes, "3C 2H AC 2C 3H AH")) == ["3C 2H AC 2C", "3H AH", ""]


def test_the_last_column_takes_the_rest():
    position = dealt(NewColumnAt(only(2, 3)), "AC 2C 2H 3C AH 3H")
    assert columns(position) == ["AC", "2C", "2H 3C AH 3H"]
