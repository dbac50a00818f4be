"""The one way in which a file is written.

A file is written as a draft beside its place, and then renamed, so it is whole or it is as it was.
Only an empty file, or one of the `Kind` being written, is ever replaced.
"""

import contextlib
import errno
import itertools
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO, Final, NamedTuple, TypeAlias

from patience_core._errors import PatienceError, SaveError, quoted
from patience_core._files.reading import cause_of, decode

FileName: TypeAlias = str | os.PathLike[str]

_LOCK_SECONDS: Final = 2
_MOST_LINKS: Final = 40
_BINARY: Final[int] = getattr(os, "O_BINARY", 0)
_CREATE: Final = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY


class Kind(NamedTuple):
    """What is being written.

    Attributes:
        noun: Its name, such as "a saved game".
        recognises: Whether a file that starts with these bytes is one, and so may be replaced.
        enough: How many bytes it takes to tell.
    """

    noun: str
    recognises: Callable[[bytes], bool]
    enough: int = 4096


class OccupiedError(SaveError):
    """A file is in the way, and it is not one that may be replaced."""


class Draft:
    """A file on its way to `path`. As a context, it is put in place unless there is an error.

    A device, a FIFO or an open descriptor is written to directly. Every fault is a `SaveError`.

    Args:
        path: Where it goes. A symbolic link is followed.
        kind: What it may replace. With `None`, nothing may be there.
        partial: Whether to name the draft `path.partial`, and keep whatever was written to it if
            there is an error. A draft never takes another's name.
        like: A file whose mode a new file takes.

    Attributes:
        kept: Where the draft was left after an error, if it was.
    """

    def __init__(
        self, path: FileName, kind: Kind | None, *, partial: bool = False, like: Path | None = None
    ) -> None:
        self._path, self._kind, self._partial = path, kind, partial
        self._file: Path | None = None
        self._written = False
        self.kept: Path | None = None
        with _guarded(path):
            self._target = real_path(path)
            old = _check_replaceable(path, kind)
            if (descriptor := _descriptor(path)) is not None:
                self._stream: BinaryIO = os.fdopen(os.dup(descriptor), "wb")
            elif is_stream(path):
                self._stream = os.fdopen(os.open(path, os.O_WRONLY | _BINARY), "wb")
            else:
                self._model = old or (like.stat() if like and like.exists() else None)
                self._file, self._stream = self._create()

    def write(self, data: bytes) -> None:
        """Add to the draft."""
        with _guarded(self._path):
            self._stream.write(data)
        self._written = True

    def __enter__(self) -> "Draft":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        try:
            if error is None:
                with _guarded(self._path):
                    self._finish()
        finally:
            self.abandon()

    def abandon(self) -> None:
        """Give up the draft, unless it is in place already."""
        with contextlib.suppress(OSError):
            self._stream.close()
        if self._file is not None and self._partial and self._written:
            self.kept = self._file
        elif self._file is not None:
            with contextlib.suppress(OSError):
                self._file.unlink()
        self._file = None

    def _create(self) -> tuple[Path, BinaryIO]:
        # A private file's draft is private from the start.
        mode = 0o666 if self._model is None else self._model.st_mode & 0o666
        for number in itertools.count(1):
            name = f".{os.urandom(8).hex()}.tmp"
            if self._partial:
                name = f"{self._target.name}{f'.{number}' * (number > 1)}.partial"
            with contextlib.suppress(FileExistsError):
                descriptor = os.open(self._target.with_name(name), _CREATE, mode)
                break
        return self._target.with_name(name), os.fdopen(descriptor, "wb")

    def _finish(self) -> None:
        with self._stream:
            self._stream.flush()
            if self._file is None:
                return
            os.fsync(self._stream.fileno())
        with _locked(self._target.parent):
            # The work may have taken hours, in which anything may have come.
            model = _check_replaceable(self._target, self._kind, self._path) or self._model
            if is_stream(self._target):
                raise _occupied(self._path, self._kind)
            if model is not None:
                _take_after(self._file, model)
            self._file.replace(self._target)
        self._file = None


