"""Reading text as people save it."""

import codecs
import os
from pathlib import Path
from typing import BinaryIO

from patience_core._errors import PatienceError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 (marked or not), UTF-32 or, failing those, Windows-1252."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Unmarked UTF-16 has a zero beside each plain letter. A stray zero is just a bad character.
    if 8 * data.count(0) > len(data):
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_stream(stream: BinaryIO, name: str, limit: int, error: type[PatienceError]) -> str:
    """Decode at most `limit` bytes, and raise `error` without reading on if there are more."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise error(f"{name}: the file is larger than the limit of {limit:,} bytes.")
    return decode(data)


def read_text(path: str | os.PathLike[str], limit: int, error: type[PatienceError]) -> str:
    """Read a file of at most `limit` bytes, or raise `error` with the cause."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream, os.fspath(path), limit, error)
    except PatienceError:
        raise
    except (OSError, ValueError) as cause:
        raise error(f"{os.fspath(path)}: cannot read the file: {cause_of(cause)}.") from cause


def cause_of(error: Exception) -> str:
    """Say why a file could not be used, without repeating its name."""
    return getattr(error, "strerror", None) or str(error)
