"""Wherever several things may be given, one is as good as a list of one."""

import attrs
import pytest
from miniatures import game

from patience_core import DealOnto, Numbering, Onto, PileKind, StockPolicy
from patience_core.testing import suite


@pytest.mark.parametrize("kind", [DealOnto, Onto])
def test_one_pile_name_is_not_read_letter_by_letter(kind):
    assert kind(piles="t1") == kind("t1") == kind(piles=["t1"])
    assert kind("t2", piles="t1") == kind(piles=iter(["t2", "t1"])) == kind("t2", "t1")
    assert attrs.evolve(kind("t2"), piles="t1") == kind("t1")


@pytest.mark.parametrize("kind", [DealOnto, Onto])
def test_a_subclass_takes_one_pile_name_too(kind):
    @attrs.frozen
    class Mine(kind):
        pass

    assert Mine("t1").piles == Mine(piles=["t1"]).piles == ("t1",)


def test_a_policy_may_name_one_pile():
    class Feed(StockPolicy):
        def draw(self, position):
            return position.transfer("stock", "t2")

        def named_piles(self):
            return "t2"

    assert len(game(stock=Feed()).deal(1).play("draw")["t2"]) == 2


def test_a_variant_takes_one_extra_kind_of_pile_or_one_numbering():
    class Tray(PileKind):
        prefix, piles = "p", 1

    variant = game(extra_piles=Tray(), numberings=Numbering("flat", lambda _, deck: deck.cards))
    assert variant.deal("flat:1")["p1"] == ()


def test_a_suite_takes_one_more_invariant():
    for also, name in (("no-peeking", "no-peeking"), (lambda position: True, "unnamed")):
        _, invariants = sorted(suite("golf", also=also).pytestmark, key=lambda m: m.args[0])[::-1]
        assert [case.id for case in invariants.args[1]] == ["general", name]
