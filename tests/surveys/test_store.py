import contextlib
import signal
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import attrs
import numpy as np
import pytest
from survey_support import EASIER, HERE, TINY, is_winnable, run_json, started, wait_until

from patience_core import Card, Numbering, Player, SaveError, outcomes, solve, survey

DEALS = range(60)
ACES_OPEN = "3H 3S 2H 2S AH AS 4H 4S"
ACES_BURIED = "AH AS 2H 2S 4H 4S 3H 3S"


@pytest.fixture
def store(tmp_path):
    return tmp_path / "it's a store?.db"


def sql(path, statement):
    with contextlib.closing(sqlite3.connect(path, timeout=60)) as db, db:
        return db.execute(statement).fetchall()


def test_results_follow_the_rules_and_not_the_name(store):
    first = survey(TINY, DEALS, store=store, **HERE)
    renamed = survey(attrs.evolve(TINY, name="'; --"), DEALS, store=store, **HERE)
    changed = survey(attrs.evolve(EASIER, name="tiny"), DEALS, store=store, **HERE)
    assert (first.stored, renamed.stored, changed.stored) == (0, 60, 0)
    assert renamed.winnable == first.winnable < changed.winnable


def test_only_a_larger_budget_retries_and_only_the_unknowns(store):
    small = survey(TINY, DEALS, max_states=8, store=store, **HERE)
    assert 0 < small.unknown < 60
    for states in (8, 4):
        again = survey(TINY, DEALS, max_states=states, store=store, **HERE)
        assert (again, again.stored) == (small, 60)
    large = survey(TINY, DEALS, max_states=10_000, store=store, **HERE)
    assert (large.stored, large.unknown) == (60 - small.unknown, 0)
    assert survey(TINY, DEALS, max_states=8, store=store, **HERE) == large


def test_lifting_a_limit_on_states_for_one_on_time_is_a_larger_budget(store):
    survey(TINY, DEALS, max_states=2, timeout=600, store=store, **HERE)
    assert survey(TINY, DEALS, timeout=600, store=store, **HERE).unknown == 0


def test_an_unknown_that_arrives_late_does_not_hide_a_verdict(store):
    slow = outcomes(TINY, DEALS, max_states=1, store=store, **HERE)
    next(slow)
    decided = survey(TINY, DEALS, store=store, **HERE)
    assert any(outcome.won is None for outcome in list(slow))
    assert survey(TINY, DEALS, max_states=1, store=store, **HERE) == decided


def numbered(cards):
    shuffle = Numbering("other", lambda number, deck: list(map(Card.parse, cards.split())))
    return attrs.evolve(TINY, numberings=[shuffle])


def test_the_largest_numbers_are_kept_apart(store):
    deals = [2**64 - 1, 2**64 - 2, 2**63, f"other:{10**20 - 1}", f"other:{10**20 - 2}"]
    game = numbered(ACES_OPEN)
    survey(game, deals[::2], store=store, **HERE)
    found = outcomes(game, deals, store=store, **HERE)
    assert [(o.deal, o.stored) for o in found] == [(d, d in deals[::2]) for d in deals]


def test_another_layout_under_the_same_number_is_solved_afresh(store):
    games = numbered(ACES_BURIED), numbered(ACES_OPEN)
    truth = [is_winnable(game.deal("other:1")) for game in games]
    assert (games[0].fingerprint, truth) == (games[1].fingerprint, [False, True])
    assert [survey(game, "other:1", store=store, **HERE).won for game in games] == [0, 1]


def test_rules_with_no_fingerprint_are_never_reused_and_the_survey_says_so(store):
    for wins in (True, False):
        game = attrs.evolve(TINY, win=lambda position, wins=wins: wins and not position["stock"])
        with pytest.warns(UserWarning, match="tiny is not stored"):
            assert survey(game, "1", store=store, **HERE).won == wins


def player(name, version):
    def first(view, moves):
        return moves[0]

    first.version = version
    return Player(name, first)


def test_games_are_reused_for_the_same_player_and_version_alone(store):
    survey(TINY, "1-5", store=store, **HERE)
    players = [player("a", 1), player("a", 1), player("a", 2), player("b", 1)]
    reused = [survey(TINY, "1-5", player=p, store=store, **HERE).stored for p in players]
    assert reused == [0, 5, 0, 0]


def test_the_games_of_a_player_with_no_version_are_never_reused(store):
    for _ in range(2):
        with pytest.warns(UserWarning, match="games of a are not stored"):
            assert survey(TINY, "1", player=player("a", None), store=store, **HERE).stored == 0


