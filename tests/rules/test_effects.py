"""Effects: what happens to cards by rule, on a draw or after a move."""

import itertools

import pytest
from miniatures import cards, game, lay, moves, shown

from patience_core import (
    NEVER,
    NO_CARD,
    SAME_RANK,
    UNLIMITED,
    CloseUp,
    Deal,
    DealOnto,
    Draw,
    Gather,
    Pairs,
    Redeal,
    Reserve,
    Rotate,
    Shuffle,
    Spread,
    Tableau,
    ToWaste,
    holds,
    is_empty,
)

COLUMNS = {"t1": "2C 3C 4C", "t2": "5D", "t3": "7H 8H"}


def redealing(*effects, redeals=2, **options):
    return game(stock=Redeal(effects, redeals, **options), deal_policy=Spread())


def after_draw(effect, **piles):
    return shown(lay(game(stock=Draw(effect), reserve=Reserve(2)), **piles).play("draw"))


@pytest.mark.parametrize(
    ("gather", "stock"),
    [
        (Gather("t"), "KS 2C 3C 4C 5D 7H 8H"),
        (Gather("t", reverse=True), "KS 4C 3C 2C 5D 8H 7H"),
        (Gather(["t3", "t1"]), "KS 7H 8H 2C 3C 4C"),
        (Gather("t", where=holds(most=2)), "KS 5D 7H 8H"),
    ],
)
def test_gathered_piles_go_under_the_stock_in_order(gather, stock):
    assert after_draw(gather, **COLUMNS, stock="KS")["stock"] == stock


@pytest.mark.parametrize(
    ("deal", "piles"),
    [
        (Deal(), ["KS 2C", "3C", "4C"]),
        (Deal("t", 2), ["KS 2C 3C", "4C 5C", "6C"]),
        (Deal("t", rounds=2), ["KS 2C 5C", "3C 6C", "4C"]),
        (Deal("t", 2, reverse=True), ["KS 3C 2C", "5C 4C", "6C"]),
        (Deal("t", 2, face_down=True), ["KS <2C> 3C", "<4C> 5C", "6C"]),
        (Deal("t", where=is_empty()), ["KS", "2C", "3C"]),
        (Deal("t", where=is_empty(), most=1), ["KS", "2C", None]),
        (Deal("t", source=("r1", "stock")), ["KS 9D", "8D", "2C"]),
        (Deal(["t3", "t1"]), ["KS 3C", None, "2C"]),
    ],
)
def test_a_deal_lands_where_it_says(deal, piles):
    dealt = after_draw(deal, t1="KS", r1="8D 9D", stock="2C 3C 4C 5C 6C")
    assert [dealt.get(name) for name in ("t1", "t2", "t3")] == piles


def test_a_draw_with_nowhere_to_land_is_refused():
    position = lay(game(stock=Draw(Deal("t", where=is_empty()))), **COLUMNS, stock="KS")
    assert position.why_not("draw") == "there is nowhere to deal a card."


def test_of_several_draws_the_first_that_applies_is_made():
    variant = game(stock=[Draw(Deal("t1"), when=is_empty("t2")), Draw(Deal("t3"))])
    assert shown(lay(variant, stock="KS").play("draw")) == {"t1": "KS"}
    assert shown(lay(variant, t2="5D", stock="KS").play("draw")) == {"t2": "5D", "t3": "KS"}
    assert variant.rules()["Stock"] == (
        "On a draw, when t2 is empty, t1 is dealt 1 card from the stock. "
        "Failing that: On a draw, t3 is dealt 1 card from the stock. There is no redeal."
    )


def test_a_redeal_gathers_and_deals_again_as_often_as_it_is_allowed():
    start = lay(redealing(Gather("t"), Deal("t", rounds=18), redeals=1), **COLUMNS)
    after = start.play("draw")
    assert shown(after) == {"t1": "2C 5D", "t2": "3C 7H", "t3": "4C 8H", "redeals": "0"}
    assert after.why_not("draw") == "there is no redeal left."


def test_a_redeal_comes_after_the_other_draws():
    stock = Redeal([Gather("t1")], 1, after=DealOnto("t1"))
    position = lay(game(stock=stock), t1="2C", stock="KS").play("draw")
    assert shown(position) == {"t1": "2C KS", "redeals": "1"}
    assert shown(position.play("draw")) == {"stock": "2C KS", "redeals": "0"}
    assert "When the stock is empty, a draw is a redeal, which is allowed once." in stock.describe()


def test_a_redeal_waits_on_its_condition():
    variant = redealing(Rotate("t"), when=is_empty("t2"))
    assert lay(variant, **COLUMNS).why_not("draw").startswith("t2 has 1 card. A redeal is allowed")
    assert lay(variant, t1="2C 3C").why_not("draw") is None


def test_a_rotation_brings_each_bottom_card_to_the_top():
    variant = redealing(Rotate("t"), redeals=UNLIMITED)
    after = lay(variant, **COLUMNS).play("draw")
    assert shown(after) == {"t1": "3C 4C 2C", "t2": "5D", "t3": "8H 7H"}
    assert variant.rules()["Stock"] == (
        "A draw is a redeal, which is allowed without limit. "
        "The bottom card of each of the columns moves to its top."
    )


