"""`patience check` says whether a game is compiled and, if it is not, what to write instead."""

import pytest

GAMES = """
import attrs
from patience_core import *

def game(name, **changes):
    rules = {"tableau": Tableau(3, DOWN), "stock": ToWaste(), **changes}
    kind = rules.pop("kind", Variant)
    return kind(name, deck=Deck(4, "HS"), deal_policy=Rows(2), **rules)

def worded(parent):
    return type("Worded", (parent,), {"describe": lambda self: "In my own words."})

class Twice(StockPolicy):
    def lower(self, deck):
        return [Draw(Deal("t1", 2))]

class ByHand(StockPolicy):
    def draw(self, position):
        return position.transfer("stock", "t1")

class Renamed(Variant):
    def rules(self):
        return {"All": "As you know."}

WORDS = game(
    "words",
    kind=Renamed,
    tableau=worded(Tableau)(3, DOWN),
    stock=worded(ToWaste)(),
    foundations=worded(Foundations)(),
)
LOWERS = game("lowers", stock=Twice())
CODE = game("code", stock=ByHand(), win=lambda position: not position["t1"])
"""


@pytest.fixture
def check(patience, tmp_path):
    (file := tmp_path / "compiling.py").write_text(GAMES)
    return lambda name, more="": patience(f"patience check {file}:{name} --deal 1 {more}")


@pytest.mark.parametrize("name", ["WORDS", "LOWERS"])
def test_rules_that_lower_or_change_only_words_are_compiled(check, name):
    assert f"{name.lower()} is compiled." in check(name)[1]
    code, report = check(name, "--json")
    assert (code, report["compiled"], report["obstacles"], report["warnings"]) == (0, True, [], [])


def test_each_rule_that_stops_it_is_named_with_what_to_use_instead(check):
    code, report = check("CODE", "--json")
    stock, win = report["obstacles"]
    assert (code, report["compiled"]) == (0, False)
    assert "ByHand" in stock["cause"]
    assert "`lower`" in stock["advice"]
    assert "win condition" in win["cause"]
    assert "holds" in win["advice"]
    text = " ".join(check("CODE")[1].split())
    assert "code is not compiled" in text
    assert all(words[1:] in text for obstacle in (stock, win) for words in obstacle.values())


def test_a_failure_says_so_too(broken, patience):
    code, report = patience(f"patience check {broken.__file__}:DROPS --json")
    assert (code, report["compiled"], len(report["obstacles"])) == (1, False, 1)
