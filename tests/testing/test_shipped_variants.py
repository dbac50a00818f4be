"""The kit finds nothing wrong with the games that we ship, nor with any the vocabulary can say."""

import contextlib
import itertools

import pytest
from hypothesis import given, settings
from shipped import THOROUGH

from patience_core import (
    NEVER,
    NO_CARD,
    CloseUp,
    Deal,
    Deck,
    Draw,
    Height,
    Rows,
    Tableau,
    TurnAndPlace,
    Variant,
    VariantError,
    default_registry,
    get_variant,
    modifier_names,
)
from patience_core.testing import INVARIANTS, check, machine, playthroughs, variants, verify
from patience_core.testing._playthrough import cut_to
from patience_core.testing._variants.effects import MadeStock

SLOW = {"solver-wins-replay", "a-win-is-final", "undo-and-redo-restore"}
BRIEF = [name for name in INVARIANTS if name not in SLOW]
READINGS = [
    *("any-suit", "place-when-blocked", "ace-replacement", "suited-runs"),
    *("draw-when-stuck", "kings-only", "open-spaces"),
]


@pytest.mark.parametrize("name", THOROUGH)
def test_every_game_keeps_the_general_invariants(name):
    assert check(name, *BRIEF, games=1, seconds=60, seed=1).positions


def test_the_strict_game_keeps_them_all_the_way_to_a_win():
    report = check("six-by-six", games=5, seconds=120)
    assert report.wins
    assert all(report.counts.values())


def test_the_readings_combine_in_every_way():
    for size in range(len(READINGS) + 1):
        for chosen in itertools.combinations(READINGS, size):
            name = "+".join(["six-by-six", *chosen])
            assert check(name, "cards-are-conserved", games=1, seed=size).positions > 1


@pytest.mark.parametrize("modifier", modifier_names())
def test_a_modifier_keeps_the_invariants_wherever_it_applies(modifier):
    step = f"{modifier}=2" if default_registry().get_modifier(modifier).takes_number else modifier
    applied = []
    for base in ("six-by-six-blog+draw-when-stuck", "klondike+kings-only", "freecell"):
        with contextlib.suppress(VariantError):
            applied.append(get_variant(f"{base}+{step}"))
    assert check(applied[len(modifier) % len(applied)], *BRIEF, games=1, seconds=60).positions


@given(playthroughs(variants()))
def test_any_variant_of_the_vocabulary_keeps_them(play):
    verify(cut_to(play, 12), *(name for name in BRIEF if name != "some-move-is-possible"))


TestGamesOfAnyVariant = machine(variants()).TestCase
TestGamesOfAnyVariant.settings = settings(max_examples=8, stateful_step_count=25)


@pytest.mark.parametrize(
    "changes",
    [
        {"stock": TurnAndPlace("t1")},
        {"stock": TurnAndPlace("t2"), "after_move": CloseUp()},
        {"stock": MadeStock((Draw(Deal("waste", 3)),), 0, True, False, "t1")},
    ],
    ids=["overflow", "slid", "three-to-place"],
)
def test_a_position_reads_back_where_the_rules_overfill_a_pile(changes):
    tableau = Tableau(2, NEVER, empty=NO_CARD, also=Height(most=1))
    game = Variant("low", deck=Deck(4, "HS"), tableau=tableau, deal_policy=Rows(1), **changes)
    assert check(game, "text-round-trips", games=12, seconds=60).positions > 12
