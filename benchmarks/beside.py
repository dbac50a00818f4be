"""Our speed as a ratio to another installed version's, such as the last release's, in one run.

python -m benchmarks.beside OTHER_PYTHON [MEASURE ...]

Each measure runs in a new process, for one version and then the other, several times over. Times
are CPU seconds, and the least is kept. It uses only what the first release has.
"""

import argparse
import os
import subprocess
import sys
import tempfile

_SOLVING = """
import time, patience_core as pc
positions = [pc.get_variant({name!r}).deal(number) for number in range(1, {deals} + 1)]
pc.solve(positions[0], max_states=100)
began = time.process_time()
for position in positions:
    pc.solve(position, max_states=200_000)
print(time.process_time() - began)
"""
_PLAYING = """
import itertools, random, time, patience_core as pc
def steps(variant, rng):
    for deal in itertools.count(1):
        position = variant.deal(deal)
        for _ in range(200):
            if not (moves := position.legal_moves()):
                break
            position = position.play(rng.choice(moves))
            yield
walk = steps(pc.get_variant({name!r}), random.Random(1))
began = time.process_time()
for _ in itertools.islice(walk, 20_000):
    pass
print(time.process_time() - began)
"""
_STARTING = """
import time, patience_core as pc
pc.get_variant("klondike").deal(1)
print(time.process_time())
"""
_COMPILING = """
import time, numba, patience_core as pc
position = pc.get_variant("six-by-six").deal(1)
began = time.process_time()
pc.solve(position)
print(time.process_time() - began)
"""

_SOLVED = {"thirty-six": 300, "six-by-six": 3000, "bakers-game": 200}
MEASURES = {
    **{f"solve:{name}": _SOLVING.format(name=name, deals=n) for name, n in _SOLVED.items()},
    **{f"play:{n}": _PLAYING.format(name=n) for n in ("six-by-six", "klondike", "freecell")},
    "start": _STARTING,
    "compile": _COMPILING,
}


def seconds(python: str, measure: str) -> float:
    """Run one measure once. Compiling starts from an empty cache."""
    env = {
        key: value
        for key, value in os.environ.items()
        if key != "PYTHONPATH" or python == sys.executable
    }
    with tempfile.TemporaryDirectory() as folder:
        env |= {"NUMBA_CACHE_DIR": folder} if measure == "compile" else {}
        command = [python, "-c", MEASURES[measure]]
        return float(subprocess.check_output(command, env=env, cwd=folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", metavar="OTHER_PYTHON", help="a Python with the other version")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    options = parser.parse_args()
    for measure in options.measures or MEASURES:
        if measure not in MEASURES:
            parser.error(f"no measure {measure!r}. The choices are {', '.join(MEASURES)}.")
        rounds = range(1 if measure == "compile" else 5)
        times = [[seconds(p, measure) for p in (sys.executable, options.other)] for _ in rounds]
        ours, theirs = map(min, zip(*times, strict=True))
        print(f"{measure}: {ours:.3f} s against {theirs:.3f} s, {theirs / ours:.2f} x as fast")


if __name__ == "__main__":
    main()
