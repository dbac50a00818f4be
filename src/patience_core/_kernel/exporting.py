"""Writing a position for other programs, or saying why their formats cannot hold it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final

from patience_core._cards import ACE, Card
from patience_core._errors import PositionError, quoted, suggestion
from patience_core._kernel.importing import imported
from patience_core._kernel.sharing import pile_under
from patience_core._notation import fc_solve, solvitaire
from patience_core._notation.laid import STOCK, WASTE
from patience_core._notation.shape import Homes
from patience_core._notation.text import write_cards

if TYPE_CHECKING:
    from patience_core._kernel.position import Position


def exported(position: Position, format: str) -> str:
    """Write the text of a file, or raise `PositionError`."""
    if format not in _WRITERS:
        raise PositionError(f"no format {quoted(format)}. {suggestion(str(format), _WRITERS)}")
    try:
        return _WRITERS[format](position).rstrip("\n") + "\n"
    except _CannotHoldError as cause:
        raise PositionError(
            f"the {format} format cannot hold this position of {position.variant.name}: "
            f"it has no way to give {cause}. The text format holds any position."
        ) from None


class _CannotHoldError(Exception):
    """Names what a format has no way to give."""


def _cards(position: Position, names: Iterable[str]) -> list[tuple[Card, ...]]:
    """List the cards of those piles that the game has."""
    piles = position.piles
    return [piles[name] for name in names if name in piles]


def _check_common(position: Position) -> None:
    shape = position.variant._shape
    if position.redeals != shape.redeals:
        raise _CannotHoldError("the redeals that are left")
    usual = {*shape.columns, *shape.foundations, *shape.cells, *shape.reserves, STOCK, WASTE}
    for name in shape.piles:
        if name not in usual and position[name]:
            raise _CannotHoldError(f"the pile {name}")
    if shape.homes is Homes.ONE_PILE and len(position.foundations[0]) > 1:
        raise _CannotHoldError("the cards under the foundation's top one")
    if shape.homes is Homes.OTHER and any(position.foundations):
        raise _CannotHoldError("foundations that are not by suit")


def _fc_solve(position: Position) -> str:
    _check_common(position)
    if any(_cards(position, position.variant._shape.reserves)):
        raise _CannotHoldError("a reserve")
    if any(_cards(position, [WASTE])):
        raise _CannotHoldError("a waste")
    heads = list(_fc_solve_heads(position))
    columns = [write_cards(position[n], position.face_down(n)) for n in position.variant.columns]
    bare = "\n".join([*heads, *(column or ":" for column in columns)])
    try:
        if imported(position.variant, bare).position == position:
            return bare
    except PositionError:
        pass  # The rows could be taken another way, which colons rule out.
    return "\n".join([*heads, *(f": {column}".rstrip() for column in columns)])


def _fc_solve_heads(position: Position) -> Iterator[str]:
    if any(_cards(position, [STOCK])):
        yield f"Talon: {write_cards(position[STOCK])}"
    if any(position.foundations):
        yield _fc_solve_foundations(position)
    if any(cells := _cards(position, position.variant._shape.cells)):
        yield fc_solve.cells_line(cells)


def _fc_solve_foundations(position: Position) -> str:
    shape, piles = position.variant._shape, [pile for pile in position.foundations if pile]
    if shape.homes is Homes.ONE_PILE:
        return f"Foundations: {write_cards(piles[0])}"
    tops = [max(pile) for pile in piles]
    if piles != [pile_under(top, ACE if shape.base == ACE else None, shape) for top in tops]:
        raise _CannotHoldError("foundations that do not go up by suit from the ace")
    return fc_solve.foundations_line(tops)


def _solvitaire(position: Position) -> str:
    _check_common(position)
    variant, spelt = position.variant, solvitaire.spelt
    # Solvitaire reads "cells", but then checks the deal against a schema that forbids it.
    if any(_cards(position, position.variant._shape.cells)):
        raise _CannotHoldError("a card in a cell")
    columns = [spelt(position[name], position.face_down(name)) for name in variant.columns]
    if any(map(position.face_down, variant.columns)) and not variant._shape.hides_cards:
        raise _CannotHoldError("a face-down card in a game that deals none")
    fields: dict[str, Any] = {solvitaire.COLUMNS: columns, **_solvitaire_foundations(position)}
    if reserves := _cards(position, position.variant._shape.reserves):
        if len(reserves) > 1 and max(map(len, reserves)) > 1:
            raise _CannotHoldError("several reserves of several cards")
        fields["reserve"] = spelt([card for pile in reserves for card in pile])
    if STOCK in variant.pile_names:
        fields[STOCK] = spelt(position[STOCK][::-1])
    if any(_cards(position, [WASTE])):
        fields[WASTE] = spelt(position[WASTE])
    return solvitaire.write_deal(fields)


def _solvitaire_foundations(position: Position) -> dict[str, Any]:
    piles, deck = position.foundations, position.variant.deck
    words = solvitaire.spelt([card for pile in piles for card in pile])
    if position.variant._shape.homes is Homes.ONE_PILE:
        return {"hole": words[0]} if words else {}
    if any(piles[len(deck.suits) :]):
        raise _CannotHoldError("a second foundation of one suit")
    if any(card.suit != pile[0].suit for pile in piles for card in pile):
        raise _CannotHoldError("foundations that are not by suit")
    return {"foundations": words}


def _svg(position: Position) -> str:
    from patience_core._drawing.svg import to_svg

    return to_svg(position)


_WRITERS: Final[dict[str, Callable[[Position], str]]] = {
    "text": str,
    "fc-solve": _fc_solve,
    "solvitaire": _solvitaire,
    "svg": _svg,
}
