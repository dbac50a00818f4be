import importlib

import pytest
from release import commands, surface
from release.pins import PLUGIN, pinned

import patience_core as pc
from patience_core import testing
from patience_core.gym import PatienceEnv

COMMANDS = pinned("commands")


@pytest.mark.parametrize("name", surface.MODULES)
def test_every_public_name_keeps_its_members_and_signatures(name):
    module, old = importlib.import_module(name), pinned("names")[name]
    assert set(old) <= set(module.__all__)
    now = {name: surface.describe(getattr(module, name)) for name in old}
    assert [f"{n}: {b}" for n in old for b in surface.breaks(old[n], now[n])] == []


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        (lambda a, b=1, *, c=2: 0, False),
        (lambda a=0, b=1, d=3, c=2, *, e=4, **more: 0, False),
        (lambda a, d=3, b=1, *, c=2: 0, True),
        (lambda a, *, b=1, c=2: 0, True),
        (lambda a, b, *, c=2: 0, True),
        (lambda a, b=5, *, c=2: 0, True),
        (lambda a, b=1: 0, True),
        (lambda a, b=1, *, c=2, d: 0, True),
        (lambda z, b=1, *, c=2: 0, True),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(now, broken):
    old = surface.describe(lambda a, b=1, *, c=2: 0)
    assert bool(surface.breaks(old, surface.describe(now))) == broken


def test_attributes_that_only_instances_have_are_still_there():
    golf = pc.get_variant("golf")
    dealer, env = pc.Dealer(golf, golf.deck.cards), PatienceEnv("golf")
    assert (dealer.variant, dealer.cards.popleft()) == (golf, pc.Card.parse("AC"))
    assert (env.variant, env.moves[-1]) == (golf, pc.Move.parse("draw"))
    assert (pc.Rows(1) + pc.Rows(2)).steps == (pc.Rows(1), pc.Rows(2))
    assert pc.SurveyError("lost").reports == ()
    with pytest.raises(testing.CheckError) as caught:
        testing.verify(testing.Playthrough(golf, 1), lambda position: False)
    assert caught.value.failure.play.deal == 1


@pytest.fixture(scope="module")
def observed(tmp_path_factory):
    return commands.observe(tmp_path_factory.mktemp("commands"), PLUGIN)


def test_every_command_keeps_its_flags_exit_codes_and_json_keys(observed):
    missing = {call: set(old) - set(observed[call]) for call, old in COMMANDS.items()}
    assert {call: gone for call, gone in missing.items() if gone} == {}
