"""A Gymnasium environment for any variant. It needs the `gym` extra.

Importing this module registers `patience/Patience-v0`.
"""

from __future__ import annotations

import inspect
import numbers
import operator
from typing import Any, Final, Literal, TypeAlias

from patience_core._errors import needs_extra

try:
    import gymnasium
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        needs_extra("patience_core.gym", "Gymnasium", "gym"), name=missing.name
    ) from missing
import numpy as np
from numpy.typing import NDArray

from patience_core._cards import CARDS
from patience_core._errors import IllegalMoveError, PatienceError, quoted, suggestion
from patience_core._game.game import Game
from patience_core._kernel.values import Position, Variant
from patience_core._model.model import MAX_REDEALS, Model
from patience_core._model.names import FOUNDATION
from patience_core._model.piles import Pile, Role
from patience_core._notation.moves import DRAW, Move, as_move
from patience_core._plugins.default import as_variant
from patience_core._referee.listing import may_feed
from patience_core._referee.progress import shortfall_for

__all__ = ["EMPTY", "ENV_ID", "UNSEEN", "PatienceEnv"]

ENV_ID: Final = "patience/Patience-v0"
"""The name to give `gymnasium.make`."""
EMPTY: Final = 0
"""In an observation, a place with no card. A card is `card.index + 1`."""
UNSEEN: Final = len(CARDS) + 1
"""In an observation, a card that the player has not seen."""

_Observation: TypeAlias = dict[str, Any]
_REWARDS: Final = ("win", "cards")
_OPTIONS: Final = ("deal", "position")
_RENDER_MODES: Final = ("ansi", "rgb_array")
_MOST_DEALS: Final = 1000


class PatienceEnv(gymnasium.Env[_Observation, Any]):
    """One game of patience an episode, seen as a fair player sees it.

    A masked action changes nothing and earns nothing, but it counts as a step, and
    `info["refusal"]` says why it was illegal.

    >>> env = PatienceEnv("six-by-six")
    >>> observation, info = env.reset(options={"deal": 7})
    >>> [str(env.moves[action]) for action in info["action_mask"].nonzero()[0]]
    ['t5-f', 'draw']

    Args:
        variant: The game, or its name.
        reward: `win` gives 1 for the winning move. `cards` gives each move the share of the deck
            that it sends home, and makes a won episode's total up to 1. In a game that is won by a
            layout or a count, it gives the share of the way there that the move covers.
        max_steps: The step at which an episode is truncated, or `None` for no limit.
        render_mode: What `render` returns: the player's view as text for `ansi`, or a picture of
            the table for `rgb_array`.

    Attributes:
        variant: The rules.
        moves: The move that each action stands for.
    """

    metadata = {"render_modes": list(_RENDER_MODES), "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        variant: Variant | str,
        *,
        reward: Literal["win", "cards"] = "win",
        max_steps: int | None = 1000,
        render_mode: str | None = None,
    ) -> None:
        _check_choice("reward", reward, _REWARDS)
        if render_mode is not None:
            _check_choice("render mode", render_mode, _RENDER_MODES)
        if max_steps is not None and not _is_count(max_steps):
            raise PatienceError(
                f"max_steps must be a whole number above 0, or None, not {quoted(max_steps)}."
            )
        self.variant = as_variant(variant)
        self.moves = _every_move(self.variant)
        self.render_mode = render_mode
        self._shape = len(self.variant.pile_names), len(self.variant.deck)
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = gymnasium.spaces.Dict(
            piles=gymnasium.spaces.Box(EMPTY, UNSEEN, self._shape, np.int8),
            redeals=gymnasium.spaces.Box(-1, MAX_REDEALS, (1,), np.int8),
        )
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._reward, self._max_steps = reward, max_steps and int(max_steps)
        self._game: Game | None = None
        self._steps = 0

    @property
    def game(self) -> Game:
        """The episode so far, to save or replay. It knows every card, so an agent must not look."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("there is no game until reset() is called.")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Start a random deal that has a move, or else the `deal` or `position` of `options`."""
        super().reset(seed=seed)
        for option in options or ():
            _check_choice("option", option, _OPTIONS)
        self._game = Game(self.variant, **options) if options else self._random_game()
        self._steps = 0
        return self._observe(), self._info()

    def step(self, action: int) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Play a move. The episode terminates when the game is won or no move is legal."""
        before, move = self.game.position, self._move(action)
        refusal = before.why_not(move)
        reward = 0.0 if refusal else self._earned(before, self.game.play(move))
        self._steps += 1
        info = self._info(refusal or "")
        terminated = not info["action_mask"].any()
        out_of_steps = self._max_steps is not None and self._steps >= self._max_steps
        return self._observe(), reward, terminated, out_of_steps and not terminated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Mark the actions that are legal now."""
        mask = np.zeros(len(self.moves), dtype=np.bool_)
        mask[[self._actions[move] for move in self.game.position.legal_moves()]] = True
        return mask

    def action_of(self, move: Move | str) -> int:
        """Find the action for a move, or raise `IllegalMoveError` if the game never allows it.

        Where foundations differ, a bare `f` is the first that takes the card now.
        """
        move = as_move(move)
        if self._game is not None:
            move = self.variant.referee.in_full(self._game.position, move)
        action = self._actions.get(move)
        if action is None and move.target == FOUNDATION and self.variant.model.names_foundations:
            raise IllegalMoveError(
                f"{move} is not legal now, so it is no one action. Name the foundation, such as f1."
            )
        if action is None:
            raise IllegalMoveError(f"{move} is never legal in {self.variant.name}.")
        return action

    def render(self) -> Any:
        """Return the player's view as text, or the table as an array of rows of RGB pixels."""
        if self.render_mode != "rgb_array":
            return f"{self.game.view()}\n" if self.render_mode == "ansi" else None
        try:
            from patience_core._drawing.raster import to_image
        except ModuleNotFoundError as missing:
            raise gymnasium.error.DependencyNotInstalled(
                needs_extra("the render mode rgb_array", "Pillow", "gym")
            ) from missing
        return np.array(to_image(self.game.position))

    def _random_game(self) -> Game:
        """Pass over deals that are over before they start, since `reset` cannot end an episode."""
        for _ in range(_MOST_DEALS):
            game = Game(self.variant, int(self.np_random.integers(2**64, dtype=np.uint64)))
            if game.position.legal_moves():
                return game
        raise PatienceError(
            f"none of {_MOST_DEALS:,} random deals of {self.variant.name} has a legal move."
        )

    def _move(self, action: int) -> Move:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self.moves):
            last = len(self.moves) - 1
            raise PatienceError(f"an action is a number from 0 to {last}, not {quoted(action)}.")
        return self.moves[number]

    def _earned(self, before: Position, after: Position) -> float:
        if self._reward == "win":
            return float(after.is_won)
        if shortfall := shortfall_for(self.variant.model):
            return (shortfall(before) - shortfall(after)) / shortfall(self.game.start)
        if after.is_won:
            return 1 - (_share_home(before) - _share_home(self.game.start))
        return _share_home(after) - _share_home(before)

    def _observe(self) -> _Observation:
        view = self.game.view()
        piles = np.full(self._shape, EMPTY, dtype=np.int8)
        for row, name in zip(piles, self.variant.pile_names, strict=True):
            codes = [UNSEEN if card is None else card.index + 1 for card in view[name]]
            row[: len(codes)] = codes
        redeals = -1 if view.redeals is None else min(view.redeals, MAX_REDEALS)
        return {"piles": piles, "redeals": np.array([redeals], dtype=np.int8)}

    def _info(self, refusal: str = "") -> dict[str, Any]:
        # Gymnasium's `sample(mask)` takes only int8.
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "is_success": self.game.position.is_won, "refusal": refusal}


