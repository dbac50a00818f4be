"""Naming what a model uses, so that the engine and each proof can say what they cover.

A *feature* is a name such as `column.intakes.looks`. Every field that is off its default gives
one, so a field that is new to the model is covered by nothing until someone says that it is.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

import attrs

from patience_core._model.conditions import IS_EMPTY, holds, is_empty
from patience_core._model.effects import Deal, Draw, Gather
from patience_core._model.model import Model
from patience_core._model.names import COLUMN, FOUNDATION, WASTE
from patience_core._model.piles import Intake, Outlet, Pile, Role

# The model's fields that are named by what they hold, below, or that are only words.
_NAMED_APART: Final = (
    *("deck", "piles", "draws", "redeals", "after_move", "goal", "base"),
    *("opaque", "draw_words", "explain_home"),
)


def features(model: Model) -> frozenset[str]:
    """List what a model uses."""
    found = {*_changed(model, "", _NAMED_APART), *_draws(model), *_after_move(model), _goal(model)}
    for pile in model.piles:
        found |= {pile.role.value, *_changed(pile, f"{pile.role}.", ("role",))}
    columns = [model.piles[number] for number in model.with_role(Role.COLUMN)]
    if len({bearing_on_play(attrs.evolve(pile, covered_by=())) for pile in columns}) > 1:
        found.add("unlike columns")
    return frozenset(found)


def bearing_on_play(pile: Pile) -> tuple[object, ...]:
    """List the fields of a pile's record that are not cosmetic."""
    fields = attrs.fields(Pile)
    return tuple(getattr(pile, f.name) for f in fields if not f.metadata.get("cosmetic"))


def _changed(record: Any, prefix: str, but: tuple[str, ...] = ()) -> Iterator[str]:
    for field in attrs.fields(type(record)):
        value = getattr(record, field.name)
        if field.name in but or field.metadata.get("cosmetic") or value == field.default:
            continue
        inner = value if isinstance(value, tuple) else (value,)
        yield prefix + field.name
        if isinstance(inner[0], Intake) and len(inner) > 1:
            yield f"{prefix}{field.name}.several"
        for part in inner:
            if isinstance(part, Intake | Outlet):
                yield from _changed(part, f"{prefix}{field.name}.")


def _draws(model: Model) -> Iterator[str]:
    if not model.draws:
        return
    first, *others = model.draws
    deal = first.effects[0]
    if not isinstance(deal, Deal):
        yield "draw.other"
    elif first == Draw(Deal(WASTE, deal.cards)) and others in ([], [RECYCLE]):
        yield "draw.turn"
        yield from ["draw.recycle"] * len(others)
    elif first == Draw(Deal(deal.piles)) and not others and WASTE not in deal.piles:
        yield "draw.deal"
    else:
        yield "draw.other"


RECYCLE: Final = Draw(Gather(WASTE), redeal=True)


def _after_move(model: Model) -> Iterator[str]:
    for effect in model.after_move:
        source = effect.source if isinstance(effect, Deal) else ()
        is_refill = effect == Deal(COLUMN, source=source, where=IS_EMPTY)
        is_usual = is_refill and len(model.after_move) == 1 and _has_one_tableau(model)
        yield "after_move.refill" if is_usual else "after_move.other"


def _goal(model: Model) -> str:
    if model.goal == holds(FOUNDATION, cards=len(model.deck.cards)):
        return "goal.all_home"
    is_cleared = model.goal == is_empty(COLUMN) and _has_one_tableau(model)
    return "goal.columns_cleared" if is_cleared else "goal.other"


def _has_one_tableau(model: Model) -> bool:
    """Whether a rule that names the columns names every pile that plays as one."""
    return model.numbers((COLUMN,)) == model.with_role(Role.COLUMN)


def of_roles(roles: str, fields: str) -> frozenset[str]:
    """Name some fields of the piles of some roles. Both are words with spaces between.

    >>> sorted(of_roles("cell reserve", "closes"))
    ['cell.closes', 'reserve.closes']
    """
    return frozenset(f"{role}.{field}" for role in roles.split() for field in fields.split())


_EVERY_ROLE: Final = " ".join(Role)

PLAIN_COLUMNS: Final = {"column"} | of_roles(
    "column", "intakes intakes.start intakes.build outlet outlet.link"
)
"""Columns that are all alike, and that go by their tables alone."""
PLAIN_FOUNDATIONS: Final = {"foundation"} | of_roles(
    "foundation", "intakes intakes.start intakes.build intakes.most height ordered sets_base"
)
"""Foundations that take one card at a time, by their tables alone."""
TAKE_BACKS: Final = of_roles("foundation", "outlet outlet.most outlet.keep")
CELLS: Final = {"cell"} | of_roles(
    "cell", "intakes intakes.start intakes.most height outlet outlet.most"
)
RESERVES: Final = {"reserve"} | of_roles("reserve", "outlet outlet.most")
USUAL_STOCKS: Final = frozenset(
    {"stock", "waste", "draw.turn", "draw.recycle", "draw.deal", "draw_when", "draws_when_stuck"}
    | of_roles("waste", "outlet outlet.most overflow")
)
"""A stock that turns onto a waste, is dealt onto piles or must be placed, whenever it may be."""
LIMITS: Final = of_roles(
    _EVERY_ROLE,
    "height covered_by turns_up closes intakes.several intakes.looks intakes.sources intakes.when "
    "intakes.most outlet.most outlet.whole outlet.unsplit outlet.keep outlet.when",
)
"""Whatever only forbids moves that the tables would allow."""
EVERYTHING: Final = frozenset(
    PLAIN_FOUNDATIONS
    | USUAL_STOCKS
    | LIMITS
    | set(map(str, Role))
    | of_roles(_EVERY_ROLE, "intakes intakes.start intakes.build intakes.landing outlet")
    | {"column.outlet.link", "column.stops_at_base", "foundation.intakes.set_link"}
    | {"unlike columns", "names_foundations", "draw.other", "face pattern"}
    | {"after_move.refill", "after_move.other"}
    | {"goal.all_home", "goal.columns_cleared", "goal.other"}
)
"""All that the engine plays. With a new feature, look again at each proof that covers this."""
