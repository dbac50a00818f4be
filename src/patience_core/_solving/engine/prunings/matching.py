"""Pruning: with one foundation for every card, each card needs its own card to go on.

Every card in the columns must go home by a move, onto the card that went there just before it,
and no two go onto the same one. So a position is lost if some set of the column cards outnumbers
the cards that they could follow: the foundation's top, and those still out (Hall's condition).
"""

from typing import Final

from patience_core._model.features import LIMITS, PLAIN_COLUMNS, PLAIN_FOUNDATIONS, USUAL_STOCKS
from patience_core._solving.engine import records as R
from patience_core._solving.engine.jit import bytes_in, compiled, count_bits
from patience_core._solving.engine.prunings.proof import Proof
from patience_core._solving.engine.records import NONE, TALON, Node, Rules
from patience_core._solving.engine.tables import Tables

# A card leaves the columns only by going home: there is no cell, reserve, pair or other group.
MATCHING: Final = Proof(
    flag=R.MATCHING,
    covers=PLAIN_COLUMNS
    | PLAIN_FOUNDATIONS
    | USUAL_STOCKS
    | LIMITS
    | {"after_move.refill", "face pattern", "goal.all_home", "goal.columns_cleared"},
    premises={
        "there is one foundation": lambda tables: len(tables.homes) == 1,
        "there is one of each card": lambda tables: tables.model.deck.copies == 1,
        # Every card that is out, and not in the talon, is taken to be in a column.
        "any stock is a talon": lambda tables: tables.has_talon,
    },
    is_useful=lambda tables: not tables.uses("foundation.ordered"),
)


def prepare(tables: Tables) -> None:
    """Choose the sets to count: cards that follow the same cards, and chains of such sets."""
    if not tables.homes or tables.homes[0].ordered:
        return
    rules, build = tables.record[0], tables.homes[0].build
    classes: dict[int, int] = {}
    for card in tables.cards:
        before = sum({1 << onto.index for onto in tables.cards if build(card, onto)})
        classes[before] = classes.get(before, 0) | 1 << card.index
    sets = [(cards, before) for before, cards in classes.items()]
    for cards, before in sets:  # The list grows as it is read, so short chains come first.
        for other, more in classes.items():
            joined = (cards | more, before | other)
            if before & other and joined not in sets and len(sets) < R.SLOTS:
                sets.append(joined)
    rules["rival_sets"], rules["rivals"][: len(sets)] = len(sets), sets


@compiled
def is_outnumbered(rules: Rules, node: Node) -> bool:
    """Whether some column cards have too few cards left to go on."""
    top = node.link[rules.end_reserves]
    if top == NONE:
        return False
    waiting = out = rules.deck & ~node.home
    for at in range(rules.talon_size):
        if bytes_in(node, rules.unders)[rules.talon[at]] == TALON:
            waiting &= ~rules.bit[rules.talon[at]]
    places, short = out | rules.bit[top], False
    for at in range(rules.rival_sets):
        short |= count_bits(waiting & rules.rivals[at, 0]) > count_bits(
            places & rules.rivals[at, 1]
        )
    return short
