"""A player who looks one move ahead."""

from collections.abc import Sequence
from typing import Final, final

import attrs

from patience_core._cards import Card
from patience_core._kernel.values import View
from patience_core._model.names import FOUNDATION
from patience_core._notation.moves import Move
from patience_core._players.glance import Glance

# Raise this with any change to how a move is chosen, or stores will give back the old games.
_REVISION: Final = 2

# What each kind of move is worth. Anything below a draw waits until there can be no draw.
_HOME: Final = 1000
_BUILD: Final = 200
_FILL_SPACE: Final = 100
_DIG_OUT: Final = 50
_DRAW: Final = 0
_PUT_OFF: Final = -400
_PARK: Final = -600
_UNBLOCK_STOCK: Final = -2000

# What tells two moves of a kind apart.
_SEQUEL: Final = 60
_FREES_HOME: Final = 40
_EMPTIES: Final = 30
_TURNS_UP: Final = 25
_FREES_BUILD: Final = 20
_JOINS: Final = 25
_NEARNESS: Final = 24
_ADVICE: Final = 20


@final
@attrs.frozen(kw_only=True)
class Greedy:
    """Plays the best-looking move, one move ahead. Each preference can be switched off or on.

    It sends cards home, then builds, then fills spaces, then draws. It makes no move without a
    purpose: when none is left, it gives up.

    >>> position = get_variant("six-by-six").deal(7)
    >>> Greedy(keep_space=True)(position.view(), position.legal_moves())
    Move.parse('t5-f')

    Attributes:
        dig: Prefer a move that turns up a card, empties a column, or gets at a card that can
            play, and avoid one that buries such a card.
        keep_short: While the stock lasts, prefer taking cards off the column that it lands on,
            even from one parent to another, and put cards there last.
        whole_runs: Prefer moving a whole run to moving a single card or splitting a run.
        keep_space: Work for one empty column, and draw sooner than fill it, unless that frees a
            card to play at once.
    """

    dig: bool = True
    keep_short: bool = False
    whole_runs: bool = True
    keep_space: bool = False

    @property
    def __name__(self) -> str:
        return "greedy"

    @property
    def version(self) -> str:
        """What a store keeps this player's games under. It differs with the preferences."""
        return " ".join([str(_REVISION), *(name for name, on in attrs.asdict(self).items() if on)])

    def __call__(self, view: View, moves: Sequence[Move]) -> Move | None:
        """Choose one of `moves`, the first of any that tie, or `None` if all are pointless."""
        if view.variant.foundations.pair is None:
            # Nothing outranks a move home, so the others need no look.
            moves = [move for move in moves if move.target == FOUNDATION] or moves
        if len(moves) == 1 and (moves[0].is_draw or moves[0].target == FOUNDATION):
            return moves[0]
        glance = Glance(view)
        best, most = None, 0.0
        for move in moves:
            worth = self._worth(glance, move)
            if worth is not None and (best is None or worth > most):
                best, most = move, worth
        return best

    def _worth(self, glance: Glance, move: Move) -> float | None:
        if move.is_draw:
            return _DRAW
        if glance.is_take_back(move):
            return None
        if glance.goes_home(move):
            return _HOME + (_digging(glance, move) + _sequel(glance, move) if self.dig else 0)
        worth = _purpose(glance, move)
        if worth is None and self.keep_short:
            worth = _clears_landing(glance, move)
        if worth is None:
            return _UNBLOCK_STOCK if _unblocks_stock(glance, move) else None
        if self.dig:
            worth += _digging(glance, move) - _nearness(glance, move.target)
        if self.keep_short:
            worth += _keeping_short(glance, move)
        if self.whole_runs:
            worth += _keeping_runs(glance, move)
        if self.keep_space:
            worth += _keeping_space(glance, move)
        return worth


