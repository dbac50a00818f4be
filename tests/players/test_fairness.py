"""What holds for every player: it knows only the view, and its games end."""

import itertools
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shipped import THOROUGH

from patience_core import (
    IllegalMoveError,
    Move,
    Verdict,
    default_registry,
    get_variant,
    play_out,
    solve,
)
from patience_core._players import strong
from patience_core.testing import variants

PLAYERS = ["random", "greedy", "strong"]
GAMES = ["australian", "six-by-six-blog", "klondike", "spider-2-suits", "tri-peaks", "canfield"]
GAMES += ["stonewall", "pyramid-pysol", "calculation", "terrace", "aces-up", "osmosis"]


def with_unseen_cards_shuffled(position, rng):
    """Shuffle the face-down cards and the stock, without asking the view which they are."""
    piles = {
        pile: list(zip(cards, position.faces(pile), strict=True))
        for pile, cards in position.piles.items()
    }
    unseen = [card for pile in piles.values() for card, up in pile if not up]
    rng.shuffle(unseen)
    return position.replace(
        {name: [card if up else unseen.pop() for card, up in pile] for name, pile in piles.items()}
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
@pytest.mark.parametrize("name", ["la-belle-lucie", "montana"])
def test_the_seed_changes_nothing_until_the_shuffle_has_been_seen(player, name):
    def until_the_shuffle(seed):
        strong._memo.moves = {}
        game = play_out(attrs.evolve(get_variant(name).deal(2), seed=seed), player, max_moves=60)
        return list(itertools.takewhile(lambda move: not move.is_draw, game.history))

    assert until_the_shuffle(1) == until_the_shuffle(2)


def test_the_strong_player_does_not_give_up_on_a_guess_at_the_seed():
    lucie = get_variant("la-belle-lucie")
    # One fan is left, with its jack buried. Only some shuffles free it.
    piles = {f"f{n}": " ".join(r + s for r in "A23456789TJQK") for n, s in enumerate("CDH", 1)}
    piles |= {"f4": " ".join(r + "S" for r in "A23456789T"), "t1": "JS QS KS", "redeals": 1}
    start = lucie.parse_position("\n".join(f"{name}: {cards}" for name, cards in piles.items()))
    winnable = [bool(solve(attrs.evolve(start, seed=seed)).moves) for seed in range(30)]
    assert not winnable[0]
    assert any(winnable)
    games = [play_out(attrs.evolve(start, seed=seed), "strong") for seed in range(30)]
    assert [game.position.is_won for game in games] == winnable


@pytest.mark.parametrize("name", ["accordion", "pileon", "shamrocks"])
def test_the_strong_player_wins_where_it_can_see_or_freely_draw_every_card(name):
    assert any(play_out(get_variant(name).deal(n), "strong").position.is_won for n in range(1, 4))


def test_a_player_may_call_a_named_foundation_f():
    start = get_variant("bisley").deal(1)
    move = next(move for move in start.legal_moves() if move.target.startswith("f"))
    assert play_out(start, lambda *_: Move(move.source, "f"), max_moves=1).history == (move,)


@pytest.mark.parametrize("player", PLAYERS)
@settings(max_examples=settings.default.max_examples * 2)
@given(variants(), st.integers(0, 2**32))
def test_a_player_plays_any_variant_and_wins_only_what_is_winnable(player, variant, deal):
    start = variant.deal(deal)
    if play_out(start, player).position.is_won:
        assert solve(start).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("name", THOROUGH)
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
