"""The Gymnasium environment."""

import random
import warnings

import attrs
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from laying_out import laid
from shipped import THOROUGH
from tabletop import SHELVED, TINY, tiny, won_golf

from patience_core import IllegalMoveError, PatienceError, get_variant
from patience_core.gym import EMPTY, ENV_ID, UNSEEN, PatienceEnv

GAMES = [*map(get_variant, THOROUGH), get_variant("klondike+take-back"), SHELVED]
every_game = pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)


@every_game
def test_gymnasiums_checker_passes_with_no_warning(variant):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ENV_ID, variant=variant, render_mode="ansi").unwrapped)


@every_game
def test_the_mask_is_the_legal_moves(variant):
    env = PatienceEnv(variant, max_steps=60)
    env.action_space.seed(1)
    (observation, info), done = env.reset(seed=1), False
    while not done and info["action_mask"].any():
        allowed = {env.moves[action] for action in np.flatnonzero(env.action_masks())}
        assert allowed == set(env.game.position.legal_moves())
        assert observation in env.observation_space
        observation, _, *ends, info = env.step(env.action_space.sample(info["action_mask"]))
        assert info["refusal"] == ""
        done = any(ends)


@pytest.mark.parametrize(
    ("name", "move"),
    [("spider", "t1-fx13"), ("klondike", "t1-t2x13"), ("yukon", "t1-t2x52"), ("beehive", "t1-fx4")],
)
def test_the_longest_moves_have_actions(name, move):
    env = PatienceEnv(name)
    assert str(env.moves[env.action_of(move)]) == move


def test_a_move_that_the_rules_never_allow_has_no_action():
    assert len(PatienceEnv("golf").moves) == 7 + 1
    with pytest.raises(IllegalMoveError, match="never legal"):
        PatienceEnv("klondike").action_of("t1-t2x14")


@pytest.mark.parametrize(
    "name", ["klondike", "spider", "six-by-six", "tri-peaks", "stonewall", "pyramid-pysol"]
)
def test_nothing_that_an_agent_is_given_depends_on_unseen_cards(name):
    env = PatienceEnv(name, render_mode="ansi")
    position = env.variant.deal(1)
    other = position.view().sample(random.Random(1))
    assert other != position
    given = [(env.reset(options={"position": p}), env.render()) for p in (position, other)]
    assert data_equivalence(*given, exact=True)


def test_an_observation_has_a_row_for_each_pile():
    position = tiny("t1: <AH> 4S; t2: AS 2S 3S; t3: 4H; stock: 2H 3H").start
    observation, _ = PatienceEnv(TINY).reset(options={"position": position})
    rows = dict(zip(TINY.pile_names, observation["piles"].tolist(), strict=True))
    assert rows["t1"] == [UNSEEN, 39 + 4, *[EMPTY] * 6]
    assert rows["stock"] == [UNSEEN, UNSEEN, *[EMPTY] * 6]
    assert observation["redeals"].tolist() == [-1]


def test_a_seed_repeats_its_deals_and_a_deal_can_be_chosen():
    def deals(seed):
        env.reset(seed=seed)
        first = env.game.deal
        env.reset()
        return first, env.game.deal

    env = PatienceEnv("freecell")
    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 4
    env.reset(options={"deal": "ms:617"})
    assert env.game.start == get_variant("freecell").deal("ms:617")


@pytest.mark.parametrize("reward", ["win", "cards"])
def test_a_win_terminates_and_earns_one_in_all(reward):
    moves = won_golf().history
    env = PatienceEnv("golf", reward=reward, max_steps=len(moves))
    env.reset(options={"deal": won_golf().deal})
    _, rewards, terminated, truncated, infos = zip(
        *(env.step(env.action_of(move)) for move in moves), strict=True
    )
    assert sum(rewards) == pytest.approx(1)
    assert rewards[0] == pytest.approx(0 if reward == "win" else 1 / 52)
    assert (terminated.index(True), any(truncated)) == (len(moves) - 1, False)
    assert infos[-1]["is_success"]


def test_running_out_of_moves_terminates_with_nothing():
    env = PatienceEnv("golf")
    _, info = env.reset(options={"deal": 1})
    while info["action_mask"].any():
        _, reward, terminated, _, info = env.step(info["action_mask"].nonzero()[0][-1])
    assert (reward, terminated, info["is_success"]) == (0, True, False)


def test_a_masked_action_changes_nothing_but_counts_towards_truncation():
    env = PatienceEnv("six-by-six", max_steps=2)
    start, _ = env.reset(options={"deal": 7})
    for last in (False, True):
        observation, reward, terminated, truncated, info = env.step(env.action_of("t1-t2"))
        assert data_equivalence(observation, start)
        assert (reward, terminated, truncated) == (0, False, last)
        assert info["refusal"].startswith("6H cannot go on 3D.")


