"""Write `pinned/`. It means something only under the first release, commit ebe9c43:

    PYTHONPATH=tests python -m release.capture

A pin that fails shows a broken promise. Mend the library, and leave the pin.
"""

import contextlib
import json
import re
import sqlite3
import tempfile
from pathlib import Path

from release import behaviour, commands, surface
from release.pins import PINNED, PLUGIN

import patience_core as pc

NUMBERS = {"draw": (1, 2), "redeals": (0, 2), "cells": (0, 2), "columns": (7,)}
SAVES = {
    "no-stock": ("freecell", "ms:617"),
    "deal-onto-one": ("six-by-six", 7),
    "deal-onto-all": ("spider", 2**64 - 1),
    "deal-onto-foundation": ("golf", 1),
    "waste": ("pyramid", 1),
    "waste-unlimited": ("klondike", "pysol:1"),
    "waste-redeals": ("canfield+redeals=2", 1),
    "turn-and-place": ("six-by-six+place-when-blocked+any-suit", 1),
    "plugin-stock": ("old-redeal", 2),
}
SURVEYS = [
    {"variant": "six-by-six", "deals": "1366-1370,18446744073709551615"},
    {"variant": "freecell", "deals": "ms:1-2"},
    {"variant": "golf+cells=1", "deals": "1-3", "max_states": 5, "engine": "reference"},
    {"variant": "six-by-six+any-suit", "deals": "1-4", "player": "greedy"},
    {"variant": "golf", "deals": "1-2", "player": "random"},
    {"variant": "golf", "deals": "1-2", "player": "strong"},
]


def write(name, value):
    text = json.dumps(value, indent=1, ensure_ascii=False)
    flat = re.sub(r"\[\n((?:[^\n{\[]*\n)*?) *\]", lambda m: json.dumps(json.loads(m[0])), text)
    (PINNED / f"{name}.json").write_text(f"{flat}\n", encoding="utf-8")


def without_implied(facts):
    return [fact for fact in facts if not any(other.startswith(f"{fact}:") for other in facts)]


def quick_verdicts(variant):
    found = {"winnable": [], "unwinnable": []}
    for deal in range(1, 150):
        deals = found.get(pc.solve(variant.deal(deal), max_states=4000).verdict)
        if deals is not None and len(deals) < 3:
            deals.append(deal)
    return found


def game(variant):
    under = {}
    for modifier in pc.modifier_names():
        for name in [f"{modifier}={n}" for n in NUMBERS.get(modifier, ())] or [modifier]:
            with contextlib.suppress(pc.VariantError):
                under[name] = behaviour.modified(pc.get_variant(f"{variant.name}+{name}"))
    schemes = ["", *(numbering.scheme for numbering in variant.numberings)]
    return {
        "fingerprint": variant.fingerprint,
        "layouts": {scheme: behaviour.layouts(variant, scheme) for scheme in schemes},
        "rules": variant.rules(),
        "move counts": behaviour.move_counts(variant.deal(1), 3),
        "play": behaviour.played(variant, (1, 2), 120),
        "actions": behaviour.actions(variant),
        "verdicts": quick_verdicts(variant),
        "modified": under,
    }


def plugin_game(variant):
    return {
        "rules": variant.rules(),
        "play": behaviour.played(variant, range(8), 20, views=False),
        "verdicts": [pc.solve(variant.deal(deal)).verdict for deal in range(8)],
    }


def saves(registry):
    (PINNED / "saves").mkdir(exist_ok=True)
    found = {}
    for file, (name, deal) in SAVES.items():
        *_, played = behaviour.wander(registry.get_variant(name), deal, 50)
        last = str(played.position)
        played.undo()
        played.save(PINNED / "saves" / f"{file}.json")
        found[file] = {"position": str(played.position), "redone": last}
    return found


def store(folder):
    path, found = Path(folder) / "store.db", []
    for options in SURVEYS:
        rows = [[o.deal, o.verdict, o.states] for o in pc.outcomes(**options, store=path, jobs=1)]
        found.append({"options": options, "rows": rows})
    with contextlib.closing(sqlite3.connect(path)) as db:
        pragmas = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        (PINNED / "store.sql").write_text("\n".join([*pragmas, *db.iterdump(), ""]))
    return found


def main():
    registry = behaviour.plugged_in()
    assert not registry.problems, registry.problems
    report = registry.plugins[-1]
    write("names", {name: surface.describe_module(name) for name in surface.MODULES})
    with tempfile.TemporaryDirectory() as folder:
        calls = commands.observe(folder, PLUGIN)
        write("commands", {call: without_implied(facts) for call, facts in calls.items()})
        write("store", store(folder))
    write("saves", saves(registry))
    write(
        "plugin",
        {
            "games": {name: plugin_game(registry.get_variant(name)) for name in report.variants},
            "players": {name: behaviour.player_games(registry, name) for name in report.players},
            "day": behaviour.layouts(registry.get_variant("old-variant"), "day"),
        },
    )
    write("games", {name: game(pc.get_variant(name)) for name in pc.variant_names()})


if __name__ == "__main__":
    main()
