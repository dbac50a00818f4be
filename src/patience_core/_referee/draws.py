"""Judging and making a draw."""

from __future__ import annotations

from collections.abc import Sequence

from patience_core._model.effects import Draw, Gather
from patience_core._model.model import UNLIMITED, Model
from patience_core._model.names import WASTE
from patience_core._model.state import State
from patience_core._referee.conditions import hindrance, meets
from patience_core._referee.effects import Action, action_for, redeal_spent, work_test


class Drawing:
    """Some draws, made ready for a model in which a game starts with so many `redeals`."""

    def __init__(self, model: Model, draws: Sequence[Draw], redeals: int | str) -> None:
        self._model, self._redeals = model, redeals
        self._choices = [
            (
                draw,
                draw.redeal and redeals != UNLIMITED,
                work_test(model, draw.effects),
                action_for(model, draw.effects, [redeal_spent] * draw.redeal),
            )
            for draw in draws
        ]

    def choose(self, state: State) -> Action | None:
        """Find what the first draw that applies does. What follows any move is no part of that."""
        for draw, is_counted, has_work, action in self._choices:
            is_ready = (state.redeals or not is_counted) and has_work(state)
            if is_ready and (draw.when is None or meets(self._model, state, draw.when)):
                return action
        return None

    def applying(self, state: State) -> Draw | None:
        """Find the draw that `choose` does."""
        chosen = self.choose(state)
        return next((draw for draw, *_, action in self._choices if action is chosen), None)

    @property
    def last(self) -> Action:
        """What the last of the draws does, for a plugin that allows one where none applies."""
        return self._choices[-1][-1]

    def explain(self, state: State) -> str:
        """Say why `choose` found none."""
        model, redeals = self._model, self._redeals
        for draw, is_counted, has_work, _ in self._choices:
            if draw.when is not None and (state.redeals or not is_counted) and has_work(state):
                rule = f"A {'redeal' if draw.redeal else 'draw'} is allowed only when"
                return f"{hindrance(model, state, draw.when)}{rule} {draw.when.describe()}."
        assert model.stock is not None
        if state.contents[model.stock]:
            return "there is nowhere to deal a card."
        again = [draw for draw, *_ in self._choices if draw.redeal]
        if not again:
            return "the stock is empty."
        if not state.redeals and redeals != UNLIMITED:
            empty = "the stock is empty, and " if len(self._choices) > 1 else ""
            return f"{empty}there is no redeal{' left' if redeals else ''}."
        if again[0].effects[0] == Gather(WASTE):
            return "the stock and the waste are both empty."
        return "there are no cards to deal again."
