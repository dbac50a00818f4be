"""Whatever writes a file: it is whole or untouched, keeps its mode, and replaces only its kind."""

import errno
import os
import stat
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import attrs
import pytest
from survey_support import EASIER, HERE, TINY, command, run, run_apart

from patience_core import DealError, Game, Registry, Report, SaveError, survey
from patience_core._solving import solver
from patience_core._surveys import work
from patience_core._surveys.plot import plot

pytest.importorskip("matplotlib")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="it needs modes, links and FIFOs")

SURVEY = "survey", "six-by-six", "--deals", 1368, "-j", 1
WRITERS = {
    "win.json": ("solve", "six-by-six", 1368, "--save"),
    "rows.csv": (*SURVEY, "--export"),
    "rows.jsonl": (*SURVEY, "--export"),
    "rates.svg": (*SURVEY, "--plot"),
    "rates.png": (*SURVEY, "--plot"),
    "rates.pdf": (*SURVEY, "--plot"),
}
OTHERS = [
    b"my notes\n",
    b"SQLite format 3\0" + bytes(4096),
    b'{"format": "another program"}\n',
    b"variant,deal,player,verdict,states,seconds,engine,limit,my remarks\r\n",
    b"\x89PNG\r\n\x1a\n a photograph",
    b'<?xml version="1.0"?><svg><title>A drawing</title></svg>',
    b"%PDF-1.5\n a paper with a figure by Matplotlib",
]


@pytest.fixture(params=WRITERS)
def file(request, tmp_path):
    return tmp_path / request.param


def write(file):
    return run(*WRITERS[file.name], file)


def test_another_kind_of_file_is_refused_before_any_work(file, monkeypatch):
    monkeypatch.setattr(solver, "solve", None)
    monkeypatch.setattr(work, "solve", None)
    for content in OTHERS:
        file.write_bytes(content)
        done = write(file)
        assert (done.exit_code, "so it was left as it is" in done.stderr) == (2, True)
        assert (file.read_bytes(), list(file.parent.iterdir())) == (content, [file])


def test_an_empty_file_and_then_its_own_kind_are_replaced_and_keep_their_mode(file):
    file.touch()
    for mode in (0o600, 0o664):
        file.chmod(mode)
        before = file.stat().st_ino
        assert write(file).exit_code == 0
        after = file.stat()
        assert (stat.S_IMODE(after.st_mode), after.st_ino != before) == (mode, True)


