"""Where each pile goes, worked out from a variant's piles alone.

A table has two parts. The yard holds the stock, the waste, the reserves, the cells and the
foundations, each squared up. The field holds the columns and a plugin's own piles, each fanned
down. Both are rows of slots, measured in card widths, so that they suit any medium.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

import attrs

from patience_core._cards import RANK_LETTERS, Card, Suit
from patience_core._model.names import STOCK, WASTE
from patience_core._model.state import State
from patience_core._rules.base import AnyVariant
from patience_core._rules.stock import ToWaste

_MOST_WASTE_SHOWN: Final = 3


@attrs.frozen
class Slot:
    """A pile's place in a row: `left` card widths in, and `width` wide."""

    pile: str
    left: float
    width: int = 1


@attrs.frozen
class Row:
    """Piles side by side. In a pyramid the rows are `shingled`: each lies on the one before."""

    slots: tuple[Slot, ...]
    shingled: bool = False


Rows: TypeAlias = tuple[Row, ...]


def width_of(rows: Iterable[Row]) -> float:
    """Measure rows, in card widths."""
    return max((slot.left + slot.width for row in rows for slot in row.slots), default=0)


def field_rows(variant: AnyVariant, across: int) -> Rows:
    """Arrange the columns in as few rows of at most `across` as will hold them.

    A pyramid keeps its shape, however wide that is.

    >>> [len(row.slots) for row in field_rows(get_variant("klondike"), 5)]
    [4, 3]
    """
    extras = [name for kind in variant.extra_piles for name in _family(variant, kind.prefix)]
    overlap = variant.tableau.overlap
    if not overlap:
        return _wrapped([*variant.columns, *extras], across)
    names, edge = iter(variant.columns), min(x for row in overlap for x in row)
    pyramid = [
        Row(tuple(Slot(next(names), (x - edge) / 2) for x in row), shingled=True) for row in overlap
    ]
    return (*pyramid, *_wrapped(extras, across))


def yard_rows(variant: AnyVariant, across: float) -> Rows:
    """Arrange the other piles in rows `across` wide. Piles of a kind stay together.

    Several foundations that share a row with other piles keep to its right-hand end.
    """
    drawing = [Slot(STOCK, 0)] if variant.stock else []
    if WASTE in variant.pile_names:
        drawing.append(Slot(WASTE, 1, _waste_width(variant)))
    kinds: list[Rows] = [(Row(tuple(drawing)),)] if drawing else []
    if kinds and width_of(kinds[0]) > across:
        kinds = [tuple(Row((attrs.evolve(slot, left=0),)) for slot in drawing)]
    kinds += filter(None, (_wrapped(_family(variant, prefix), int(across)) for prefix in "rcf"))
    gap = 0.5 if across >= yard_width(variant) + 1 else 0
    rows: list[Row] = []
    for kind in kinds:
        used, width = width_of(rows[-1:]), width_of(kind)
        if not rows or len(kind) > 1 or used + width > across:
            rows += kind
            continue
        left = across - width if kind is kinds[-1] and width > 1 else used + gap
        moved = (attrs.evolve(slot, left=slot.left + left) for slot in kind[0].slots)
        rows[-1] = Row((*rows[-1].slots, *moved))
    return tuple(rows)


def yard_width(variant: AnyVariant) -> int:
    """Measure the yard as one row."""
    piles = sum(len(_family(variant, prefix)) for prefix in ("r", "c", "f", STOCK))
    return piles + _waste_width(variant) * (WASTE in variant.pile_names)


def waste_shown(variant: AnyVariant) -> int:
    """Count the waste cards that are spread out to be seen."""
    stock = variant.stock
    return min(stock.cards, _MOST_WASTE_SHOWN) if isinstance(stock, ToWaste) else 1


def faces(position: State, pile: str) -> tuple[Card | None, ...]:
    """List a pile as it looks, with `None` for each back. Pictures get their cards only here."""
    cards = position[pile]
    backs = len(cards) if pile == STOCK else position.face_down(pile)
    return (None,) * backs + cards[backs:]


def rank_label(card: Card) -> str:
    """Write a rank as it is printed on a card."""
    return "10" if card.rank == 10 else RANK_LETTERS[card.rank - 1]


def kept_for(variant: AnyVariant, pile: str) -> Suit | None:
    """Find the suit that an empty pile waits for, if it is a foundation that has one."""
    suits = variant.foundations.suits(variant.deck)
    return dict(zip(_family(variant, "f"), suits, strict=True)).get(pile)


def can_turn_over(position: State) -> bool:
    """Whether the stock is empty, but may still be drawn from."""
    stock = position.variant.stock
    return stock is not None and not position[STOCK] and stock.refuse_draw(position) is None


def _waste_width(variant: AnyVariant) -> int:
    return 1 if waste_shown(variant) == 1 else 2


def _family(variant: AnyVariant, prefix: str) -> list[str]:
    return [name for name in variant.pile_names if name.rstrip("0123456789") == prefix]


def _wrapped(piles: Sequence[str], across: int) -> Rows:
    if not piles:
        return ()
    each = math.ceil(len(piles) / math.ceil(len(piles) / max(across, 1)))
    return tuple(
        Row(tuple(Slot(pile, left) for left, pile in enumerate(piles[start : start + each])))
        for start in range(0, len(piles), each)
    )
