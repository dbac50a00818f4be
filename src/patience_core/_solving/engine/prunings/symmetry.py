"""Pruning: positions that differ only by a swap of two like piles count as one.

Two piles are *kin* if their records are equal and no rule tells them apart. Swapping them then maps
the model to itself, and so maps every line of play to another. Kin share an anchor, so `hashing`
takes such positions for one. With `SYMMETRY`, only the first of several empty kin is offered a
card, and no whole pile moves to an empty one of its kin.

A rule tells piles apart if it names some and not others, or reads them in order, or finds them by
their places. A draw that deals to piles in turn tells them apart only while a draw is still to
come, so they are *pinned* until then. Filling spaces in turn tells none apart, if all are kin: any
space is as good as any other.

A foundation that no card leaves and no rule looks into is a *heap*. Only its height, and what goes
on its top card, can ever matter again.
"""

from collections.abc import Iterator
from typing import Final

from patience_core._model.conditions import IS_EMPTY, AllOf
from patience_core._model.effects import Deal, Effect, named_by
from patience_core._model.features import EVERYTHING, bearing_on_play
from patience_core._model.model import Model
from patience_core._model.names import HERE, Near
from patience_core._model.piles import Landing, Pile
from patience_core._model.references import references, source_limits
from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import inlined, words_at
from patience_core._solving.engine.prunings.proof import Proof
from patience_core._solving.engine.records import Node, Rules
from patience_core._solving.engine.tables import Tables

SYMMETRY: Final = Proof(flag=R.SYMMETRY, covers=EVERYTHING)


def prepare(tables: Tables) -> None:
    """Fill in each pile's kin and anchor, the pins and the heaps."""
    model, rules, parts = tables.model, tables.record[0], tables.parts
    pins = _named_by_draws(model)
    kin = _kin(model, pins if tables.draws == R.OTHER_DRAW else set())
    for piles in _fills(model):
        pins |= set(piles) if pins & set(piles) else set()
    looked_into = {n for r in references(model) if r.cards for n in model.numbers(r.names, r.here)}
    pinned, heaps = [], []
    for slot, number in enumerate(tables.piles):
        pile = model.piles[number]
        rules["kin"][slot] = tables.slots[kin[number]]
        rules["anchor"][slot] = R.SEAT_ANCHOR + tables.slots[kin[number]]
        if number in pins and kin.count(kin[number]) > 1:
            rules["pinned"][slot] = True
            pinned.append(slot)
        # A foundation of one suit in order is as well known by its cards, which costs less.
        is_loose = model.names_foundations or not pile.ordered
        if pile.is_home and is_loose and not pile.gives and number not in looked_into:
            rules["anchor"][slot] = R.SEAT_HEAP
            rules["like_top"][slot] = parts.words([R.NONE, R.NONE, *_like_tops(tables, pile)])
            heaps.append(slot)
    rules["pins"], rules["heaps"] = parts.listing(pinned), parts.listing(heaps)


def _like_tops(tables: Tables, pile: Pile) -> list[int]:
    rows = [tuple(i.build.table[card.index] for i in pile.intakes) for card in tables.cards]
    rows = [tuple(mask & tables.deck for mask in row) for row in rows]
    return [R.FIRST_CARD + rows.index(row) for row in rows]


def _named_by_draws(model: Model) -> set[int]:
    names = [name for draw in model.draws for effect in draw.effects for name in named_by(effect)]
    names += [pile.overflow for pile in model.piles if pile.overflow]
    return set(model.numbers(tuple(names)))


def _is_fill(effect: Effect) -> bool:
    where = effect.where if isinstance(effect, Deal) else None
    return IS_EMPTY in (where.conditions if isinstance(where, AllOf) else (where,))


def _fills(model: Model) -> Iterator[tuple[int, ...]]:
    """List the piles whose spaces each effect fills after a move."""
    return (model.numbers(e.piles) for e in model.after_move if isinstance(e, Deal) and _is_fill(e))


def _kin(model: Model, apart: set[int]) -> list[int]:
    """Find, for each pile, the first that no rule tells from it."""
    apart, sets = apart | _set_apart(model), list(_fills(model))
    for reference in (*references(model), *source_limits(model)):
        piles = model.numbers(reference.names, reference.here)
        by_place = any(isinstance(name, Near) and name != HERE for name in reference.names)
        if by_place or (reference.in_order and len(piles) > 1):
            apart |= {*piles, *([] if reference.here is None else [reference.here])}
        else:
            sets.append(model.numbers(tuple(name for name in reference.names if name != HERE)))
    sets = list(dict.fromkeys(sets))
    while True:
        marks = [
            (n,) if n in apart else (bearing_on_play(pile), [piles.count(n) for piles in sets])
            for n, pile in enumerate(model.piles)
        ]
        kin = [marks.index(mark) for mark in marks]
        mixed = {n for piles in _fills(model) if len({kin[p] for p in piles}) > 1 for n in piles}
        if mixed <= apart:
            return kin
        apart |= mixed


def _set_apart(model: Model) -> set[int]:
    """List the piles that an effect after a move, or the choice of a foundation, singles out."""
    apart: set[int] = set()
    for effect in model.after_move:
        is_fill = isinstance(effect, Deal) and _is_fill(effect)
        apart |= set(model.numbers(effect.source if is_fill else named_by(effect)))  # type: ignore[attr-defined]
    homes = range(len(model.piles))[model.homes]
    if not model.names_foundations:
        return apart | set(homes)
    lands = any(i.landing is not Landing.STAYS for pile in model.piles for i in pile.intakes)
    return apart | set(homes[:1] if lands else ())


@inlined
def is_spare_space(rules: Rules, prunings: int, pile: int, early: bool) -> bool:
    """Whether an empty pile need not be offered a card, if one of its kin has been."""
    return bool(prunings & R.SYMMETRY and not (early and rules.pinned[pile]))


@inlined
def is_swap(rules: Rules, node: Node, prunings: int, source: int, target: int) -> bool:
    """Whether moving all of a pile only swaps it with an empty one of its kin."""
    if not prunings & R.SYMMETRY or node.link[target] or words_at(rules.after_move)[0]:
        return False
    free = not rules.pinned[source] and not rules.pinned[target]
    return bool(free and rules.kin[source] == rules.kin[target])
