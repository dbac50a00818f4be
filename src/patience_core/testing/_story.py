"""A failure, told so that anyone can see it again."""

from __future__ import annotations

import shlex
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import attrs

from patience_core._errors import PatienceError
from patience_core._kernel.values import Variant
from patience_core._plugins.default import default_registry
from patience_core._plugins.loading import FAILURES
from patience_core._plugins.registry import file_options, is_plugged_in
from patience_core.testing._invariant import Invariant, origin_of
from patience_core.testing._invariants import INVARIANTS
from patience_core.testing._playthrough import Playthrough, moves_text

_NOWHERE: Final = "FILE.py:NAME"


@attrs.frozen
class Failure:
    """A broken invariant. `str` tells the story.

    Attributes:
        invariant: The claim that was broken.
        cause: How it was broken.
        play: The variant, the deal and the moves that break it.
        command: A `patience` command that shows the failure again.
    """

    invariant: Invariant
    cause: str
    play: Playthrough
    command: str

    @property
    def layout(self) -> str | None:
        """The text of the last position, unless the rules could not get that far."""
        try:
            return str(self.play.position)
        except FAILURES:
            return None

    def __str__(self) -> str:
        play = self.play
        lines = [f"{play.variant.name} breaks {self.invariant.name}: {self.cause}"]
        if self.invariant.summary:
            lines.append(f"invariant: {self.invariant.summary}")
        lines += [f"deal: {play.deal}", f"moves: {moves_text(play) or 'none'}"]
        if (layout := self.layout) is not None:
            lines += ["position:", textwrap.indent(layout, "  ")]
        lines += ["reproduce with:", f"  {self.command}"]
        if _NOWHERE in self.command:
            lines.append(f"  (Put what has no file yet in one, and write it for {_NOWHERE}.)")
        return "\n".join(lines)


class CheckError(AssertionError):
    """A check failed. The message is the story, and `failure` holds its parts."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure)
        self.failure = failure


def command_for(variant: Variant, invariants: Sequence[Invariant], options: Sequence[str]) -> str:
    """Write the command that checks `invariants`, with the plugin files that are loaded now."""
    words = ["patience", *file_options(default_registry())]
    words += ["check", _reference(variant)]
    for invariant in () if list(invariants) == list(INVARIANTS.values()) else invariants:
        origin = origin_of(invariant)
        if origin is None:
            words += ["--invariant", invariant.name]
        elif isinstance(origin, Variant):
            words += [f"--{invariant.name}", _reference(origin)]
        else:
            words += ["--invariant", _located(origin, invariant)]
    return shlex.join([*words, *options])


def _reference(variant: Variant) -> str:
    """Name a variant as another process would find it."""
    registry = default_registry()
    try:
        if registry.get_variant(variant.name) == variant and is_plugged_in(registry, variant.name):
            return variant.name
    except PatienceError:
        pass
    return _located(variant)


def _located(*values: object) -> str:
    """Find a file that has one of `values` under a name, as `FILE.py:NAME`."""
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        file = names.get("__file__")
        if isinstance(file, str) and file.endswith(".py"):
            for name, item in list(names.items()):
                if any(item is value for value in values):
                    return f"{Path(file).absolute()}:{name}"
    return _NOWHERE


def failure_of(invariant: Invariant, cause: str, play: Playthrough) -> Failure:
    """Make a failure whose command replays its own moves."""
    options = ["--deal", str(play.deal), *(["--moves", moves_text(play)] if play.moves else [])]
    return Failure(invariant, cause, play, command_for(play.variant, [invariant], options))
