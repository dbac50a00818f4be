"""A rule that changes play and keeps its parent's words gets a warning."""

import json
import warnings

import attrs
import pytest
from survey_support import TINY

import patience_core as pc
from patience_core.testing import check, suite

STALE = """
from patience_core import *

class Low(Tableau):
    '''No column is built above four cards.'''

    def refuse_drop(self, position, pile, cards):
        return "too tall." if position[pile][3:] else super().refuse_drop(position, pile, cards)

GAME = Variant("low", deck=Deck(4, "HS"), tableau=Low(3, DOWN), deal_policy=Spread())
"""


def child(parent, method, **more):
    inherited = getattr(parent, method)
    return type("Mine", (parent,), {method: lambda *given: inherited(*given), **more})


def warnings_of(variant):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = check(variant, "cards-are-conserved", games=1)
    assert tuple(str(warning.message) for warning in caught) == report.warnings
    return report.warnings


@pytest.mark.parametrize(
    ("parent", "method", "rules"),
    [
        (pc.Tableau, "refuse_drop", lambda kind: {"tableau": kind(2, pc.DOWN)}),
        (pc.Tableau, "refuse_lift", lambda kind: {"tableau": kind(2, pc.DOWN)}),
        (pc.Cells, "refuse_drop", lambda kind: {"cells": kind(1)}),
        (pc.Reserve, "refuse_lift", lambda kind: {"reserve": kind(1)}),
        (pc.Foundations, "place", lambda kind: {"foundations": kind()}),
        (pc.ToWaste, "draw", lambda kind: {"stock": kind()}),
        (pc.DealOnto, "refuse_draw", lambda kind: {"stock": kind()}),
        (pc.Tableau, "lower", lambda kind: {"tableau": kind(2, pc.DOWN)}),
        (pc.Tableau, "upkeep", lambda kind: {"tableau": kind(2, pc.DOWN)}),
        (pc.Foundations, "lower", lambda kind: {"foundations": kind()}),
        (pc.ToWaste, "lower", lambda kind: {"stock": kind()}),
        (pc.ToWaste, "lower", lambda kind: {"stock": pc.Redeal(pc.Gather(), after=kind())}),
        (pc.Rows, "deal", lambda kind: {"deal_policy": pc.Rows(1) + pc.SweepAces(kind(1))}),
    ],
)
def test_a_subclass_is_warned_of_until_it_has_words_of_its_own(parent, method, rules):
    stale = child(parent, method)
    (warning,) = warnings_of(attrs.evolve(TINY, **rules(stale)))
    assert f"Mine overrides {method}, but keeps the words of {parent.__name__}," in warning
    worded = child(parent, method, describe=lambda self: "It is mine.")
    assert warnings_of(attrs.evolve(TINY, **rules(worded))) == ()
    assert len(warnings_of(attrs.evolve(TINY, **rules(child(worded, method))))) == 1


def test_so_is_a_clause():
    def with_clause(kind):
        return attrs.evolve(TINY, cells=pc.Cells(1, also=kind(most=1)))

    assert "Override words()" in warnings_of(with_clause(child(pc.Height, "lower")))[0]
    assert warnings_of(with_clause(child(pc.Height, "lower", words=lambda *_: "Mine."))) == ()


def test_so_is_a_deck_or_a_variant():
    deck = type("Mine", (pc.Deck,), {"cards": TINY.deck.cards[::-1]})(4, "HS")
    assert "overrides cards" in warnings_of(attrs.evolve(TINY, deck=deck))[0]
    variant = child(pc.Variant, "deal")(**attrs.asdict(TINY, recurse=False))
    assert "Override rules()" in warnings_of(variant)[0]


def test_words_that_are_a_classs_own_get_no_warning():
    class Feed(pc.StockPolicy):
        """A draw feeds t2."""

        def draw(self, position):
            return position.transfer("stock", "t2")

    building = child(pc.Tableau, "refuse_drop", describe_building=lambda self: "As I please.")
    assert warnings_of(attrs.evolve(TINY, stock=Feed(), tableau=building(2, pc.DOWN))) == ()
    assert warnings_of("spider") == warnings_of("six-by-six-blog") == ()


def test_a_suite_warns():
    variant = attrs.evolve(TINY, stock=child(pc.ToWaste, "draw")())
    with pytest.warns(UserWarning, match="keeps the words of ToWaste"):
        suite(variant, games=1)(variant, [pc.testing.INVARIANTS["cards-are-conserved"]])


@pytest.mark.parametrize(("more", "code"), [("", 0), ("--invariant low.py:never", 1)])
def test_the_command_warns_in_text_and_in_json(shell, tmp_path, more, code):
    (tmp_path / "low.py").write_text(f"{STALE}\ndef never(position): return False\n")
    text, data = (shell(f"patience check low.py:GAME --deal 1 {more} {f}") for f in ("", "--json"))
    assert text.returncode == data.returncode == code
    (warning,) = json.loads(data.stdout)["warnings"]
    assert warning.startswith("Low overrides refuse_drop, but keeps the words of Tableau")
    assert f"warning: {warning}" in " ".join(text.stderr.split())
