"""What every policy, pile kind and win condition has in common."""

import inspect
import sys
from typing import ClassVar, Final

# Field metadata for a parameter that has no bearing on play, which fingerprints leave out.
COSMETIC: Final = {"cosmetic": True}


def first_paragraph(doc: str | None) -> str:
    """Return a docstring's opening paragraph as one line."""
    return " ".join(inspect.cleandoc(doc or "").split("\n\n")[0].split())


class Rule:
    """A part of a variant that can say what it does."""

    version: ClassVar[int | str | None] = None
    """Set this on a class of your own, and change it with the class's behaviour.

    Stored verdicts are reused only for rules that declare a version.
    """

    def describe(self) -> str:
        """Say the rule in English. By default, this is the opening of the class's docstring."""
        return first_paragraph(type(self).__doc__) or f"As {type(self).__name__} says."


def is_library_class(kind: type) -> bool:
    """Whether this very class is one of the library's, whatever module it claims."""
    module = str(kind.__module__)
    found = getattr(sys.modules.get(module), kind.__qualname__, None)
    return found is kind and module.startswith("patience_core.")


def is_built_in(rule: object) -> bool:
    """Whether a value's behaviour is the library's own. That of a plugin's subclass is not."""
    return is_library_class(type(rule))


def overrides(rule: object, *names: str) -> bool:
    """Whether any of the named methods or attributes of `rule` is a plugin's own."""
    for name in names:
        owner = next((kind for kind in type(rule).__mro__ if name in vars(kind)), None)
        if name in getattr(rule, "__dict__", ()) or (owner and not is_library_class(owner)):
            return True
    return False
