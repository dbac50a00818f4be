"""Offering one card to the piles, once `moves` has noted what each takes.

Each function appends to `moves`, which holds `count` so far, and returns the new count.
"""

from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import compiled, inlined
from patience_core._solving.engine.judging import judged
from patience_core._solving.engine.nodes import is_covered, pack
from patience_core._solving.engine.records import HOME, WASTE, Node, Rules, Words


@inlined
def to_targets(rules: Rules, card: int, source: int, extra: int, moves: Words, count: int) -> int:
    """Offer a single card to every pile but the foundations."""
    bit = rules.bit[card]
    for target in range(rules.end_reserves):
        moves[count] = pack(card, source, target) | extra
        count += (rules.takes_one[target] & bit != 0) & (target != source)
    return count


@compiled
def from_waste(rules: Rules, node: Node, card: int, seek: int, moves: Words, count: int) -> int:
    """List the moves that use `card` as the top of the talon's waste."""
    if rules.home_sizes[1] and node.wanted & rules.bit[card]:
        moves[count] = pack(card, WASTE, HOME) | seek
        count += 1
    for pile in range(rules.end_reserves if rules.partner[card] else 0):
        top = node.link[pile]
        is_up = top != node.link[rules.piles + pile]
        if rules.partner[card] & rules.bit[top] and is_up and not is_covered(rules, node, pile):
            moves[count] = pack(top, pile, WASTE) | seek | R.PAIRS
            count += 1
    return to_targets(rules, card, WASTE, seek, moves, count)


@compiled
def placings(rules: Rules, node: Node, card: int, seek: int, moves: Words, count: int) -> int:
    """List where a turned card may go: where it fits, or else on the overflow column."""
    before = count
    if rules.home_sizes[1] and node.wanted & rules.bit[card]:
        moves[count] = pack(card, rules.waste, HOME) | seek
        count += 1
    for column in range(rules.columns):
        if rules.takes_one[column] & rules.bit[card]:
            moves[count] = pack(card, rules.waste, column) | seek
            count += 1
    if rules.any_choosy:
        count = judged(rules, node, moves, before, count)
    if count == before:
        moves[count] = pack(card, rules.waste, rules.overflow) | seek
        count += 1
    return count
