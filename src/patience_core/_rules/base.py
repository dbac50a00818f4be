"""What every policy, pile kind and win condition has in common."""

from typing import Any, ClassVar, TypeAlias

from patience_core._errors import first_paragraph

# A variant is made of rules, so a rule's own methods cannot name these two classes.
AnyPosition: TypeAlias = Any
AnyVariant: TypeAlias = Any


class Rule:
    """A part of a variant that can say what it does."""

    version: ClassVar[int | str | None] = None
    """Set this on a class of your own, and change it with the class's behaviour.

    Stored verdicts are reused only for rules that declare a version.
    """

    def describe(self) -> str:
        """Say the rule in English. By default, this is the opening of the class's docstring."""
        return first_paragraph(type(self).__doc__) or f"As {type(self).__name__} says."
