"""Carrying out the model's effects, and playing a move."""

import numpy as np

from patience_core._model.shuffling import FIRST_MIXER, GOLDEN, SECOND_MIXER
from patience_core._solving.engine import records as R
from patience_core._solving.engine.conditions import meets
from patience_core._solving.engine.jit import (
    compiled,
    draw_rule_at,
    effect_at,
    inlined,
    pile_at,
    wide,
    words_at,
)
from patience_core._solving.engine.nodes import (
    has_cards,
    home_takes,
    is_covered,
    next_in_stock,
    put,
    put_one,
    take,
    top_of,
    turn_up,
    unpack,
)
from patience_core._solving.engine.records import HOME, NONE, STOCK, WASTE, Node, Record, Rules

_GOLDEN, _FIRST_MIXER, _SECOND_MIXER = map(np.uint64, (GOLDEN, FIRST_MIXER, SECOND_MIXER))
_SHIFT_1, _SHIFT_2, _SHIFT_3 = map(np.uint64, (30, 27, 31))


@compiled
def _pick_up(rules: Rules, node: Node, pile: int, held: int, most: int) -> int:
    """Take a pile's cards one by one onto `rules.stack`, until that holds `most`. Count those."""
    while held < most and has_cards(node, pile):
        card = top_of(rules, node, pile)
        is_down = pile < rules.end_reserves and card == node.link[rules.piles + pile]
        rules.stack[held] = take(rules, node, card, pile) | R.FACE_DOWN * is_down
        held += 1
    return held


@compiled
def _lay(rules: Rules, node: Node, pile: int, start: int, stop: int, face: int) -> None:
    """Put cards of `rules.stack` on a pile, from `start` up or down to just before `stop`.

    `face` is `FACE_DOWN`, 0 for face up, or -1 to keep each card's own.
    """
    step = 1 if stop > start else -1
    while start != stop:
        card = wide(rules.stack[start])
        put_one(rules, node, card & 255, pile, card & R.FACE_DOWN if face < 0 else face)
        start += step


@inlined
def _deal_to(rules: Rules, node: Node, deal: Record, pile: int) -> int:
    """Deal to one pile, and return how many cards that was."""
    held, sources = 0, words_at(deal.sources)
    if pile == WASTE:  # In the talon, the cards stay where they are.
        held = wide(min(deal.cards, node.stock))
        for _ in range(held):
            node.cut = next_in_stock(rules, node) + 1
        node.stock -= held
        node.waste += held
        return held
    for at in range(sources[0]):
        held = _pick_up(rules, node, sources[at + 1], held, deal.cards)
    start, stop = (held - 1, -1) if deal.reverse else (0, held)
    _lay(rules, node, pile, start, stop, deal.face_down * R.FACE_DOWN)
    return held


@inlined
def _gather(rules: Rules, node: Node, pile: int, reverse: int) -> None:
    if pile == WASTE:
        node.stock, node.waste, node.cut = node.waste, 0, 0
        return
    old = _pick_up(rules, node, rules.stock, 0, R.SLOTS)
    held = _pick_up(rules, node, pile, old, R.SLOTS)
    start, stop = (held - 1, old - 1) if reverse else (old, held)
    _lay(rules, node, rules.stock, start, stop, 0)
    _lay(rules, node, rules.stock, old - 1, -1, 0)


@inlined
def _shuffle(rules: Rules, node: Node) -> None:
    """Do as `_model.shuffling` does, to the stock's cards in sorted order."""
    held, stack = _pick_up(rules, node, rules.stock, 0, R.SLOTS), rules.stack
    for end in range(1, held):
        while end and stack[end - 1] > stack[end]:
            stack[end - 1], stack[end], end = stack[end], stack[end - 1], end - 1
    key = rules.redeal_keys[node.redeals]
    for last in range(held - 1, 0, -1):
        key += _GOLDEN
        mixed = (key ^ key >> _SHIFT_1) * _FIRST_MIXER
        mixed = (mixed ^ mixed >> _SHIFT_2) * _SECOND_MIXER
        other = (mixed ^ mixed >> _SHIFT_3) % np.uint64(last + 1)
        stack[last], stack[other] = stack[other], stack[last]
    _lay(rules, node, rules.stock, held - 1, -1, 0)


