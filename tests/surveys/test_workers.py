import multiprocessing
import os
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest
from survey_support import EASIER, HERE, TINY, TINY_SOURCE

from patience_core import SurveyError, Tableau, outcomes, survey

DEALS = range(1, 101)
LAMBDA = attrs.evolve(
    EASIER, tableau=Tableau(piles=2, build=lambda card, onto: card.rank + 1 == onto.rank)
)


@pytest.mark.parametrize("engine", ["auto", "reference"])
def test_any_number_of_jobs_gives_the_same_outcomes(engine):
    one, three = (list(outcomes(TINY, DEALS, max_states=9, engine=engine, jobs=n)) for n in (1, 3))
    assert one == three


@pytest.mark.parametrize(
    "make",
    [ThreadPoolExecutor, lambda n: ProcessPoolExecutor(n, multiprocessing.get_context("spawn"))],
    ids=["threads", "spawn"],
)
def test_a_lambda_rule_runs_on_any_executor_which_is_left_open(make):
    with make(2) as pool:
        found = survey(LAMBDA, DEALS, engine="reference", executor=pool)
        assert pool.submit(abs, -1).result() == 1
    assert found == survey(EASIER, DEALS, **HERE)


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_script_with_no_guard_runs_once_under_any_start_method(tmp_path, method):
    script = tmp_path / "script.py"
    script.write_text(f"""{TINY_SOURCE}
import attrs, multiprocessing
multiprocessing.set_start_method({method!r})

class AllHome(WinCondition):
    def is_won(self, position):
        assert os.getpid() != PARENT or not RUNNING
        return sum(map(len, position.foundations)) == 8

PARENT, RUNNING = os.getpid(), False
mine = attrs.evolve(TINY, win=AllHome())
RUNNING = True
print(survey(mine, range(1, 101), jobs=2, engine="reference").winnable)
""")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr) == (f"{survey(TINY, DEALS, **HERE).winnable}\n", "")


def test_closing_a_stream_stops_its_workers():
    before = set(multiprocessing.active_children())
    stream = outcomes(TINY, range(10**12), engine="reference", jobs=2)
    next(stream)
    assert len(set(multiprocessing.active_children()) - before) == 2
    stream.close()
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_reported_and_finished_deals_stay_in_the_store(tmp_path):
    fatal, parent = str(TINY.deal(90).view()), os.getpid()

    def fragile(view, moves):
        if str(view) == fatal and os.getpid() != parent:
            os._exit(9)
        return moves[0]

    fragile.version = 1
    options = {"player": fragile, "store": tmp_path / "s.db", "engine": "reference"}
    with pytest.raises(SurveyError, match=r"a worker failed.*exit code 9") as caught:
        survey(TINY, DEALS, jobs=2, **options)
    assert 0 < caught.value.reports[0].deals <= survey(TINY, DEALS, jobs=1, **options).stored


def test_an_executor_that_is_shut_down_is_reported():
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(SurveyError, match="after shutdown"):
        survey(TINY, DEALS, engine="reference", executor=pool)


def test_a_player_that_cannot_be_pickled_stays_in_this_process(monkeypatch):
    monkeypatch.setattr("patience_core._surveys.running.cores", lambda: 2)
    lock = threading.Lock()

    def locked(view, moves):
        with lock:
            return moves[0]

    with pytest.warns(UserWarning, match="only one core"):
        assert survey(TINY, "1-5", player=locked).deals == 5
    with pytest.raises(SurveyError, match="cannot be sent to a worker"):
        survey(TINY, "1-5", player=locked, jobs=2)
