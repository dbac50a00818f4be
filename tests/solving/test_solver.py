"""Which engine runs, and what a win looks like."""

import functools
import subprocess
import sys

import attrs
import pytest
from shipped import THOROUGH

from patience_core import (
    DealOnto,
    Deck,
    PatienceError,
    Position,
    PositionError,
    Registry,
    StockPolicy,
    VariantError,
    Verdict,
    get_variant,
    solve,
)
from patience_core._solving.engine import jit
from patience_core._solving.support import why_not_compiled

SIX_BY_SIX = get_variant("six-by-six")


@attrs.frozen
class OntoTheShortest(StockPolicy):
    def draw(self, position):
        return position.transfer(
            "stock", min(position.variant.columns, key=lambda t: len(position[t]))
        )


@attrs.frozen(init=False)
class OntoTheLast(DealOnto):
    def __init__(self):
        super().__init__("t1")

    def draw(self, position):
        return position.transfer("stock", "t6")


def test_every_shipped_game_and_modifier_is_compiled():
    registry, made = Registry.installed(), 0
    modifiers = map(registry.get_modifier, registry.modifier_names())
    steps = ["", *(f"+{m.name}=5" if m.takes_number else f"+{m.name}" for m in modifiers)]
    for name in THOROUGH:
        for step in steps:
            try:
                variant = registry.get_variant(name + step)
            except VariantError:
                continue
            made += 1
            assert why_not_compiled(variant) is None, variant.name
    assert made > 5 * len(THOROUGH)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"stock": OntoTheShortest()}, "OntoTheShortest is a plugin's own rule"),
        ({"stock": OntoTheLast()}, "OntoTheLast is a plugin's own rule"),
        ({"win": lambda position: not position["t2"]}, "the win condition is a function"),
        ({"stock": DealOnto("f1")}, "the stock is dealt onto f1"),
        ({"deck": Deck(copies=5)}, "more than 252"),
    ],
)
def test_rules_that_tables_cannot_express_fall_back_and_say_why(changes, reason):
    position = attrs.evolve(SIX_BY_SIX, **changes).deal(1)
    solution = solve(position, max_states=50)
    assert solution.engine == "reference"
    assert reason in solution.fallback
    with pytest.raises(PatienceError, match=reason):
        solve(position, engine="compiled")


@pytest.mark.parametrize("engine", ["compiled", "reference"])
def test_a_won_position_is_winnable_in_no_moves(engine):
    start = get_variant("australian").deal(3)
    won = functools.reduce(Position.play, solve(start).moves, start)
    solution = solve(won, engine=engine)
    assert (solution.verdict, solution.moves, solution.engine) == (Verdict.WINNABLE, (), engine)


@pytest.mark.parametrize("name", ["thirty-six", "freecell", "six-by-six-blog", "simple-simon"])
def test_a_win_repeats_no_position_and_moves_no_card_twice_where_once_would_do(name):
    for deal in (1, 2, 3):
        positions = [get_variant(name).deal(deal)]
        moves = solve(positions[0]).moves
        for move in moves:
            positions.append(positions[-1].play(move))
        assert positions[-1].is_won
        assert len(set(positions)) == len(positions)
        for before, after in zip(positions, positions[2:], strict=False):
            assert after not in map(before.play, before.legal_moves())


def test_a_position_with_a_card_lost_or_doubled_never_reaches_compiled_code():
    start = SIX_BY_SIX.deal(1)
    for column in (start["t1"][:-1], start["t1"] + start["t2"][:1]):
        with pytest.raises(PositionError, match="cannot be solved"):
            solve(start.replace({"t1": column}))


def test_solve_names_what_it_needs():
    with pytest.raises(PatienceError, match=r"variant\.deal"):
        solve(SIX_BY_SIX)


def test_importing_the_library_and_dealing_loads_nothing_heavy():
    program = "import sys, patience_core as p; p.get_variant('golf').deal(1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numba", "numpy", "textual", "hypothesis", "rich", "matplotlib"} & set(loaded)


def test_code_is_still_compiled_where_no_cache_can_be_written(monkeypatch):
    def add(a, b, c, d):
        return a + b + c + d

    monkeypatch.setattr("tempfile.TemporaryFile", lambda **_: open("/no/such/folder/file", "w"))  # noqa: PTH123, SIM115
    function = jit.entry_point(add)
    assert function(1, 2, 3, 4) == 10
    assert function.stats.cache_path is None


@pytest.mark.parametrize("name", ["sultan", "terrace", "gargantua"])
def test_games_with_a_long_talon_are_often_won_on_a_small_budget(name):
    found = [solve(get_variant(name).deal(deal), max_states=400_000) for deal in range(1, 5)]
    assert sum(solution.verdict is Verdict.WINNABLE for solution in found) >= 2
