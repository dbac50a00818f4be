"""Quick checks that every shipped game must pass."""

from xml.etree import ElementTree

import pytest
from shipped import SHIPPED
from tabletop import wander

from patience_core import Game, get_variant
from patience_core._game.gestures import Spot
from patience_core._table import gestures
from patience_core._table.controls import Controls
from patience_core.testing import INVARIANTS, Playthrough, verify

NEEDS_A_WIN = {"solver-wins-replay", "a-win-is-final"}
SLOW = "only-listed-moves-play"  # It tries thousands of moves in each position.
QUICK = [name for name in INVARIANTS if name not in {*NEEDS_A_WIN, SLOW}]
pytestmark = pytest.mark.parametrize("name", sorted(SHIPPED))


def test_a_game_says_what_it_is_and_is_found_by_its_title(name):
    game = get_variant(name)
    assert all([game.summary, game.source, game.family, game.rules()])
    assert get_variant(game.title) is game


def test_a_game_keeps_the_invariants_and_is_drawn_and_played_at_the_table(name):
    game = wander(get_variant(name), 8)
    verify(Playthrough(game.variant, game.deal, game.history), *QUICK)
    verify(Playthrough(game.variant, game.deal, game.history[:3]), SLOW)
    position = game.position
    assert ElementTree.fromstring(position.export("svg")).tag.endswith("svg")
    for move in position.legal_moves()[:8]:
        controls = Controls(Game(game.variant, position=position), lambda: None)
        if not move.is_draw:
            controls.touch(Spot(move.source, move.count))
        controls.touch(Spot(gestures.pile_to_touch(position, move)))
        assert controls.game.history == (move,)
