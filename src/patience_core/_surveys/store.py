"""Results kept in SQLite, so that no deal is worked out twice.

Rows are only ever added. A decided deal has one row, whose `budget` is empty, and an unknown has
a row for each budget that failed on it. So no survey can spoil what another has found.
"""

from __future__ import annotations

import contextlib
import hashlib
import math
import os
import sqlite3
import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final

from patience_core._errors import SaveError, quoted
from patience_core._files import real_path
from patience_core._kernel.values import Variant
from patience_core._players.identity import identity
from patience_core._plugins.hooks import Player
from patience_core._surveys.deals import Deal
from patience_core._surveys.reuse import Reuse
from patience_core._surveys.work import Finding, Work

APPLICATION_ID: Final = int.from_bytes(b"PATK")
VERSION: Final = 1
_LOCK_SECONDS: Final = 60
_QUIET_SECONDS: Final = 3
# SQLite heeds no Ctrl-C while it waits for a lock, so it is asked to wait only a little at a time.
_TRY_SECONDS: Final = 0.1
_SMALLEST_DATABASE: Final = 512
_SCHEMA: Final = (
    """CREATE TABLE subjects (
        id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL, player TEXT NOT NULL,
        name TEXT NOT NULL, UNIQUE (fingerprint, player))""",
    # A deal is text because SQLite's integers stop at 2**63.
    """CREATE TABLE results (
        subject INTEGER NOT NULL REFERENCES subjects, deal TEXT NOT NULL, budget TEXT NOT NULL,
        verdict TEXT NOT NULL, states INTEGER NOT NULL, seconds REAL NOT NULL,
        engine TEXT, fallback TEXT, ran_out TEXT,
        PRIMARY KEY (subject, deal, budget)) WITHOUT ROWID""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


def why_not_stored(variant: Variant, player: Player | None) -> str | None:
    """Say why results could not safely be reused, if they could not."""
    if variant.fingerprint is None:
        return (
            f"{variant.name} is not stored, because one of its own rules declares no version, "
            "or has code that cannot be followed."
        )
    if player is not None and getattr(player.function, "version", None) is None:
        return f"the games of {player.name} are not stored, because it has no name and version."
    if player is not None and identity(player) is None:
        return f"the games of {player.name} are not stored, because its code cannot be followed."
    return None


class Store:
    """A store, opened for one survey's work. Every fault is a `SaveError`."""

    def __init__(self, path: str | os.PathLike[str], work: Work) -> None:
        self._name, self._work = os.fspath(path), work
        self._terms = [Reuse(work, variant) for variant in work.variants]
        self._verdicts = ("won", "lost") if work.player else ("winnable", "unwinnable", "unknown")
        with self._guarded():
            file = real_path(path)
            if file.is_dir() or not file.parent.is_dir():
                cause = "it is a folder" if file.is_dir() else "its folder does not exist"
                raise SaveError(f"{self._name}: cannot use the store: {cause}.")
            if file.is_symlink():
                raise SaveError(f"{self._name}: cannot use the store: its links form a loop.")
            # SQLite would take a file of one byte for an empty one, and write over it.
            if file.exists() and (
                not file.is_file() or 0 < file.stat().st_size < _SMALLEST_DATABASE
            ):
                raise self._foreign()
            self._db = sqlite3.connect(
                file, timeout=_TRY_SECONDS, isolation_level=None, check_same_thread=False
            )
        try:
            with self._transaction():
                self._prepare()
                self._subjects = [self._subject(variant) for variant in work.variants]
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Let go of the file. Whatever was saved has been committed."""
        self._db.close()

    def look_up(
        self, number: int, deals: Sequence[Deal]
    ) -> Sequence[tuple[str | None, Finding | None]]:
        """For each deal of a variant, give its key, and its finding unless it is worth a try."""
        subject = self._subjects[number]
        if subject is None:
            return [(None, None)] * len(deals)
        keys = [_key(self._work.variants[number], deal) for deal in deals]
        found: dict[str | None, Finding] = {}
        with self._guarded():
            rows = self._run(
                "SELECT deal, budget, verdict, states, seconds, engine, fallback, ran_out FROM "
                f"results WHERE subject = ? AND deal IN ({', '.join('?' * len(keys))})",
                (subject, *keys),
            )
        for key, budget, *fields in rows:
            row = Finding(*fields)
            if not isinstance(budget, str) or not self._is_sound(row):
                raise SaveError(f"{self._name}: the store is damaged at deal {quoted(key)}.")
            finding = self._terms[number].reusable(budget, row)
            if finding and (not budget or key not in found):
                found[key] = finding
        return [(key, found.get(key)) for key in keys]

    def save(self, findings: Iterable[tuple[int, str | None, Finding]]) -> None:
        """Commit findings, each given with its variant's number and its key."""
        rows = [
            (self._subjects[number], key, budget, *finding[:6])
            for number, key, finding in findings
            if key is not None and (budget := self._terms[number].budget_for(finding)) is not None
        ]
        if rows:
            with self._transaction():
                self._db.executemany(
                    "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows
                )

    def _is_sound(self, row: Finding) -> bool:
        """Whether a row holds what we write. SQLite lets any column hold anything."""
        return (
            row.verdict in self._verdicts
            and isinstance(row.states, int)
            and isinstance(row.seconds, float)
            and math.isfinite(row.seconds)
            and all(isinstance(text, str | None) for text in (row.engine, row.fallback, row.limit))
        )

    def _prepare(self) -> None:
        owner, version, changes = (
            self._run(f"PRAGMA {name}")[0][0]
            for name in ("application_id", "user_version", "schema_version")
        )
        if owner == version == changes == 0:
            for statement in _SCHEMA:
                self._db.execute(statement)
        elif owner != APPLICATION_ID:
            raise self._foreign()
        elif version != VERSION:
            raise SaveError(
                f"{self._name}: the store's format is version {version}, and this release reads "
                f"version {VERSION}. A newer patience-kernel may read it."
            )

    def _subject(self, variant: Variant) -> int | None:
        player = self._work.player
        if why_not_stored(variant, player):
            return None
        who = "" if player is None else str(identity(player))
        who, name = (
            text.encode(errors="backslashreplace").decode() for text in (who, variant.name)
        )
        self._run(
            "INSERT OR IGNORE INTO subjects (fingerprint, player, name) VALUES (?, ?, ?)",
            (variant.fingerprint, who, name),
        )
        query = "SELECT id FROM subjects WHERE fingerprint = ? AND player = ?"
        match self._run(query, (variant.fingerprint, who)):
            case [(int(subject),)]:
                return subject
        raise SaveError(f"{self._name}: the store is damaged at {variant.name}.")

    def _run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """Give a statement's rows, once no other process is in its way."""
        began, told = time.monotonic(), False
        while True:
            try:
                return self._db.execute(statement, values).fetchall()
            except sqlite3.OperationalError as error:
                waited = time.monotonic() - began
                busy = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not busy or waited > _LOCK_SECONDS:
                    raise
            if waited > _QUIET_SECONDS and not told:
                told = True
                warnings.warn(
                    f"{self._name} is in use elsewhere. Waiting for up to {_LOCK_SECONDS} seconds.",
                    stacklevel=2,
                )

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._guarded(), self._db:
            self._run("BEGIN IMMEDIATE")
            yield
            self._run("COMMIT")

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as cause:  # SQLite's own message quotes the damaged text.
            raise SaveError(f"{self._name}: the store is damaged.") from cause
        except (sqlite3.Error, OSError) as cause:
            if getattr(cause, "sqlite_errorname", None) == "SQLITE_NOTADB":
                raise self._foreign() from cause
            raise SaveError(f"{self._name}: cannot use the store: {cause}.") from cause

    def _foreign(self) -> SaveError:
        return SaveError(f"{self._name}: this is not a survey store, so it was left as it is.")


def _key(variant: Variant, deal: Deal) -> str:
    """Name a deal. A fingerprint settles our own numbers' layouts, but not other programs'."""
    if isinstance(deal, int):
        return str(deal)
    return f"{deal} {hashlib.sha256(str(variant.deal(deal)).encode()).hexdigest()[:16]}"
