"""A compiler for functions that only other compiled functions call.

Numba optimises each function together with all that it calls, and makes machine code of the lot.
Down a deep chain of calls it does that work over and over, and only the entry point's is used.
This compiler stops before it, which halves the first run's wait.

It leans on Numba's internals. If those are not as expected, it is Numba's own compiler.
"""

import inspect
from typing import Any

from numba.core import codegen, compiler, cpu


class _NoEngine:
    """Stands in for the code generator of a library that has no machine code."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def set_env(self, *_: object) -> None:
        """Do nothing. The real one would write to an address that does not exist."""


class _Unfinished(codegen.JITCodeLibrary):  # type: ignore[misc]
    @property
    def codegen(self) -> Any:
        return _NoEngine(self._codegen)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _LinkOnly(compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Unfinished(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


def _is_as_expected() -> bool:
    try:
        source = inspect.getsource(cpu.CPUContext.get_executable)
    except (AttributeError, OSError):
        return False
    steps = ("_optimize_final_module", "_finalize_final_module")
    has_steps = all(hasattr(codegen.JITCodeLibrary, step) for step in steps)
    return has_steps and source.count("set_env") == source.count("library.codegen.set_env") == 1


LinkOnly = _LinkOnly if _is_as_expected() else compiler.Compiler
