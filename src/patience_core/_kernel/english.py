"""A variant's rules in English, made from the values that enforce them."""

from __future__ import annotations

from patience_core._errors import counted
from patience_core._kernel.assembly import dealt
from patience_core._kernel.rulebook import Rulebook
from patience_core._model.conditions import AllOf, is_empty
from patience_core._model.effects import Draw
from patience_core._model.names import STOCK
from patience_core._model.shuffling import shuffled
from patience_core._rules.stock import NO_DRAW, describe_drawing


def rules_of(variant: Rulebook) -> dict[str, str]:
    """Say each rule under its topic, in the order that a rule book would."""
    tableau, stock = variant.tableau, variant.stock
    deal = variant.deal_policy.describe()
    start = dealt(variant, variant.deal_policy, shuffled(0, variant.deck.cards))
    stocked = variant.model.stock is not None and (start[STOCK] or not variant.model.redeals)
    if any(start.hidden):
        deal += " A face-down card turns up when it is uncovered."
    rules = {
        "Cards": variant.deck.describe(),
        "Columns": tableau.describe(),
        "Deal": f"{deal} The rest are the stock." if stocked else deal,
        "Building": tableau.describe_building(),
        "Moving": tableau.lift.describe(),
        "Spaces": tableau.describe_spaces(),
        "Foundations": variant.foundations.describe_all(variant.deck),
    }
    if variant.cells:
        rules["Cells"] = variant.cells.describe()
    if variant.reserve:
        rules["Reserve"] = variant.reserve.describe()
    for kind in variant.extra_piles:
        rules[f"Piles {kind.prefix}"] = f"{counted(kind.piles, 'pile')}. {kind.describe()}"
    if stock:
        rules["Stock"] = stock.describe()
        if variant.model.draws != (NO_DRAW,):
            rules["Drawing"] = describe_drawing(variant.draw_when)
        if start[STOCK] and variant.model.draws and all(map(_waits, variant.model.draws)):
            rules["Stock"] += " A redeal waits until the stock is empty."
    if variant.after_move:
        rules["After a move"] = " ".join(effect.describe() for effect in variant.after_move)
    rules["Winning"] = variant.win.describe()
    return rules


def _waits(draw: Draw) -> bool:
    """Whether a draw is a redeal that needs an empty stock."""
    tests = draw.when.conditions if isinstance(draw.when, AllOf) else (draw.when,)
    return draw.redeal and is_empty(STOCK) in tests
