"""A player who looks one move ahead."""

from collections.abc import Sequence
from typing import Final, final

import attrs

from patience_core._cards import Card
from patience_core._kernel.values import View
from patience_core._notation.moves import Move
from patience_core._players.situation import Situation
from patience_core._players.traits import traits_of
from patience_core._referee.progress import shortfall_for

# Raise this with any change to how a released game is played, or stores will give back old games.
_REVISION: Final = 2

# What each kind of move is worth. Anything below a draw waits until there can be no draw.
_HOME: Final = 1000
_BUILD: Final = 200
_FILL_SPACE: Final = 100
_DIG_OUT: Final = 50
_DRAW: Final = 0
_PUT_OFF: Final = -400
_PARK: Final = -600
_REDEAL: Final = -1000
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
_GAIN: Final = 100
_NEXT_GAIN: Final = 40
_CHOICE: Final = 8
_MOST_CHOICES: Final = 4
_BLOCKER: Final = 10


@final
@attrs.frozen(kw_only=True)
class Greedy:
    """Plays the best-looking move, one move ahead. Each preference can be switched off or on.

    It sends cards home, then builds, then fills spaces, then draws. Where a game is won by a
    layout or a count, whatever comes nearer to that goes first. It makes no move without a purpose:
    when none is left, it has the table dealt again if it may, and else gives up.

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
        model = view.variant.model
        traits = traits_of(model)
        if shortfall_for(model) is None:
            if not traits.discards:
                # Nothing outranks a move home, so the others need no look.
                moves = [move for move in moves if move.target in traits.homes] or moves
            if len(moves) == 1 and (moves[0].is_draw or moves[0].target in traits.homes):
                return moves[0]
        situation = Situation(view)
        best, most = None, 0.0
        for move in moves:
            worth = self._worth(situation, move)
            if worth is not None and (best is None or worth > most):
                best, most = move, worth
        return best

    def _worth(self, situation: Situation, move: Move) -> float | None:
        if move.is_draw:
            return _REDEAL if situation.draw_upsets_the_table else _DRAW
        gain = situation.gain(move)
        if gain is None:
            return self._usual_worth(situation, move)
        if gain < 0:
            return _UNBLOCK_STOCK if situation.opens_the_stock(move) else None
        worth = _nearing(situation, move, gain) if gain else self._usual_worth(situation, move)
        if worth is None or not self.dig:
            return worth
        gains = [gain for gain in situation.gains_after(move) if gain >= 0]
        return worth + _NEXT_GAIN * max(gains, default=0) + _CHOICE * min(len(gains), _MOST_CHOICES)

    def _usual_worth(self, situation: Situation, move: Move) -> float | None:
        """Value a move as a step towards sending every card home."""
        if situation.is_take_back(move):
            return None
        if situation.goes_home(move):
            return _HOME + _choosing_home(situation, move) + self._digging_home(situation, move)
        if move.target in situation.traits.side_piles:
            return _putting_aside(situation, move)
        worth = _purpose(situation, move)
        if worth is None and self.keep_short:
            worth = _clears_landing(situation, move)
        if worth is None:
            return _UNBLOCK_STOCK if _unblocks_stock(situation, move) else None
        if self.dig:
            worth += _digging(situation, move) - _nearness(situation, move.target)
        if self.keep_short:
            worth += _keeping_short(situation, move)
        if self.whole_runs:
            worth += _keeping_runs(situation, move)
        if self.keep_space:
            worth += _keeping_space(situation, move)
        return worth

    def _digging_home(self, situation: Situation, move: Move) -> float:
        return _digging(situation, move) + _sequel(situation, move) if self.dig else 0


def _nearing(situation: Situation, move: Move, gain: int) -> float:
    """Value a move towards the goal. A discard costs no room, and a card that stays needs some."""
    stays = situation.traits.stayers >> situation.lead(move).index & 1
    return _HOME + _GAIN * (gain + (2 if situation.goes_home(move) else stays))


def _choosing_home(situation: Situation, move: Move) -> float:
    """Favour the foundation, the base rank or the way of building that suits the cards in sight."""
    if not situation.foundations_differ:
        return 0
    # This only tells moves home apart, so it never brings one down to the worth of a build.
    return max(_BLOCKER * situation.blockers_freed(move), -_HOME / 2)


def _putting_aside(situation: Situation, move: Move) -> float | None:
    """Value a move to a pile that takes nothing from the columns, where a card may wait long."""
    waits, under = situation.waits, situation.shown.get(move.target)
    wait = waits[situation.lead(move).index]
    if under is None:
        if wait <= situation.free_side_piles:
            return _FILL_SPACE - wait
        return _UNBLOCK_STOCK if situation.opens_the_stock(move) else None
    if sooner := [wait - waits[card.index] for card in under if waits[card.index] < wait]:
        return _PUT_OFF - sum(sooner)
    # The closest fit leaves the other piles for cards that must wait longer.
    return _FILL_SPACE + wait - (waits[under[-1].index] if under else _BLOCKER)


def _purpose(situation: Situation, move: Move) -> float | None:
    """Value a move by its kind, or return `None` if it only shuffles cards about."""
    card, left, target = (
        situation.lead(move),
        situation.left(move),
        situation.shown.get(move.target),
    )
    if target is None:
        return _parking(situation, move)
    if not target and move.target in situation.traits.gaps:
        return None if situation.can_be_undone(move) else _BUILD
    joins = bool(target) and situation.is_joined(move.target, card, target[-1])
    if _splits(situation, move):
        mends = joins and not situation.is_joined(move.source, card, left[-1])
        if not mends and not situation.is_wanted(left[-1]):
            return None
    if _empties(situation, move) and (not target or situation.spaces_are_a_burden):
        return None
    if move.source not in situation.shown and _is_within_reach(situation, target):
        return _PARK
    # High cards go first, since lower ones can still follow them.
    return (_BUILD if target else _FILL_SPACE) + _JOINS * joins + card.rank


def _parking(situation: Situation, move: Move) -> float | None:
    """Value a move to a cell, or to a pile of a plugin's own."""
    if move.source not in situation.shown or _empties(situation, move):
        return None
    left = situation.left(move)
    if _is_within_reach(situation, left):
        return _DIG_OUT - (situation.depth(left) or 0)
    return None if _splits(situation, move) else _PARK