def test_surveys_can_make_and_share_a_store_at_once(store):
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(lambda _: survey(TINY, range(200), store=store, **HERE), range(4)))
    assert set(reports) == {survey(TINY, range(200), **HERE)}
    assert sql(store, "SELECT count(*) FROM results") == [(200,)]


def test_a_killed_survey_resumes_with_all_that_it_had_committed(store):
    options = "--engine", "reference", "--max-states", 20, "--store", store
    run_json("survey", "six-by-six", "--deals", 0, *options)
    with started("survey", "six-by-six", "--deals", "1-1000000", "-j", 2, *options) as process:
        wait_until(lambda: len(sql(store, "SELECT deal FROM results")) > 50)
        committed = [deal for (deal,) in sql(store, "SELECT deal FROM results")]
        process.kill()
        # The workers hold these pipes too, so this returns only when they have gone.
        process.communicate(timeout=60)
    deals = ",".join(committed)
    resumed = run_json("survey", "six-by-six", "--deals", deals, *options)
    afresh = run_json("survey", "six-by-six", "--deals", deals, "-j", 1, *options[:4])
    assert resumed == {**afresh, "stored": len(committed)}


def newer(path):
    survey(TINY, "1", store=path, **HERE)
    sql(path, "PRAGMA user_version = 2")


def cut_short(path):
    survey(TINY, DEALS, store=path, **HERE)
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("x"), "not a survey store"),
        (lambda path: path.write_text("my notes\n" * 500), "not a survey store"),
        (lambda path: sql(path, "CREATE TABLE results (mine)"), "not a survey store"),
        (newer, "version 2"),
        (cut_short, "cannot use the store"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(store, make, cause):
    make(store)
    before = store.read_bytes()
    with pytest.raises(SaveError, match=cause):
        survey(TINY, DEALS, store=store, **HERE)
    assert (store.read_bytes(), list(store.parent.iterdir())) == (before, [store])


@pytest.mark.parametrize(
    "change",
    [
        "states = 'many'",
        "seconds = 'long'",
        "seconds = 9e999",
        "engine = x'ff'",
        "fallback = x'00'",
        "verdict = 'won'",
        "engine = CAST(x'ff' AS TEXT)",
    ],
)
def test_a_row_that_we_could_not_have_written_is_our_own_error(store, change):
    survey(TINY, "1", store=store, **HERE)
    sql(store, f"UPDATE results SET {change}")
    with pytest.raises(SaveError, match="the store"):
        survey(TINY, "1", store=store, **HERE)


@pytest.mark.parametrize("text", [b"CREATE TABLE results", b"REFERENCES", b"subjects"])
def test_a_schema_with_damaged_text_is_our_own_error(store, text):
    survey(TINY, "1", store=store, **HERE)
    store.write_bytes(store.read_bytes().replace(text, text[:-2] + b"\xff\xfe"))
    with pytest.raises(SaveError, match="the store"):
        survey(TINY, "1", store=store, **HERE)


def test_numpys_numbers_are_as_good_as_pythons(store):
    limits = {"memory_mb": 512, "max_states": 8, "timeout": 600, "jobs": 1}
    plain = survey(TINY, DEALS, **limits)
    for kind in (np.int64, np.int32, np.uint16):
        given = {name: kind(value) for name, value in limits.items()}
        assert survey(TINY, DEALS, store=store, **given) == plain
        assert solve(TINY.deal(1), memory_mb=kind(2049)) == solve(TINY.deal(1))
    assert (
        survey(TINY, DEALS, store=store, max_states=10**400, timeout=10**400, jobs=1).unknown == 0
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_ctrl_c_is_heeded_while_a_reader_holds_the_store(store):
    options = "--engine", "reference", "--max-states", 20, "--store", store, "-j", 1
    run_json("survey", "six-by-six", "--deals", "1-3", *options)
    with contextlib.closing(sqlite3.connect(store)) as reader:
        held = reader.execute("SELECT * FROM results")
        held.fetchone()
        with started("survey", "six-by-six", "--deals", "4-9", *options) as process:
            assert "is in use elsewhere" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
    assert sql(store, "SELECT count(*) FROM results") == [(3,)]


def test_a_survey_goes_on_once_a_reader_lets_go(store):
    survey(TINY, "1-3", store=store, **HERE)
    reader = sqlite3.connect(store, check_same_thread=False)
    held = reader.execute("SELECT * FROM results")
    threading.Timer(0.5, lambda: (held.close(), reader.close())).start()
    assert survey(TINY, "1-9", store=store, **HERE).stored == 3
    assert sql(store, "SELECT count(*) FROM results") == [(9,)]