def test_a_write_that_fails_leaves_the_old_file(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(file)
    before = file.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    done = write(file)
    assert (done.exit_code, "No space left" in done.stderr, file.read_bytes()) == (2, True, before)
    assert {other.name for other in file.parent.iterdir()} <= {file.name, f"{file.name}.partial"}


def test_a_fifo_is_written_to_and_stays_a_fifo(file):
    os.mkfifo(file)
    with subprocess.Popen(["cat", file], stdout=subprocess.PIPE) as reader:
        try:
            assert write(file).exit_code == 0
            assert file.is_fifo()
            assert len(reader.communicate(timeout=60)[0]) > 100
        finally:
            reader.kill()


def test_a_device_is_written_to_and_stays_a_device(tmp_path):
    ours, terminal = os.openpty()
    with open(ours, "rb", buffering=0) as screen, open(terminal, "rb"):  # noqa: PTH123
        Game(TINY, 1).save(os.ttyname(terminal))
        assert screen.read(1) == b"{"
        assert stat.S_ISCHR(os.fstat(terminal).st_mode)


def test_saving_to_standard_output_keeps_what_else_goes_there(tmp_path):
    log = tmp_path / "log"
    log.write_text("earlier\n")
    with log.open("a") as stream:
        subprocess.run(command(*WRITERS["win.json"], "/dev/stdout"), stdout=stream, check=True)
    text = log.read_text()
    assert (text.startswith("earlier\n{"), "winnable in" in text) == (True, True)


def test_a_link_is_followed_and_a_loop_of_links_is_refused(file):
    real = file.with_name("real")
    file.symlink_to(real)
    assert (write(file).exit_code, file.is_symlink(), real.is_file()) == (0, True, True)
    real.unlink()
    real.symlink_to(file)
    done = write(file)
    assert (done.exit_code, "symbolic links" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "name",
    ["loop.csv", "loop.csv/a.csv", "a\0.csv", "x" * 999 + ".csv"],
    ids=lambda name: ascii(name[:14]),
)
def test_a_path_that_can_name_no_file_is_our_own_error(tmp_path, name):
    (tmp_path / "loop.csv").symlink_to("loop.csv")
    path = tmp_path / name
    for use in (
        lambda: Game(TINY, 1).save(path),
        lambda: Game.load(path),
        lambda: survey(TINY, "1", store=path, **HERE),
        lambda: survey(TINY, "1", export=path, store=tmp_path / "s.db", **HERE),
    ):
        with pytest.raises(SaveError):
            use()


def test_a_loop_of_links_as_a_plugin_is_bad_input(tmp_path):
    (loop := tmp_path / "loop.py").symlink_to("loop.py")
    done = run_apart("list", "--plugin", loop)
    assert (done.returncode, "there is no such file" in done.stderr) == (2, True)
    registry = Registry()
    registry.add_file(loop)
    assert "loop.py" in registry.problems[0]


def test_a_save_may_not_replace_the_position_that_was_solved(tmp_path):
    file = tmp_path / "deal.txt"
    file.write_text(text := run("deal", "six-by-six", 1368).stdout)
    done = run("solve", "six-by-six", "--position", file, "--save", file)
    assert (done.exit_code, file.read_text()) == (2, text)


def test_two_surveys_that_export_to_one_file_leave_one_whole_export(tmp_path):
    together, file = threading.Barrier(2, timeout=60), tmp_path / "rows.csv"

    def export(game):
        survey(game, range(400), export=file, on_outcome=lambda _: together.wait(), **HERE)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(export, [TINY, EASIER]))
    rows = [line.split(",")[:2] for line in file.read_text().splitlines()[1:]]
    assert rows == [[rows[0][0], str(deal)] for deal in range(400)]
    assert list(tmp_path.iterdir()) == [file]


def test_an_earlier_surveys_partial_rows_are_always_kept(tmp_path):
    def stop(outcome):
        if outcome.deal == 2:
            raise KeyboardInterrupt

    file, earlier = tmp_path / "r.csv", tmp_path / "r.csv.partial"
    earlier.write_text("a night's work")
    with pytest.raises(DealError):
        survey(TINY, [], export=file, **HERE)
    with pytest.warns(match=r"r\.csv\.2\.partial"), pytest.raises(KeyboardInterrupt):
        survey(TINY, "1-3", export=file, on_outcome=stop, **HERE)
    survey(TINY, "1", export=file, **HERE)
    assert earlier.read_text() == "a night's work"
    assert len((tmp_path / "r.csv.2.partial").read_text().splitlines()) == 2


def test_a_file_that_comes_during_a_survey_is_kept_and_so_are_the_rows(tmp_path):
    file = tmp_path / "r.csv"
    with pytest.raises(SaveError, match="left as it is"):
        survey(TINY, "1", export=file, on_outcome=lambda _: file.write_text("mine"), **HERE)
    assert (file.read_text(), "tiny,1" in (tmp_path / "r.csv.partial").read_text()) == (
        "mine",
        True,
    )


def test_any_name_gives_a_well_formed_plot_an_export_and_a_store(tmp_path):
    name = "a\x1b[2J--<&\ud800\uffff$"
    report = Report(variant=name, player=name, won=1, lost=1, fallback=name)
    plot([report], tmp_path / "x.svg")
    assert ElementTree.parse(tmp_path / "x.svg").getroot().tag.endswith("svg")
    files = {"export": tmp_path / "r.csv", "store": tmp_path / "s.db"}
    assert survey(attrs.evolve(TINY, name=name), "1", **files, **HERE).deals == 1


def test_a_new_plugin_is_written_whole_or_not_at_all(tmp_path, monkeypatch):
    room = [None, None]

    def sync(descriptor):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", sync)
    assert run("new", "my-game", "--folder", tmp_path).exit_code == 2
    assert list(tmp_path.iterdir()) == []
