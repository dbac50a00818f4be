"""What the commands say about a position's file."""

import pytest
from survey_support import run

from patience_core import get_variant

START = get_variant("six-by-six").deal(7)
SQUARE = "\n".join(" ".join(map(str, pile)) for pile in (*START.columns, START["stock"]))


@pytest.mark.parametrize("command", ["deal", "moves", "solve"])
def test_rows_that_fit_both_ways_are_the_columns_and_get_a_note(command):
    words = command, "six-by-six", "--position", "-", "--json"
    words += ("--engine", "reference", "--max-states", 9) if command == "solve" else ()
    read, told = run(*words, stdin=SQUARE), run(*words, "--as-columns", stdin=SQUARE)
    assert "--as-seen" in read.stderr
    assert "--as-seen" not in told.stderr
    assert read.exit_code == told.exit_code == 0
    assert read.stderr.startswith("note: standard input: read with a row for each column")
    assert "note" not in read.stdout


def test_a_square_is_dealt_as_the_columns():
    assert run("deal", "six-by-six", "--position", "-", stdin=SQUARE).stdout == f"{START}\n"


def test_text_with_names_gets_no_note():
    assert not run("deal", "six-by-six", "--position", "-", stdin=str(START)).stderr


def test_json_from_deal_reads_back():
    written = run("deal", "six-by-six", 7, "--json").stdout
    assert run("deal", "six-by-six", "--position", "-", stdin=written).stdout == f"{START}\n"


@pytest.mark.parametrize("command", ["deal", "moves", "solve"])
def test_a_flag_for_reading_needs_a_file(command):
    assert "was not given" in run(command, "six-by-six", 7, "--as-columns").stderr
