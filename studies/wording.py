"""Figures and tables as Markdown."""

import textwrap
from collections.abc import Iterable, Sequence

from studies.effects import Effect
from studies.files import NOTICE
from studies.measuring import SOLVER
from studies.running import Run


def size(effect: Effect) -> str:
    """Write a rate as a percentage, and a difference as signed points."""
    return _number(effect.size, effect) + ("%" if effect.is_rate else "")


def interval(effect: Effect) -> str:
    """Write the two ends of an interval."""
    return f"{_number(effect.low, effect)} to {_number(effect.high, effect)}"


def figure(effect: Effect) -> str:
    """Write an effect with its interval."""
    return f"{size(effect)} ({interval(effect)})"


def reach(effect: Effect) -> float:
    """Find half the width of an interval, in points."""
    return 50 * (effect.high - effect.low)


def listed(items: Iterable[str]) -> str:
    """Join words with commas and a last `and`."""
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Lay out a table. A heading that starts with `>` sets its column to the right."""
    rule = ["--:" if title.startswith(">") else "---" for title in head]
    lines = [[title.removeprefix(">") for title in head], rule, *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def page(study: str, blocks: Iterable[str]) -> str:
    """Join headings, paragraphs and tables, wrapping the paragraphs."""
    notice = f"{NOTICE}{study}`. Edit that, not this. -->"
    return "\n\n".join([notice, *map(_wrapped, filter(None, blocks))]) + "\n"


def provenance(study: str, run: Run) -> list[str]:
    """Say what a run cost, on which machine, and how to repeat it."""
    minutes = dict.fromkeys(run.scales, 0.0)
    for sample in run.samples.by_subject.values():
        minutes[sample.survey.part] += sample.seconds / 60
    parts = listed(f"{minutes[p]:.1f} for {p} at scale {s:g}" for p, s in run.scales.items())
    shares = f": {parts}" if len(minutes) > 1 else ""
    scale = "" if run.scales[SOLVER] == 1 else f" --scale {run.scales[SOLVER]:g}"
    scale += "".join(f" --skip {part}" for part in run.absent)
    return [
        f"These results took {sum(minutes.values()):.1f} CPU-minutes{shares}. That is the sum of "
        f"each deal's time by the clock, on {run.machine}. Budgets are in states, not seconds, "
        "so any machine finds the same figures. From a checkout with the `plot` extra:",
        f"```sh\npython -m studies.{study}{scale}\n```",
        "The command keeps every result in a store, and resumes if it is stopped. It rewrites "
        "this page as the samples grow. `--scale` multiplies the deals, and reuses those of a "
        "smaller run.",
    ]


def _number(value: float, effect: Effect) -> str:
    digits = 2 if reach(effect) < 0.25 else 1
    return f"{100 * value:{'' if effect.is_rate else '+'}.{digits}f}"


def _wrapped(block: str) -> str:
    if "\n" in block or block.startswith(("#", "!")):
        return block
    return textwrap.fill(block, 100, break_long_words=False, break_on_hyphens=False)
