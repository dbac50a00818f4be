"""The files of a new plugin."""

import contextlib
import os
import re
from pathlib import Path
from string import Template
from typing import Final

from patience_core._errors import PatienceError, quoted
from patience_core._files import write_file

_MAX_NAME: Final = 60

_PYPROJECT: Final = """\
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "patience-$name"
version = "0.1.0"
description = "The patience game $name, as a plugin for patience-kernel."
readme = "README.md"
requires-python = ">=3.11"
dependencies = ["patience-kernel"]

[project.optional-dependencies]
test = ["patience-kernel[testing]"]

[project.entry-points.patience]
$name = "$module"

[tool.hatch.build.targets.wheel]
only-include = ["$module.py"]
"""

_MODULE: Final = '''\
"""The patience game $name."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    hookimpl,
    runs,
)

BUILD = DOWN & ALTERNATE_COLOUR

GAME = Variant(
    name="$name",
    summary="Seven columns of four, built down in alternate colours.",
    tableau=Tableau(piles=7, build=BUILD, lift=runs(BUILD), empty=ANY_CARD),
    stock=ToWaste(),
    deal_policy=Rows(4),
)


@hookimpl
def patience_register_variants():
    return [GAME]
'''

_TEST: Final = '''\
from patience_core.testing import suite

from $module import GAME


def one_draw_turns_one_card(before, move, after):
    """A draw takes one card from the stock, and no other move takes any."""
    return len(before["stock"]) - len(after["stock"]) == (1 if move.is_draw else 0)


test_rules = suite(GAME, also=[one_draw_turns_one_card])
'''

_README: Final = """\
# $name

A plugin for patience-kernel. The rules are in `$module.py`.

Where patience-kernel is installed, with its `testing` extra:

```sh
pip install -e .
pytest
patience rules $name
patience play $name
```
"""


def create(name: str, folder: Path) -> list[Path]:
    """Write a plugin for the game `name`, or raise `PatienceError` and overwrite nothing."""
    module = "patience_" + name.replace("-", "_")
    texts = {
        "pyproject.toml": _PYPROJECT,
        "README.md": _README,
        f"{module}.py": _MODULE,
        f"test_{module}.py": _TEST,
    }
    for file in texts:
        if os.path.lexists(folder / file):
            raise PatienceError(f"{folder / file} exists already. Nothing was written.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as cause:
        raise PatienceError(f"{folder}: cannot write: {cause.strerror}.") from cause
    # Half a plugin would only be in the way of the next try.
    with contextlib.ExitStack() as undo:
        for file, text in texts.items():
            write_file(folder / file, Template(text).substitute(name=name, module=module), None)
            undo.callback((folder / file).unlink)
        undo.pop_all()
    return [folder / file for file in texts]


def game_name(text: str) -> str:
    """Make the name of a game, its distribution and its module, or raise `PatienceError`."""
    name = text.lower().replace("_", "-")
    if len(name) > _MAX_NAME or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name):
        raise PatienceError(
            f"{quoted(text)} cannot name a plugin. Use up to {_MAX_NAME} letters, digits and "
            "hyphens, as in my-game."
        )
    if name in ("kernel", "core", "variants", "players"):
        raise PatienceError(f"patience-{name} would clash with patience-kernel's own packages.")
    return name
