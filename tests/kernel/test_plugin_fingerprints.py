"""Rules that may play differently never share a fingerprint, and one rule keeps its own."""

import os
import subprocess
import sys
import textwrap
import types

import attrs
import pytest
from survey_support import HERE, TINY

import patience_core as pc
from patience_core import Registry, survey

PLUGIN = """
import collections, dataclasses, enum, functools, operator, random, re, threading, typing
import attrs, numpy
from patience_core import *

{before}

@attrs.frozen
class Feed({parent}):
    '''A draw puts one stock card on a column.'''
    version = 1
    {member}
    def draw(self, position):
        return position.transfer("stock", {pile})

GAME = Variant(
    "mine", deck=Deck(5, "CD"), tableau=Tableau(2, DOWN), stock=Feed(), deal_policy=Rows(2)
)

@hookimpl
def patience_register_variants():
    return [GAME]
"""
# Each is a way for the pile that is fed, here called X, to reach the rule.
WAYS = {
    "constant": {"pile": "X"},
    "nested code": {"pile": "next(X for _ in 'a')"},
    "class attribute": {"member": "pile = X", "pile": "self.pile"},
    "field": {"member": "pile: str = X", "pile": "self.pile"},
    "property": {"member": "pile = property(lambda self: X)", "pile": "self.pile"},
    "cached": {"member": "pile = functools.cached_property(lambda self: X)", "pile": "self.pile"},
    "static method": {"member": "pile = staticmethod(lambda: X)", "pile": "self.pile()"},
    "function field": {"member": "pile: object = lambda: X", "pile": "self.pile()"},
    "global": {"before": "PILE = X", "pile": "PILE"},
    "global in nested code": {"before": "PILE = X", "pile": "(lambda: PILE)()"},
    "helper": {"before": "def a(n): return a(n - 1) if n else X", "pile": "a(2)"},
    "default": {"before": "def a(p=X): return p", "pile": "a()"},
    "keyword default": {"before": "def a(*, p=X): return p", "pile": "a()"},
    "closure": {"before": "a = (lambda p: lambda: p)(X)", "pile": "a()"},
    "function attribute": {"before": "def a(): return a.p\na.p = X", "pile": "a()"},
    "lru cache": {"before": "a = functools.lru_cache(lambda: X)", "pile": "a()"},
    "partial": {"before": "a = functools.partial(str, X)", "pile": "a()"},
    "bound method": {"before": "a = {0: X}.get", "pile": "a(0)"},
    "set": {"before": "A = {X, 'u', 'v', 'w', ('x',), Card.parse('AS')}", "pile": "str(A)"},
    "literal set": {"pile": "min({X, 'u', 'v', 'w'} if 'a' in {'a', 'b', 'c'} else '')"},
    "deque": {"before": "A = collections.deque([X])", "pile": "A[0]"},
    "array": {"before": "A = numpy.array([X])", "pile": "str(numpy.sort(A)[0])"},
    "pattern": {"before": "A = re.compile(X)", "pile": "A.pattern"},
    "generator's seed": {"before": "A = random.Random(X)", "pile": "A.choice(['t1', 't2'])"},
    "enum": {"before": "class A(enum.Enum): p = X", "pile": "A.p.value"},
    "named tuple": {"before": "class A(typing.NamedTuple): p: str = X", "pile": "A().p"},
    "dataclass": {"before": "@dataclasses.dataclass\nclass A: p: str = X", "pile": "A().p"},
    "attrs helper": {"before": "@attrs.frozen\nclass A: p: str = X", "pile": "A().p"},
    "plain object": {"before": "class A: pass\na = A()\na.p = X", "pile": "a.p"},
    "predicate": {"before": "A = only('AC' if X == 't1' else 'AD')", "pile": "f't{A.mask}'"},
    "own game": {"before": "PILE = X", "pile": "GAME.columns[PILE == 't2']"},
    "parent": {"before": "class A(StockPolicy): p = X", "parent": "A", "pile": "self.p"},
    "mixin": {"before": "class A: p = X", "parent": "A, StockPolicy", "pile": "self.p"},
    "false module": {"member": "__module__ = 'patience_core._rules.stock'", "pile": "X"},
    "false name": {"before": "a = functools.wraps(min)(lambda: X)", "pile": "a()"},
}


def source(pile_name="t1", **parts):
    parts = {"before": "", "parent": "StockPolicy", "member": "", "pile": "X", **parts}
    return PLUGIN.format(**{key: text.replace("X", repr(pile_name)) for key, text in parts.items()})


def loaded(path, text):
    path.write_text(text)
    registry = Registry()
    registry.add_file(path)
    assert not registry.problems
    return registry.get_variant("mine")


