"""Try the engine against the referee on random variants, for a long time and in one process.

    python -m benchmarks.deep_soundness --minutes 60

It runs the property tests of `tests/solving/test_against_the_referee.py` in turns, under the deep
profile, and then prints how many different variants used each concept. A failure is shrunk and
shown as pytest would show it, and the exit code is 1.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import functools
import io
import itertools
import math
import os
import resource
import runpy
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from benchmarks.concepts import CONCEPTS, concepts_of
from patience_core import Variant
from patience_core._solving.solver import warm_up

_ROOT: Final = Path(__file__).parents[1]
_TESTS: Final = _ROOT / "tests" / "solving" / "test_against_the_referee.py"
# Hypothesis remembers a test's examples until it ends, so a turn is kept short.
_TURN_SECONDS: Final = 60.0


class _TurnOver(KeyboardInterrupt):
    """Ends a test's turn. Hypothesis takes any other exception for a failure."""


class Census:
    """Counts the examples that pass, and ends each test's turn when its time is up."""

    def __init__(self) -> None:
        self.deadline = math.inf
        self.examples = collections.Counter[str]()
        self.variants: set[int] = set()
        self.concepts = collections.Counter[str]()

    def watching(self, test: Callable[..., None]) -> Callable[..., None]:
        """Wrap the body of a test that takes a `variant`."""

        @functools.wraps(test)
        def watched(variant: Variant, **others: object) -> None:
            if time.monotonic() > self.deadline:
                raise _TurnOver
            deadline, self.deadline = self.deadline, math.inf
            test(variant=variant, **others)
            self.deadline = deadline  # After a failure there is none, so that it can be shrunk.
            self.examples[test.__name__] += 1
            if (key := hash(str(variant.rules()))) not in self.variants:
                self.variants.add(key)
                self.concepts.update(concepts_of(variant))

        return watched

    def __str__(self) -> str:
        lines = [f"{count:>9,}  {name}" for name, count in self.examples.items()]
        lines.append(f"{len(self.variants):>9,}  different variants, of which so many used:")
        return "\n".join(lines + [f"{self.concepts[name]:>9,}  {name}" for name in CONCEPTS])


def _property_tests() -> list[Any]:
    os.environ["HYPOTHESIS_PROFILE"] = "deep"
    runpy.run_path(str(_ROOT / "conftest.py"))
    names = runpy.run_path(str(_TESTS))
    return [test for test in names.values() if getattr(test, "is_hypothesis_test", False)]


def main() -> int:
    """Run the tests, and return the exit code."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--minutes", type=float, default=5, help="how long to run (default: 5)")
    parser.add_argument("--memory", type=int, default=4096, help="MB to allow (default: 4096)")
    options = parser.parse_args()
    if not 0 < options.minutes < math.inf or options.memory < 2048:
        parser.error("--minutes must be above 0, and --memory at least 2048.")
    warm_up()
    resource.setrlimit(resource.RLIMIT_DATA, (options.memory << 20,) * 2)
    census, tests = Census(), _property_tests()
    for test in tests:
        test.hypothesis.inner_test = census.watching(test.hypothesis.inner_test)
    seconds = options.minutes * 60
    end, turn = time.monotonic() + seconds, min(_TURN_SECONDS, seconds / len(tests))
    for test in itertools.takewhile(lambda _: time.monotonic() < end, itertools.cycle(tests)):
        census.deadline = min(end, time.monotonic() + turn)
        try:
            # Hypothesis offers a seed to reproduce whatever ends a test, even the end of a turn.
            with contextlib.redirect_stdout(said := io.StringIO()):
                test()
        except _TurnOver:
            continue
        except Exception:
            traceback.print_exc()
            print(f"{said.getvalue()}{census}\n{test.__name__} FAILED.")
            return 1
    print(f"{census}\nNo disagreement in {options.minutes:g} minutes.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
