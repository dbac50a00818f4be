"""Players that may play differently never share stored games."""

import threading

import pytest
from survey_support import TINY

import patience_core as pc
from patience_core import Player, survey


def test_two_players_of_one_name_share_no_games(tmp_path):
    def nth(n):
        def choose(view, moves):
            return moves[n]

        choose.version = 1
        return choose

    class Hasty(pc.Greedy):
        def __call__(self, view, moves):
            return moves[0]

    random = pc.default_registry().get_player("random")
    players = [random, Player("random", nth(0)), Player("random", nth(-1))]
    players += [Player("greedy", pc.Greedy()), Player("greedy", Hasty())]
    options = {"store": tmp_path / "store.db", "jobs": 1}
    reused = [survey(TINY, "1-3", player=p, **options).stored for p in players * 2]
    assert reused == [0] * 5 + [3] * 5


def test_the_games_of_a_player_whose_code_cannot_be_followed_are_not_stored(tmp_path):
    lock = threading.Lock()

    def careful(view, moves):
        with lock:
            return moves[0]

    careful.version = 1
    for _ in range(2):
        with pytest.warns(UserWarning, match="its code cannot be followed"):
            assert not survey(TINY, "1", player=careful, store=tmp_path / "s.db", jobs=1).stored