def _is_within_reach(situation: Situation, cards: tuple[Card, ...]) -> bool:
    """Whether the cells have room for all that cover a wanted card in `cards`, and one more."""
    depth = situation.depth(cards)
    return depth is not None and depth < situation.free_cells


def _clears_landing(situation: Situation, move: Move) -> float | None:
    """Value a move whose only purpose is to shorten the column that the stock lands on."""
    target = situation.shown.get(move.target)
    if move.source not in situation.landing or move.target in situation.landing or not target:
        return None
    card, left = situation.lead(move), situation.left(move)
    if not left:
        return None
    was_joined = situation.is_joined(move.source, card, left[-1])
    return None if was_joined > situation.is_joined(move.target, card, target[-1]) else _FILL_SPACE


def _unblocks_stock(situation: Situation, move: Move) -> bool:
    """Whether a move does what the rules ask for before they allow a draw, such as fill a space."""
    if not situation.traits.draw_needs_no_spaces:
        return situation.opens_the_stock(move)
    fills = situation.shown.get(move.target) == () and not _empties(situation, move)
    return fills and situation.spaces_are_a_burden


def _splits(situation: Situation, move: Move) -> bool:
    left = situation.left(move)
    return bool(left) and situation.is_built(move.source, situation.lead(move), left[-1])


def _empties(situation: Situation, move: Move) -> bool:
    return situation.hidden.get(move.source) == 0 and not situation.left(move)


def _pays_at_once(situation: Situation, move: Move) -> bool:
    left = situation.left(move)
    return bool(left) and (situation.is_wanted(left[-1]) or situation.frees_a_build(move))


def _nearness(situation: Situation, pile: str, leaving: int = 0) -> float:
    """Say how close to a column's open end a card lies that a foundation wants."""
    cards = situation.shown.get(pile, ())
    depth = situation.depth(cards[: len(cards) - leaving])
    return 0 if depth is None else _NEARNESS / (depth + 1)


def _digging(situation: Situation, move: Move) -> float:
    if move.source not in situation.shown:
        return 0
    left, hidden = situation.left(move), situation.hidden[move.source]
    if not left:
        return _TURNS_UP + hidden if hidden else _EMPTIES
    if situation.is_wanted(left[-1]):
        return _FREES_HOME
    return _FREES_BUILD * situation.frees_a_build(move) + _nearness(
        situation, move.source, move.count
    )


def _sequel(situation: Situation, move: Move) -> float:
    """Favour a card that another can follow home, then one from a long column."""
    return _SEQUEL * bool(situation.sequels(move)) + len(situation.left(move))


def _keeping_short(situation: Situation, move: Move) -> float:
    return _ADVICE * ((move.source in situation.landing) - (move.target in situation.landing))


def _keeping_runs(situation: Situation, move: Move) -> float:
    return -_ADVICE if _splits(situation, move) else _ADVICE * situation.is_run(move)


def _keeping_space(situation: Situation, move: Move) -> float:
    if situation.spaces > 1 or not situation.traits.spaces_are_open:
        return 0
    if _empties(situation, move):
        return 0 if situation.spaces else _ADVICE
    if situation.shown.get(move.target) == ():
        return -_ADVICE if _pays_at_once(situation, move) else _PUT_OFF
    return 0
