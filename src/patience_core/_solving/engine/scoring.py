"""Scoring a node, so that the most promising is tried first. No verdict depends on this."""

from typing import Final

from patience_core._solving.engine import records as R
from patience_core._solving.engine.conditions import meets
from patience_core._solving.engine.jit import (
    bytes_in,
    compiled,
    count_bits,
    inlined,
    wide,
    words_at,
)
from patience_core._solving.engine.records import NONE, TALON, Node, Rules, Search

_DEPTH_IN_TALON: Final = 3


@inlined
def _score_column(rules: Rules, search: Search, node: Node, column: int) -> int:
    """Add up a column's disorder. A *blocker* lies over a card that must go home before it."""
    card, hidden = node.link[column], node.link[rules.piles + column]
    if card == NONE:
        return 0
    above = blockers = suit_blockers = unbuilt = unlinked = face_down = down = height = 0
    while card != NONE:
        bit, under = rules.bit[card], bytes_in(node, rules.unders)[card]
        blockers |= above & rules.later[card]
        suit_blockers |= above & rules.later_in_line[card]
        above |= bit
        down |= card == hidden
        face_down += down
        height += 1
        settled = rules.later[card] == 0 if under == NONE else rules.build[under] & bit != 0
        unbuilt += not settled
        unlinked += rules.belongs[under] & bit == 0
        card = under
    score = search.column + search.unbuilt * unbuilt + search.unlinked * unlinked
    score += search.height * height * height >> 3
    score += search.blocker * count_bits(blockers) + search.face_down * face_down
    return wide(min(score + search.suit_blocker * count_bits(suit_blockers), 255))


@inlined
def _waste_blockers(rules: Rules, node: Node) -> int:
    above = blockers = 0
    for at in range(node.cut - 1, -1, -1):
        card = rules.talon[at]
        if bytes_in(node, rules.unders)[card] == TALON:
            blockers |= above & rules.later[card]
            above |= rules.bit[card]
    return count_bits(blockers)


@inlined
def _buried(rules: Rules, node: Node) -> int:
    """Add up the cards over the nearest copy of each card that the foundations want next."""
    under, at_depth, in_piles = bytes_in(node, rules.unders), rules.at_depth, 0
    for depth in range(R.DEPTHS):
        at_depth[depth] = 0
    for pile in range(rules.end_reserves):
        card, depth = node.link[pile], 0
        while card != NONE:
            at_depth[min(depth, R.DEPTHS - 1)] |= rules.bit[card]
            in_piles |= rules.bit[card]
            card, depth = under[card], depth + 1
    deeper, total = node.wanted & in_piles, _DEPTH_IN_TALON * count_bits(node.wanted & ~in_piles)
    for depth in range(R.DEPTHS):
        deeper &= ~at_depth[depth]
        total += count_bits(deeper)
    return total


@compiled
def score(rules: Rules, search: Search, node: Node, parent: Node) -> int:
    """Score a node, lower being better. Columns with the same top as in `parent` are not redone."""
    total = search.out * node.out + search.waste * node.waste + search.stock * node.stock
    total += search.drawn * (rules.talon_size - node.stock)
    for column in range(rules.columns):
        if node.link[column] != parent.link[column] or node.depth == 0:
            node.link[rules.first_score + column] = _score_column(rules, search, node, column)
        total += node.link[rules.first_score + column]
    for pile in range(rules.columns, rules.end_cells):
        total += search.cell * (node.link[pile] != NONE)
    for pile in range(rules.end_cells, rules.end_reserves):
        card = node.link[pile]
        while card != NONE:
            total, card = total + search.reserve, bytes_in(node, rules.unders)[card]
    total += search.redealt * (rules.first_redeals - node.redeals)
    parts = words_at(rules.goal_parts)
    for at in range(parts[0]):
        total += 0 if meets(rules, node, parts[at + 1]) else search.unmet
    if search.buried:
        total += search.buried * _buried(rules, node) >> 2
    if search.waste_blocker and node.waste:
        total += search.waste_blocker * _waste_blockers(rules, node)
    return wide(max(0, min(total + (search.depth * node.depth >> 3), R.MAX_SCORE)))
