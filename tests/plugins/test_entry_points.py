"""Real plugins, found through real entry points. A broken one harms no other."""

import json

import pytest

from patience_core import Registry, VariantError, get_variant

GOOD = "[attrs.evolve(GOLF, name='good')]"
HOOK = "@hookimpl\ndef patience_register_{}():\n    {}"
CRASHING_DEAL = "class Bad(DealPolicy):\n    def deal(self, dealer): 1 / 0\n"


@pytest.mark.parametrize(
    ("plugin", "problem"),
    [
        (
            {"source": "import absent_module"},
            "ModuleNotFoundError: No module named 'absent_module'",
        ),
        ({"source": "def ("}, "could not be loaded: SyntaxError"),
        ({"source": "raise SystemExit(3)"}, "could not be loaded: SystemExit: 3"),
        ({"target": "bad:absent"}, "could not be loaded: AttributeError"),
        ({"source": "attrs.evolve(GOLF, deal_policy=Rows(9))"}, "more cards than the 52"),
        ({"variants": "1 / 0"}, "patience_register_variants raised ZeroDivisionError"),
        ({"variants": "(1 / n for n in [0])"}, "patience_register_variants raised ZeroDivision"),
        ({"variants": "None"}, "returned None, not a list of variants"),
        ({"variants": "'golf'"}, "returned 'golf', not a list of variants"),
        ({"variants": "GOLF"}, "returned <Variant golf>, not a list of variants"),
        ({"variants": "[42]"}, "returned 42, which is not a variant"),
        ({"variants": "iter(lambda: GOLF, 0)"}, "more than the limit of 10,000"),
        ({"variants": "[attrs.evolve(GOLF, name='a+b')]"}, "'a+b' cannot be a name"),
        ({"variants": "[derive('mine', 'gofl')]"}, "Did you mean 'golf'"),
        (
            {"variants": "[derive('mine', 'golf', colour=1)]"},
            "unexpected keyword argument 'colour'",
        ),
        ({"variants": "[derive('mine', 'mine+any-suit')]"}, "cycle: mine -> mine"),
        (
            {"source": CRASHING_DEAL, "variants": "[derive('mine', 'golf', deal_policy=Bad())]"},
            "'mine' cannot be made from 'golf': ZeroDivisionError",
        ),
        ({"source": HOOK.format("varients", "return []")}, "mean 'patience_register_variants'"),
        ({"source": HOOK.format("variants", "return []")[10:]}, "not marked with @hookimpl"),
        ({"source": HOOK.format("variants(x):#", "return []")}, "could not be registered"),
        ({"source": HOOK.format("modifiers", "return [GOLF]")}, "which is not a modifier"),
        ({"source": HOOK.format("modifiers", "return [lambda v: v]")}, "has no name of its own"),
        ({"source": HOOK.format("players", "return ['random']")}, "which is not a player"),
        ({}, "it has no hooks"),
    ],
)
def test_a_broken_plugin_is_reported_by_name_and_the_rest_work(site, plugin, problem):
    site.install("bad", **plugin)
    site.install("good", variants=GOOD)
    registry = Registry.installed()
    (reported,) = registry.problems
    assert reported.startswith("plugin 'bad' (bad-dist 1.0): ")
    assert problem in reported
    assert "mine" not in registry.variant_names()
    assert registry.get_variant("good+kings-only").deal(1).legal_moves()


def test_a_plugin_keeps_the_parts_that_work(site):
    site.install("mixed", HOOK.format("modifiers", "1 / 0"), variants=f"[42, *{GOOD}]")
    (report,) = (r for r in Registry.installed().plugins if r.name == "mixed")
    assert (report.variants, len(report.problems)) == (("good",), 2)


def test_a_reused_name_is_reported_with_both_owners_and_replaces_nothing(site):
    site.install("aaa", variants="[attrs.evolve(GOLF, name='Klondike'), derive('twin', 'golf')]")
    site.install("bbb", variants="[derive('twin', 'freecell')]")
    registry = Registry.installed()
    assert registry.get_variant("klondike") == get_variant("klondike")
    assert registry.get_variant("twin").fingerprint == get_variant("golf").fingerprint
    ours, theirs = registry.problems
    assert (
        "'Klondike' from 'aaa' (aaa-dist 1.0) was left out: the plugin 'patience_variants'" in ours
    )
    assert (
        "'twin' from 'bbb' (bbb-dist 1.0) was left out: the plugin 'aaa' (aaa-dist 1.0)" in theirs
    )


