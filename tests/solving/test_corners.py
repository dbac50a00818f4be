"""Corners of the rules that random variants seldom reach."""

import attrs
import pytest

from patience_core import (
    COLUMNS_CLEARED,
    DEALT,
    DOWN,
    NEVER,
    NO_CARD,
    ONE_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    DealOnto,
    Deck,
    DrawWhen,
    Foundations,
    Hole,
    Onto,
    Pairs,
    PileKind,
    Piles,
    PositionError,
    Reserve,
    Spread,
    Tableau,
    ToWaste,
    TurnAndPlace,
    TurnsUpWhen,
    Variant,
    VariantError,
    Verdict,
    each,
    get_variant,
    is_empty,
    rank_step,
    runs,
    solve,
)
from patience_core._solving.engine import driver, records
from patience_core._solving.engine.prunings import choosing


def assert_winnable(position):
    assert solve(position, engine="reference").verdict is Verdict.WINNABLE
    assert solve(position, engine="compiled").verdict is Verdict.WINNABLE


def test_a_card_at_home_is_not_taken_for_one_built_on_a_twin():
    tableau = Tableau(2, UP, runs(UP), NO_CARD)
    game = Variant("up", deck=Deck(4, "CD"), tableau=tableau, deal_policy=Spread())
    assert_winnable(game.parse_position("t1: 4D 4C AC 2C\nt2: 3D 3C 2D AD"))


@pytest.mark.parametrize("stock", [None, TurnAndPlace()], ids=["twins", "lenient"])
def test_a_card_in_a_reserve_is_not_taken_for_one_built_on_a_twin(stock):
    game = Variant(
        "reserve",
        deck=Deck(4, "CD"),
        tableau=Tableau(2, DOWN, runs(DOWN), NO_CARD),
        reserve=Reserve(),
        stock=stock,
        deal_policy=Onto("r1", cards=4) + Spread(3 if stock else None),
    )
    assert_winnable(game.deal(96))


def test_a_spent_card_may_hold_a_column_against_a_refill_that_the_stock_feeds():
    game = Variant(
        "fed",
        deck=Deck(3, "CD"),
        tableau=Tableau(1, DOWN, ONE_CARD, NO_CARD, refill="r1"),
        reserve=Reserve(),
        stock=DealOnto("r1", "r1"),
        deal_policy=Spread(1),
    )
    assert_winnable(game.parse_position("t1: AD\nstock: 2D 2C AC 3C 3D"))


def test_cards_dealt_face_down_to_the_stock_are_ordinary_stock_cards():
    game = Variant(
        "hidden",
        deck=Deck(4, "CD"),
        tableau=Tableau(2, DOWN),
        stock=ToWaste(),
        deal_policy=Spread(4) + Onto("stock", cards=4, face_up=0),
    )
    assert_winnable(game.deal(0))


def test_a_deal_that_starts_foundations_at_two_ranks_is_refused():
    with pytest.raises(VariantError, match="out of order"):
        Variant(
            "two",
            deck=Deck(4, "CDH"),
            tableau=Tableau(3, rank_step(-1, wrap=4), ONE_CARD, NO_CARD),
            foundations=Foundations(DEALT, rank_step(1, wrap=4) & SAME_SUIT),
            deal_policy=Onto("f", cards=2) + Spread(),
        )


def test_a_scout_sends_no_card_home_from_a_pile_that_its_split_has_covered():
    tableau = Tableau(4, DOWN, runs(DOWN), overlap=((1,), (0, 5, 9)))
    game = Variant("lap", deck=Deck(8), tableau=tableau, stock=ToWaste(), deal_policy=Spread(16))
    assert solve(game.deal(528), max_states=50_000).limit != "replay"


def test_a_foundation_that_a_plugin_put_out_of_order_is_not_searched():
    start = get_variant("six-by-six").deal(7)
    with pytest.raises(PositionError, match="out of order"):
        solve(start.transfer("t1", "f3"))


