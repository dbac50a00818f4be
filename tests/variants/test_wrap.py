"""The modifier under which kings and aces meet."""

import attrs
import pytest
from laying_out import laid, moves

from patience_core import (
    DOWN,
    KING,
    UP,
    Deck,
    Hole,
    Pairs,
    Rows,
    Spread,
    Tableau,
    VariantError,
    get_variant,
    rank_step,
    solve,
)
from patience_variants.modifiers import wrap

BOARD = """
Talon: KC QC 7D AH QS 9D 6S 4H 9H JS 8D 6D 7C KH 6H 2H
Foundations: 4D
3D KS TD 9C QH
5S 8C 2D 8S QD
AD 4S 6C 3C 5H
2S TS 4C 3H 7H
TC 3S AC TH 7S
AS KD JD 5D 2C
5C JH 9S JC 8H
"""


def test_golf_takes_the_foundation_of_black_hole():
    golf, wrapped = get_variant("golf"), get_variant("golf+wrap")
    expected = attrs.evolve(golf, foundations=get_variant("black-hole").foundations)
    assert wrapped.fingerprint == expected.fingerprint
    assert solve(wrapped.parse_position(BOARD)).verdict == "winnable"
    assert wrapped.deal("pysol:1").piles == golf.deal("pysol:1").piles


def test_a_king_goes_on_an_ace_and_moves_with_it_under_the_same_rule_of_suits():
    piles = {"t1": "AH", "t2": "KS", "t3": "KD", "t4": "AD KC", "t5": "2S", "t6": "AC"}
    plain, wrapped = (moves(laid(n, "stock", **piles)) for n in ("klondike", "klondike+wrap"))
    assert wrapped - plain == {"t2-t1", "t4-t1", "t3-t6", "t4-t5x2"}
    assert plain <= wrapped


def test_a_short_deck_wraps_at_its_highest_rank():
    assert "t1-t2" in moves(laid("thirty+wrap", "t5", t1="8H", t2="AS"))


def test_a_whole_suit_still_runs_from_king_to_ace():
    turned = " ".join(rank + "H" for rank in "5432AKQJT9876")
    legal = moves(laid("simple-simon+wrap", "t5", t1=turned))
    assert ("t1-t2x13" in legal, "t1-fx13" in legal) == (True, False)


def test_longer_steps_and_pairs_wrap_too():
    by_twos = attrs.evolve(get_variant("freecell"), tableau=Tableau(8, rank_step(-2)))
    assert wrap(by_twos).tableau.build.table == rank_step(-2, wrap=KING).table
    neighbours = attrs.evolve(get_variant("pyramid"), foundations=Pairs(UP | DOWN))
    assert (
        wrap(neighbours).foundations.pair.table == get_variant("black-hole").foundations.build.table
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("black-hole+wrap", "black-hole"),
        ("canfield+wrap", "canfield"),
        ("golf+wrap+wrap", "golf+wrap"),
        ("klondike+wrap+any-suit", "klondike+any-suit+wrap"),
        ("thirty-six+wrap+suited-runs", "thirty-six+suited-runs+wrap"),
    ],
)
def test_wrapping_twice_or_in_another_order_changes_nothing(one, other):
    assert get_variant(one).fingerprint == get_variant(other).fingerprint


@pytest.mark.parametrize("name", ["pyramid", "beehive", "carpet"])
def test_a_game_with_no_order_of_ranks_to_wrap_refuses(name):
    with pytest.raises(VariantError, match=f"wrap cannot apply to {name}: .*steps of rank"):
        get_variant(f"{name}+wrap")


def test_an_irregular_rule_is_not_guessed_at():
    dead_kings = Hole((UP | DOWN) & (lambda card, onto: onto.rank != KING))
    with pytest.raises(VariantError, match="regular"):
        wrap(attrs.evolve(get_variant("golf"), foundations=dead_kings))


@pytest.mark.parametrize("name", ["klondike", "australian", "six-by-six", "simple-simon", "fan"])
def test_the_prunings_keep_every_win_where_ranks_wrap(name):
    game = get_variant(name)
    small = attrs.evolve(
        game,
        deck=Deck(ranks=5, suits="HS"),
        tableau=attrs.evolve(game.tableau, piles=2 if game.stock else 3),
        deal_policy=Rows(3) if game.stock else Spread(),
    )
    for position in map(wrap(small).deal, range(25)):
        assert solve(position).verdict == solve(position, engine="reference").verdict