@pytest.mark.parametrize("way", WAYS)
def test_whatever_a_rule_reads_is_in_its_fingerprint(way, tmp_path):
    one, again, other = (
        loaded(tmp_path / f"{n}.py", source(pile, **WAYS[way])).fingerprint
        for n, pile in enumerate(["t1", "t1", "t2"])
    )
    assert None not in (one, other)
    assert one == again != other


def test_a_fingerprint_is_the_same_in_another_process_and_after_play(tmp_path):
    files = [tmp_path / f"{n}.py" for n in range(len(WAYS))]
    games = [loaded(f, source(**parts)) for f, parts in zip(files, WAYS.values(), strict=True)]
    for way in ("cached", "lru cache"):
        games[list(WAYS).index(way)].deal(1).play("draw")
    program = """
        import sys, cloudpickle, patience_core
        for file in sys.argv[1:]:
            registry = patience_core.Registry()
            registry.add_file(file)
            if file == sys.argv[1]:
                cloudpickle.dumps(registry.get_variant("mine"))
            print(registry.get_variant("mine").fingerprint)
    """
    for seed in "12":
        printed = subprocess.check_output(
            [sys.executable, "-c", textwrap.dedent(program), *files],
            env={**os.environ, "PYTHONHASHSEED": seed},
            text=True,
        )
        assert printed.split() == [game.fingerprint for game in games]


def test_comments_and_words_are_not_in_it(tmp_path):
    worded = source(member="def describe(self): return 'Feed it.'").replace("A draw", "Drawing")
    worded = worded.replace("position):\n", "position):\n        '''Draw.'''\n        # Now.\n")
    plain = loaded(tmp_path / "a.py", source())
    assert loaded(tmp_path / "b.py", worded).fingerprint == plain.fingerprint


@pytest.mark.parametrize("name", ["settings", "turtle"])
@pytest.mark.parametrize("pile", ["mine.PILE", "getattr(mine, 'PILE')"])
def test_it_follows_a_value_in_another_of_the_plugins_modules(name, pile, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, name, module := types.ModuleType(name))
    module.__file__, module.PILE = str(tmp_path / f"{name}.py"), "t1"
    game = loaded(tmp_path / "a.py", source(before=f"import {name} as mine", pile=pile))
    prints = set()
    for module.PILE in ("t1", "t2", "t1"):
        prints.add(game.fingerprint)
    assert len(prints - {None}) == 2


@pytest.mark.parametrize(
    "parts",
    [
        {"before": "LOCK = threading.Lock()", "pile": "LOCK and X"},
        {"before": "PILES = (p for p in [X])", "pile": "next(PILES)"},
        {"before": "PILE = X", "pile": "globals()['PILE']"},
        {"before": "def a():\n    from settings import PILE\n    return PILE", "pile": "a()"},
    ],
)
def test_code_that_cannot_be_followed_has_no_fingerprint(parts, tmp_path):
    assert loaded(tmp_path / "a.py", source(**parts)).fingerprint is None


def test_a_rule_that_plays_by_the_games_name_is_known_by_it(tmp_path):
    game = loaded(tmp_path / "a.py", source(pile="'t1' if position.variant.name == 'a' else 't2'"))
    assert attrs.evolve(game, name="a").fingerprint != game.fingerprint


def test_a_class_cannot_pass_for_the_librarys():
    class DealOnto(pc.DealOnto):
        __module__, __qualname__ = pc.DealOnto.__module__, "DealOnto"

    assert attrs.evolve(TINY, stock=DealOnto("t1")).fingerprint is None


def test_subclasses_of_deck_and_variant_are_told_apart():
    def deck(turn):
        class Deck(pc.Deck):
            @property
            def cards(self):
                return (*TINY.deck.cards[turn:], *TINY.deck.cards[:turn])

        return attrs.evolve(TINY, deck=Deck(4, "HS"))

    def variant(shift):
        class Shifted(pc.Variant):
            def deal(self, number):
                return super().deal(number + shift)

        return Shifted(**attrs.asdict(TINY, recurse=False))

    games = [TINY, deck(1), deck(2), deck(1), variant(1), variant(2), variant(1)]
    assert len({game.fingerprint for game in games} - {None}) == 5


def test_state_outside_a_subclasss_fields_is_in_it():
    class Aimed(pc.DealOnto):
        version = 1

        def __init__(self, pile):
            super().__init__()
            object.__setattr__(self, "pile", pile)

    assert len({attrs.evolve(TINY, stock=Aimed(p)).fingerprint for p in ("t1", "t2")}) == 2


def test_two_rules_of_one_name_share_no_verdicts(tmp_path):
    def reused(choose):
        text = source(pile=f"{choose}(('t1', 't2'), key=lambda name: len(position[name]))")
        game = loaded(tmp_path / f"{choose}.py", text)
        return survey(game, "1-5", store=tmp_path / "store.db", **HERE).stored

    assert [reused(choose) for choose in ("min", "max", "min", "max")] == [0, 0, 5, 5]
