"""Blind searches, for a player: each line stops where it would show an unknown card."""

from patience_core._solving.engine import records as R
from patience_core._solving.engine.frontier import node_of
from patience_core._solving.engine.jit import compiled, words_at
from patience_core._solving.engine.records import Node, Rules, Search
from patience_core._solving.engine.scoring import score


@compiled
def has_revealed(rules: Rules, search: Search, node: Node) -> bool:
    """Whether the way to a node has shown a card that a blind search may not know."""
    given = node_of(rules, search, search.capacity)
    if search.early & R.BLIND_TO_STOCK and rules.stock != R.NO_PILE:
        in_talon = rules.stock == R.STOCK
        if (
            node.stock < given.stock
            if in_talon
            else node.link[rules.stock] != given.link[rules.stock]
        ):
            return True
    if rules.redeals_reveal and node.redeals != given.redeals:
        return True
    for slot in range(rules.piles, rules.piles + rules.end_reserves):
        if node.link[slot] != given.link[slot]:
            return True
    return False


@compiled
def list_reveals(rules: Rules, search: Search) -> int:
    """Write a score, a node and its move over the table for each node that has shown a card.

    A draw is scored by the position before it. Return how many there are.
    """
    words, count = words_at(search.table), 0
    for index in range(min(search.count, search.capacity // 2)):
        node = node_of(rules, search, index)
        if has_revealed(rules, search, node):
            judged = node_of(rules, search, node.parent) if node.move & R.DRAW else node
            words[3 * count] = score(rules, search, judged, judged)
            words[3 * count + 1], words[3 * count + 2] = index, node.move
            count += 1
    return count