def test_vector_environments_stack_their_masks():
    envs = gymnasium.make_vec(ENV_ID, num_envs=2, variant="golf")
    envs.reset(seed=1)
    *_, info = envs.step(np.array([7, 0]))
    assert info["action_mask"].shape == (2, 8)


@pytest.mark.parametrize("action", [-1, 8, 1.0, "draw", None])
def test_an_action_outside_the_space_is_an_error(action):
    env = PatienceEnv("golf")
    env.reset(seed=1)
    with pytest.raises(PatienceError, match="from 0 to 7"):
        env.step(action)


def test_bad_settings_are_refused():
    for settings in ({"reward": "wins"}, {"max_steps": 0}, {"render_mode": "human"}):
        with pytest.raises(PatienceError):
            PatienceEnv("golf", **settings)
    with pytest.raises(PatienceError, match="Did you mean 'deal'"):
        PatienceEnv("golf").reset(options={"deals": 1})
    with pytest.raises(gymnasium.error.ResetNeeded):
        PatienceEnv("golf").step(0)


@every_game
def test_pictures_keep_one_size_and_show_nothing_unseen(variant):
    env = gymnasium.make(ENV_ID, variant=variant, render_mode="rgb_array")
    _, info = env.reset(seed=1)
    first, start = env.render(), env.unwrapped.game.start
    env.step(info["action_mask"].nonzero()[0][0])
    second = env.render()
    assert (first.dtype, first.shape[2], second.shape) == (np.uint8, 3, first.shape)
    assert (first != second).any()
    env.reset(options={"position": start.view().sample(random.Random(1))})
    assert (env.render() == first).all()


@pytest.mark.parametrize(
    ("limits", "last"),
    [
        ({}, 1000),
        ({"max_episode_steps": 1200}, 1200),
        ({"max_episode_steps": 5}, 5),
        ({"max_episode_steps": -1}, None),
        ({"max_steps": np.int64(1200)}, 1200),
        ({"max_steps": None}, None),
        ({"max_steps": 7, "max_episode_steps": 1200}, 7),
    ],
)
def test_an_episode_is_truncated_at_the_limit_that_was_asked_for(limits, last):
    env = gymnasium.make(ENV_ID, variant="six-by-six", **limits)
    env.reset(options={"deal": 7})
    masked = env.unwrapped.action_of("t1-t2")
    assert next((n for n in range(1, 1300) if env.step(masked)[3]), None) == last


def test_the_limit_survives_a_spec_and_a_vector_environment():
    spec = gymnasium.make(ENV_ID, variant="six-by-six", max_episode_steps=1001).spec
    vector = gymnasium.make_vec(ENV_ID, variant="six-by-six", max_episode_steps=1001)
    for env in (gymnasium.make(spec), vector.envs[0]):
        env.reset(options={"deal": 7})
        masked = env.unwrapped.action_of("t1-t2")
        assert [env.step(masked)[3] for _ in range(1001)].index(True) == 1000


def test_a_random_deal_always_has_a_first_move():
    env = PatienceEnv("black-hole")
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(45, 55))
    with pytest.raises(PatienceError, match=r"none of 1,000 random deals"):
        PatienceEnv(attrs.evolve(TINY, win=lambda position: True)).reset()


def test_a_named_foundation_has_its_own_actions_and_f_is_the_first_that_takes_the_card():
    env = PatienceEnv("calculation")
    position = laid("calculation", "stock", waste="4H", f1="AC", f2="2C", f3="3C", f4="4C")
    env.reset(options={"position": position})
    assert str(env.moves[env.action_of("w-f")]) == "w-f2"
    assert env.action_of("w-f1") != env.action_of("w-f2")
    with pytest.raises(IllegalMoveError, match="Name the foundation"):
        env.action_of("t1-f")


def test_no_action_moves_more_cards_than_a_pile_holds():
    assert len(PatienceEnv("pileon").moves) == 15 * 14 * 4


def test_in_a_game_that_is_won_by_layout_cards_rewards_add_up_to_1():
    env = PatienceEnv("aces-up", reward="cards")
    position = laid("aces-up", "f1", t1="AC", t2="KD", t3="AH AS", t4="AD")
    env.reset(options={"position": position})
    # KD must be discarded, and AS must leave t3.
    rewards = [env.step(env.action_of(move))[1] for move in ("t2-f", "t3-t2")]
    assert rewards == pytest.approx([1 / 2, 1 / 2])
