"""Games that claim a PySolFC title play as its recorded games do. Those are kept outside."""

import collections
import json
import lzma
import os
import runpy
from pathlib import Path

import attrs
import pytest
from shipped import SHIPPED, THOROUGH

from patience_core import get_variant, variant_names

FOLDER = Path(os.environ.get("PATIENCE_PYSOL", Path(__file__).parents[3] / "shared/pysol"))

pytestmark = pytest.mark.skipif(
    not FOLDER.is_dir(), reason="no recorded games: set PATIENCE_PYSOL to their folder"
)


@pytest.fixture(scope="module")
def judge():
    return runpy.run_path(str(FOLDER / "judge.py"))


@pytest.fixture(scope="module")
def records(judge):
    by_title = collections.defaultdict(list)
    with lzma.open(judge["RECORDS"], "rt") as lines:
        for line in lines:
            by_title[json.loads(line)["title"]].append(line)
    return by_title


def test_no_two_games_claim_one_title():
    titles = [title for name in variant_names() if (title := get_variant(name).pysol_title)]
    assert len(titles) == len(set(titles))


@pytest.mark.parametrize("name", sorted(SHIPPED))
def test_a_game_with_a_pysolfc_title_agrees_with_its_records(name, judge, records):
    game = get_variant(name)
    lines = records[game.pysol_title][: None if name in THOROUGH else 1]
    faults = {judge["fault"](game, json.loads(line)) for line in lines}
    assert faults == (set() if game.pysol_title is None else {None})


def test_a_game_with_one_rule_changed_does_not_agree(judge):
    game = get_variant("shamrocks")
    uncapped = attrs.evolve(game, tableau=attrs.evolve(game.tableau, also=()))
    assert "only we allow" in judge["judge"](variants={"Shamrocks": uncapped})["Shamrocks"]
