"""The manual keeps up with the code."""

import importlib
import re
from pathlib import Path

import pytest

from patience_core import Registry

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("module", ["patience_core", "patience_core.testing", "patience_core.gym"])
def test_the_reference_names_the_whole_public_api(module):
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    named = re.findall(rf"^::: {module}\.(\w+)$", page, re.MULTILINE) + re.findall(r"`(\w+)`", page)
    assert set(importlib.import_module(module).__all__) <= set(named)


def test_there_are_as_many_games_as_the_readme_says():
    [shipped] = [p for p in Registry.installed().plugins if p.name == "patience_variants"]
    [claimed] = re.findall(r"over (\d+) games", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert int(claimed) < len(shipped.variants)
