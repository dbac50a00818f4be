"""What picking cards up and putting them down means, as moves of the kernel."""

from __future__ import annotations

from patience_core._kernel.values import Position
from patience_core._model.names import FOUNDATION, STOCK, WASTE
from patience_core._notation.moves import Move
from patience_core._referee.piles import refuse_lift
from patience_core._rules.stock import TurnAndPlace
from patience_core._table.canvas import Spot


def landing(position: Position, move: Move) -> str:
    """Name the pile to click for a legal move."""
    if move.is_draw:
        return STOCK
    if move.target != FOUNDATION:
        return move.target
    place = position.variant.foundations.place(position, position[move.source][-move.count :])
    assert place is not None
    return f"f{place + 1}"


def moves_from(position: Position, pile: str) -> list[Move]:
    """List the legal moves that take cards from a pile."""
    return [move for move in position.legal_moves() if move.source == pile and not move.is_draw]


def destinations(position: Position, held: Spot) -> dict[str, Move]:
    """Find where the held cards can go. A part of a whole set stands for the set."""
    return {
        landing(position, move): move
        for move in moves_from(position, held.pile)
        if move.count == held.size or (move.target == FOUNDATION and move.count > held.size)
    }


def move_onto(position: Position, held: Spot, pile: str, *, any_size: bool = False) -> Move:
    """Find the move, legal or not, that putting the held cards on a pile asks for.

    With `any_size`, more or fewer cards move if only that is legal.
    """
    if pile in position.variant.model.index and position.variant.model[pile].is_home:
        pile = FOUNDATION
    moves = moves_from(position, held.pile) if any_size else destinations(position, held).values()
    fitting = [move for move in moves if move.target == pile]
    asked = Move(held.pile, pile, held.size)
    return min(fitting, key=lambda move: abs(move.count - held.size), default=asked)


def why_not_lift(position: Position, spot: Spot) -> str | None:
    """Say why cards cannot be picked up. They can be even if they have nowhere to go."""
    cards = position[spot.pile]
    if position.is_won:
        return "the game is already won."
    if not cards:
        return f"{spot.pile} is empty."
    if spot.size > len(cards) - position.face_down(spot.pile):
        return "that card is face down."
    if destinations(position, spot):
        return None
    model = position.variant.model
    return refuse_lift(model, position, model[spot.pile], spot.size, as_set=False)


def longest_lift(position: Position, pile: str) -> int:
    """Count the most cards that can be picked up from a pile, or 1 if none can."""
    sizes = range(0 if pile == STOCK else len(position[pile]), 1, -1)
    return next((n for n in sizes if why_not_lift(position, Spot(pile, n)) is None), 1)


def nearest_in_sight(position: Position, pile: str) -> str:
    """Find a pile for the cursor to rest on, since a pyramid's piles vanish when they are empty."""
    columns = position.variant.columns
    if position[pile] or pile not in columns or not position.variant.tableau.overlap:
        return pile
    left = (name for name in columns if position[name])
    return min(left, key=lambda name: abs(columns.index(name) - columns.index(pile)), default="f1")


def waiting_card(position: Position) -> Spot | None:
    """Find a turned card that must be placed before anything else moves."""
    waits = isinstance(position.variant.stock, TurnAndPlace) and position[WASTE]
    return Spot(WASTE) if waits and not position.is_won else None
