"""Finding rules that play one way, and still say what their parent said."""

from __future__ import annotations

from typing import Final

from patience_core._cards import Deck
from patience_core._errors import listed
from patience_core._kernel.values import Variant
from patience_core._model.origin import is_library_class, overrides
from patience_core._rules.base import Rule
from patience_core._rules.clauses import Clause
from patience_core._rules.tableau import Tableau
from patience_core.testing._purity import values_within

_PLAY: Final = (
    *("refuse_lift", "refuse_drop", "refuse_covered", "refuse_draw"),
    *("draw", "deal", "place", "base_rank", "is_won", "covers"),
    *("lower", "upkeep", "pairing"),
)


def stale_words(variant: Variant) -> tuple[str, ...]:
    """Warn of each class that changes play, and leaves `variant.rules()` as it was."""
    if overrides(variant, "rules"):
        parts: list[object] = [variant]
    else:
        parts = [p for p in values_within(variant) if isinstance(p, Variant | Rule | Deck)]
    return tuple(dict.fromkeys(filter(None, map(_warning, parts))))


def _warning(part: object) -> str | None:
    words, play = ["rules" if isinstance(part, Variant) else "describe"], set(_PLAY)
    if isinstance(part, Deck):
        play = {"cards"}
    elif isinstance(part, Clause):
        words = ["words"]
    elif isinstance(part, Tableau):
        words += ["describe_building", "describe_spaces"]
        if overrides(part.lift, "describe"):
            play.remove("refuse_lift")
    family = type(part).__mro__
    speaker = next(kind for kind in family if any(name in vars(kind) for name in words))
    if speaker is Rule:  # Then the words are the class's own docstring.
        return None
    heirs = [kind for kind in family[: family.index(speaker)] if not is_library_class(kind)]
    changed = [
        name
        for name in sorted(play)
        if any(name in vars(kind) for kind in heirs)
        and hasattr(speaker, name)
        and not getattr(getattr(speaker, name), "__isabstractmethod__", False)
    ]
    if not changed:
        return None
    parent = next(kind for kind in family[1:] if kind is speaker or is_library_class(kind)).__name__
    return (
        f"{type(part).__name__} overrides {listed(changed)}, but keeps the words of "
        f"{parent}, so the rules in English may be false. "
        f"Override {listed([f'{name}()' for name in words], 'or')} too."
    )