def _is_count(value: object) -> bool:
    return isinstance(value, numbers.Integral) and not isinstance(value, bool) and int(value) > 0


def _check_choice(noun: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise PatienceError(f"no {noun} {quoted(value)}. {suggestion(str(value), choices)}")


def _share_home(position: Position) -> float:
    return sum(map(len, position.foundations)) / len(position.variant.deck)


def _every_move(variant: Variant) -> tuple[Move, ...]:
    """List at least every move that could ever be legal, by source, with the draw last."""
    model, moves = variant.model, []
    most_taken = {pile.name: _most_taken(model, pile) for pile in model.piles if not pile.is_home}
    for source in (pile for pile in model.piles if pile.gives):
        lifted = _most_lifted(model, source)
        moves += [] if source.is_home else _moves_home(model, source, lifted)
        for target, taken in most_taken.items():
            if target == source.overflow:  # It goes there even if it fits nowhere.
                moves.append(Move(source.name, target))
            elif target != source.name and may_feed(model, source, model[target]):
                moves += [Move(source.name, target, n + 1) for n in range(min(lifted, taken))]
    return (*moves, DRAW) if model.stock is not None else tuple(moves)


def _moves_home(model: Model, source: Pile, lifted: int) -> list[Move]:
    most = len(model.deck) if source.role is Role.COLUMN else lifted
    if model.callbacks.place is not None:
        return [Move(source.name, FOUNDATION, n + 1) for n in range(most)]
    moves = (
        Move(source.name, home.name if model.names_foundations else FOUNDATION, size)
        for home in model.piles[model.homes]
        if not model.names_foundations or may_feed(model, source, home)
        for size in [intake.size for intake in home.intakes] or [1]
        if size <= most
    )
    return list(dict.fromkeys(moves))


def _most_lifted(model: Model, pile: Pile) -> int:
    if pile.outlet is None or pile.callbacks.refuse_lift is not None:
        return len(model.deck)
    return min(pile.outlet.most, _longest_run(model, pile))


def _most_taken(model: Model, pile: Pile) -> int:
    if pile.callbacks.refuse_drop is not None:
        return len(model.deck)
    return min(pile.height, max((intake.most for intake in pile.intakes), default=0))


def _longest_run(model: Model, pile: Pile) -> int:
    """Bound the cards that move together, by following the lift rule until it runs out."""
    link, ends = pile.link.table, set(model.deck.cards)
    for length in range(1, len(model.deck)):
        reach = 0
        for card in ends:
            reach |= link[card.index]
        ends = {card for card in model.deck.cards if reach >> card.index & 1}
        if not ends:
            return length
    return len(model.deck)


def _make(**settings: Any) -> PatienceEnv:
    """Make the environment for `gymnasium.make`, whose step limit replaces our default one.

    Gymnasium does not tell an environment of that limit, so it is read from the caller. A limit in
    the registration would not do: it would cut short a larger `max_steps`.
    """
    frame = inspect.currentframe()
    given = frame.f_back.f_locals if frame and frame.f_back else {}
    if given.get("max_episode_steps") or getattr(given.get("env_spec"), "max_episode_steps", None):
        settings.setdefault("max_steps", None)
    return PatienceEnv(**settings)


_make.metadata = PatienceEnv.metadata  # type: ignore[attr-defined]

if ENV_ID not in gymnasium.registry:
    gymnasium.register(ENV_ID, entry_point=f"{__name__}:_make")
