"""Surveys on Dask. Every cluster here is the test's own, on loopback and with no dashboard."""

import contextlib
import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from survey_support import HERE, TINY, TINY_SOURCE, run, run_apart, run_json, started, wait_until

from patience_core import PatienceError, SurveyError, play_out, survey
from patience_core._surveys import cluster, running

distributed = pytest.importorskip("distributed")

DEALS = range(1, 101)
ENDLESS = "survey", "six-by-six", "--deals", "1-9999999", "--engine", "reference", "--max-states", 9
SCHEDULER = """
import asyncio, distributed

async def main():
    async with distributed.Scheduler(
        host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0"
    ) as scheduler:
        asyncio.get_running_loop().add_signal_handler(
            15, lambda: asyncio.ensure_future(scheduler.close())
        )
        print(scheduler.address, flush=True)
        await scheduler.finished()

asyncio.run(main())
"""


def local_cluster(folder, **options):
    return distributed.LocalCluster(
        **{"n_workers": 1, "threads_per_worker": 1, "processes": False, **options},
        host="127.0.0.1",
        protocol="tcp",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=folder,
    )


@pytest.fixture
def client(tmp_path):
    with local_cluster(tmp_path) as local, distributed.Client(local, set_as_default=False) as found:
        yield found


def rows_in(store):
    with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(store)) as db:
        return db.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def test_a_dask_cluster_finishes_a_plugin_survey_though_it_loses_a_worker(tmp_path):
    mark, plugin = tmp_path / "died", tmp_path / "plugin.py"
    plugin.write_text(f"""{TINY_SOURCE}
FATAL = str(TINY.deal(60).view())

def fragile(view, moves):
    if str(view) == FATAL and not os.path.exists({str(mark)!r}):
        open({str(mark)!r}, "w").close()
        os._exit(9)
    return moves[0]

patience_register_variants = hookimpl(lambda: [TINY])
patience_register_players = hookimpl(lambda: [fragile])
""")
    with local_cluster(tmp_path, n_workers=2, processes=True) as local:
        done = run_apart(
            *("survey", "tiny", "--plugin", plugin, "--player", "fragile", "--deals", "1-300"),
            *("--scheduler", local.scheduler_address, "--engine", "reference", "--json"),
        )
    assert done.returncode == 0, done.stderr
    games = (play_out(TINY.deal(n), lambda view, moves: moves[0]) for n in range(1, 301))
    wins, found = sum(game.position.is_won for game in games), json.loads(done.stdout)
    assert (mark.exists(), found["won"], found["lost"]) == (True, wins, 300 - wins)


@pytest.mark.parametrize("given", [lambda c: c.get_executor(), lambda c: c], ids=["pool", "client"])
def test_a_result_stands_though_its_worker_dies_just_after_it_is_fetched(client, given):
    gather = client._gather

    async def gather_and_lose(futures, *arguments, **options):
        results = await gather(futures, *arguments, **options)
        for future in distributed.futures_of(futures):
            client._handle_lost_data(future.key)
        return results

    client._gather = gather_and_lose
    found = survey(TINY, DEALS, engine="reference", executor=given(client))
    assert (found, client.status) == (survey(TINY, DEALS, **HERE), "running")


@pytest.mark.skipif(os.name == "nt", reason="it needs signals")
@pytest.mark.parametrize("how", ["SIGKILL", "SIGTERM"])
def test_losing_the_scheduler_is_reported_as_that_and_the_store_is_kept(tmp_path, how):
    store = tmp_path / "s.db"
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with contextlib.ExitStack() as stack:

        def start(*arguments):
            process = stack.enter_context(subprocess.Popen([sys.executable, *arguments], **quiet))
            stack.callback(process.kill)
            return process

        scheduler = start("-c", SCHEDULER)
        address = scheduler.stdout.readline().strip()
        start(
            *("-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1", "--no-nanny"),
            *("--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--nthreads", "1"),
            *("--local-directory", tmp_path),
        )
        with distributed.Client(address, set_as_default=False) as watcher:
            watcher.wait_for_workers(1, timeout=120)
        process = stack.enter_context(started(*ENDLESS, "--scheduler", address, "--store", store))
        wait_until(lambda: rows_in(store) or process.poll())
        kept = rows_in(store)
        scheduler.send_signal(getattr(signal, how))
        _, errors = process.communicate(timeout=120)
    assert errors.endswith(f"error: the connection to the Dask scheduler at {address} was lost.\n")
    assert (process.returncode, "Traceback" in errors, "memory" in errors) == (2, False, False)
    assert rows_in(store) >= kept > 0


def test_losing_the_last_worker_gives_a_warning_and_then_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "GRACE_SECONDS", 2)
    monkeypatch.setattr(cluster, "_QUIET_SECONDS", 0.25)
    with local_cluster(tmp_path) as local, cluster.dask_executor(local.scheduler_address) as pool:
        options = {"engine": "reference", "on_outcome": lambda o: o.deal == 3 and local.scale(0)}
        with pytest.warns(match="has no workers"), pytest.raises(SurveyError) as caught:
            survey(TINY, range(10**9), executor=pool, **options)
    assert "no workers for 2 seconds" in str(caught.value)
    assert caught.value.reports[0].deals > 3


def test_a_callers_cluster_may_scale_up_from_no_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_QUIET_SECONDS", 0.25)
    with local_cluster(tmp_path, n_workers=0) as local, distributed.Client(local) as client:
        monkeypatch.setattr(cluster.warnings, "warn", lambda *_, **__: local.scale(1))
        found = survey(TINY, DEALS, engine="reference", executor=client.get_executor())
    assert found == survey(TINY, DEALS, **HERE)


def test_a_cluster_may_have_thousands_of_threads(tmp_path):
    with local_cluster(tmp_path, threads_per_worker=2000) as local:
        options = "--deals", 1368, "--engine", "reference", "--scheduler", local.scheduler_address
        assert run_json("survey", "six-by-six", *options)["winnable"] == 1


def test_only_our_own_processes_are_limited_to_1024():
    with ThreadPoolExecutor(2) as pool:
        assert survey(TINY, DEALS, engine="reference", executor=pool, jobs=5000).deals == 100
    with pytest.raises(PatienceError, match="from 1 to 1024"):
        survey(TINY, DEALS, jobs=5000)


def test_a_worker_on_another_python_is_refused(client, monkeypatch):
    monkeypatch.setattr(running, "software", lambda: "CPython 3.99")
    options = "--deals", 1368, "--engine", "reference", "--scheduler", client.scheduler.address
    done = run("survey", "six-by-six", *options)
    assert done.exit_code == 2
    assert "this survey runs CPython 3.99. They must be the same." in done.stderr


def test_a_worker_that_lacks_a_plugin_says_so(client):
    class Absent:
        def __call__(self, view, moves):
            return moves[0]

        def __reduce__(self):
            return __import__, ("a_plugin_that_is_not_installed",)

    with pytest.raises(SurveyError, match=r"cannot load the rules.*a_plugin_that_is_not_installed"):
        survey(TINY, DEALS, player=Absent(), engine="reference", executor=client.get_executor())


def test_a_scheduler_that_is_not_there_is_bad_input(monkeypatch):
    monkeypatch.setattr(cluster, "WAIT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(PatienceError, match="cannot reach"), cluster.dask_executor(address):
            pass
