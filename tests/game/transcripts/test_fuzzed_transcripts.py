"""Whatever is done to a solution, reading it gives legal moves or an error of ours.

`PATIENCE_FUZZ_SECONDS=600` goes on for that long, with new seeds.
"""

import itertools
import json
import os
import random
import time
from pathlib import Path

from patience_core import Game, SaveError, get_variant
from patience_core._game.transcripts.following import follow

HERE = Path(__file__).parent
PICTURED = (
    "    10S                 H-K C-K D-K S-9\n--- --- --- ---\n\n --  --  --  --  --  --  --  --\n"
)
SAMPLES = [
    (HERE / "foreign-solution.txt").read_text(),
    (HERE / "fc-solve-solution.txt").read_text(),
    " ".join(json.loads((HERE / "foreign-solution.expected.json").read_text())["moves"]),
    (HERE / "foreign-solution.expected.json").read_text(),
    f"{PICTURED}         KS              QS\n                         JS\n\n====\n" * 2,
]
GAMES = ["freecell"] * 6 + ["simple-simon", "eight-off", "fan", "klondike", "pyramid", "yukon"]
SCRAPS = [
    *'0189ahvx-:#=,.{}[]"\\\0\t\r\n \x1b\x85٣²İ–\ufeff\ud800',
    *("draw", "w-f", "t1-t2x999", "t1-t2x0", "f1-t1", "stock-w", "1010", "0h", "99h", "12vff"),
    *("\nMove 13 cards from stack 0 to stack 99\n", "\nFreecells: - - AH\n", "\n: \n", " -- "),
    *(
        "\nMove the sequence on top of Stack 1 to the foundations\n",
        "H-K ",
        "--- ",
        "-=" * 11 + "-",
    ),
]


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 3, 30, 300])
        times = rng.choice([1] * 30 + [2, 10, 3000])
        patch = rng.choice(["", rng.choice(SCRAPS), text[start:end], text[rng.randrange(99) :][:9]])
        text = text[:start] + patch * times + text[end:]
    return text


def test_a_damaged_solution_replays_or_is_refused_in_our_words():
    deadline = time.monotonic() + float(os.environ.get("PATIENCE_FUZZ_SECONDS", 0))
    outcomes = set()
    for seed in itertools.takewhile(
        lambda n: n < 300 or time.monotonic() < deadline, itertools.count()
    ):
        rng = random.Random(seed)
        variant, sample = get_variant(rng.choice(GAMES)), rng.choice(SAMPLES)
        deal = "ms:20817" if variant.name == "freecell" else seed
        start = None if "H-" in sample else Game(variant, deal)
        try:
            game = follow(damaged(sample, rng), f"seed {seed}", variant, start).game
        except SaveError as error:
            outcomes.add(str(error).startswith(f"seed {seed}: ") and "refused")
        else:
            outcomes.add("won" if game.position.is_won else "in play")
    assert outcomes == {"refused", "won", "in play"}
