"""Which rules the compiled engine's tables can express."""

from typing import Final

from patience_core._cards import Deck
from patience_core._kernel.position import Position
from patience_core._kernel.variant import Variant
from patience_core._rules.base import is_built_in
from patience_core._rules.foundations import Foundations, Hole, Pairs, WholeRanks, WholeSuits
from patience_core._rules.piles import Cells, Reserve
from patience_core._rules.stock import DealOnto, DrawWhen, ToWaste, TurnAndPlace
from patience_core._rules.tableau import Lift, Tableau
from patience_core._rules.wins import AllHome, ColumnsCleared, WonWhen
from patience_core._solving.engine.loading import why_not_loaded

# A card's number, and two for each pile, must fit in a byte.
MAX_SLOTS: Final = 252

# The very classes that the tables and the prunings were written for. Any other falls back, be it
# a subclass or new to the vocabulary.
_KNOWN: Final = frozenset[type](
    (
        *(Position, Variant, Deck, Tableau, Lift, Cells, Reserve),
        *(Foundations, Hole, Pairs, WholeRanks, WholeSuits),
        *(DealOnto, ToWaste, TurnAndPlace, AllHome, ColumnsCleared),
    )
)
_KNOWN_DRAW_WHEN: Final = (DrawWhen.ANY_TIME, DrawWhen.NO_SPACES, DrawWhen.STUCK)


def why_not_compiled(subject: Variant | Position) -> str | None:
    """Say what keeps a variant, or a position of it, from the compiled engine, if anything does.

    Where the rules allow the engine, this loads it, which may mean compiling it.
    """
    return why_not_expressible(subject) or why_not_loaded()


def why_not_expressible(subject: Variant | Position) -> str | None:
    """Say which rule the engine's tables cannot express, if there is one.

    Any card predicate and any deal policy will do. Rules that are code over positions will not.
    """
    variant = subject.variant if isinstance(subject, Position) else subject
    rules = (variant.deck, variant.tableau, variant.tableau.lift, variant.foundations)
    piles = (variant.stock, variant.cells, variant.reserve, *variant.extra_piles)
    for part in (subject, variant, *rules, *piles, variant.win):
        if type(part) is WonWhen:
            return "the win condition is a function of the position, which tables cannot express"
        if part is not None and type(part) not in _KNOWN:
            whose = "a rule" if is_built_in(part) else "a plugin's own rule,"
            return f"{type(part).__name__} is {whose} which tables cannot express"
    if variant.extra_piles:
        return "the game has extra kinds of pile, which tables cannot express"
    if variant.draw_when not in _KNOWN_DRAW_WHEN:
        return f"{variant.draw_when} is a rule which tables cannot express"
    if isinstance(variant.stock, DealOnto):
        allowed = "trf" if isinstance(variant.foundations, Hole | Pairs) else "tr"
        for pile in variant.stock.piles:
            if pile[0] not in allowed:
                return f"the stock is dealt onto {pile}, which tables cannot express"
    if 2 * len(variant._kinds) + len(variant.deck) > MAX_SLOTS:
        return f"the cards, with two for each pile, number more than {MAX_SLOTS}"
    return None
