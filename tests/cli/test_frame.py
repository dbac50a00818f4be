"""What surrounds every command."""

import tomllib
from pathlib import Path

import pytest
from survey_support import TINY_SOURCE, run, run_apart

QUITTER = """
import sys, attrs

@attrs.frozen
class Quits(StockPolicy):
    def draw(self, position):
        {}
"""
OFFER = "patience_register_variants = hookimpl(lambda: [derive('q', 'six-by-six', stock=Quits())])"


@pytest.mark.parametrize("call", ["sys.exit(0)", "exit()", "raise SystemExit('bye')"])
def test_a_rule_that_exits_is_an_error_with_its_place(tmp_path, call):
    (tmp_path / "q.py").write_text(TINY_SOURCE + QUITTER.format(call) + OFFER)
    done = run_apart("solve", "q", 1368, "--plugin", tmp_path / "q.py")
    assert (done.returncode, done.stdout) == (2, "")
    assert "raised SystemExit" in done.stderr
    assert "q.py, line" in done.stderr


def test_so_is_one_that_a_plugin_imports_from_elsewhere(tmp_path):
    (tmp_path / "parts.py").write_text(TINY_SOURCE + QUITTER.format("sys.exit(0)"))
    path = f"import sys; sys.path.append({str(tmp_path)!r})\n"
    (tmp_path / "q.py").write_text(f"{path}from parts import *\n{OFFER}")
    done = run_apart("solve", "q", 1368, "--plugin", tmp_path / "q.py")
    assert (done.returncode, "parts.py, line" in done.stderr) == (2, True)


def test_a_missing_argument_is_a_usage_error_in_every_typer_that_we_allow():
    """Typer before 0.18 passes `None` for it, under Click 8.3 and later."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    (lowest,) = (d.split(">=")[1] for d in project["dependencies"] if d.startswith("typer"))
    assert tuple(map(int, lowest.split("."))) >= (0, 18)
    done = run("solve")
    assert (done.exit_code, "Missing argument" in done.stderr) == (2, True)
