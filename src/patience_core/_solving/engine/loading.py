"""Whether the compiled engine runs in this process at all."""

import functools
import importlib
import textwrap


@functools.cache
def why_not_loaded() -> str | None:
    """Load the engine, compiling it if its cache is cold, or say why that cannot be done."""
    try:
        import numba  # It is slow to import.
    except Exception as error:
        return f"Numba cannot be imported ({_briefly(error)})"
    try:
        if numba.config.DISABLE_JIT:
            return "Numba's compiler is switched off by NUMBA_DISABLE_JIT"
        importlib.import_module("patience_core._solving.engine.entry")
    except Exception as error:
        version = getattr(numba, "__version__", "of an unknown version")
        return f"Numba {version} could not build it ({_briefly(error)})"
    return None


def _briefly(error: Exception) -> str:
    return textwrap.shorten(f"{type(error).__name__}: {error}", 200, placeholder="...")