@compiled
def _carry_out(rules: Rules, node: Node, effect: Record) -> int:
    """Carry out an effect. For one that may follow a move, return whether it changed anything."""
    piles, wheres, kind = words_at(effect.piles), words_at(effect.wheres), effect.kind
    changed = 0
    if kind == R.SHUFFLE:
        _shuffle(rules, node)
    for _ in range(effect.rounds):
        served = 0
        for at in range(1, piles[0] + 1):
            pile = piles[at]
            if served == effect.most or not meets(rules, node, wheres[at]):
                continue
            if kind == R.DEAL:
                served += _deal_to(rules, node, effect, pile) > 0
            elif not has_cards(node, pile):
                continue
            elif kind == R.GATHER:
                _gather(rules, node, pile, effect.reverse)
            elif kind == R.ROTATE:
                held = _pick_up(rules, node, pile, 0, R.SLOTS)
                _lay(rules, node, pile, held - 2, -1, -1)
                _lay(rules, node, pile, held - 1, held, 0)
            else:
                served += 1
                if served < at:
                    held, changed = _pick_up(rules, node, pile, 0, R.SLOTS), 1
                    _lay(rules, node, piles[served], held - 1, -1, -1)
        if kind != R.DEAL or not served:
            break
        changed = 1
    return changed


@inlined
def _has_work(rules: Rules, node: Node, effect: Record) -> bool:
    piles, wheres = words_at(effect.piles), words_at(effect.wheres)
    sources, stocked, gap = words_at(effect.sources), False, False
    for at in range(sources[0]):
        stocked |= has_cards(node, sources[at + 1])
    for at in range(1, piles[0] + 1):
        if effect.kind == R.DEAL:
            if not stocked or meets(rules, node, wheres[at]):
                return stocked
        elif not has_cards(node, piles[at]):
            gap = True
        elif gap or effect.kind != R.CLOSE_UP:
            return True
    return False


@compiled
def draw_for(rules: Rules, node: Node) -> int:
    """Return the address of the first `DRAW_RULE` that applies, or 0."""
    draws = words_at(rules.draw_rules)
    for number in range(draws[0]):
        draw = draw_rule_at(draws[number + 1])
        effects = words_at(draw.effects)
        for at in range(effects[0] if node.redeals or rules.unlimited or not draw.redeal else 0):
            if _has_work(rules, node, effect_at(effects[at + 1])) and meets(rules, node, draw.when):
                return wide(draws[number + 1])
    return 0


@inlined
def _carry_out_all(rules: Rules, node: Node, address: int) -> int:
    effects, changed = words_at(address), 0
    for at in range(effects[0]):
        changed |= _carry_out(rules, node, effect_at(effects[at + 1]))
    return changed


@compiled
def _settle(rules: Rules, node: Node) -> None:
    """Do what needs no move, until nothing is left to do."""
    while True:
        changed = _carry_out_all(rules, node, rules.after_move)
        for pile in range(rules.end_reserves):
            top = node.link[pile]
            if top != NONE and top == node.link[rules.piles + pile]:  # noqa: SIM102
                if not is_covered(rules, node, pile):  # noqa: SIM102
                    if meets(rules, node, pile_at(rules.pile[pile]).turns_up):
                        turn_up(rules, node, pile)
                        changed = 1
        if not changed or not words_at(rules.after_move)[0]:
            return


@compiled
def _draw(rules: Rules, node: Node) -> None:
    if rules.draws == R.ONTO_PILES:  # It is most of the moves in some games, so it has a short cut.
        piles = words_at(rules.dealt_to)
        for at in range(min(piles[0], node.stock)):
            card = take(rules, node, top_of(rules, node, STOCK), STOCK)
            put(rules, node, card, card, piles[at + 1])
        return
    draw = draw_rule_at(draw_for(rules, node))
    node.redeals -= draw.redeal and not rules.unlimited
    _carry_out_all(rules, node, draw.effects)


@compiled
def _meet(rules: Rules, node: Node, move: int) -> None:
    """Make a move that sends the card that it meets away: home, or to where it came from."""
    card, source, target = unpack(move)
    other = move >> 32 if move & R.SWAP else top_of(rules, node, target)
    away = source if move & R.SWAP else rules.end_reserves
    top, other_top = take(rules, node, card, source), take(rules, node, other, target)
    put(rules, node, card, top, away if move & R.PAIRS else target)
    put(rules, node, other, other_top, away)


@compiled
def play(rules: Rules, node: Node, move: int) -> None:
    """Make a legal move."""
    card, source, target = unpack(move)
    if move & R.SEEK:
        size = wide(node.stock) + node.waste
        node.cut, node.waste = move >> 32 & 255, move >> 40 & 255
        node.stock = size - node.waste
        node.redeals -= move >> 48
    if move & R.DRAW:
        _draw(rules, node)
    elif move & (R.SWAP | R.PAIRS | R.REPLACES):
        _meet(rules, node, move)
    else:
        top = take(rules, node, card, source)
        if target == HOME:
            target = rules.end_reserves
            while not home_takes(rules, node, target) & rules.bit[card]:
                target += 1
        put(rules, node, card, top, target)
    if rules.settles:
        _settle(rules, node)
