"""Putting together what each rule lowers itself to. Only here is a rule asked for its class."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

import attrs

from patience_core._cards import CARDS
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._kernel.rulebook import Rulebook
from patience_core._model.conditions import IS_EMPTY, Condition, each, optional_condition
from patience_core._model.effects import Deal, Draw, as_effects
from patience_core._model.model import GameCallbacks, Model, Opaque
from patience_core._model.names import COLUMN, STOCK, WASTE
from patience_core._model.origin import overrides
from patience_core._model.piles import Pile, PileCallbacks, Role
from patience_core._rules.foundation_lists import FoundationList
from patience_core._rules.piles import ONE_AT_A_TIME, PileKind
from patience_core._rules.stock import DrawWhen, describe_drawing
from patience_core._rules.tableau import Tableau, loosened
from patience_core._rules.wins import WonWhen

_MOST_WASTE_SPREAD: Final = 3
_NO_SPACES: Final = each(COLUMN, ~IS_EMPTY)

# The methods that decide play, for each kind of rule, and what to write in their place.
_PILE_CODE: Final = ("refuse_lift", "refuse_drop", "refuse_covered")
_HOME_CODE: Final = ("place", "base_rank", "refuse_lift")
_STOCK_CODE: Final = ("draw", "refuse_draw")
_DECK_CODE: Final = ("cards", "__len__", "rank_list")
_PILE_ADVICE: Final = (
    "Give the piles clauses such as Height, TakesFrom, TakesWhen, GivesWhen or Follows in `also`, "
    "or write `lower` with Piles."
)
_HOME_ADVICE: Final = (
    "Use a list of Foundation, with clauses such as Follows or TakesWhen in `also`."
)
_STOCK_ADVICE: Final = (
    "Write `lower`, and return a list of Draw made of Deal, Gather, Shuffle, Rotate and CloseUp."
)
_WIN_ADVICE: Final = "Give a condition made with holds, is_empty, each and some, or write `lower`."
_DECK_ADVICE: Final = "Use Deck's own `ranks`, `suits`, `copies` and `without`."


def lowered(rules: Rulebook) -> Model:
    """Lower a game's rules, or raise `VariantError` if one gives what cannot be used."""
    home, stock, win = rules.foundations, rules.stock, rules.win
    homes = tuple(_with_home_code(pile, rules) for pile in _records(home, rules))
    columns, *others = (_piles_of(kind, rules) for kind in rules.pile_kinds)
    draws = _draws(rules)
    rest = (*(pile for piles in others for pile in piles), *_stock_piles(rules, draws))
    own_draw = stock if overrides(stock, *_STOCK_CODE) else None
    own_base = overrides(home, "base_rank")
    goal = None if _judges_itself(win) else optional_condition(win.lower(rules.deck))
    if goal is None and not _judges_itself(win):
        raise VariantError(f"{type(win).__name__} needs a method `lower` or `is_won`.")
    when = rules.draw_when
    return Model(
        deck=rules.deck,
        piles=(*_pairing(columns, rules), *homes, *_pairing(rest, rules)),
        draws=draws,
        redeals=stock.redeals if stock else 0,
        draw_when=when
        if isinstance(when, Condition)
        else _NO_SPACES
        if when is DrawWhen.NO_SPACES
        else None,
        draws_when_stuck=when is DrawWhen.STUCK,
        after_move=(
            *(e for kind in rules.pile_kinds for e in as_effects(kind.upkeep())),
            *rules.after_move,
        ),
        goal=goal,
        base=_fixed_base(homes),
        names_foundations=isinstance(home, FoundationList) and len(homes) > 1,
        callbacks=GameCallbacks(
            draw=own_draw.draw if own_draw else None,
            refuse_draw=own_draw.refuse_draw if own_draw else None,
            is_won=win.is_won if goal is None else None,
            place=home.place if own_base or overrides(home, "place") else None,
            base_rank=getattr(home, "base_rank", None) if own_base else None,
        ),
        opaque=tuple(_opaque(rules)),
        draw_words=describe_drawing(when),
        explain_home=home.explain,
    )


def _judges_itself(win: object) -> bool:
    return isinstance(win, WonWhen) or overrides(win, "is_won")


