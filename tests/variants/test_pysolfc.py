"""Games that claim a PySolFC title play as its recorded games do. Those are kept outside."""

import os
import runpy
from pathlib import Path

import attrs
import pytest

from patience_core import get_variant, variant_names

FOLDER = Path(os.environ.get("PATIENCE_PYSOL", Path(__file__).parents[3] / "shared/pysol"))

pytestmark = pytest.mark.skipif(
    not FOLDER.is_dir(), reason="no recorded games: set PATIENCE_PYSOL to their folder"
)


@pytest.fixture(scope="module")
def judge():
    return runpy.run_path(str(FOLDER / "judge.py"))["judge"]


def test_each_game_with_a_pysolfc_title_agrees_with_its_records(judge):
    titles = [title for name in variant_names() if (title := get_variant(name).pysol_title)]
    assert len(titles) == len(set(titles))
    assert judge() == dict.fromkeys(titles)


def test_a_game_with_one_rule_changed_does_not_agree(judge):
    game = get_variant("shamrocks")
    uncapped = attrs.evolve(game, tableau=attrs.evolve(game.tableau, also=()))
    assert "only we allow" in judge(variants={"Shamrocks": uncapped})["Shamrocks"]
