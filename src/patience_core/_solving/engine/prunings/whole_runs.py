"""Pruning: a run is split only to send the card under the split home.

Blake and Gent (arXiv 1906.12314) prove a form of this. Here it also covers splits into a space.

Call two cards *twins* if the same cards build on them, and *siblings* if they build on the same
cards. Take any winning line, and follow it while leaving out its splits. Our position then
differs from the line's only in which sibling lies on which twin, or in a space. So when the line
builds a card on an open one, we have an open twin or else a spare space, and use that. When it
needs a space and we have none, a run in one of our spaces has an open twin to go to. Only when it
sends home a card that we have covered must we split, and the same count gives that run a place.

The argument may start from any such arrangement. So under `TWINS`, two positions that differ only
in which sibling lies on which twin count as one: `hashing` takes a built card as lying on the first
twin. That also needs a stock that never lands on the columns, so that no run is ever buried.
"""

from typing import Final

from patience_core._model.features import TAKE_BACKS
from patience_core._solving.engine import records as R
from patience_core._solving.engine.conditions import meets
from patience_core._solving.engine.hashing import is_early
from patience_core._solving.engine.jit import bytes_in, compiled, inlined
from patience_core._solving.engine.judging import judged
from patience_core._solving.engine.nodes import pack
from patience_core._solving.engine.prunings.proof import Premise, Proof
from patience_core._solving.engine.prunings.safe_moves import BUILDING_UP, refills_from_reserves
from patience_core._solving.engine.records import NONE, REFUSED, Node, Rules, Words
from patience_core._solving.engine.tables import Tables


def _families(tables: Tables) -> set[int]:
    return set(tables.build) - {0}


def _has_no_cycle(tables: Tables) -> bool:
    left, build = tables.deck, tables.build
    for _ in build:
        left = sum({1 << c.index for c, row in zip(tables.cards, build, strict=True) if row & left})
    return not left


# A card need only be uncovered to go home: not for a cell, a pair, a set or an overlap.
_COVERS: Final = BUILDING_UP | TAKE_BACKS | {"after_move.refill", "face pattern"}
_PREMISES: Final[dict[str, Premise]] = {
    "only a reserve refills spaces": refills_from_reserves,
    # So a run can always be put where the line has it.
    "whatever was built moves, and nothing else": lambda tables: tables.build == tables.carries,
    "twins take just the same cards": lambda tables: all(
        a == b or not a & b for a in _families(tables) for b in _families(tables)
    ),
    "siblings are alike in filling spaces": lambda tables: all(
        family & tables.column.start in (0, family) for family in _families(tables)
    ),
    # An open twin cannot be the end of the very run that has to move onto it.
    "no run comes round to its own start": _has_no_cycle,
}
_APART: Final[dict[str, Premise]] = {
    "draws neither wait on the columns nor land on them": lambda tables: tables.draws_apart
}


def _goes_home_in_order(tables: Tables) -> bool:
    return tables.uses("foundation.ordered") and tables.draws != R.OTHER_DRAW


WHOLE_RUNS: Final = Proof(
    flag=R.WHOLE_RUNS,
    covers=_COVERS,
    premises=_PREMISES,
    early_premises=_APART,
    is_useful=_goes_home_in_order,
)
TWINS: Final = Proof(
    flag=R.TWINS, covers=_COVERS, premises=_PREMISES | _APART, is_useful=_goes_home_in_order
)


def guessable(tables: Tables) -> int:
    """Return those of these prunings that make only legal moves, and might prune something."""
    parents = [row for row in tables.build if row]
    twins = R.TWINS if len(set(parents)) < len(parents) else 0
    # Under an overlap, a split could cover the very card that it was to send home.
    if not any(tables.carries) or tables.uses("column.covered_by", "after_move.other"):
        return twins
    # A draw waits for a split that is productive, as one that pairs is, so that must be listed.
    if tables.uses("draws_when_stuck") and tables.uses("unlike columns", "column.intakes.landing"):
        return twins
    return twins | R.WHOLE_RUNS | R.NO_SIDESTEPS


def prepare(tables: Tables) -> None:
    """Name each card's first twin, and say if the tables tell when a card can go home."""
    rules, build = tables.record[0], tables.build
    rules["twin"][tables.card_slots] = [R.FIRST_CARD + build.index(row) for row in build]
    choosy = rules["choosy"]
    rules["splits_go_home"] = not (choosy[R.HOME] or choosy[: rules["columns"]].any())


@inlined
def judge_split(rules: Rules, node: Node, prunings: int, card: int, target: int) -> int:
    """Return the flags for moving `card` off a face-up card, or `REFUSED`.

    `NO_SIDESTEPS` is a guess and never part of a proof: it also refuses to move a card that is
    built but would not be carried along, unless to where it would be.
    """
    under, bit = bytes_in(node, rules.unders)[card], rules.bit[card]
    if not prunings & R.WHOLE_RUNS or not rules.build[under] & bit:
        return 0
    sidestep = prunings & R.NO_SIDESTEPS and not rules.belongs[node.link[target]] & bit
    if not rules.belongs[under] & bit and not sidestep:
        return 0
    goes_home = rules.splits_go_home and node.wanted & rules.bit[under]
    return R.THEN_HOME if goes_home else REFUSED


@compiled
def spread_out(rules: Rules, node: Node, moves: Words) -> int:
    """List the splits that fill a space, if a draw waits and each column is a single run.

    Moving whole runs can never fill the spaces then. This is only for a scout, since `WHOLE_RUNS`
    is a guess while a draw may have to wait. It tries nothing else, as every other move looks
    better than a split, and there are too many ways to arrange the runs.
    """
    under, space, count = bytes_in(node, rules.unders), R.NO_PILE, 0
    for column in range(rules.columns - 1, -1, -1):
        card = node.link[column]
        if node.link[rules.piles + column] != NONE:
            return 0
        if card == NONE:
            space = column
            continue
        while under[card] != NONE:
            if not rules.belongs[under[card]] & rules.bit[card]:
                return 0
            card = under[card]
    if space == R.NO_PILE or not is_early(rules, node) or meets(rules, node, rules.draw_when):
        return 0
    for column in range(rules.columns):
        card = node.link[column]
        if rules.takes_one[space] & rules.bit[card] and under[card] != NONE:
            moves[count] = pack(card, column, space)
            count += 1
    return judged(rules, node, moves, 0, count)
