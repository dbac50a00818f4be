"""The form in which a pruning says when it is sound."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import TypeAlias

import attrs

from patience_core._solving.engine.tables import Tables

Premise: TypeAlias = Callable[[Tables], bool]


@attrs.frozen(kw_only=True, eq=False)
class Proof:
    """When a pruning cannot lose a win.

    Attributes:
        flag: The pruning's bit.
        covers: The features that its argument takes into account. With any other, it is off.
        premises: What the argument needs besides, by name.
        early_premises: What more it needs while a draw is still to come.
        is_useful: Whether it could prune anything. That has no bearing on soundness.
    """

    flag: int
    covers: Collection[str]
    premises: Mapping[str, Premise] = attrs.Factory(dict)
    early_premises: Mapping[str, Premise] = attrs.Factory(dict)
    is_useful: Premise = lambda _: True

    def unmet(self, tables: Tables, *, early: bool) -> list[str]:
        """List the features that are not covered or, if there are none, the premises that fail."""
        if strange := sorted(tables.features.difference(self.covers)):
            return strange
        premises = {**self.premises, **(self.early_premises if early else {})}
        return [name for name, premise in premises.items() if not premise(tables)]

    def flag_for(self, tables: Tables, *, early: bool) -> int:
        """Return the pruning's bit if it is sound and useful, and else 0."""
        return 0 if self.unmet(tables, early=early) or not self.is_useful(tables) else self.flag
