"""Where the record of the first release is kept. `capture.py` wrote it, under that release."""

import json
from pathlib import Path

PINNED = Path(__file__).parent / "pinned"
PLUGIN = Path(__file__).parent / "plugin.py"


def pinned(name):
    return json.loads((PINNED / f"{name}.json").read_text(encoding="utf-8"))
