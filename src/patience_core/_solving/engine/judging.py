"""Judging the moves to and from *choosy* piles, whose tables allow more than they do."""

from patience_core._solving.engine import records as R
from patience_core._solving.engine.conditions import looked_up, meets
from patience_core._solving.engine.jit import (
    bytes_at,
    bytes_in,
    compiled,
    inlined,
    intake_at,
    pile_at,
    wide,
    words_at,
)
from patience_core._solving.engine.nodes import cards_from, height_of, unpack
from patience_core._solving.engine.records import HOME, REFUSED, WASTE, Node, Record, Rules, Words


@compiled
def _fitting(rules: Rules, node: Node, intake: Record, pile: int) -> int:
    """Mask the cards that an intake takes now, from one source or another."""
    mask, looks = words_at(intake.fit)[node.link[pile]], words_at(intake.looks)
    if not mask or not meets(rules, node, intake.when):
        return 0
    for at in range(looks[0]):
        mask &= looked_up(rules, node, looks[at + 1])
    return wide(mask)


@inlined
def takes_now(rules: Rules, node: Node, pile: int) -> int:
    """Mask at least the cards that might lead a move to a pile."""
    intakes, mask = words_at(pile_at(rules.pile[pile]).intakes), 0
    for at in range(intakes[0]):
        mask |= _fitting(rules, node, intake_at(intakes[at + 1]), pile)
    return mask


@inlined
def _splits_a_run(rules: Rules, node: Node, pile: int, count: int) -> bool:
    under, card = bytes_in(node, rules.unders), node.link[pile]
    for _ in range(count - 1):
        card = under[card]
    carried = words_at(rules.carries_on[pile])[under[card]] & rules.bit[card]
    return bool(carried and under[card] != node.link[rules.piles + pile])


@compiled
def _may_lift(rules: Rules, node: Node, pile: int, count: int, going_home: int) -> bool:
    if pile >= WASTE or not rules.choosy[pile]:
        return True
    record, left = pile_at(rules.pile[pile]), height_of(rules, node, pile) - count
    if count > 1 and not going_home and (count > record.most or (record.whole and left > 0)):
        return False
    if record.unsplit and not going_home and _splits_a_run(rules, node, pile, count):
        return False
    return bool(left >= rules.keep[pile]) and meets(rules, node, record.lifts)


@inlined
def _is_set(rules: Rules, node: Node, intake: Record, source: int, count: int) -> bool:
    under, link, card = bytes_in(node, rules.unders), words_at(intake.set_link), 0
    for depth in range(count - 1):
        card = wide(under[card] if depth else node.link[source])
        if not link[under[card]] & rules.bit[card]:
            return False
    return bool(count == intake.most)


@compiled
def _landing(rules: Rules, node: Node, card: int, count: int, source: int, target: int) -> int:
    """Return the flags of the first intake that takes some cards, or `REFUSED`."""
    intakes = words_at(pile_at(rules.pile[target]).intakes)
    for at in range(intakes[0]):
        intake = intake_at(intakes[at + 1])
        if count > intake.most or (intake.sources and not bytes_at(intake.sources)[source]):
            continue
        if not _fitting(rules, node, intake, target) & rules.bit[card]:
            continue
        if intake.landing == R.PAIRS:
            allowed = _may_lift(rules, node, target, 1, 0)
        else:
            allowed = (
                intake.landing or height_of(rules, node, target) + count <= rules.height[target]
            )
        if allowed and (not intake.set_link or _is_set(rules, node, intake, source, count)):
            return wide(intake.landing)
    return REFUSED


@compiled
def judged(rules: Rules, node: Node, moves: Words, first: int, count: int) -> int:
    """Replace the moves from `first` on with those that are legal, and return the new count.

    A move to `HOME` becomes one to the first foundation that takes it, or one to each that does.
    """
    spare = 3 * R.MAX_MOVES
    for at in range(first, count):
        moves[spare + at] = moves[at]
    kept = first
    for at in range(first, count):
        move = moves[spare + at]
        card, source, target = unpack(move)
        size = (
            cards_from(rules, node, card, source)
            if rules.choosy[source] | rules.choosy[target]
            else 1
        )
        if not _may_lift(rules, node, source, size, target == HOME):
            continue
        if not rules.choosy[target]:
            moves[kept] = move
            kept += 1
            continue
        piles = (rules.end_reserves, rules.piles) if target == HOME else (target, target + 1)
        for pile in range(*piles):
            flags = _landing(rules, node, card, size, source, pile)
            if flags != REFUSED:
                moves[kept] = move & ~0xFF0000 | pile << 16 | flags
                kept += 1
                if not rules.names_foundations:
                    break
    return kept
