"""Pruning: a position is given up if it is lost even under kinder rules.

Under those rules nothing is ever used up. A card that has once been open stays open to be built
on and to go home, and a space that has once been made takes any number of cards. So no move does
harm, and one greedy sweep finds everything that can ever happen. By induction over a real line,
each card that it uncovers, moves or sends home is one that the sweep does too. If the sweep leaves
a card out, so does every line.

Two hardships are kept. A card cannot move onto one that it would be carrying. And with no redeal
left the waste is a stack, so the sweep draws only when it is stuck, which is never worse.

This needs a fixed order of foundations, and no cells or refills, which move cards by other means.
The sweep knows a stock and a waste only as a talon.
"""

from typing import Final

from patience_core._cards import mask_of
from patience_core._model.features import TAKE_BACKS
from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import bytes_in, compiled, inlined, lowest_bit
from patience_core._solving.engine.prunings.proof import Proof
from patience_core._solving.engine.prunings.safe_moves import BUILDING_UP, FIXED_ORDER
from patience_core._solving.engine.records import NONE, TALON, Node, Rules
from patience_core._solving.engine.tables import Tables

DEAD_ENDS: Final = Proof(
    flag=R.DEAD_ENDS,
    covers=BUILDING_UP | TAKE_BACKS | {"column.covered_by"},
    premises={**FIXED_ORDER, "any stock is a talon": lambda tables: tables.has_talon},
    # Where a space takes any card, the first space lets the sweep win.
    is_useful=lambda tables: tables.column.start & tables.deck != tables.deck,
)


def prepare(tables: Tables) -> None:
    """Fill in the parts of the record that `is_dead_end` reads."""
    rows = list(zip(tables.cards, tables.build, strict=True))
    for pile in tables.homes:
        tables.record[0]["home_next"][tables.card_slots] |= [
            row if pile.suit in (None, card.suit) else 0
            for card, row in zip(tables.cards, tables.rows(pile.build), strict=True)
        ]
    tables.record[0]["parents"][tables.card_slots] = [
        mask_of(onto for onto, row in rows if row >> card.index & 1) for card in tables.cards
    ]


@inlined
def _survey_columns(rules: Rules, node: Node) -> tuple[int, int, int, bool]:
    """Fill `above`. Return masks of the open, face-down and all cards, and if one is empty."""
    tops, hidden, seated, space = 0, 0, 0, False
    for column in range(rules.columns):
        card, over, down = node.link[column], NONE, False
        tops |= rules.bit[card]
        space |= card == NONE
        while card != NONE:
            down |= card == node.link[rules.piles + column]
            hidden |= rules.bit[card] * down
            seated |= rules.bit[card]
            rules.above[card] = over
            over, card = card, bytes_in(node, rules.unders)[card]
    return tops, hidden, seated, space


@inlined
def _carried(rules: Rules, card: int, moved: int) -> int:
    """Mask the cards that lie on `card` and cannot have left it."""
    carried, over = 0, rules.above[card]
    while over != NONE and not moved & rules.bit[over]:
        carried |= rules.bit[over]
        over = rules.above[over]
    return carried


@compiled
def is_dead_end(rules: Rules, node: Node) -> bool:
    """Whether some card can never go home."""
    unders = bytes_in(node, rules.unders)
    uncovered, hidden, seated, space = _survey_columns(rules, node)
    for pile in range(rules.end_cells, rules.end_reserves):
        uncovered |= rules.bit[node.link[pile]]
    if rules.takes_back:
        uncovered |= node.home
    stacked = rules.draws == R.TO_WASTE and not rules.unlimited and not node.redeals
    height, next_draw, dealt = 0, node.cut if stacked else rules.talon_size, 0
    for at in range(next_draw):
        if unders[rules.talon[at]] == TALON:
            rules.stack[height] = rules.talon[at]
            height += 1
            dealt |= rules.bit[rules.talon[at]]
    if stacked:
        uncovered |= rules.bit[rules.stack[height - 1]] if height else 0
    else:
        uncovered, height = uncovered | dealt, 0
    # A card that the stock drops on a column can be built on there, without ever having moved.
    landed = dealt if rules.draws != R.TO_WASTE else 0

    home, wanted = node.home, node.wanted
    free = liftable = moved = opened = buildable = blocked = 0
    while home != rules.deck:
        while uncovered:
            card = rules.card_of[lowest_bit(uncovered)]
            uncovered &= uncovered - 1
            free |= rules.bit[card]
            liftable |= rules.bit[card]
            if (seated | landed) & rules.bit[card]:
                opened |= rules.bit[card]
                buildable |= rules.build[card]
            while seated & rules.bit[card]:
                under = unders[card]
                if (
                    not rules.carries[under] & rules.bit[card]
                    or (hidden | liftable) & rules.bit[under]
                ):
                    break
                liftable |= rules.bit[under]
                card = under
        to_space = rules.build[NONE] if space else 0
        movable = (buildable & ~blocked | to_space) & liftable & ~moved
        if free & wanted:
            card = rules.card_of[lowest_bit(free & wanted)]
            home |= rules.bit[card]
            wanted = (wanted | rules.home_next[card] & rules.later_in_suit[card]) & ~home
        elif movable:
            card = rules.card_of[lowest_bit(movable)]
            if seated & rules.bit[card] & ~to_space and not (
                rules.parents[card] & opened & ~_carried(rules, card, moved)
            ):
                blocked |= rules.bit[card]
                continue
        elif next_draw < rules.talon_size:
            card = rules.talon[next_draw]
            next_draw += 1
            if unders[card] == TALON:
                buried = rules.bit[rules.stack[height - 1]] if height else 0
                free, liftable, uncovered = free & ~buried, liftable & ~buried, rules.bit[card]
                rules.stack[height] = card
                height += 1
            continue
        else:
            return True
        if moved & rules.bit[card]:
            continue
        moved, blocked, under = moved | rules.bit[card], 0, unders[card]
        if seated & rules.bit[card]:
            space |= under == NONE
        else:
            opened |= rules.bit[card]
            buildable |= rules.build[card]
        if height and card == rules.stack[height - 1]:
            height -= 1
            under = rules.stack[height - 1] if height else NONE
        uncovered = rules.bit[under] & ~free
    return False