def _records(rule: Any, rules: Rulebook) -> tuple[Pile, ...]:
    records = rule.lower(rules.deck)
    if not isinstance(records, tuple | list) or any(type(pile) is not Pile for pile in records):
        raise VariantError(
            f"{type(rule).__name__}.lower must return what another rule's `lower` does, "
            f"not {quoted(records)}."
        )
    faults = rule.faults if overrides(rule, "faults", "base_rank") else None
    return tuple(attrs.evolve(pile, rule=rule, faults=faults) for pile in records)


def _piles_of(kind: PileKind, rules: Rulebook) -> tuple[Pile, ...]:
    records = _records(kind, rules)
    if [pile.name for pile in records] != [f"{kind.prefix}{n + 1}" for n in range(kind.piles)]:
        raise VariantError(
            f"{type(kind).__name__}.lower must give {counted(kind.piles, 'pile')} "
            f"with the prefix {quoted(kind.prefix)}."
        )
    own = {name: getattr(kind, name) for name in _PILE_CODE if overrides(kind, name)}
    if "refuse_lift" in own:
        own["refuse_set"] = (loosened(kind) if isinstance(kind, Tableau) else kind).refuse_lift
    if not own:
        return records
    return tuple(attrs.evolve(pile, callbacks=PileCallbacks(**own)) for pile in records)


def _with_home_code(pile: Pile, rules: Rulebook) -> Pile:
    home = rules.foundations
    if not overrides(home, "refuse_lift"):
        return pile
    return attrs.evolve(pile, callbacks=PileCallbacks(refuse_lift=home.refuse_lift))


def _pairing(piles: tuple[Pile, ...], rules: Rulebook) -> Iterator[Pile]:
    return (rules.foundations.pairing(pile) if pile.gives else pile for pile in piles)


def _draws(rules: Rulebook) -> tuple[Draw, ...]:
    stock = rules.stock
    if stock is None or overrides(stock, "draw"):
        return ()
    draws = stock.lower(rules.deck)
    draws = [draws] if isinstance(draws, Draw) else draws
    if not draws:
        raise VariantError(f"{type(stock).__name__} needs a method `lower` or `draw`.")
    if not isinstance(draws, tuple | list) or any(type(draw) is not Draw for draw in draws):
        name = type(stock).__name__
        raise VariantError(f"{name}.lower must return a list of Draw, not {quoted(draws)}.")
    return tuple(draws)


def _stock_piles(rules: Rulebook, draws: tuple[Draw, ...]) -> Iterator[Pile]:
    stock = rules.stock
    if stock is None:
        return
    outlet = ONE_AT_A_TIME if stock.top_plays else None
    yield Pile(name=STOCK, group=STOCK, role=Role.STOCK, outlet=outlet)
    if stock.has_waste:
        deals = (e for draw in draws for e in draw.effects if isinstance(e, Deal))
        turned = max((deal.cards for deal in deals if WASTE in deal.piles), default=1)
        yield Pile(
            name=WASTE,
            group=WASTE,
            role=Role.WASTE,
            outlet=ONE_AT_A_TIME,
            overflow=stock.must_place,
            fan="right" if turned > 1 else "none",
            spread=min(turned, _MOST_WASTE_SPREAD),
        )


def _fixed_base(homes: tuple[Pile, ...]) -> int | None:
    """Find the one rank that the first foundation is built from, if no deal or player sets it."""
    if not homes or any(pile.sets_base for pile in homes):
        return None
    ranks = {card.rank for card in CARDS if homes[0].start >> card.index & 1}
    return ranks.pop() if homes[0].ordered and len(ranks) == 1 else None


def _opaque(rules: Rulebook) -> Iterator[Opaque]:
    parts = [
        (rules.deck, _DECK_CODE, _DECK_ADVICE),
        *((kind, _PILE_CODE, _PILE_ADVICE) for kind in rules.pile_kinds),
        (rules.foundations, _HOME_CODE, _HOME_ADVICE),
        (rules.stock, _STOCK_CODE, _STOCK_ADVICE),
        (rules.win, ("is_won",), _WIN_ADVICE),
    ]
    for rule, methods, advice in parts:
        if own := [f"`{name}`" for name in methods if overrides(rule, name)]:
            cause = f"{type(rule).__name__} is a plugin's own rule, and tables cannot express its"
            yield Opaque(f"{cause} {listed(own)}", advice)
    if isinstance(rules.win, WonWhen):
        cause = "the win condition is a function of the position, which tables cannot express"
        yield Opaque(cause, _WIN_ADVICE)
