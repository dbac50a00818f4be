"""Running the `patience` command many times in one process of its own."""

import contextlib
import csv
import importlib.metadata
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

COMMANDS = "list rules deal moves solve replay survey compare play check diff new plugins"
_BUDGET = "--engine reference --max-states 2000 --timeout 60 --memory 64"
_MANY = f"--deals 1-3 --jobs 1 {_BUDGET}"
# In order, since some read what others wrote. Each is given `--json`.
CALLS = (
    "list",
    "list modifiers",
    "list players",
    "rules golf",
    "deal klondike+redeals=2 1",
    "deal old-rows --position start.txt",
    "moves old-rows 1",
    f"solve old-win-condition 1 --save win.json {_BUDGET}",
    f"solve old-win-condition {_MANY}",
    "replay win.json",
    "replay win.json --steps",
    f"survey old-win-condition {_MANY} --store s.db --export rows.csv",
    "survey old-rows --deals 1-3 --jobs 1 --player homeward --export rows.jsonl",
    f"compare old-rows old-spread {_MANY}",
    "check old-rows --deal 1 --moves draw",
    "check old-rows+with-dock --deal 1 --moves-within old-rows",
    "diff golf golf+with-dock",
    "plugins",
)


def observe(folder, plugin):
    """Give each command's flags, and each call's exit code and JSON keys."""
    done = subprocess.run(
        [sys.executable, __file__, str(plugin)],
        cwd=folder,
        env={**os.environ, "COLUMNS": "200", "NO_COLOR": "1"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def keys(value, path=""):
    """List the path to each value that is not null, with its type."""
    if isinstance(value, dict):
        return {f"{path}.{key}" for key in value}.union(
            *(keys(item, f"{path}.{key}") for key, item in value.items())
        )
    if isinstance(value, list):
        return {f"{path}: list"}.union(*(keys(item, f"{path}[]") for item in value))
    kind = "number" if type(value) in (int, float) else type(value).__name__
    return set() if value is None else {f"{path}: {kind}"}


def _run(*words):
    (script,) = importlib.metadata.entry_points(group="console_scripts", name="patience")
    sys.argv, code = ["patience", *words], 0
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        try:
            code = script.load()()
        except SystemExit as stop:
            code = stop.code
    out.seek(0)
    return code or 0, out.read()


def _keys_of(text):
    try:
        return sorted(keys(json.loads(text)))
    except json.JSONDecodeError:
        return sorted(keys([json.loads(line) for line in text.splitlines()], "lines"))


def _main(plugin):
    found = {}
    for command in ("", *COMMANDS.split()):
        text = re.sub(r"\x1b\[[0-9;]*m", "", _run(*command.split(), "--help")[1])
        rows = re.findall(r"^[│| *]{1,6}(--[a-z-]+)(?: +(-[a-z])\b)?", text, re.MULTILINE)
        found[f"{command} --help".strip()] = sorted({flag for row in rows for flag in row} - {""})
    Path("start.txt").write_text(_run("--plugin", plugin, "deal", "old-rows", "1")[1])
    for call in CALLS:
        code, text = _run(*call.split(), "--json")
        found[call] = [f"exit {code}", *_keys_of(text)]
    header = next(csv.reader(Path("rows.csv").read_text(encoding="utf-8-sig").splitlines()))
    found["rows.csv"] = [f"column {n}: {name}" for n, name in enumerate(header, 1)]
    found["rows.jsonl"] = _keys_of(Path("rows.jsonl").read_text())
    print(json.dumps(found))


if __name__ == "__main__":
    _main(sys.argv[1])
