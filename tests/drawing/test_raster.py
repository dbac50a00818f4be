"""A position as pixels."""

import random

import pytest
from tabletop import every_game, wander

pytest.importorskip("PIL")
from patience_core._drawing.raster import to_image


@every_game
def test_a_games_frames_have_one_size_and_give_no_unseen_card_away(variant):
    game = wander(variant, 12)
    first, last = to_image(game.start), to_image(game.position)
    assert first.size == last.size
    assert (first == last) <= (game.start.view() == game.position.view())
    assert last == to_image(game.position.view().sample(random.Random(1)))
