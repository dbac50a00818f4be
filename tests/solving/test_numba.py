"""A damaged cache, and a Numba that cannot be used."""

import importlib.util
import json
import os
import subprocess
import sys

import pytest
from survey_support import run_apart

from patience_core._solving.engine import jit

TINY = "def add(a, b, c, d):\n    return a + b + c + d\n"


@pytest.fixture
def load(tmp_path):
    """Load a tiny compiled function afresh. Gives whether it came from the cache."""
    (tmp_path / "tiny.py").write_text(TINY)

    def load():
        spec = importlib.util.spec_from_file_location("tiny", tmp_path / "tiny.py")
        module = sys.modules["tiny"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        function = jit.entry_point(module.add)
        assert function(1, 2, 3, 4) == 10
        load.folder = function.stats.cache_path and type(tmp_path)(function.stats.cache_path)
        return bool(function.stats.cache_hits)

    yield load
    sys.modules.pop("tiny", None)


@pytest.mark.parametrize("pattern", ["*.nbc", "*.nbi", "*.nbc.sha256"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: data[:40] + bytes(len(data[40:4136])) + data[4136:],
        lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:],
    ],
    ids=["cut", "emptied", "zeroed", "flipped"],
)
def test_a_damaged_cache_is_rebuilt_once(load, pattern, damage):
    assert (load(), load()) == (False, True)
    (file,) = load.folder.glob(pattern)
    file.write_bytes(damage(file.read_bytes()))
    assert (load(), load()) == (False, True)


def test_damage_that_cannot_be_removed_is_not_loaded(load):
    load()
    (file,) = load.folder.glob("*.nbc")
    file.unlink()
    file.mkdir()
    assert not load()


def test_a_full_disk_costs_only_the_cache(load, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "replace", full)
    assert not load()


PROGRAM = """
import json, sys
{}
from patience_core import *
from survey_support import TINY, is_winnable
position = next(p for p in map(TINY.deal, range(99)) if is_winnable(p))
found = solve(position)
assert (found.verdict, found.engine) == ("winnable", "reference")
assert play_out(TINY.deal(1), "strong").history == play_out(TINY.deal(1), "greedy").history
try:
    solve(position, engine="compiled")
except PatienceError as error:
    print(json.dumps([found.fallback, survey(TINY, range(5), jobs=1).fallback, str(error)]))
"""


@pytest.mark.parametrize(
    ("sabotage", "reason"),
    [
        ("import os; os.environ['NUMBA_DISABLE_JIT'] = '1'", "NUMBA_DISABLE_JIT"),
        ("sys.modules['numba'] = None", "Numba cannot be imported (ModuleNotFoundError"),
        (
            "import numba.core.dispatcher as d; del d._DispatcherBase.get_call_template",
            "could not build it (AttributeError",
        ),
    ],
)
def test_without_a_working_numba_the_reference_solver_is_used_and_says_why(sabotage, reason):
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", PROGRAM.format(sabotage)]
    said = json.loads(subprocess.check_output(command, env=env, text=True))
    assert [reason in text for text in said] == [True] * 3


def test_workers_fall_back_too():
    arguments = "survey", "golf", "--deals", "1-4", "--jobs", 2, "--max-states", 50, "--json"
    report = json.loads(run_apart(*arguments, env={"NUMBA_DISABLE_JIT": "1"}).stdout)
    assert report["engines"] == ["reference"]
    assert "NUMBA_DISABLE_JIT" in report["fallback"]


def test_a_deal_left_unknown_for_want_of_numba_is_tried_again(tmp_path):
    arguments = "survey", "golf", "--deals", "1-4", "--jobs", 1, "--max-states", 5, "--json"
    arguments += "--store", tmp_path / "store.db"
    first = json.loads(run_apart(*arguments, env={"NUMBA_DISABLE_JIT": "1"}).stdout)
    second = json.loads(run_apart(*arguments).stdout)
    assert (first["unknown"], second["stored"], second["engines"]) == (4, 0, ["compiled"])