def write_file(
    path: FileName, data: bytes | str, kind: Kind | None, *, like: Path | None = None
) -> None:
    """Write a whole file through a `Draft`, or raise `SaveError` and leave the file as it was."""
    with Draft(path, kind, like=like) as draft:
        draft.write(data if isinstance(data, bytes) else data.encode(errors="backslashreplace"))


def check_writable(path: FileName, kind: Kind | None) -> None:
    """Raise the `SaveError` that writing would, before the work of finding what to write."""
    with _guarded(path):
        _check_replaceable(path, kind)
    if not is_stream(path):  # Opening a FIFO would wait for its reader, and closing would end it.
        Draft(path, kind).abandon()


def is_stream(path: FileName) -> bool:
    """Whether a path is a device, a FIFO or an open descriptor, and so holds nothing to lose."""
    with contextlib.suppress(OSError, ValueError):
        mode = Path(path).stat().st_mode
        return stat.S_ISCHR(mode) or stat.S_ISFIFO(mode) or _descriptor(path) is not None
    return False


def real_path(path: FileName) -> Path:
    """Follow symbolic links as far as they go. `Path.resolve` would raise on a loop of them."""
    try:
        return Path(os.path.realpath(path))
    except ValueError as cause:
        raise SaveError(f"{quoted(os.fspath(path))} cannot name a file: {cause}.") from cause


def _check_replaceable(
    path: FileName, kind: Kind | None, shown: FileName | None = None
) -> os.stat_result | None:
    """Raise unless `path` may be written. Give the status of a file that would be replaced."""
    if not os.fspath(path):
        raise ValueError("its name is empty")
    if kind is None and os.path.lexists(path):
        raise _occupied(shown or path, kind)
    try:
        status = Path(path).stat()
    except FileNotFoundError:
        if os.fspath(path).endswith(("/", os.sep)):
            raise ValueError("its name is a folder's") from None
        if not (folder := real_path(path).parent).is_dir():
            named = Path(path).parent
            raise ValueError(f"there is no folder {folder if named.is_dir() else named}") from None
        return None
    if stat.S_ISDIR(status.st_mode):
        raise ValueError("it is a folder")
    if _descriptor(path) is None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "permission is denied")
    if is_stream(path):
        return None
    if kind is not None and stat.S_ISREG(status.st_mode):
        with Path(path).open("rb") as stream:
            start = stream.read(kind.enough)
        if (len(start) == status.st_size and not decode(start).strip()) or kind.recognises(start):
            return status
    raise _occupied(shown or path, kind)


def _occupied(path: FileName, kind: Kind | None) -> OccupiedError:
    what = "exists already" if kind is None else f"is not {kind.noun}"
    return OccupiedError(
        f"{os.fspath(path)}: this file {what}, so it was left as it is. "
        "Choose another name, or remove it first."
    )


def _descriptor(path: FileName) -> int | None:
    """Find the descriptor behind a name such as `/dev/stdout`, which may be a redirected file."""
    file, folders = Path(path), (real_path("/dev/fd"), real_path("/proc/self/fd"))
    for _ in range(_MOST_LINKS):
        if file.name.isdecimal() and real_path(file.parent) in folders:
            return int(file.name)
        if not file.is_symlink():
            break
        file = file.parent / file.readlink()
    return None


def _take_after(file: Path, model: os.stat_result) -> None:
    """Give a file another's group, owner and mode, as far as we may and the file system can."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.chown(file, -1, model.st_gid)
            os.chown(file, model.st_uid, -1)
    with contextlib.suppress(OSError):
        file.chmod(stat.S_IMODE(model.st_mode))


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep our other writers from coming between the look at a file and its replacement.

    Where there are no locks, or some other program keeps this one, that instant is unguarded.
    """
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                deadline = time.monotonic() + _LOCK_SECONDS
                while time.monotonic() < deadline:
                    with contextlib.suppress(BlockingIOError):
                        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    time.sleep(0.002)
        yield


@contextlib.contextmanager
def _guarded(path: FileName) -> Iterator[None]:
    try:
        yield
    except PatienceError:
        raise
    except (OSError, ValueError) as cause:
        raise SaveError(f"{os.fspath(path)}: cannot write the file: {cause_of(cause)}.") from cause
