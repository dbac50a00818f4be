"""A run that is never split."""

import pytest
from miniatures import game, lay, moves

from patience_core import DOWN, NEVER, Deck, Spread, Tableau, VariantError, runs, solve

UNSPLIT = Tableau(3, DOWN, runs(DOWN, unsplit=True))


def test_only_the_whole_of_a_run_moves():
    position = lay(game(UNSPLIT), t1="KC 9H 8S", t2="9C", t3="TD")
    assert moves(position) == "t1-t3x2 t2-t3"
    assert position.why_not("t1-t2") == (
        "8S cannot leave 9H. A run built down in any suit moves as a unit. "
        "It is never split, except to send a card to a foundation."
    )


def test_its_open_card_still_goes_home_and_a_face_down_card_ends_it():
    assert moves(lay(game(UNSPLIT), t1="2H AS", t2="2C", t3="KD")) == "t1-f"
    assert moves(lay(game(UNSPLIT), t1="<9H> 8S", t2="9C", t3="KD")) == "t1-t2"


def test_it_needs_runs_that_move():
    with pytest.raises(VariantError, match="one at a time"):
        runs(NEVER, unsplit=True)


def test_both_solvers_play_it_and_it_costs_some_wins():
    free = Tableau(3, DOWN, runs(DOWN))
    strict, loose = (game(t, deck=Deck(6, "CD"), deal_policy=Spread()) for t in (UNSPLIT, free))
    lost = 0
    for deal in range(150):
        verdict = solve(strict.deal(deal), engine="compiled").verdict
        assert verdict == solve(strict.deal(deal), engine="reference").verdict
        lost += verdict != solve(loose.deal(deal)).verdict
    assert lost
