"""What a player makes of a game's rules before a card is dealt."""

import functools
import operator
from collections.abc import Iterable
from typing import Final

from patience_core._cards import EVERY_CARD
from patience_core._model.conditions import IS_EMPTY, each
from patience_core._model.effects import Deal, Draw, Gather
from patience_core._model.model import UNLIMITED, Model
from patience_core._model.names import COLUMN, FOUNDATION, WASTE, Near
from patience_core._model.piles import Intake, Landing, Pile, Role
from patience_core._referee.listing import may_feed

_NO_SPACES: Final = each(COLUMN, ~IS_EMPTY)


class Traits:
    """The facts of a model that bear on how to play it.

    Attributes:
        columns: The piles to build on, in every group.
        cells: The piles that only hold cards for a while, whatever they are called.
        homes: What a move may call a foundation.
        homes_are_a_choice: Whether a move home may choose a foundation or the way to build.
        side_piles: The piles that take cards, but none from a column. Their cards must go home.
        gaps: The columns whose spaces take what follows a neighbour's card.
        landing: The piles that draws land on, where the rules single some out.
        hole: The one foundation that any card may follow another to, if there is such.
        stayers: A mask of the cards that no foundation will ever take.
        discards: Whether a move onto another pile can send a card home.
        spaces_are_open: Whether an empty column is room to build in, for any card.
        draw_needs_no_spaces: Whether the stock waits until every column has a card.
    """

    def __init__(self, model: Model) -> None:
        piles, first, homes = model.piles, model.piles[0], model.piles[model.homes]
        self.columns = {
            pile.name: pile
            for pile in piles
            if pile.role is Role.COLUMN and (pile.group == first.group or any(pile.build.table))
        }
        self.cells = tuple(
            pile
            for pile in piles
            if pile.role in (Role.CELL, Role.COLUMN) and pile.name not in self.columns
        )
        self.homes = frozenset([FOUNDATION, *(pile.name for pile in homes)])
        gated = any(intake.when is not None for pile in homes for intake in pile.intakes)
        self.homes_are_a_choice = model.names_foundations or gated
        self.side_piles = frozenset(
            pile.name
            for pile in (*self.columns.values(), *self.cells)
            if pile.intakes and not any(may_feed(model, c, pile) for c in self.columns.values())
        )
        self.gaps = frozenset(name for name, p in self.columns.items() if _follows_neighbour(p))
        self.landing = _landing(model)
        is_hole = len(homes) == 1 and not homes[0].ordered and len(set(homes[0].build.table)) > 1
        self.hole = homes[0] if is_hole else None
        self.stayers = EVERY_CARD & ~_either(_may_take(i) for pile in homes for i in pile.intakes)
        self.discards = any(i.landing is not Landing.STAYS for p in piles for i in p.intakes)
        self.spaces_are_open = first.start == EVERY_CARD and any(first.build.table)
        self.draw_needs_no_spaces = model.draw_when == _NO_SPACES


traits_of: Final = functools.lru_cache(maxsize=256)(Traits)


def cards_turned_freely(model: Model) -> int | None:
    """Count the cards of a draw, if the stock may be gone through at any time, and ever again."""
    if model.redeals != UNLIMITED or len(model.draws) != 2 or not _draws_at_will(model):
        return None
    turn, recycle = model.draws
    deal = turn.effects[0]
    if not isinstance(deal, Deal) or turn != Draw(Deal(WASTE, deal.cards)):
        return None
    return deal.cards if recycle.effects == (Gather(WASTE),) and not model[WASTE].overflow else None


def draws_cover_nothing(model: Model) -> bool:
    """Whether a draw only fills spaces that no move could, so that nothing is gained by waiting."""
    effects = [effect for draw in model.draws for effect in draw.effects]
    return _draws_at_will(model) and all(
        isinstance(effect, Deal)
        and effect.where == IS_EMPTY
        and not any(model.piles[number].start for number in model.numbers(effect.piles))
        for effect in effects
    )


def _draws_at_will(model: Model) -> bool:
    return bool(model.draws) and model.draw_when is None and not model.draws_when_stuck


def _either(masks: Iterable[int]) -> int:
    return functools.reduce(operator.or_, masks, 0)


def _may_take(intake: Intake) -> int:
    """Mask at least the cards that could ever pass an intake's tests."""
    mask = intake.start.mask | _either(intake.build.table)
    for look in intake.looks:
        has_edge = any(isinstance(name, Near) for name in look.piles)
        mask &= _either(look.fit.table) | look.otherwise.mask | look.edge.mask * has_edge
    return mask


def _follows_neighbour(pile: Pile) -> bool:
    looks = (look for intake in pile.intakes if intake.start.mask for look in intake.looks)
    return any(isinstance(name, Near) for look in looks for name in look.piles)


def _landing(model: Model) -> frozenset[str]:
    deals = (e for draw in model.draws for e in draw.effects if isinstance(e, Deal))
    named = [
        model[n] for deal in deals for n in deal.piles if isinstance(n, str) and n in model.index
    ]
    return frozenset(p.overflow or p.name for p in named if p.overflow or p.role is not Role.WASTE)
