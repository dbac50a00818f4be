"""Telling positions apart.

A position's hash is the sum, over its cards, of the card's key times the key of its seat. Like
piles share an anchor, so swapping two of them changes nothing unless one is pinned: see
`prunings.symmetry`. There are two such sums, of 64 bits each.
"""

from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import inlined, wide, words_at
from patience_core._solving.engine.records import NONE, Node, Rules


@inlined
def is_early(rules: Rules, node: Node) -> bool:
    """Whether a draw, or the placing of a drawn card, may still come."""
    recycles = rules.unlimited != 0 or node.redeals != 0 or rules.draws == R.TURN_AND_PLACE
    return bool(node.stock != 0 or (recycles and node.waste != 0) or rules.always_early != 0)


@inlined
def keys(rules: Rules, node: Node, prunings: int) -> tuple[int, int]:
    """Return the two hashes, with the parts that are not kept up to date move by move."""
    waste, cards, seats = wide(node.waste), rules.card_key, rules.seat_key
    if (
        prunings & R.SEEK_TALON
        and rules.unlimited
        and (waste % rules.draw_size == 0 or not node.stock)
    ):
        waste = 0  # Going round once more reaches every card that can be reached from here.
    first = node.slot_hash + waste * seats[R.SEAT_WASTE, 0]
    second = node.check_hash + waste * seats[R.SEAT_WASTE, 1]
    first += node.redeals * seats[R.SEAT_REDEALS, 0]
    second += node.redeals * seats[R.SEAT_REDEALS, 1]
    pins, heaps = words_at(rules.pins), words_at(rules.heaps)
    for at in range(pins[0] if is_early(rules, node) else 0):
        top, pin = node.link[pins[at + 1]], R.SEAT_PIN + pins[at + 1]
        first += cards[top, 0] * seats[pin, 0]
        second += cards[top, 1] * seats[pin, 1]
    for at in range(heaps[0]):
        heap = heaps[at + 1]
        like = words_at(rules.like_top[heap])[node.link[heap]]
        pin, height = R.SEAT_PIN + rules.kin[heap], R.SEAT_HEIGHT + node.link[rules.piles + heap]
        first += cards[like, 0] * seats[pin, 0] * seats[height, 0]
        second += cards[like, 1] * seats[pin, 1] * seats[height, 1]
    return first, second


@inlined
def rehash(rules: Rules, node: Node, card: int, seat: int, sign: int) -> None:
    """Add a card on a seat to the hashes or, with a `sign` of -1, take it away."""
    node.slot_hash += sign * rules.card_key[card, 0] * rules.seat_key[seat, 0]
    node.check_hash += sign * rules.card_key[card, 1] * rules.seat_key[seat, 1]


@inlined
def seat_of(rules: Rules, node: Node, card: int, under: int, pile: int) -> int:
    """Return what a card is hashed as lying on."""
    if under == NONE:
        return wide(rules.anchor[pile])
    merged = node.merges_twins and pile < rules.columns and rules.build[under] & rules.bit[card]
    return R.SEAT_TWIN + wide(rules.twin[under]) if merged else under
