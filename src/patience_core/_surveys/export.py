"""A row for each deal, as CSV or JSON lines."""

from __future__ import annotations

import contextlib
import csv
import io
import json
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Final

from patience_core._errors import SaveError, listed
from patience_core._files import Draft, Kind, decode, real_path
from patience_core._surveys.results import Outcome

_FIRST_FIELDS: Final = ("variant", "deal", "player", "verdict", "states", "seconds", "engine")
FIELDS: Final = (*_FIRST_FIELDS, "limit", "fallback", "reduced_memory_mb")
SUFFIXES: Final = (".csv", ".jsonl", ".ndjson")


def _is_export(start: bytes) -> bool:
    """Whether the first line has an export's fields, and none that somebody has added."""
    line = decode(start).lstrip().partition("\n")[0]
    try:
        names = set(json.loads(line))
    except (ValueError, TypeError, RecursionError):
        names = {name.strip('" \r') for name in re.split("[,;\t]", line)}
    return set(_FIRST_FIELDS) <= names <= set(FIELDS)


EXPORT: Final = Kind("a survey's export", _is_export, 1 << 16)


@contextlib.contextmanager
def exporting(path: str | os.PathLike[str]) -> Iterator[Callable[[Outcome], None]]:
    """Give a function that writes an outcome to `path`, in the format of its suffix.

    The file is replaced only at the end. A survey that stops leaves its rows in `path.partial`.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise SaveError(
            f"{os.fspath(path)}: the name of an export ends in {listed(SUFFIXES, 'or')}."
        )
    header, line = (_csv_line(FIELDS), _csv_line) if suffix == ".csv" else ("", _json_line)
    draft = Draft(path, EXPORT, partial=True)

    def write(outcome: Outcome) -> None:
        nonlocal header
        text, header = header + line(getattr(outcome, field) for field in FIELDS), ""
        draft.write(text.encode(errors="backslashreplace"))

    try:
        with draft:
            yield write
    finally:
        if draft.kept and draft.kept.name != f"{real_path(path).name}.partial":
            warnings.warn(f"the rows so far are in {draft.kept}.", stacklevel=2)


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_inert, cells))
    return line.getvalue()


def _json_line(cells: Iterable[object]) -> str:
    return json.dumps(dict(zip(FIELDS, cells, strict=True))) + "\n"


def _inert(cell: object) -> object:
    """Keep a spreadsheet from taking a name for a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
