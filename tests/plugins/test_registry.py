import attrs
import pytest

from patience_core import (
    Cells,
    Modifier,
    Registry,
    UnknownVariantError,
    VariantError,
    derive,
    get_variant,
    variant_names,
)

FILE = """
from patience_core import derive, hookimpl

@hookimpl
def patience_register_variants():
    return [derive({!r}, "golf")]
"""


@pytest.fixture
def registry():
    return Registry.installed()


def test_a_new_registry_is_empty_and_shares_nothing(registry):
    registry.register(derive("mine", "golf"))
    assert "mine" in registry.variant_names()
    assert "mine" not in variant_names()
    assert Registry().variant_names() == []


def test_registering_again_replaces_but_never_takes_a_plugins_name(registry):
    registry.register(derive("mine", "golf"))
    assert registry.get_variant("mine+kings-only").cells is None
    registry.register(derive("mine", "freecell"))
    assert registry.get_variant("mine+kings-only").cells == Cells(4)
    with pytest.raises(VariantError, match="already has that name"):
        registry.register(derive("golf", "freecell"))


def test_modifiers_apply_from_left_to_right_to_anyones_variant(registry):
    registry.register(Modifier("some", lambda v, n: attrs.evolve(v, cells=Cells(n))))
    registry.register(derive("mine", "golf"))
    variant = registry.get_variant(" Mine+some=2+SOME=3")
    assert (variant.name, variant.cells) == ("mine+some=2+some=3", Cells(3))


@pytest.mark.parametrize(
    ("name", "error", "cause"),
    [
        ("six-by-sixx", UnknownVariantError, "no variant 'six-by-sixx'. Did you mean 'six-by-six'"),
        ("golf+anysuit", UnknownVariantError, "no modifier 'anysuit'. Did you mean 'any-suit'"),
        ("", UnknownVariantError, "show the choices"),
        (None, UnknownVariantError, "is text"),
        ("freecell+place-when-blocked", VariantError, "cannot apply to freecell: it has no stock"),
        ("golf+any-suit=2", VariantError, "takes no number"),
        ("golf+some", VariantError, "needs a whole number"),
        ("golf+some=0", VariantError, "some=0 cannot apply to golf"),
        ("golf+crash", VariantError, "crash failed on golf: ZeroDivisionError"),
        ("golf+forget", VariantError, "forget returned None, not a Variant"),
        ("golf" + "+any-suit" * 33, VariantError, "at most 32 modifiers"),
    ],
)
def test_a_name_that_gives_no_variant_says_why(registry, name, error, cause):
    registry.register(Modifier("some", lambda v, n: attrs.evolve(v, cells=Cells(n))))
    registry.register(Modifier("crash", lambda variant: 1 / 0))
    registry.register(Modifier("forget", lambda variant: None))
    with pytest.raises(error, match=cause):
        registry.get_variant(name)


def test_a_file_that_is_added_again_replaces_itself(registry, tmp_path):
    for name in ("old", "new"):
        (tmp_path / "mine.py").write_text(FILE.format(name))
        registry.add_file(tmp_path / "mine.py")
    assert (registry.plugins[-1].variants, registry.problems) == (("new",), ())
    assert "old" not in registry.variant_names()


def test_a_file_may_call_register_in_place_of_hooks(registry, tmp_path, monkeypatch):
    get_variant("golf")
    monkeypatch.setattr("patience_core._plugins.default._registry", registry)
    (tmp_path / "mine.py").write_text("from patience_core import *\nregister(derive('m', 'golf'))")
    registry.add_file(tmp_path / "mine.py")
    assert (registry.plugins[-1].name, registry.plugins[-1].variants) == ("mine.py", ("m",))
    assert registry.problems == ()


def test_ctrl_c_in_a_plugin_is_not_swallowed(registry, tmp_path):
    (tmp_path / "slow.py").write_text("raise KeyboardInterrupt")
    with pytest.raises(KeyboardInterrupt):
        registry.add_file(tmp_path / "slow.py")