SHUFFLING = redealing(Gather("t"), Shuffle(), Deal("t", 18))


def test_each_shuffle_is_new_and_follows_from_the_deal():
    once, twice = SHUFFLING.deal(1).play("draw"), SHUFFLING.deal(1).play("draw").play("draw")
    other = SHUFFLING.deal(2).play("draw")
    assert once == SHUFFLING.deal(1).play("draw")
    assert len({SHUFFLING.deal(1).columns, once.columns, twice.columns, other.columns}) == 4
    assert sorted(itertools.chain(*once.columns)) == sorted(SHUFFLING.deck.cards)


def test_a_position_read_from_its_text_shuffles_alike():
    start = SHUFFLING.deal(1)
    assert SHUFFLING.parse_position(str(start)).play("draw") == start.play("draw")


def test_a_waste_may_be_shuffled_as_it_is_turned_over():
    waste = "2C 3C 4C 5C 6C 7C 8C 9C TC JC"
    variant = game(stock=ToWaste(redeals=1, shuffles=True))
    stock = lay(variant, waste=waste).play("draw")["stock"]
    assert stock != tuple(sorted(stock)) == cards(waste)
    assert variant.rules()["Stock"].endswith("a draw shuffles the waste into a new one, once.")


def test_the_stocks_next_card_plays_where_the_rules_say_so():
    layout = {"t1": "9C", "t2": "KD", "t3": "KH", "stock": "8D AC"}
    position = lay(game(stock=ToWaste(top_plays=True)), **layout)
    assert moves(position) == "stock-t1 draw"
    assert position.view()["stock"] == (*cards("8D"), None)
    assert moves(position.play("stock-t1")) == "stock-f draw"
    assert position.why_not("t1-stock") == "no card is put on the stock."
    assert "The stock's next card is face up, and plays too." in position.variant.rules()["Stock"]
    assert moves(lay(game(stock=ToWaste()), **layout)) == "draw"


def test_a_card_pairs_with_the_stocks_next_card_and_not_with_its_last():
    still = Tableau(3, NEVER, empty=NO_CARD)
    variant = game(still, foundations=Pairs(SAME_RANK), stock=ToWaste(top_plays=True))
    position = lay(variant, t1="5C", t2="9C", stock="5D 9D")
    assert moves(position) == "t1-stock stock-t1 draw"
    assert moves(lay(variant, t1="5C", stock="5D KD")) == "t1-stock stock-t1 draw"


def test_piles_close_up_after_every_move():
    variant = game(after_move=CloseUp("t"))
    position = lay(variant, t1="AC", t2="5D", t3="<9H> 7H").play("t1-f")
    assert shown(position) == {"t1": "5D", "t2": "<9H> 7H", "f1": "AC"}
    assert variant.rules()["After a move"] == (
        "The cards of the columns close up over the gaps, in their order."
    )


def test_a_draw_that_closes_up_needs_a_gap():
    variant = game(stock=Draw(CloseUp("t")))
    assert shown(lay(variant, t1="5C", t3="9D").play("draw")) == {"t1": "5C", "t2": "9D"}
    assert "draw" not in moves(lay(variant, t1="5C", t2="9D"))


def test_any_pile_refills_from_its_own_source_with_any_number_of_cards():
    refill = Deal("r1", 2, source=("waste", "stock"), where=is_empty())
    variant = game(stock=ToWaste(), reserve=Reserve(), after_move=refill)
    position = lay(variant, r1="AC", waste="5D", stock="6D 7D").play("r1-f")
    assert shown(position) == {"f1": "AC", "r1": "5D 6D", "stock": "7D"}
    assert variant.rules()["After a move"] == (
        "r1, if it is empty, is dealt 2 cards from the waste or else the stock."
    )


def test_what_follows_a_move_follows_the_deal_too_and_goes_on_until_it_is_done():
    variant = game(stock=ToWaste(), after_move=Deal("t", where=holds(most=2)))
    assert [len(column) for column in variant.deal(1).columns] == [3, 3, 3]


def test_an_effect_may_be_given_better_words():
    worded = redealing(Rotate("t").saying("The fans turn."))
    assert worded.rules()["Stock"].endswith("twice. The fans turn.")
    assert worded.fingerprint == redealing(Rotate("t")).fingerprint


def test_an_early_redeal_does_not_wait_for_the_stock_to_run_out():
    filling = Draw(Deal("t", where=is_empty()))
    variant = game(stock=Redeal(Rotate("t"), redeals=1, after=filling, early=True))
    filled = lay(variant, redeals=1, t1="2C 3C", t2="5D", stock="KH KS").play("draw")
    assert (shown(filled)["t3"], filled.redeals) == ("KH", 1)
    redealt = filled.play("draw")
    assert (shown(redealt)["t1"], shown(redealt)["stock"], redealt.redeals) == ("3C 2C", "KS", 0)


@pytest.mark.parametrize("early", [False, True])
def test_the_rules_say_that_a_redeal_waits_for_the_stock_only_if_it_does(early):
    variant = game(stock=Redeal(Rotate("t"), early=early), after_move=Deal(where=is_empty()))
    words = variant.rules()["Stock"]
    assert ("waits until the stock is empty" in words) is not early
