"""Judging the model's conditions and looks, as `parts` wrote them out."""

from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import (
    bytes_in,
    compiled,
    inlined,
    look_at,
    test_at,
    wide,
    words_at,
)
from patience_core._solving.engine.nodes import height_of
from patience_core._solving.engine.records import NONE, Node, Record, Rules


@inlined
def meets(rules: Rules, node: Node, test: int) -> bool:
    """Whether a test passes."""
    return test == R.YES or _passes(rules, node, test)


@inlined
def is_won(rules: Rules, node: Node) -> bool:
    """Whether the game is over, and won."""
    return bool(node.out == 0) if rules.goal == R.NO else _passes(rules, node, rules.goal)


@compiled
def _passes(rules: Rules, node: Node, address: int) -> bool:
    """Go from one `TEST` to the next, by each one's answer, until that leads to `YES` or `NO`."""
    while address > R.YES:
        test = test_at(address)
        address = test.yes if _holds(rules, node, test) else test.no
    return address == R.YES


@inlined
def _holds(rules: Rules, node: Node, test: Record) -> bool:
    piles, under, link = words_at(test.piles), bytes_in(node, rules.unders), words_at(test.link)
    count, wanted = 0, test.last
    after = NONE
    for at in range(piles[0], 0, -1):
        pile = piles[at]
        count += height_of(rules, node, pile)
        if count > test.most:
            return False
        card = wide(node.link[pile]) if test.link else NONE
        if card != NONE and pile < rules.end_reserves and node.link[rules.piles + pile] != NONE:
            return False
        while card != NONE:
            if not (wanted & rules.bit[card] if after == NONE else link[card] & rules.bit[after]):
                return False
            after, card = card, wide(under[card])
    return bool(count >= test.least and (after == NONE or test.first & rules.bit[after] != 0))


@compiled
def looked_up(rules: Rules, node: Node, address: int) -> int:
    """Mask the cards that pass a `LOOK`."""
    look, under = look_at(address), bytes_in(node, rules.unders)
    piles, fit = words_at(look.piles), words_at(look.fit)
    mask, found = 0, False
    for at in range(piles[0]):
        pile = piles[at + 1]
        card = node.link[pile]
        hidden = node.link[rules.piles + pile] if pile < rules.end_reserves else NONE
        if card == NONE or (found and look.card == R.BOTTOM_CARD):
            continue
        found = True
        while card != hidden:
            if look.card != R.BOTTOM_CARD or under[card] == NONE:
                mask |= fit[card]
            card = hidden if look.card == R.TOP_CARD else under[card]
    return mask if found else wide(look.otherwise)
