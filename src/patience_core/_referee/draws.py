"""Judging and making a draw."""

from __future__ import annotations

from collections.abc import Sequence

from patience_core._model.effects import Draw, Gather
from patience_core._model.model import UNLIMITED, Model
from patience_core._model.names import WASTE
from patience_core._model.state import S, State
from patience_core._referee.conditions import hindrance, meets
from patience_core._referee.effects import carried_out, has_work, with_redeal_spent


def draw_for(model: Model, state: State, draws: Sequence[Draw], redeals: int | str) -> Draw | None:
    """Find the first of some draws that applies, in a game that starts with so many redeals."""
    for draw in draws:
        if _is_ready(model, state, draw, redeals) and meets(model, state, draw.when):
            return draw
    return None


def drawn(model: Model, state: S, draw: Draw) -> S:
    """Make a draw. What follows any move is still to come."""
    return carried_out(model, with_redeal_spent(state) if draw.redeal else state, draw.effects)


def _is_ready(model: Model, state: State, draw: Draw, redeals: int | str) -> bool:
    if draw.redeal and not state.redeals and redeals != UNLIMITED:
        return False
    for effect in draw.effects:  # noqa: SIM110
        if has_work(model, state, effect):
            return True
    return False


def explain_draw(model: Model, state: State, draws: Sequence[Draw], redeals: int | str) -> str:
    """Say why `draw_for` found none."""
    for draw in draws:
        if draw.when is not None and _is_ready(model, state, draw, redeals):
            rule = f"A {'redeal' if draw.redeal else 'draw'} is allowed only when"
            return f"{hindrance(model, state, draw.when)}{rule} {draw.when.describe()}."
    assert model.stock is not None
    if state.contents[model.stock]:
        return "there is nowhere to deal a card."
    again = [draw for draw in draws if draw.redeal]
    if not again:
        return "the stock is empty."
    if not state.redeals and redeals != UNLIMITED:
        empty = "the stock is empty, and " if len(draws) > 1 else ""
        return f"{empty}there is no redeal{' left' if redeals else ''}."
    if again[0].effects[0] == Gather(WASTE):
        return "the stock and the waste are both empty."
    return "there are no cards to deal again."
