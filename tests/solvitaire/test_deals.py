"""The deals that Solvitaire prints for its rules files, as JSON and as tables."""

import json

import pytest

from patience_core import PositionError, get_variant, read_solvitaire_rules

LINES = {"foundations": {"present": False}, "tableau piles": {"count": 0}, "max rank": 3}
RULES = {
    "gaps": LINES | {"sequences": {"count": 4, "direction": "L", "build policy": "same-suit"}},
    "fold": LINES | {"accordion": {"size": 4, "moves": ["L1"], "build policies": ["same-suit"]}},
    "one-cell": {"max rank": 1, "tableau piles": {"count": 2}, "cells": {"count": 1}},
}
ROWS = [["3C", "", "2H"], ["", "2C", "3D"], ["2S", "3H", ""], ["2D", "", "3S"]]
LINE = ["3H", "AS", "2H", "2C"]


@pytest.fixture
def game(tmp_path):
    def game(name):
        if name not in RULES:
            return get_variant(name)
        (tmp_path / f"{name}.json").write_text(json.dumps(RULES[name]))
        return read_solvitaire_rules(tmp_path / f"{name}.json")

    return game


def with_gaps(rows, gap):
    return [[word or gap for word in row] for row in rows]


def report(**sections):
    lines = ["Deal:"]
    for title, body in sections.items():
        lines += [f"--- {title.replace('_', ' ')} ".ljust(25, "-"), body]
    return "\n".join([*lines, "=" * 35, "Solution Type: unsolvable", "States Searched: 3"])


def sequences_table(rows):
    return report(Sequences="".join(f"\n{' '.join(row)} \n" for row in with_gaps(rows, "__")))


def shown(position):
    return [" ".join(map(str, column)) for column in position.columns]


SEQUENCES = [
    lambda rows: json.dumps({"sequences": rows}),
    lambda rows: json.dumps({"sequences": with_gaps(rows, "AS")}, indent=4),
    sequences_table,
]
ACCORDIONS = [
    lambda line: json.dumps({"accordion": line}),
    lambda line: json.dumps({"accordion": [[word] for word in line]}, indent=4),
    lambda line: report(Accordion="\t".join(line) + "\t"),
]
SAVED = [str, str.lower, lambda text: "\ufeff" + text.replace("\n", "\r\n")]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("written", SEQUENCES)
def test_sequences_fill_the_grid_and_the_aces_are_out_of_play(game, written, saved):
    position = game("gaps").parse_position(saved(written(ROWS)))
    assert shown(position) == [word for row in ROWS for word in row]
    assert sorted(map(str, position["f1"])) == ["AC", "AD", "AH", "AS"]


@pytest.mark.parametrize("written", SEQUENCES)
def test_sequences_suit_a_shipped_game_with_the_same_grid(written):
    montana = get_variant("montana")
    words = shown(montana.deal(5))
    rows = [words[start : start + 13] for start in range(0, 52, 13)]
    assert shown(montana.parse_position(written(rows))) == words


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("written", ACCORDIONS)
def test_the_cards_that_a_short_accordion_lacks_are_discards(game, written, saved):
    position = game("fold").parse_position(saved(written(LINE)))
    assert shown(position) == LINE
    assert len(position["f1"]) == 8


@pytest.mark.parametrize("written", SEQUENCES)
@pytest.mark.parametrize(
    ("name", "rows", "cause"),
    [
        ("gaps", ROWS[:3], "gaps has 4 rows, but the deal has 3"),
        ("gaps", [ROWS[0], ROWS[1][1:], *ROWS[2:]], "row 2 needs 3 cards and gaps, not 2"),
        ("gaps", [["", "", "2H"], *ROWS[1:]], "3C is missing"),
        ("freecell", ROWS, "freecell has no rows of single cards"),
    ],
)
def test_sequences_that_do_not_fit_are_refused(game, written, name, rows, cause):
    with pytest.raises(PositionError, match=cause):
        game(name).parse_position(written(rows))


@pytest.mark.parametrize("written", ACCORDIONS)
@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("fold", LINE[:3], "fold has 4 columns, but the accordion has 3"),
        ("fold", [*LINE[:3], "3H"], "3H"),
        ("aces-up", LINE, "are missing"),
    ],
)
def test_an_accordion_that_does_not_fit_is_refused(game, written, name, line, cause):
    with pytest.raises(PositionError, match=cause):
        game(name).parse_position(written(line))


def test_a_table_with_one_empty_cell_is_not_taken_for_json(game):
    text = report(Foundations="[]\t[]\t[]\t[]", Cells="[]", Tableau_Piles="AH\tAS\nAC\tAD")
    assert shown(game("one-cell").parse_position(text)) == ["AH AC", "AS AD"]
