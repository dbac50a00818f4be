"""Numba's cache on disk, checked before it is trusted.

Numba runs whatever machine code it finds in its cache, and never replaces a file that it cannot
read. So each file gets a seal, which holds its digest, and a file that does not match its seal is
deleted before Numba looks. At worst, a race between two processes costs one more compilation.
"""

import contextlib
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import numba

_SUFFIXES: Final = (".nbi", ".nbc")  # Numba's index, and its data.


def compiled_once(function: Callable[..., Any], signature: Any, **options: Any) -> Any:
    """Load a function from the cache, or else compile it and, where that can be done, keep it.

    The function's qualified name must be unlike any other in its folder.
    """
    try:
        dispatcher = numba.njit(cache=True, **options)(function)
        folder, name = Path(dispatcher.stats.cache_path), function.__qualname__.rpartition(".")[2]
        for file in _files(folder, name):
            if not _is_sound(file):
                file.unlink(missing_ok=True)
    except (OSError, RuntimeError):  # No folder can be written to, or the damage cannot be removed.
        return numba.njit(signature, **options)(function)
    try:
        dispatcher.compile(signature)
    except OSError:
        if not dispatcher.signatures:
            return numba.njit(signature, **options)(function)
        # It was compiled, and only the saving failed, as on a full disk.
    if dispatcher.stats.cache_misses:
        with contextlib.suppress(OSError):
            for file in _files(folder, name):
                _seal_of(file).write_bytes(_digest(file))
    dispatcher.disable_compile()
    return dispatcher


def _files(folder: Path, name: str) -> list[Path]:
    return [f for f in folder.iterdir() if f.suffix in _SUFFIXES and f".{name}-" in f.name]


def _seal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")


def _digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).hexdigest().encode()


def _is_sound(file: Path) -> bool:
    try:
        return _seal_of(file).read_bytes() == _digest(file)
    except OSError:
        return False
