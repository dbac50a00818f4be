"""Keeping one game of each variant between sittings.

Two tables may be open at once, so a table replaces only the bytes that it last read or wrote. If
it finds others there, it moves on to a file of its own.
"""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

import attrs
import platformdirs

from patience_core._errors import SaveError, quoted
from patience_core._files import Kind, OccupiedError, decode, is_stream, write_file
from patience_core._game.game import Game
from patience_core._game.record import MAX_BYTES, SAVED_GAME, read_record
from patience_core._kernel.values import Variant


def file_stem(name: str) -> str:
    """Turn any variant's name into a file name of its own, on any file system.

    >>> file_stem("../Con")[:-13]
    'game-con'
    """
    readable = re.sub("[^a-z0-9+=]+", "-", name.lower()).strip("-")[:60]
    digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
    return f"game-{readable}-{digest}"


@attrs.define
class _Slot:
    """Where this table keeps a variant's game.

    Attributes:
        known: What the file held when this table last read or wrote it.
        unfinished: Whether that is this table's own game, begun and not yet won.
        untouchable: Whether the file holds something that could not be put out of harm's way.
    """

    path: Path
    known: bytes = b""
    unfinished: bool = False
    untouchable: bool = False


class Saves:
    """A folder of saved games. Trouble with it is noted, and never stops the play.

    Args:
        folder: By default, the user's state directory.
        files: Files of the user's choosing, by variant name, to use instead.

    Attributes:
        notices: What the user must be told, oldest first.
    """

    def __init__(self, folder: Path | None = None, files: dict[str, Path] | None = None) -> None:
        self.folder = folder or platformdirs.user_state_path("patience-kernel", appauthor=False)
        self.notices: list[str] = []
        self._files = files or {}
        self._slots: dict[str, _Slot] = {}

    def path(self, variant: Variant) -> Path:
        """Find where a variant's game is kept."""
        return self._slot(variant.name).path

    def resume(self, variant: Variant) -> Game | None:
        """Load the game in progress, if there is one.

        A save that will not load is moved aside. If the user chose the file, it may be no save
        at all, so it stays where it is and `SaveError` is raised.
        """
        self._rescue(variant.name)
        slot = self._slot(variant.name)
        if is_stream(slot.path):
            return None
        try:
            slot.known, slot.unfinished = _read(slot.path), False
            game = _load(slot, variant) if decode(slot.known).strip() else None
        except SaveError as cause:
            if variant.name in self._files:
                raise
            self._note(f"The saved game could not be loaded. {cause} {self._move_aside(slot)}")
            return None
        return None if game is None or game.position.is_won else game

    def begin(self, game: Game) -> None:
        """Make way for a new game. An unfinished one is kept, until the next replaces it."""
        slot = self._slot(game.variant.name)
        try:
            old = self.resume(game.variant)
            if old and _is_unfinished(old):
                previous = slot.path.with_name(f"{slot.path.stem}.previous{slot.path.suffix}")
                try:
                    write_file(previous, slot.known, SAVED_GAME, like=slot.path)
                except OccupiedError:
                    kept = _beside(previous, slot.known, slot.path)
                    self._note(f"The last game has been kept as {kept.name}.")
        except SaveError as cause:
            slot.untouchable = True
            self._note(f"This game is not being saved. {cause}")

    def save(self, game: Game) -> bool:
        """Write a game, and say whether that could be done."""
        slot = self._slot(game.variant.name)
        if slot.untouchable:
            return False
        try:
            slot.path.parent.mkdir(parents=True, exist_ok=True)
            self._write(game.variant.name, game.dumps().encode())
        except OSError as cause:
            self._note(f"This game is not being saved. {slot.path.parent}: {cause.strerror}.")
        except SaveError as cause:
            self._note(f"This game is not being saved. {cause}")
        else:
            slot.unfinished = _is_unfinished(game)
            return True
        return False

    def leave(self) -> None:
        """Save again any game whose place another table has taken since its last move."""
        for name in self._slots:
            self._rescue(name)

    def _slot(self, name: str) -> _Slot:
        path = self._files.get(name) or self.folder / f"{file_stem(name)}.json"
        return self._slots.setdefault(name, _Slot(path))

    def _write(self, name: str, data: bytes) -> None:
        slot = self._slot(name)
        ours = Kind("this table's game", lambda found: found in (slot.known, data), MAX_BYTES)
        try:
            write_file(slot.path, data, ours)
        except OccupiedError:
            taken, slot.path = slot.path, _beside(slot.path, data, slot.path)
            command = shlex.join(["patience", "play", name, "--save", str(slot.path)])
            self._note(
                f"Something else has been saved to {taken.name}, so this game now has a file of "
                f"its own. To resume it: {command}"
            )
        slot.known = data

    def _rescue(self, name: str) -> None:
        slot = self._slot(name)
        try:
            if slot.unfinished and not is_stream(slot.path) and _read(slot.path) != slot.known:
                self._write(name, slot.known)
        except SaveError as cause:
            self._note(f"A game of {name} could not be saved. {cause}")

    def _move_aside(self, slot: _Slot) -> str:
        """Rename a save, and say what became of it."""
        names = _numbered(slot.path, "unreadable-", 1)
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            slot.path.replace(aside)
        except OSError as cause:
            slot.untouchable = True
            self._note(f"This game is not being saved. Cannot move {slot.path}: {cause.strerror}.")
            return "It has been left as it is."
        return f"It has been kept as {aside.name}."

    def _note(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)


def _is_unfinished(game: Game) -> bool:
    return (game.can_undo or game.can_redo) and not game.position.is_won


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as cause:
        raise SaveError(f"{path}: cannot read the file: {cause.strerror}.") from cause


def _load(slot: _Slot, variant: Variant) -> Game:
    game = Game.load(slot.path, variant=variant)
    name = read_record(decode(slot.known)).variant
    if name != variant.name:
        raise SaveError(f"{slot.path}: it is a game of {quoted(name)}, not of {variant.name}.")
    return game


def _numbered(path: Path, word: str, first: int) -> Iterator[Path]:
    return (path.with_name(f"{path.stem}.{word}{n}{path.suffix}") for n in itertools.count(first))


def _beside(path: Path, data: bytes, like: Path) -> Path:
    """Write a new file, under the first free name after `path`."""
    names = _numbered(path, "", 2)
    while True:
        with contextlib.suppress(OccupiedError):
            write_file(name := next(names), data, None, like=like)
            return name
