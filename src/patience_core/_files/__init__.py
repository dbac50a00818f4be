"""Reading text as people save it, and writing files so that nothing is lost."""

from patience_core._files.reading import decode, read_stream, read_text
from patience_core._files.writing import (
    Draft,
    Kind,
    OccupiedError,
    check_writable,
    is_stream,
    real_path,
    write_file,
)

__all__ = [
    "Draft",
    "Kind",
    "OccupiedError",
    "check_writable",
    "decode",
    "is_stream",
    "read_stream",
    "read_text",
    "real_path",
    "write_file",
]
