"""pluggy's ways of marking a hook, and names that yield."""

import types

import attrs
import pytest

from patience_core import Modifier, Registry, VariantError, derive, get_variant, hookimpl

VARIANTS = "patience_register_variants"
GOLF = get_variant("golf")


def game(name, summary=""):
    return attrs.evolve(GOLF, name=name, summary=summary)


def giving(*items, hook=VARIANTS, **options):
    return hookimpl(specname=hook, **options)(lambda: list(items))


def plugin(**functions):
    module = types.ModuleType("plugin")
    vars(module).update(functions)
    return module


def loaded(*plugins, registry=None):
    registry = registry or Registry()
    for each in plugins:
        registry.add_plugin(each)
    return registry


def test_every_function_for_a_hook_is_called():
    silent = hookimpl(specname=VARIANTS)(lambda: None)
    registry = loaded(plugin(one=giving(game("a")), two=giving(game("b")), three=silent))
    assert (registry.variant_names(), registry.problems) == (["a", "b"], ())


def test_a_hook_that_we_lack_is_no_fault_if_it_is_optional():
    later = giving(hook="patience_register_scorers", optionalhook=True)
    assert loaded(plugin(one=giving(game("a")), later=later)).problems == ()
    assert loaded(plugin(later=later)).problems == ()


def test_an_unmarked_hook_is_reported_beside_a_marked_one():
    (problem,) = loaded(plugin(one=giving(game("a")), **{VARIANTS: lambda: []})).problems
    assert "not marked" in problem


@pytest.mark.parametrize(("option", "winner"), [("tryfirst", "marked"), ("trylast", "plain")])
@pytest.mark.parametrize("name", ["a", "z"])
def test_tryfirst_and_trylast_order_a_plugins_own_functions(option, winner, name):
    marked = giving(game("x", "marked"), **{option: True})
    registry = loaded(plugin(m=giving(game("x", "plain")), **{name: marked}))
    assert registry.get_variant("x").summary == winner


def test_a_wrapper_has_its_own_plugins_results_and_no_others():
    @hookimpl(specname=VARIANTS, wrapper=True)
    def doubling():
        results = yield
        return [*results, *([game(f"{v.name}2") for v in result] for result in results)]

    registry = loaded(plugin(one=giving(game("a"))), plugin(one=giving(game("b")), two=doubling))
    assert (registry.variant_names(), registry.problems) == (["a", "b", "b2"], ())
    (problem,) = loaded(plugin(one=giving(game("a"))), plugin(two=doubling)).problems
    assert "wraps nothing" in problem


def yielding(*items):
    return plugin(later=giving(*items, hook="patience_register_yielding"))


@pytest.mark.parametrize("order", [1, -1])
def test_a_yielding_name_goes_silently_to_a_plugin_that_loads_before_or_after(order):
    plugins = [
        yielding(game("New", "ours"), game("other")),
        plugin(f=giving(game("new", "theirs"))),
    ]
    registry = loaded(*plugins[::order])
    assert (registry.get_variant("new").summary, registry.problems) == ("theirs", ())
    assert sorted(name for p in registry.plugins for name in p.variants) == ["new", "other"]


def test_a_name_that_has_been_taken_yields_no_more():
    registry = loaded(yielding(game("new")), *(plugin(f=giving(game("new", s))) for s in "12"))
    assert (registry.get_variant("new").summary, len(registry.problems)) == ("1", 1)


def test_a_yielded_name_comes_back_when_the_file_that_took_it_lets_go(tmp_path):
    registry, file = Registry.installed(), tmp_path / "mine.py"
    source = (
        "from patience_core import *\n"
        "patience_register_modifiers = hookimpl(lambda: [Modifier({!r}, lambda v: v)])"
    )
    file.write_text(source.format("wrap"))
    registry.add_file(file)
    assert registry.get_variant("golf+wrap").fingerprint == GOLF.fingerprint
    file.write_text(source.format("other"))
    registry.add_file(file)
    assert registry.get_variant("golf+wrap").fingerprint != GOLF.fingerprint
    assert registry.problems == ()


def test_a_derived_game_cannot_yield_since_its_base_might():
    (problem,) = loaded(yielding(derive("new", "golf"))).problems
    assert "not a named value" in problem


def test_register_may_take_a_later_name_but_not_one_of_the_first_release():
    registry = Registry.installed()
    assert registry.get_variant("golf+wrap").cells is None
    registry.register(Modifier("wrap", lambda v: registry.get_variant(f"{v.name}+cells=1")))

    assert registry.get_variant("golf+wrap").cells.piles == 1
    for item in (Modifier("any-suit", lambda v: v), game("golf")):
        with pytest.raises(VariantError, match="already has that name"):
            registry.register(item)


def test_an_installed_plugin_keeps_a_name_that_we_added_later(site):
    site.install("aaa", "patience_register_modifiers = hookimpl(lambda: [Modifier('wrap', abs)])")
    registry = Registry.installed()
    assert (registry.get_modifier("wrap").function, registry.problems) == (abs, ())