def test_cards_may_be_left_in_further_piles_that_are_like_the_columns():
    game = Variant(
        "aside",
        deck=Deck(4, "C"),
        tableau=Tableau(1, DOWN),
        extra_piles=[Piles(1, DOWN)],
        foundations=Hole(UP),
        win=COLUMNS_CLEARED,
        deal_policy=Spread(),
    )
    assert_winnable(game.parse_position("t1: 4C 3C\np1: AC\nf1: 2C"))


def test_redeals_that_a_position_was_given_by_hand_are_used():
    tableau = Tableau(1, NEVER, ONE_CARD, NO_CARD)
    game = Variant(
        "once", tableau=tableau, deal_policy=Spread(1), deck=Deck(4, "C"), stock=ToWaste()
    )
    position = game.parse_position("t1: 4C\nstock: 2C 3C AC")
    assert solve(position, engine="compiled").verdict is Verdict.UNWINNABLE
    assert_winnable(position.replace(redeals=1))


def test_redeals_that_no_draw_can_spend_do_not_turn_the_waste_over():
    @attrs.frozen
    class NeverAgain(ToWaste):
        def lower(self, deck):
            return super().lower(deck)[:1]

    tableau = Tableau(1, NEVER, ONE_CARD, NO_CARD)
    game = Variant(
        "never",
        tableau=tableau,
        deal_policy=Spread(1),
        deck=Deck(4, "C"),
        stock=NeverAgain(redeals=1),
    )
    position = game.parse_position("t1: 4C\nstock: 2C 3C AC")
    assert solve(position, engine="compiled").verdict is Verdict.UNWINNABLE


def guesses_in(position):
    return choosing.guessable(driver.reused.start_at(position).schedule.tables)


def test_a_scout_hides_no_pair_that_a_draw_must_wait_for():
    game = Variant(
        "pairs",
        tableau=Tableau(3, DOWN, runs(DOWN)),
        deal_policy=Spread(6),
        deck=Deck(4),
        foundations=Pairs(SAME_RANK),
        stock=DealOnto(),
        draw_when=DrawWhen.STUCK,
    )
    assert not guesses_in(game.deal(0)) & records.WHOLE_RUNS
    free = attrs.evolve(game, draw_when=DrawWhen.ANY_TIME)
    assert guesses_in(free.deal(0)) & records.WHOLE_RUNS


def test_a_scout_sends_home_no_card_that_waits_to_turn_up():
    @attrs.frozen
    class Waiting(PileKind):
        prefix = "x"
        piles: int = 1

        def lower(self, deck):
            return tuple(map(TurnsUpWhen(is_empty("t1")).lower, super().lower(deck)))

    game = Variant("wait", tableau=Tableau(2, DOWN), deal_policy=Spread(), deck=Deck(4, "CD"))
    assert guesses_in(game.deal(0)) & records.SAFE_HOME
    waiting = attrs.evolve(game, extra_piles=[Waiting()])
    assert not guesses_in(waiting.deal(0)) & records.SAFE_HOME


def test_the_waste_can_be_the_pile_in_question():
    game = Variant(
        "tidy",
        deck=Deck(3, "C"),
        tableau=Tableau(1, NEVER, ONE_CARD, NO_CARD),
        stock=ToWaste(),
        win=each("waste", is_empty()),
        deal_policy=Spread(1),
    )
    position = game.parse_position("t1: 3C\nwaste: AC 2C")
    assert not position.is_won
    assert solve(position, engine="compiled").verdict is Verdict.UNWINNABLE


def test_a_plain_function_is_compiled_like_any_predicate():
    game = get_variant("six-by-six")
    build = lambda card, onto: card.suit == onto.suit and card.rank + 1 == onto.rank  # noqa: E731
    same = attrs.evolve(game, tableau=attrs.evolve(game.tableau, build=build))
    assert solve(same.deal(1368)) == solve(game.deal(1368))
    assert solve(same.deal(1368)).engine == "compiled"