def test_derivation_does_not_depend_on_the_order_of_loading(site):
    site.install("aaa", variants="[derive('first', 'last+roomy', summary='Mine.')]")
    roomy = "def roomy(variant): return attrs.evolve(variant, cells=Cells(1))\n"
    source = roomy + HOOK.format("modifiers", "return [roomy]")
    site.install("zzz", source, variants="[derive('last', 'golf')]")
    first = Registry.installed().get_variant("first")
    assert (first.name, first.summary, first.cells.piles) == ("first", "Mine.", 1)


def test_a_cycle_across_plugins_is_spelt_out(site):
    site.install("aaa", variants="[derive('hen', 'egg')]")
    site.install("bbb", variants="[derive('egg', 'hen')]")
    with pytest.raises(VariantError, match="cycle: hen -> egg -> hen"):
        Registry.installed().get_variant("hen")


@pytest.mark.parametrize("first", ["", "import aaa", "import mmm", "import zzz"])
def test_plugins_may_ask_for_games_as_they_are_imported_whatever_is_imported_first(site, first):
    """aaa needs mmm by name, mmm needs a built-in, and zzz imports aaa and clashes with it."""
    site.install("aaa", "A = attrs.evolve(get_variant('m'), name='a')", variants="[A]")
    site.install("mmm", "M = attrs.evolve(get_variant('golf'), name='m')", variants="[M]")
    site.install("zzz", "from aaa import A", variants="[attrs.evolve(A, name='z'), A]")
    names, problems, warned = site.loaded(first)
    assert {"a", "m", "z"} <= set(names)
    assert [problem.split(" was left out")[0] for problem in problems] == [
        "plugin 'zzz' (zzz-dist 1.0): the variant 'a' from 'zzz' (zzz-dist 1.0)"
    ]
    assert warned.count("PluginWarning") == 1


def test_a_name_has_the_same_owner_though_a_later_plugin_loads_first(site):
    site.install("aaa", "get_variant('golf')", variants=GOOD)
    site.install("bbb", variants=GOOD)
    _, (problem,), _ = site.loaded()
    assert problem.startswith("plugin 'bbb'")


def test_plugins_that_each_need_the_other_both_fail_and_nothing_else_does(site):
    site.install("aaa", "get_variant('b')", variants="[derive('a', 'golf')]")
    site.install("bbb", "get_variant('a')", variants="[derive('b', 'golf')]")
    names, problems, _ = site.loaded()
    assert "golf" in names
    assert [problem.split()[1] for problem in problems] == ["'aaa'", "'bbb'"]


def test_the_plugins_command_shows_what_loaded_and_what_failed(site):
    site.install("bad", "raise ValueError('\\x1b[2J no luck')")
    site.install("good", variants=GOOD)
    program = "from patience_core._cli import main; main()"
    done = site.run(program, "plugins")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-4:] == [
        "bad (bad-dist 1.0): failed",
        r"  problem: it could not be loaded: ValueError: \x1b[2J no luck",
        "good (good-dist 1.0): loaded",
        "  variants: good",
    ]
    report = json.loads(site.run(program, "plugins", "--json").stdout)[-1]
    assert (report["distribution"], report["variants"]) == ("good-dist 1.0", ["good"])


@pytest.mark.parametrize("garbled", [None, "[patience]\nharbour\n", "[console_scripts]\noops\n"])
def test_a_malformed_entry_point_is_at_most_a_warning(site, garbled):
    site.install("harbour", target="my-harbour")
    site.install("good", variants=GOOD)
    if garbled:
        (site.folder / "harbour_dist-1.0.dist-info/entry_points.txt").write_text(garbled)
    program = "from patience_core._cli import main; main()"
    for arguments, code in (("--help", 0), ("--version", 0), ("solve", 2), ("rules good", 0)):
        done = site.run(program, *arguments.split())
        assert (done.returncode, "Traceback" in done.stderr) == (code, False)
    if garbled is None:
        assert "warning: plugin 'harbour'" in done.stderr
        assert "'my-harbour', which is not a module's name" in done.stderr
    else:
        assert ("entry_points.txt is garbled" in done.stderr) == ("patience" in garbled)
