"""Hints, ways back, finishes and dead ends are honest."""

import itertools
import random
import threading

import attrs
import pytest
from hypothesis import given
from tabletop import TINY, exact, only_1368, tiny, wander

from patience_core import (
    NEVER,
    NO_CARD,
    SAME_RANK,
    Columns,
    Deal,
    Deck,
    Game,
    Gather,
    GivesWhen,
    Move,
    Onto,
    Redeal,
    Reserve,
    Rotate,
    Rows,
    Shuffle,
    Solution,
    Tableau,
    Variant,
    Verdict,
    each,
    holds,
    is_empty,
)
from patience_core._table import remarks
from patience_core._table.advice import Oracle, WayBack, hint
from patience_core._table.endings import ending_of, finishing_moves, is_dead_end
from patience_core.testing import variants

GOING = threading.Event()
HIDDEN = attrs.evolve(
    TINY,
    tableau=attrs.evolve(TINY.tableau, piles=2, empty=NO_CARD),
    deal_policy=Rows(3, face_up=1),
)
LETTERS = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


def way_back(letters):
    oracle = Oracle(lambda letter, **budget: Solution(LETTERS[letter]))
    return oracle.way_back(letters, GOING)


def test_following_hints_never_comes_back_to_a_position():
    game = Game("freecell", 1)
    for _ in range(60):
        if move := hint(lambda view, moves: moves[-1], game.positions, game.view()):
            game.play(move)
    assert len(set(game.positions)) == len(game.positions) > 10


def test_hints_go_round_a_stock_once_more_when_it_is_known_and_then_stop():
    game = tiny("t1: AH 4H; t2: AS 4S; t3: 2H 2S; stock: 3H 3S")

    def drawer(view, moves):
        return next((move for move in moves if move.is_draw), None)

    while move := hint(drawer, game.positions, game.view()):
        game.play(move)
    assert len(game.history) == 4


@pytest.mark.parametrize(("won", "lost"), [(1, 0), (5, 0), (1, 1), (1, 9), (9, 1), (37, 22)])
def test_the_way_back_is_the_last_winnable_position(won, lost):
    assert way_back("w" * won + "l" * lost) == WayBack(won - 1, 0)


def test_the_way_back_claims_no_more_than_was_proven():
    for won, unknown, lost in itertools.product(range(4), range(8), range(4)):
        if letters := "w" * won + "?" * unknown + "l" * lost:
            way = way_back(letters)
            said = remarks.gone_back(way, len(letters) - 1).text
            assert way.index is None or letters[way.index] == "w"
            assert way.undecided >= unknown
            assert ("unknown" in said) == bool(unknown)
            assert ("even from its start" in said) == (not won and not unknown)


def test_a_search_that_ran_out_of_time_is_given_longer():
    def solver(position, timeout, memory_mb):
        return (
            Solution(Verdict.WINNABLE) if timeout > 5 else Solution(Verdict.UNKNOWN, limit="time")
        )

    assert Oracle(solver).verdict(TINY.deal(1), GOING) is Verdict.WINNABLE


def test_a_saved_game_counts_as_winnable_only_if_its_deal_is():
    oracle, winnable, lost = Oracle(only_1368), Game("six-by-six", 1368), Game("six-by-six", 1)
    assert oracle.winnable_game(winnable.variant, GOING, saved=winnable) is winnable
    assert oracle.winnable_game(lost.variant, GOING, first=1367, saved=lost).deal == 1368


def test_a_dead_end_is_lost_wherever_the_unseen_cards_lie():
    views = [wander(HIDDEN, moves, deal).view() for deal in range(60) for moves in (0, 4, 12)]
    dead = [view for view in views if is_dead_end(view, GOING)]
    assert any(view.sample(random.Random(0)).legal_moves() for view in dead)
    for view, seed in itertools.product(dead, range(3)):
        assert exact(view.sample(random.Random(seed))).verdict is Verdict.UNWINNABLE


def test_a_stock_of_useless_cards_is_a_dead_end_only_once_it_has_been_seen():
    bare = attrs.evolve(TINY, tableau=Tableau(piles=3, build=NEVER))
    game = tiny("t1: AH 4H; t2: AS 4S; t3: 2H 2S; stock: 3H 3S", bare)
    assert not is_dead_end(game.view(), GOING)
    game.play("draw"), game.play("draw"), game.play("draw")
    assert is_dead_end(game.view(), GOING)


