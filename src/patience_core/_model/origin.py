"""Telling the library's own code, which it can vouch for, from a plugin's."""

import sys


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
