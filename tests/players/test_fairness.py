"""What holds for every player: it knows only the view, and its games end."""

import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patience_core import (
    IllegalMoveError,
    Move,
    Verdict,
    default_registry,
    get_variant,
    play_out,
    solve,
    variant_names,
)
from patience_core._players import strong
from patience_core.testing import variants

PLAYERS = ["random", "greedy", "strong"]
GAMES = ["australian", "six-by-six-blog", "klondike", "spider-2-suits", "tri-peaks", "canfield"]


def with_unseen_cards_shuffled(position, rng):
    """Shuffle the face-down cards and the stock, without asking the view which they are."""
    counts = {pile: position.face_down(pile) for pile in position.piles}
    counts["stock"] = len(position["stock"])
    cards = [card for pile, count in counts.items() for card in position[pile][:count]]
    rng.shuffle(cards)
    return position.replace(
        {
            pile: (*(cards.pop() for _ in range(n)), *position[pile][n:])
            for pile, n in counts.items()
        }
    )


def fresh_choice(name, position):
    strong._memo.moves = {}
    return default_registry().get_player(name)(position.view(), position.legal_moves())


@pytest.mark.parametrize("player", PLAYERS)
@given(st.sampled_from(GAMES), st.integers(0, 2**32), st.integers(0, 12))
def test_shuffling_the_unseen_cards_does_not_change_the_choice(player, name, deal, steps):
    position = play_out(get_variant(name).deal(deal), "random", max_moves=steps).position
    twin = with_unseen_cards_shuffled(position, random.Random(deal))
    if position.legal_moves():
        assert fresh_choice(player, position) == fresh_choice(player, twin)


@pytest.mark.parametrize("player", PLAYERS)
@settings(max_examples=settings.default.max_examples * 2)
@given(variants(), st.integers(0, 2**32))
def test_a_player_plays_any_variant_and_wins_only_what_is_winnable(player, variant, deal):
    start = variant.deal(deal)
    if play_out(start, player).position.is_won:
        assert solve(start).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("name", variant_names())
def test_the_strong_player_opens_every_shipped_game(name):
    start = get_variant(name).deal(1)
    game = play_out(start, "strong", max_moves=4)
    assert game.history or solve(start).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("name", ["australian", "six-by-six-blog", "klondike"])
def test_the_strong_player_beats_the_greedy_one(name):
    starts = [get_variant(name).deal(deal) for deal in range(1, 31)]
    starts = [s for s in starts if solve(s, max_states=50_000).verdict == "winnable"][:10]
    wins = {p: sum(play_out(s, p).position.is_won for s in starts) for p in ("greedy", "strong")}
    assert wins["strong"] > wins["greedy"]


def test_with_nothing_unseen_the_strong_player_wins_a_winnable_deal():
    assert play_out(get_variant("freecell").deal("ms:617"), "strong").position.is_won


def test_the_strong_player_plays_rules_that_the_engine_cannot():
    game = attrs.evolve(get_variant("thirty-six"), win=lambda position: not position["stock"])
    with pytest.warns(UserWarning, match="strong plays as greedy"):
        assert play_out(game.deal(1), "strong").position.is_won


def test_a_player_who_would_only_ever_draw_is_stopped():
    def drawer(view, moves):
        return next((move for move in moves if move.is_draw), None)

    game = play_out(get_variant("klondike").deal(1), drawer)
    # Eight draws show the stock. With that known, the pass is made once more but for its last draw.
    assert len(game.history) == 8 + 1 + 7


def test_a_player_who_chooses_an_illegal_move_is_named_as_the_cause():
    with pytest.raises(IllegalMoveError, match="the player chose 't1-t2'"):
        play_out(get_variant("six-by-six").deal(7), lambda view, moves: Move.parse("t1-t2"))
