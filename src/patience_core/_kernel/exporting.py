"""Writing a position for other programs, or saying why their formats cannot hold it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final

from patience_core._cards import ACE, Card
from patience_core._errors import PositionError, quoted, suggestion
from patience_core._kernel.importing import imported
from patience_core._kernel.sharing import pile_under
from patience_core._model.effects import named_by
from patience_core._model.model import Model
from patience_core._model.piles import Role
from patience_core._model.references import references, source_limits
from patience_core._model.state import State, has_face_pattern, shown_face_down
from patience_core._notation import fc_solve, solvitaire
from patience_core._notation.laid import STOCK, WASTE
from patience_core._notation.shape import Homes
from patience_core._notation.text import write_cards, write_pile


def exported(position: State, format: str) -> str:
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


def lines_of(position: State, seen: Sequence[Sequence[Card | None]] | None = None) -> list[str]:
    """Write position text. With `seen`, write only what those piles show, and no seed."""
    model = position.variant.model
    lines = [
        write_pile(name, cards, shown_face_down(position, number))
        for number, (name, cards) in enumerate(
            zip(model.names, seen or position.contents, strict=True)
        )
    ]
    if position.redeals is not None:
        lines.append(f"redeals: {position.redeals}")
    if model.shuffles and seen is None:
        lines.append(f"seed: {position.seed}")
    return lines


class _CannotHoldError(Exception):
    """Names what a format has no way to give."""


def _cards(position: State, names: Iterable[str]) -> list[tuple[Card, ...]]:
    """List the cards of those piles that the game has."""
    piles = position.piles
    return [piles[name] for name in names if name in piles]


def _check_common(position: State) -> None:
    shape = position.variant.shape
    if position.redeals != shape.redeals:
        raise _CannotHoldError("the redeals that are left")
    if position.variant.model.shuffles:
        raise _CannotHoldError("the seed of its shuffles")
    if shape.names_foundations and any(position.foundations):
        raise _CannotHoldError("which foundation a card is on")
    usual = {*shape.columns, *shape.foundations, *shape.cells, *shape.reserves, STOCK, WASTE}
    for name in shape.piles:
        if name not in usual and position[name]:
            raise _CannotHoldError(f"the pile {name}")
    if shape.homes is Homes.ONE_PILE and len(position.foundations[0]) > 1:
        raise _CannotHoldError("the cards under the foundation's top one")
    if shape.homes is Homes.OTHER and any(position.foundations):
        raise _CannotHoldError("foundations that are not by suit")


def _fc_solve(position: State) -> str:
    _check_common(position)
    if any(_cards(position, position.variant.shape.reserves)):
        raise _CannotHoldError("a reserve")
    if any(_cards(position, [WASTE])):
        raise _CannotHoldError("a waste")
    heads = list(_fc_solve_heads(position))
    columns = [
        write_cards(cards, mask)
        for cards, mask in zip(position.columns, position.hidden, strict=False)
    ]
    bare = "\n".join([*heads, *(column or ":" for column in columns)])
    try:
        if imported(position.variant, bare).position == position:
            return bare
    except PositionError:
        pass  # The rows could be taken another way, which colons rule out.
    return "\n".join([*heads, *(f": {column}".rstrip() for column in columns)])


def _fc_solve_heads(position: State) -> Iterator[str]:
    if any(_cards(position, [STOCK])):
        yield f"Talon: {write_cards(position[STOCK])}"
    if any(position.foundations):
        yield _fc_solve_foundations(position)
    if any(cells := _cards(position, position.variant.shape.cells)):
        yield fc_solve.cells_line(cells)


def _fc_solve_foundations(position: State) -> str:
    shape, piles = position.variant.shape, [pile for pile in position.foundations if pile]
    if shape.homes is Homes.ONE_PILE:
        return f"Foundations: {write_cards(piles[0])}"
    tops = [max(pile) for pile in piles]
    if piles != [pile_under(top, ACE if shape.base == ACE else None, shape) for top in tops]:
        raise _CannotHoldError("foundations that do not go up by suit from the ace")
    return fc_solve.foundations_line(tops)


def _solvitaire(position: State) -> str:
    _check_common(position)
    variant, spelt = position.variant, solvitaire.spelt
    # Solvitaire reads "cells", but then checks the deal against a schema that forbids it.
    if any(_cards(position, position.variant.shape.cells)):
        raise _CannotHoldError("a card in a cell")
    if has_face_pattern(position):
        raise _CannotHoldError("a face-down card on a face-up one")
    columns = [spelt(position[name], position.face_down(name)) for name in variant.columns]
    if any(map(position.face_down, variant.columns)) and not variant.shape.hides_cards:
        raise _CannotHoldError("a face-down card in a game that deals none")
    fields: dict[str, Any] = {solvitaire.COLUMNS: columns, **_solvitaire_foundations(position)}
    if reserves := _cards(position, position.variant.shape.reserves):
        if len(reserves) > 1 and max(map(len, reserves)) > 1:
            raise _CannotHoldError("several reserves of several cards")
        if sorted(reserves, key=bool, reverse=True) != reserves and _reserves_differ(variant.model):
            raise _CannotHoldError("which of its reserves are empty")
        fields["reserve"] = spelt([card for pile in reserves for card in pile])
    if STOCK in variant.pile_names:
        fields[STOCK] = spelt(position[STOCK][::-1])
    if any(_cards(position, [WASTE])):
        fields[WASTE] = spelt(position[WASTE])
    return solvitaire.write_deal(fields)


def _reserves_differ(model: Model) -> bool:
    """Whether it would matter if the reserves' cards closed up."""
    reserves = set(model.with_role(Role.RESERVE))
    named = [model.numbers(r.names, r.here) for r in (*references(model), *source_limits(model))]
    moved = (reserves.intersection(model.numbers(named_by(effect))) for effect in model.effects())
    return any(moved) or any(set() < reserves.intersection(piles) < reserves for piles in named)


def _solvitaire_foundations(position: State) -> dict[str, Any]:
    piles, deck = position.foundations, position.variant.deck
    words = solvitaire.spelt([card for pile in piles for card in pile])
    if position.variant.shape.homes is Homes.ONE_PILE:
        return {"hole": words[0]} if words else {}
    if any(piles[len(deck.suits) :]):
        raise _CannotHoldError("a second foundation of one suit")
    if any(card.suit != pile[0].suit for pile in piles for card in pile):
        raise _CannotHoldError("foundations that are not by suit")
    return {"foundations": words}


def _svg(position: State) -> str:
    from patience_core._drawing.svg import to_svg

    return to_svg(position)


_WRITERS: Final[dict[str, Callable[[State], str]]] = {
    "text": str,
    "fc-solve": _fc_solve,
    "solvitaire": _solvitaire,
    "svg": _svg,
}
