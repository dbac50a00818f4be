"""Proving losses where a turned card that fits nowhere is dumped on a column.

There `SAFE_HOME` and `WHOLE_RUNS` can lose a win: a card that stays out can hide a fit, and a dump
buries whichever run is on that column. Both are sound in a more lenient game, which allows every
real move and two more things. A loss in that game is a real loss. A win in it proves nothing.

First, the turned card may be dumped although it fits, if a card that is home could have hidden
each fit: by staying off a foundation, lying in a space, or lying on a card that it builds on. A
card that hides a fit by lying where it was dealt or dumped is not sent home early. So leaving a
spent card out of a line keeps each of its dumps allowed.

Second, where `WHOLE_RUNS` holds, just before a dump the overflow column may give, take or swap the
ends of runs, even with no room to do it in. So a line can still be followed with its splits left
out: at each dump, that column is first made just what the line has there. The line may have
filled its spaces by splits, so a space is then always taken to be hidden. As with `TWINS`, which
sibling lies on which twin then matters only in a run that is buried, or is about to be.

`DEAD_ENDS` still holds. Its sweep buries nothing, so it needs no swap to follow the real line.
"""

from typing import Final

from patience_core._model.features import (
    CELLS,
    PLAIN_COLUMNS,
    PLAIN_FOUNDATIONS,
    RESERVES,
    USUAL_STOCKS,
)
from patience_core._solving.engine import records as R
from patience_core._solving.engine.hashing import is_early
from patience_core._solving.engine.jit import bytes_in, compiled, inlined, wide, words_at
from patience_core._solving.engine.nodes import pack, top_of
from patience_core._solving.engine.prunings.proof import Proof
from patience_core._solving.engine.records import NONE, TALON, WASTE, Node, Rules, Words

# It is used only where `SAFE_HOME` is sound once the stock is gone.
LENIENT: Final = Proof(
    flag=R.LENIENT,
    covers=(PLAIN_COLUMNS | PLAIN_FOUNDATIONS | RESERVES | CELLS | USUAL_STOCKS | {"goal.all_home"})
    - {"draw_when", "draws_when_stuck"},
    premises={
        "a draw turns one card, which must be placed": lambda t: t.draws == R.TURN_AND_PLACE,
        "no group carries a dumped card": lambda tables: not tables.has_loose_groups,
    },
)


@compiled
def hides_a_fit(rules: Rules, node: Node, card: int) -> bool:
    """Whether `card` lies, without building on it, on a card that a stock card builds on."""
    under = bytes_in(node, rules.unders)
    hidden = rules.build[under[card]]
    if under[card] == NONE or hidden & rules.bit[card]:
        return False
    for at in range(rules.talon_size):
        if under[rules.talon[at]] == TALON and hidden & rules.bit[rules.talon[at]]:
            return True
    return False


@inlined
def may_dump(rules: Rules, node: Node, prunings: int, card: int) -> bool:
    """Whether every fit for `card` might have been hidden."""
    bit = rules.bit[card]
    for pile in range(rules.end_reserves, rules.piles):
        if words_at(rules.takes_alone[pile])[NONE] & bit:
            return False
    for column in range(rules.columns):
        top = node.link[column]
        hiders = (
            node.home | prunings & R.WHOLE_RUNS if top == NONE else node.home & rules.build[top]
        )
        if rules.build[top] & bit and not hiders:
            return False
    return True


@inlined
def _is_built(rules: Rules, node: Node, card: int, column: int) -> bool:
    """Whether `card` lies on a face-up card that it builds on."""
    under = bytes_in(node, rules.unders)[card]
    return bool(under != node.link[rules.piles + column] and rules.build[under] & rules.bit[card])


@compiled
def before_dump(rules: Rules, node: Node, moves: Words) -> int:
    """List the dump itself, and the changes that the overflow column may first go through."""
    under = bytes_in(node, rules.unders)
    moves[0], count = pack(top_of(rules, node, WASTE), WASTE, rules.overflow), 1
    for column in range(rules.columns):
        card = node.link[column]
        while card != NONE:
            built = _is_built(rules, node, card, column)
            if built or under[card] == NONE:
                count = _changes(rules, node, card, column, moves, count)
            card = under[card] if built else NONE
    return count


@inlined
def _changes(rules: Rules, node: Node, card: int, column: int, moves: Words, count: int) -> int:
    """List the moves and swaps, to or from the overflow column, of the run from `card` up."""
    overflow, bit, under = rules.overflow, rules.bit[card], bytes_in(node, rules.unders)
    for target in range(rules.columns):
        if (target == overflow) != (column == overflow) and rules.build[node.link[target]] & bit:
            moves[count] = pack(card, column, target)
            count += 1
    other = node.link[overflow] if column != overflow else NONE
    while other != NONE:
        built, seat = _is_built(rules, node, other, overflow), under[other]
        suits_both = rules.build[seat] & bit and rules.build[under[card]] & rules.bit[other]
        if suits_both and (built or seat == NONE):
            moves[count] = pack(card, column, overflow) | R.SWAP | other << 32
            count += 1
        other = seat if built else NONE
    return count


@compiled
def twin_keys(rules: Rules, node: Node) -> tuple[int, int]:
    """Return what to add to the hashes, to hash the runs that can move as lying on first twins."""
    first = second = 0
    for column in range(rules.columns):
        top = card = node.link[column]
        if top == NONE or (node.waste and column == rules.overflow):
            continue
        while _is_built(rules, node, card, column):
            under = bytes_in(node, rules.unders)[card]
            twin = R.SEAT_TWIN + wide(rules.twin[under])
            first += rules.card_key[card, 0] * (rules.seat_key[twin, 0] - rules.seat_key[under, 0])
            second += rules.card_key[card, 1] * (rules.seat_key[twin, 1] - rules.seat_key[under, 1])
            card = under
        if rules.pinned[column] and is_early(rules, node):  # Pin the run's start, not its end.
            pin = R.SEAT_PIN + column
            first += (rules.card_key[card, 0] - rules.card_key[top, 0]) * rules.seat_key[pin, 0]
            second += (rules.card_key[card, 1] - rules.card_key[top, 1]) * rules.seat_key[pin, 1]
    return first, second