def redealt(*effects, redeals=1, ranks=3):
    return Variant(
        "redealt",
        deck=Deck(ranks, "C"),
        tableau=Tableau(1, NEVER, empty=NO_CARD),
        stock=Redeal(effects, redeals),
        deal_policy=Rows(ranks),
    )


def test_nothing_is_foreseen_through_a_shuffle():
    variant = redealt(Gather("t"), Shuffle(), Deal("t", 3))
    for order in itertools.permutations(["AC", "2C", "3C"]):
        view = tiny("t1: " + " ".join(order), variant).view()
        assert not is_dead_end(view, GOING)
        assert bool(finishing_moves(view)) == (order == ("3C", "2C", "AC"))


def test_a_shuffle_that_is_yet_to_come_is_never_a_dead_end():
    # Most shuffles leave the ace buried.
    for redeals, ranks in itertools.product((1, 2), (4, 5, 6)):
        variant = redealt(Gather("t"), Shuffle(), Deal("t", ranks), redeals=redeals, ranks=ranks)
        game = tiny("t1: " + " ".join(map(str, variant.deck.cards)), variant)
        assert not is_dead_end(game.view(), GOING)


@pytest.mark.parametrize(("name", "verb"), [("cruel", "redeal"), ("klondike", "draw")])
def test_a_hint_says_when_a_draw_is_a_redeal(name, verb):
    assert f": {verb}." in remarks.hinted(Game(name, 1).position, Move.parse("draw")).text


def test_a_redeal_that_does_not_shuffle_is_foreseen():
    turning = tiny("t1: AC 3C 2C", redealt(Rotate("t")))
    assert [str(move) for move in finishing_moves(turning.view())] == ["draw", *["t1-f"] * 3]
    idle = tiny("t1: AC 3C 2C", redealt(Gather("t"), Deal("t", 3), redeals="unlimited"))
    assert is_dead_end(idle.view(), GOING)


@pytest.mark.parametrize("name", ["la-belle-lucie", "montana"])
def test_a_hint_does_not_depend_on_the_shuffles_to_come(name):
    position = wander(name, 1).position
    for _ in range(4):
        twins = [attrs.evolve(position, seed=seed) for seed in range(3)]
        (move,) = {hint("strong", [twin], twin.view()) for twin in twins}
        position = position.play(move) if move else position


@pytest.mark.parametrize(
    "variant",
    [
        Variant(
            "won-by-layout",
            deck=Deck(3, "HS"),
            tableau=Tableau(3, SAME_RANK),
            foundations=[],
            deal_policy=Columns([3, 2, 1]),
            win=each("t", holds(link=SAME_RANK)),
        ),
        attrs.evolve(
            HIDDEN,
            name="gated",
            stock=None,
            reserve=Reserve(also=GivesWhen(is_empty("t1") | ~is_empty("f"))),
            deal_policy=Rows(3) + Onto("r1", cards=2),
        ),
    ],
    ids=lambda variant: variant.name,
)
def test_a_dead_end_is_lost_and_a_finish_wins_whatever_the_rules(variant):
    games = [wander(variant, moves, deal) for deal in range(40) for moves in (0, 5)]
    dead = [game for game in games if is_dead_end(game.view(), GOING)]
    assert 0 < len(dead) < len(games)
    assert all(exact(game.position).verdict is Verdict.UNWINNABLE for game in dead)
    for game in games:
        if moves := finishing_moves(game.view()):
            assert [game.play(move) for move in moves][-1].is_won


@given(variants())
def test_what_is_foreseen_from_a_view_holds_in_the_real_game(variant):
    game = wander(variant, 6)
    ending = ending_of(game.view(), GOING)
    if ending.dead_end:
        assert exact(game.position).verdict is Verdict.UNWINNABLE
    if ending.finish:
        assert [game.play(move) for move in ending.finish][-1].is_won


def test_a_finish_wins_and_is_never_offered_while_cards_are_unseen():
    games = [wander(TINY, moves, deal) for deal in range(40) for moves in (0, 6, 20)]
    finishes = [(game, moves) for game in games if (moves := finishing_moves(game.view()))]
    assert finishes
    for game, moves in finishes:
        assert len(game.view().unseen) <= 1
        assert [game.play(move) for move in moves][-1].is_won
