"""A plugin with small games and awkward modifiers, and a way to wait for the lab."""

import time

from survey_support import TINY_SOURCE

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"
ODD_NAME = 'o\'dd"""\\{x}/<i>#?%é'
CODE_AS_TEXT = '"""\nraise SystemExit("ran")\r\x0c\u2028\u202e# -*- coding: utf-7 -*- \\'

PLUGIN = f"""
from pathlib import Path

import attrs
{TINY_SOURCE}
SERVER = os.getpid()


def ranks(variant, count):
    "Each suit has N ranks."
    return attrs.evolve(variant, deck=attrs.evolve(variant.deck, ranks=count))


def worded(variant):
    {MARKUP!r}
    build = Fit(DOWN.table, {MARKUP + CODE_AS_TEXT!r})
    return attrs.evolve(variant, tableau=attrs.evolve(variant.tableau, build=build))


def unfit(variant):
    raise VariantError({MARKUP!r})


def buggy(variant):
    return 1 / 0


def is_cleared(position):
    return not any(position[name] for name in (*position.variant.columns, "stock"))


def won_by(variant, act):
    def test(position):
        if os.getpid() != SERVER:
            act()
        return is_cleared(position)

    return attrs.evolve(variant, win=test)


@attrs.frozen
class Cleared(WinCondition):
    "Every card has left."

    version = 1

    def is_won(self, position):
        return is_cleared(position)


def coded(variant):
    return attrs.evolve(variant, win=Cleared())


def unversioned(variant):
    return won_by(variant, lambda: None)


def sleeps(variant, milliseconds):
    marker = str(Path(__file__).with_name("worker.pid"))

    def act():
        Path(marker + ".new").write_text(str(os.getpid()))
        os.replace(marker + ".new", marker)
        time.sleep(milliseconds / 1000)

    return won_by(variant, act)


def raises(variant):
    return won_by(variant, lambda: [][0])


def dies(variant):
    return won_by(variant, lambda: os._exit(3))


@hookimpl
def patience_register_variants():
    return [
        TINY,
        derive("tiny-coded", "tiny+coded"),
        derive({ODD_NAME!r}, "tiny", title={MARKUP + CODE_AS_TEXT!r}),
    ]


@hookimpl
def patience_register_modifiers():
    return [ranks, worded, unfit, buggy, coded, unversioned, sleeps, raises, dies]
"""


def write_plugin(folder):
    file = folder / "workshop.py"
    file.write_text(PLUGIN, encoding="utf-8")
    return file


def eventually(find):
    """Give the first true thing that `find` returns. The limit allows for a first compile."""
    deadline = time.monotonic() + 600
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found