def _purpose(glance: Glance, move: Move) -> float | None:
    """Value a move by its kind, or return `None` if it only shuffles cards about."""
    card, left, target = glance.lead(move), glance.left(move), glance.shown.get(move.target)
    if target is None:
        return _parking(glance, move)
    joins = bool(target) and glance.is_joined(card, target[-1])
    if _splits(glance, move):
        mends = joins and not glance.is_joined(card, left[-1])
        if not mends and not glance.is_wanted(left[-1]):
            return None
    if _empties(glance, move) and (not target or glance.spaces_are_a_burden):
        return None
    if move.source not in glance.shown and _is_within_reach(glance, target):
        return _PARK
    # High cards go first, since lower ones can still follow them.
    return (_BUILD if target else _FILL_SPACE) + _JOINS * joins + card.rank


def _parking(glance: Glance, move: Move) -> float | None:
    """Value a move to a cell, or to a pile of a plugin's own."""
    if move.source not in glance.shown or _empties(glance, move):
        return None
    left = glance.left(move)
    if _is_within_reach(glance, left):
        return _DIG_OUT - (glance.depth(left) or 0)
    return None if _splits(glance, move) else _PARK


def _is_within_reach(glance: Glance, cards: tuple[Card, ...]) -> bool:
    """Whether the cells have room for all that cover a wanted card in `cards`, and one more."""
    depth = glance.depth(cards)
    return depth is not None and depth < glance.free_cells


def _clears_landing(glance: Glance, move: Move) -> float | None:
    """Value a move whose only purpose is to shorten the column that the stock lands on."""
    target = glance.shown.get(move.target)
    if move.source not in glance.landing or move.target in glance.landing or not target:
        return None
    card, left = glance.lead(move), glance.left(move)
    loosens = not left or glance.is_joined(card, left[-1]) > glance.is_joined(card, target[-1])
    return None if loosens else _FILL_SPACE


def _unblocks_stock(glance: Glance, move: Move) -> bool:
    """Whether a move fills a space, for rules that allow no draw until that is done."""
    fills = glance.shown.get(move.target) == () and not _empties(glance, move)
    return fills and glance.spaces_are_a_burden


def _splits(glance: Glance, move: Move) -> bool:
    left = glance.left(move)
    return bool(left) and glance.is_built(glance.lead(move), left[-1])


def _empties(glance: Glance, move: Move) -> bool:
    return glance.hidden.get(move.source) == 0 and not glance.left(move)


def _pays_at_once(glance: Glance, move: Move) -> bool:
    left = glance.left(move)
    return bool(left) and (glance.is_wanted(left[-1]) or glance.frees_a_build(move))


def _nearness(glance: Glance, pile: str, leaving: int = 0) -> float:
    """Say how close to a column's open end a card lies that a foundation wants."""
    cards = glance.shown.get(pile, ())
    depth = glance.depth(cards[: len(cards) - leaving])
    return 0 if depth is None else _NEARNESS / (depth + 1)


def _digging(glance: Glance, move: Move) -> float:
    if move.source not in glance.shown:
        return 0
    left, hidden = glance.left(move), glance.hidden[move.source]
    if not left:
        return _TURNS_UP + hidden if hidden else _EMPTIES
    if glance.is_wanted(left[-1]):
        return _FREES_HOME
    return _FREES_BUILD * glance.frees_a_build(move) + _nearness(glance, move.source, move.count)


def _sequel(glance: Glance, move: Move) -> float:
    """Favour a card that another can follow home, then one from a long column."""
    return _SEQUEL * bool(glance.sequels(move)) + len(glance.left(move))


def _keeping_short(glance: Glance, move: Move) -> float:
    return _ADVICE * ((move.source in glance.landing) - (move.target in glance.landing))


def _keeping_runs(glance: Glance, move: Move) -> float:
    return -_ADVICE if _splits(glance, move) else _ADVICE * glance.is_run(move)


def _keeping_space(glance: Glance, move: Move) -> float:
    if glance.spaces > 1 or not glance.spaces_are_open:
        return 0
    if _empties(glance, move):
        return 0 if glance.spaces else _ADVICE
    if glance.shown.get(move.target) == ():
        return -_ADVICE if _pays_at_once(glance, move) else _PUT_OFF
    return 0
