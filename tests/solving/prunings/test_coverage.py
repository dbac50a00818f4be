"""Each kind of rule that a proof does not cover, with a puzzle that is lost if it claims to."""

import attrs
import pytest
from conditions_dropped import PROOFS, Puzzle, assert_needed, covering

from patience_core import (
    ANY_CARD,
    ANY_GROUP,
    COLUMNS_CLEARED,
    DOWN,
    NEVER,
    NO_CARD,
    ONE_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    Cells,
    ClosesWhen,
    CloseUp,
    Deal,
    DealOnto,
    Draw,
    DrawWhen,
    Follows,
    Foundation,
    Foundations,
    Gather,
    GivesWhen,
    Height,
    Hole,
    Onto,
    Pairs,
    PileKind,
    Piles,
    Redeal,
    Reserve,
    Rotate,
    Tableau,
    TakesFrom,
    TakesWhen,
    ToWaste,
    TurnAndPlace,
    TurnsUpWhen,
    WholeSuits,
    each,
    holds,
    is_empty,
    only,
    rank_step,
    runs,
)
from patience_core._model.features import EVERYTHING

SUITED = DOWN & SAME_SUIT

# It leaves a face-down card on a face-up one, so positions may have those.
PATTERN = Onto("t1", cards=2) + Onto("t1", cards=2, face_up=1)


@attrs.frozen
class Aside(PileKind):
    prefix = "x"
    piles: int = 1


_ROLES = {"cell", "reserve", "extra", "stock", "waste", "foundation"}
# A rule on the columns stands for the same rule on any other pile.
KINDS = {
    *(feature for feature in EVERYTHING if feature.partition(".")[0] not in _ROLES),
    *("cell", "reserve", "extra", "stock.outlet", "waste.overflow", "foundation.outlet"),
    *(f"foundation.intakes.{field}" for field in ("looks", "set_link", "sources", "when")),
}
# These come only together with another, or are worked into the tables before a proof is asked.
KINDS -= {"column.intakes.most", "column.intakes.several", "column.stops_at_base"}

PUZZLES = {
    "SAFE_HOME": {
        "after_move.other": Puzzle(
            "t1: 5C 2C | t2: 3C AC | r1: 4C",
            Tableau(3, DOWN, runs(DOWN), only(5)),
            reserve=Reserve(),
            after_move=Deal("t1", source="r1", where=holds("f", cards=1) & holds(most=2)),
        ),
        "column.closes": Puzzle(
            "t1: AC | t2: 2C 3C 5C | t3: 4C",
            Tableau(3, SUITED, runs(SUITED), also=ClosesWhen(holds(cards=1) & holds("f", cards=1))),
        ),
        "column.intakes.looks": Puzzle(
            "t1: 3D | t2: AC | t3: 2C 3C 2D | f2: AD",
            Tableau(3, SUITED, runs(SUITED), also=Follows(~SAME_SUIT, "t1")),
        ),
        "column.intakes.when": Puzzle(
            "t1: 4C AC | t3: 2C 5C | stock: 3C",
            Tableau(3, DOWN, also=TakesWhen(holds("t1", least=2))),
            stock=ToWaste(),
        ),
        "column.outlet.when": Puzzle(
            "t1: 2C 4C | t2: 3C | waste: AC",
            Tableau(
                2,
                DOWN,
                runs(DOWN),
                only(4),
                also=GivesWhen(holds("f", most=0) | holds("t1", most=2)),
            ),
            stock=ToWaste(),
        ),
        "column.turns_up": Puzzle(
            "t2: <4C> <5C> 3C | f1: AC 2C", Tableau(2, DOWN, also=TurnsUpWhen(~is_empty("t1")))
        ),
        "draw.other": Puzzle(
            "t1: AD 2C | t2: 3D 4D 4C | t3: 2D AC 3C",
            Tableau(3, DOWN, ONE_CARD, NO_CARD),
            stock=Redeal([Gather("t"), Deal("t", 2, rounds=9)], 1),
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: 4C | f1: AC 2C | stock: 3C 5C",
            Tableau(3, DOWN, runs(DOWN), only(5)),
            foundations=Foundations(also=Follows(~DOWN, "t1", otherwise=ANY_CARD)),
            stock=ToWaste(),
        ),
        "foundation.intakes.sources": Puzzle(
            "t1: 3C | t3: 2C | stock: AC",
            Tableau(3, DOWN, ONE_CARD, NO_CARD),
            foundations=Foundations(also=TakesFrom("t1")),
            stock=ToWaste(),
        ),
        "foundation.intakes.when": Puzzle(
            "t1: 2C 3C | stock: AC 4C",
            Tableau(2, SUITED, ONE_CARD, only(4)),
            foundations=Foundations(also=TakesWhen(~holds("t1", cards=2))),
            stock=ToWaste(),
        ),
        "goal.other": Puzzle(
            "t1: 2C | stock: AC 3C 4C",
            Tableau(3, SUITED, runs(SUITED), only(4)),
            stock=ToWaste(),
            win=holds("t1", cards=4, link=DOWN),
        ),
    },
    "SAFE_BUILD": {
        "after_move.other": Puzzle(
            "t1: AC 3D | t2: AD 3C | stock: 2D 2C",
            Tableau(2, SUITED, ANY_GROUP, NO_CARD),
            stock=ToWaste(),
            after_move=Deal("t1", source="t2", where=is_empty()),
        ),
        "cell": Puzzle(
            "t3: 3C 5C | f1: AC 2C | waste: 4C",
            Tableau(3, SUITED, ANY_GROUP, NO_CARD),
            cells=Cells(1),
            stock=ToWaste(2),
        ),
        "column.closes": Puzzle(
            "t1: 5C | t2: AC 4C 3C | stock: 2C",
            Tableau(3, SUITED, ANY_GROUP, NO_CARD, also=ClosesWhen(holds(least=4))),
            stock=ToWaste(),
        ),
        "column.height": Puzzle(
            "t1: 5C | t3: 4C 3C | stock: 2C AC",
            Tableau(3, SUITED, ANY_GROUP, NO_CARD, also=Height(most=2)),
            stock=ToWaste(),
        ),
        "column.intakes.looks": Puzzle(
            "t2: 5C | stock: 3C AC 2C 4C",
            Tableau(3, SUITED, ANY_GROUP, only(5), also=Follows(~SAME_SUIT, "t1")),
            stock=ToWaste(),
        ),
        "column.intakes.sources": Puzzle(
            "t1: 5C | t3: 4C 3C | stock: 2C AC",
            Tableau(3, SUITED, ANY_GROUP, NO_CARD, also=TakesFrom("t1", "t2")),
            stock=ToWaste(),
        ),
        "column.intakes.when": Puzzle(
            "t3: 5C | f1: AC 2C | stock: 4C | waste: 3C",
            Tableau(3, SUITED, runs(SUITED), only(5), also=TakesWhen(each("t", ~is_empty()))),
            stock=ToWaste(),
        ),
        "column.outlet.most": Puzzle(
            "t1: AC | t2: 2C 5C 4C | stock: 6C | waste: 3C",
            Tableau(2, SUITED, runs(SUITED, most=2), only(6)),
            stock=ToWaste(),
        ),
        "column.outlet.when": Puzzle(
            "t1: 4C | f1: AC | stock: 2C 3C",
            Tableau(
                2,
                SUITED,
                ANY_GROUP,
                NO_CARD,
                also=GivesWhen(holds("f", most=0) | holds("t1", most=2)),
            ),
            stock=ToWaste(2),
        ),
        "column.outlet.whole": Puzzle(
            "t1: AC 3C | t2: 2C 5C | stock: 4C 6C",
            Tableau(3, SUITED, runs(SUITED, whole=True), only(6)),
            stock=ToWaste(),
        ),
        "column.turns_up": Puzzle(
            "t2: <AC> 3C | stock: 2C 4C",
            Tableau(2, SUITED, ANY_GROUP, only(4), also=TurnsUpWhen(holds("t1", most=2))),
            stock=ToWaste(),
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: 3C | stock: 2C AD 3D AC 2D",
            Tableau(3, SUITED, runs(SUITED), NO_CARD),
            foundations=Foundations(also=Follows(~DOWN, "t")),
            stock=ToWaste(),
        ),
        "foundation.intakes.when": Puzzle(
            "t1: 5C | stock: 2C AC 3C 4C",
            Tableau(1, SUITED, runs(SUITED), NO_CARD),
            foundations=Foundations(also=TakesWhen(~holds("t1", cards=2))),
            stock=ToWaste(),
        ),
        "goal.other": Puzzle(
            "t1: 2C 4C | stock: AC 3C 5C",
            Tableau(2, SUITED, ANY_GROUP, only(5)),
            stock=ToWaste(2),
            win=holds("t2", cards=1) & holds("t1", cards=2),
        ),
        "unlike columns": Puzzle(
            "p1: 2C 4C | stock: 3C AC 5C",
            Tableau(2, SUITED, runs(SUITED), only(5)),
            extra_piles=[Piles(1, DOWN)],
            stock=ToWaste(),
        ),
    },
    "WHOLE_RUNS": {
        "after_move.other": Puzzle(
            "t1: 3D 2D | t2: 2C 4D AC AD 3C | r1: 4C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            reserve=Reserve(),
            after_move=Deal("t", source="r1", where=is_empty() & holds("t1", most=1)),
        ),
        "cell": Puzzle(
            "t1: AC 3C 2C AD | t2: 3D | t4: 2D",
            Tableau(4, DOWN, runs(DOWN), NO_CARD),
            cells=Cells(1),
        ),
        "column.closes": Puzzle(
            "t1: AC 3D 2C | t2: 3C | f2: AD 2D",
            Tableau(2, DOWN, runs(DOWN), only(3), also=ClosesWhen(holds(least=4))),
        ),
        "column.covered_by": Puzzle(
            "t1: AD 6C AC 2D 5C 3C | t4: 4D 2C 3D 5D 6D 4C",
            Tableau(4, DOWN, runs(DOWN), overlap=[[1], [0, 2, 4]]),
        ),
        "column.height": Puzzle(
            "t1: AD 3C 2D | t2: 3D | f1: AC 2C",
            Tableau(2, DOWN, runs(DOWN), only(3), also=Height(most=3)),
        ),
        "column.intakes.landing": Puzzle(
            "t1: 3C 2C 2D | t3: 3D | f1: AC AD",
            Tableau(4, DOWN, runs(DOWN), NO_CARD),
            foundations=Pairs(SAME_RANK, only(1)),
        ),
        "column.intakes.looks": Puzzle(
            "t1: 3C 2D | t2: AD AC 2C | t4: 3D",
            Tableau(4, DOWN, runs(DOWN), also=Follows(SAME_SUIT, "t1")),
        ),
        "column.intakes.sources": Puzzle(
            "t1: AC 3D 2C | t2: 3C | f2: AD 2D",
            Tableau(2, DOWN, runs(DOWN), NO_CARD, also=TakesFrom("t1")),
        ),
        "column.intakes.when": Puzzle(
            "t1: 3D | t2: AD 3C 2D AC | t3: 2C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD, also=TakesWhen(~is_empty("t1"))),
        ),
        "column.outlet.most": Puzzle(
            "t1: AC 3C 3D 2C | t2: 2D | f2: AD", Tableau(2, DOWN, runs(DOWN, most=2), only(3))
        ),
        "column.outlet.when": Puzzle(
            "t2: AC | t3: 2C AD 3C 3D 2D",
            Tableau(3, DOWN, runs(DOWN), only(3), also=GivesWhen(~holds(cards=3))),
        ),
        "column.outlet.whole": Puzzle(
            "t1: AD AC 3C 2C | t2: 3D | t4: 2D", Tableau(4, DOWN, runs(DOWN, whole=True), only(3))
        ),
        "column.turns_up": Puzzle(
            "t2: 3C 2D AD | t3: <3D> <2C> <AC>",
            Tableau(3, DOWN, runs(DOWN), also=TurnsUpWhen(each("t", ~is_empty()))),
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: AD | t2: AC 3D | t3: 3C 2D 2C",
            Tableau(4, DOWN, runs(DOWN), NO_CARD),
            foundations=Foundations(also=Follows(~UP, "t1", otherwise=ANY_CARD)),
        ),
        "foundation.intakes.set_link": Puzzle(
            "t1: 4C | t2: 3C 4C AC AC 3C | t3: 2C 2C",
            Tableau(3, DOWN, runs(DOWN), only(1)),
            foundations=WholeSuits(),
        ),
        "foundation.intakes.sources": Puzzle(
            "t1: 3C 3D 2C | t2: 2D AC AD",
            Tableau(2, DOWN, runs(DOWN), NO_CARD),
            foundations=Foundations(also=TakesFrom("t1")),
        ),
        "foundation.intakes.when": Puzzle(
            "t1: 3D 2C AD | t2: 3C 2D AC",
            Tableau(2, DOWN, runs(DOWN), NO_CARD),
            foundations=Foundations(also=TakesWhen(~holds("t1", cards=2))),
        ),
        "goal.other": Puzzle(
            "t1: AD 3C 2D AC 2C | t2: 3D",
            Tableau(2, DOWN, runs(DOWN), NO_CARD),
            win=holds("t1", cards=3) & is_empty("f"),
        ),
        "names_foundations": Puzzle(
            "t1: 3C 3D 2D | t2: AD | f1: AC 2C",
            Tableau(2, DOWN, runs(DOWN)),
            foundations=[Foundation(1, UP), Foundation(3, DOWN)],
        ),
        "unlike columns": Puzzle(
            "f1: AC | p1: AD 2C 3D 3C 2D",
            Tableau(2, DOWN, runs(DOWN)),
            extra_piles=[Piles(1, NEVER)],
        ),
    },
    "TWINS": {
        "after_move.other": Puzzle(
            "t1: 3D | t2: AD 3C 2D | t3: AC 2C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            after_move=CloseUp("t"),
        ),
        "cell": Puzzle(
            "t2: 2C 3D AC | t3: AD 3C 2D", Tableau(3, DOWN, runs(DOWN), NO_CARD), cells=Cells(1)
        ),
        "column.closes": Puzzle(
            "t1: AC 3D 2C AD | t2: 3C 2D", Tableau(2, DOWN, runs(DOWN), also=ClosesWhen(is_empty()))
        ),
        "column.covered_by": Puzzle(
            "t1: AD 3C 2D | t2: 3D | f1: AC 2C", Tableau(3, DOWN, runs(DOWN), overlap=[[0, 2], [1]])
        ),
        "column.height": Puzzle(
            "t1: AC 3D AD | t2: 3C 2D 2C",
            Tableau(2, DOWN, runs(DOWN), NO_CARD, also=Height(most=3)),
        ),
        "column.intakes.landing": Puzzle(
            "t1: 3D 4D 2D | t2: AD 3C 2C AC | t3: 4C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            foundations=Pairs(UP | DOWN),
        ),
        "column.intakes.looks": Puzzle(
            "t1: 3C 2D | t2: AC 3D 2C AD",
            Tableau(3, DOWN, runs(DOWN), NO_CARD, also=Follows(SAME_SUIT, "t1")),
        ),
        "column.intakes.sources": Puzzle(
            "t1: 2C 2D | t2: AD 3C AC | t3: 3D", Tableau(3, DOWN, runs(DOWN), also=TakesFrom("t1"))
        ),
        "column.intakes.when": Puzzle(
            "t1: AD 2D 2C | t2: AC 3D | t3: 3C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD, also=TakesWhen(each("t", ~is_empty()))),
        ),
        "column.outlet.most": Puzzle(
            "t2: AD 3D 3C 2D 2C AC", Tableau(2, DOWN, runs(DOWN, most=2), only(3))
        ),
        "column.outlet.unsplit": Puzzle(
            "t1: 3D | t2: AC 2D 2C | t3: AD 3C", Tableau(4, DOWN, runs(DOWN, unsplit=True), NO_CARD)
        ),
        "column.outlet.when": Puzzle(
            "t1: 2D | t2: 3D 3C 2C AD AC",
            Tableau(2, DOWN, runs(DOWN), also=GivesWhen(~holds(cards=3))),
        ),
        "column.outlet.whole": Puzzle(
            "t1: 2D AC 3D 3C | t2: 2C AD", Tableau(3, DOWN, runs(DOWN, whole=True))
        ),
        "column.turns_up": Puzzle(
            "t1: 3C | t2: AC 3D 2C 2D AD",
            Tableau(2, DOWN, runs(DOWN), NO_CARD, also=TurnsUpWhen(holds(most=2))),
        ),
        "extra": Puzzle(
            "t2: 3D 2C | t4: AD 3C 2D | f1: AC",
            Tableau(4, DOWN, runs(DOWN), NO_CARD),
            extra_piles=[Aside()],
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: 3D AD 2C AC | t2: 3C 2D",
            Tableau(2, DOWN, runs(DOWN), only(3)),
            foundations=Foundations(also=Follows(~DOWN, "t1", otherwise=ANY_CARD)),
        ),
        "foundation.intakes.set_link": Puzzle(
            "t1: 2D 3C AC | t2: AD 3D 2C",
            Tableau(2, DOWN, runs(DOWN), only(3)),
            foundations=WholeSuits(),
        ),
        "foundation.intakes.sources": Puzzle(
            "t2: 3C 3D | t3: 2C AD AC 2D",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            foundations=Foundations(also=TakesFrom("t1", "t2")),
        ),
        "foundation.intakes.when": Puzzle(
            "t1: AC 3D 2C | t2: 3C | f2: AD 2D",
            Tableau(2, DOWN, runs(DOWN), NO_CARD),
            foundations=Foundations(also=TakesWhen(~holds("t1", cards=1))),
        ),
        "goal.columns_cleared": Puzzle(
            "t1: AC 3D 2C | t2: 3C | f2: AD 2D",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            reserve=Reserve(),
            win=COLUMNS_CLEARED,
        ),
        "goal.other": Puzzle(
            "t2: AC AD | t3: 2C 3C 2D 3D",
            Tableau(3, DOWN, runs(DOWN), only(3)),
            win=holds("t1", cards=3) & is_empty("f"),
        ),
        "names_foundations": Puzzle(
            "t2: AD 3C 2D | t3: 3D | f1: AC 2C",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            foundations=[Foundation("AC", UP & SAME_SUIT), Foundation("AD", UP & SAME_SUIT)],
        ),
        "unlike columns": Puzzle(
            "t2: AC 2C 3D | p1: AD 3C 2D",
            Tableau(3, DOWN, runs(DOWN), only(3)),
            extra_piles=[Piles(1, NEVER)],
        ),
    },
    "DEAD_ENDS": {
        "after_move.other": Puzzle(
            "t1: AC | t2: 3C 4C | t3: 2C",
            Tableau(3, DOWN, ONE_CARD, NO_CARD),
            after_move=Deal("t1", source="t2", where=is_empty()),
        ),
        "after_move.refill": Puzzle(
            "t1: AC | r1: 2C 3C",
            Tableau(1, DOWN, runs(DOWN), NO_CARD, refill="r1"),
            reserve=Reserve(),
        ),
        "cell": Puzzle(
            "t2: 4C 5C | t3: 2C AC 3C", Tableau(3, DOWN, ANY_GROUP, NO_CARD), cells=Cells(1)
        ),
        "draw.other": Puzzle(
            "t1: AC 3C 2C", Tableau(1, DOWN, ANY_GROUP, only(3)), stock=Redeal(Rotate("t"), 1)
        ),
        "face pattern": Puzzle(
            "t1: 2C | t2: <5D> AC <4C> 4D | t3: 2D | stock: 3C 5C | waste: 3D AD",
            Tableau(3, DOWN, ANY_GROUP, NO_CARD),
            stock=ToWaste(),
            deal_policy=PATTERN,
        ),
        "goal.columns_cleared": Puzzle(
            "t2: AC | r1: 2C 3C",
            Tableau(3, SUITED, runs(SUITED), NO_CARD),
            reserve=Reserve(),
            win=COLUMNS_CLEARED,
        ),
        "goal.other": Puzzle(
            "t1: AC 4C | t2: 2C 3C",
            Tableau(2, SUITED, runs(SUITED), NO_CARD),
            win=holds("t1", cards=3) & is_empty("f"),
        ),
        "unlike columns": Puzzle(
            "t2: 3C AC 2C", Tableau(3, DOWN, ANY_GROUP, only(3)), extra_piles=[Piles(1, DOWN)]
        ),
    },
    "MATCHING": {
        "after_move.other": Puzzle(
            "t1: 3C AC 3D | t2: 2D | f1: AD 2C",
            Tableau(2, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP),
            after_move=Deal("f", source="t1", where=holds("t1", cards=2)),
            win=COLUMNS_CLEARED,
        ),
        "cell": Puzzle(
            "t1: 3C AC | f1: 2C | stock: 4C",
            Tableau(2, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP),
            cells=Cells(1),
            stock=ToWaste(),
            win=COLUMNS_CLEARED,
        ),
        "column.intakes.landing": Puzzle(
            "t1: AC 3C | t2: 2C 4C",
            Tableau(2, NEVER, ONE_CARD, NO_CARD),
            foundations=Pairs(UP | DOWN),
        ),
        "draw.other": Puzzle(
            "t1: 4C AC 2C 5C | f1: 3C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP),
            stock=Draw(Deal("f", source="t1")),
        ),
        "extra": Puzzle(
            "t2: 3C | f1: 2C | x1: AC",
            Tableau(3, DOWN, ONE_CARD, only(3)),
            foundations=Hole(UP | DOWN),
            extra_piles=[Aside()],
            win=COLUMNS_CLEARED,
        ),
        "goal.other": Puzzle(
            "t1: AC 5C 2C | f1: 3C | stock: 4C 6C",
            Tableau(1, NEVER, ONE_CARD, only(6)),
            foundations=Hole(UP),
            stock=ToWaste(),
            win=holds("f", least=2),
        ),
        "reserve": Puzzle(
            "t2: 2C 3C | f1: 4C | r1: AC 5C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP | DOWN),
            reserve=Reserve(),
            stock=ToWaste(),
            win=COLUMNS_CLEARED,
        ),
    },
    "UNPAIRED": {
        "goal.other": Puzzle(
            "t1: 3C | t2: 4C AC | t3: 5C 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Pairs(UP | DOWN),
            win=holds("t1", cards=1) & holds("t2", cards=1),
        ),
    },
    "SAFE_DISCARD": {
        "column.closes": Puzzle(
            "t1: AC 2D | t2: 3C | t3: 3D AD 2C",
            Tableau(
                3, NEVER, ONE_CARD, NO_CARD, also=ClosesWhen(holds(cards=1) & holds("f", cards=2))
            ),
            foundations=Pairs(rank_step(2), only(2)),
        ),
        "column.outlet.when": Puzzle(
            "t1: 2C 3C | t2: 2D AC | t3: 3D AD",
            Tableau(3, NEVER, ONE_CARD, NO_CARD, also=GivesWhen(~is_empty("t1"))),
            foundations=Pairs(rank_step(2), only(2)),
        ),
        "column.turns_up": Puzzle(
            "t1: 2D | t2: <4C> <AD> 3C | t3: <3D> AC 2C 4D",
            Tableau(3, NEVER, ONE_CARD, NO_CARD, also=TurnsUpWhen(~is_empty("t1"))),
            foundations=Pairs(rank_step(3), only(2, 3)),
        ),
        "draw_when": Puzzle(
            "t1: 3C | t2: 2C | t3: AC 2D | stock: AD 3D",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Pairs(rank_step(2), only(2)),
            stock=ToWaste(),
            draw_when=DrawWhen.NO_SPACES,
        ),
        "goal.other": Puzzle(
            "t1: 2C | t2: AC 3D | t3: 2D 3C AD",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Pairs(rank_step(2), only(2)),
            win=holds("t1", cards=1) & holds("t2", cards=1),
        ),
    },
    "SEEK_DEALT": {
        "column.closes": Puzzle(
            "t2: 4C 3C 2C | stock: AC",
            Tableau(
                3, NEVER, ONE_CARD, NO_CARD, also=ClosesWhen(holds(cards=1) & holds("f", cards=2))
            ),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "column.intakes.when": Puzzle(
            "t2: 3C 4C AC | t3: 5C | stock: 2C",
            Tableau(3, DOWN, ONE_CARD, NO_CARD, also=TakesWhen(is_empty("stock"))),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "column.outlet.when": Puzzle(
            "t1: 4C | t3: 3C | stock: AC 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD, also=GivesWhen(is_empty("stock"))),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "column.turns_up": Puzzle(
            "t1: 4C | t3: <3C> | stock: AC 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD, also=TurnsUpWhen(is_empty("stock"))),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: 4C | t3: 3C | stock: AC 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP | DOWN, also=Follows(UP | DOWN, "f")),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "foundation.intakes.when": Puzzle(
            "t1: 4C | t3: 3C | stock: AC 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP | DOWN, also=TakesWhen(is_empty("stock"))),
            stock=DealOnto("f1"),
            win=COLUMNS_CLEARED,
        ),
        "goal.all_home": Puzzle(
            "t1: 4C | t3: 3C | stock: AC 2C",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
        ),
        "goal.other": Puzzle(
            "t3: 4C | stock: 3C 2C AC",
            Tableau(3, NEVER, ONE_CARD, NO_CARD),
            foundations=Hole(UP | DOWN),
            stock=DealOnto("f1"),
            win=holds("f", cards=2),
        ),
    },
    "LENIENT": {
        "draw_when": Puzzle(
            "t1: 2C | t2: 4C | t3: 5C AC | stock: 3C",
            Tableau(3, SUITED, ONE_CARD, NO_CARD),
            stock=TurnAndPlace(),
            draw_when=holds("t1", least=2),
        ),
        "draws_when_stuck": Puzzle(
            "t1: 4H 3H 2D | t2: 3C AC | t3: AH 2C | stock: 2H 4D AD 4C 3D",
            Tableau(3, DOWN, runs(DOWN), NO_CARD),
            stock=TurnAndPlace(),
            draw_when=DrawWhen.STUCK,
        ),
    },
    "POOL": {
        "cell": Puzzle(
            "t1: AC AD 3C | t2: 3D 2D | stock: 2C",
            Tableau(2, DOWN, runs(DOWN)),
            cells=Cells(1),
            stock=DealOnto("t1"),
        ),
        "column.height": Puzzle(
            "t1: 4C 2C 3D | t2: 3C AC 4D | stock: AD 2D",
            Tableau(2, DOWN, runs(DOWN), also=Height(most=3)),
            stock=TurnAndPlace(),
            draw_when=DrawWhen.STUCK,
        ),
        "column.intakes.looks": Puzzle(
            "t1: AC 3C 4D AD 2H | t2: 4C 2C 3H | stock: 3D AH 4H 2D",
            Tableau(2, DOWN, runs(DOWN), also=Follows(SAME_SUIT, "t1")),
            stock=TurnAndPlace(),
            draw_when=DrawWhen.STUCK,
        ),
        "column.intakes.when": Puzzle(
            "t1: 3C AD 3D | t2: AC 4D | stock: 4C 2C 2D",
            Tableau(2, DOWN, runs(DOWN), also=TakesWhen(holds(most=2))),
            stock=TurnAndPlace(),
            draw_when=DrawWhen.STUCK,
        ),
        "column.outlet.most": Puzzle(
            "t1: 3D 5C 2C 3C | t2: AD 2D 4C | stock: 4D 5D AC",
            Tableau(2, DOWN, runs(DOWN, most=2)),
            stock=TurnAndPlace(),
            draw_when=DrawWhen.STUCK,
        ),
        "column.outlet.when": Puzzle(
            "t1: 3H 3D AD 3C | t2: AH 2H 2D | stock: 2C AC",
            Tableau(2, DOWN, runs(DOWN), also=GivesWhen(~holds("stock", cards=2))),
            stock=DealOnto("t1"),
            draw_when=DrawWhen.STUCK,
        ),
        "extra": Puzzle(
            "t1: 2C | t2: 4D AC 3C AD 2D | stock: 4C | x1: 3D",
            Tableau(2, DOWN, runs(DOWN)),
            extra_piles=[Aside()],
            stock=DealOnto("t1"),
        ),
        "foundation.intakes.looks": Puzzle(
            "t1: 4D 4H | t2: 3H AH 4C 3C 3D 2D | stock: AD AC 2H 2C",
            Tableau(2, DOWN, runs(DOWN)),
            foundations=Foundations(also=Follows(~DOWN, "t1", otherwise=ANY_CARD)),
            stock=DealOnto("t1"),
            draw_when=DrawWhen.STUCK,
        ),
        "foundation.outlet": Puzzle(
            "t1: 4D 4H | t2: 3H AH 4C 3C 3D 2D | stock: AD AC 2H 2C",
            Tableau(2, DOWN, runs(DOWN)),
            foundations=Foundations(take_back=True),
            stock=DealOnto("t1"),
            draw_when=DrawWhen.STUCK,
        ),
        "goal.columns_cleared": Puzzle(
            "t1: AC | stock: 3C 4C 2C",
            Tableau(1, DOWN, runs(DOWN)),
            stock=DealOnto("t1"),
            win=COLUMNS_CLEARED,
        ),
        "goal.other": Puzzle(
            "t1: 2C 2D 3D AD | t2: 3C | stock: AC",
            Tableau(2, DOWN, runs(DOWN)),
            win=holds("f", least=2),
            stock=DealOnto("t1"),
            draw_when=DrawWhen.STUCK,
        ),
        "reserve": Puzzle(
            "t1: 3D AD 2C | t2: 4C AC 4D | stock: 2D | r1: 3C",
            Tableau(2, DOWN, runs(DOWN)),
            reserve=Reserve(),
            stock=DealOnto("t1"),
        ),
        "unlike columns": Puzzle(
            "t1: 3H 4C 2C AC | t2: 3C AH 2D 4H 4D | stock: 3D AD | p1: 2H",
            Tableau(2, DOWN, runs(DOWN)),
            extra_piles=[Piles(1, UP)],
            stock=DealOnto("t1"),
        ),
    },
}

# Random tries gave no puzzle for these. Often another condition refuses the game anyway: `LENIENT`
# is used only with `SAFE_HOME`, whole sets have no fixed order, and an unusual stock is no talon.
# Others only forbid moves, which can hardly spoil a proof that a position is lost. For the rest,
# the argument may well hold, but has not been made.
NO_PUZZLE_KNOWN = {
    "SAFE_HOME": {
        *("column.intakes.landing", "column.outlet.keep", "column.outlet.unsplit", "extra"),
        *("foundation.intakes.set_link", "goal.columns_cleared", "names_foundations"),
        "stock.outlet",
    },
    "SAFE_BUILD": {
        *("after_move.refill", "column.covered_by", "column.intakes.landing"),
        *("column.outlet.keep", "column.outlet.unsplit", "draw.deal", "draw.other", "extra"),
        *("foundation.intakes.set_link", "foundation.intakes.sources", "foundation.outlet"),
        *("goal.columns_cleared", "names_foundations", "stock.outlet", "waste.overflow"),
    },
    "WHOLE_RUNS": {
        *("column.outlet.keep", "column.outlet.unsplit", "draw.other", "extra"),
        *("goal.columns_cleared", "stock.outlet"),
    },
    "TWINS": {
        *("column.outlet.keep", "draw.other", "stock.outlet"),
    },
    "DEAD_ENDS": {
        *("column.closes", "column.height", "column.intakes.landing", "column.intakes.looks"),
        *("column.intakes.sources", "column.intakes.when", "column.outlet.keep"),
        *("column.outlet.most", "column.outlet.unsplit", "column.outlet.when"),
        *("column.outlet.whole", "column.turns_up", "extra", "foundation.intakes.looks"),
        *("foundation.intakes.set_link", "foundation.intakes.sources", "foundation.intakes.when"),
        *("names_foundations", "stock.outlet"),
    },
    "MATCHING": {
        *("foundation.intakes.set_link", "foundation.outlet", "names_foundations"),
        *("stock.outlet", "unlike columns"),
    },
    "UNPAIRED": {
        *("after_move.other", "after_move.refill", "cell", "column.intakes.start"),
        *("column.outlet.link", "extra", "foundation.intakes.set_link", "foundation.outlet"),
        *("unlike columns", "waste.overflow"),
    },
    "SAFE_DISCARD": {
        "after_move.other",
        *("cell", "column.height", "column.intakes.looks", "column.intakes.sources"),
        *("column.intakes.start", "column.intakes.when", "column.outlet.keep"),
        *("column.outlet.link", "column.outlet.unsplit", "column.outlet.whole", "draw.deal"),
        *("draw.other", "draws_when_stuck", "extra", "foundation.intakes.looks"),
        *("foundation.intakes.set_link", "foundation.intakes.sources", "foundation.intakes.when"),
        *("foundation.outlet", "names_foundations", "stock.outlet", "unlike columns"),
        *("after_move.refill", "waste.overflow"),
    },
    "SEEK_DEALT": {
        *("after_move.other", "after_move.refill", "column.height", "column.intakes.landing"),
        *("column.intakes.looks", "column.intakes.sources", "column.outlet.keep"),
        *("column.outlet.most", "column.outlet.unsplit", "column.outlet.whole", "draw.other"),
        *("draw.recycle", "draw.turn", "draw_when", "draws_when_stuck", "extra"),
        *("foundation.intakes.set_link", "foundation.intakes.sources", "foundation.outlet"),
        *("names_foundations", "stock.outlet", "unlike columns", "waste.overflow"),
    },
    "LENIENT": {
        *("after_move.other", "after_move.refill", "column.closes", "column.covered_by"),
        *("column.height", "column.intakes.landing", "column.intakes.looks"),
        *("column.intakes.sources", "column.intakes.when", "column.outlet.keep"),
        *("column.outlet.most", "column.outlet.unsplit", "column.outlet.when"),
        *("column.outlet.whole", "column.turns_up", "draw.other", "extra", "face pattern"),
        *("foundation.intakes.looks", "foundation.intakes.set_link"),
        *("foundation.intakes.sources", "foundation.intakes.when", "foundation.outlet"),
        *("goal.columns_cleared", "goal.other", "names_foundations", "stock.outlet"),
        "unlike columns",
    },
    "POOL": {
        *("after_move.other", "after_move.refill", "column.closes", "column.covered_by"),
        *("column.intakes.landing", "column.intakes.sources", "column.outlet.keep"),
        *("column.outlet.unsplit", "column.outlet.whole", "column.turns_up", "draw.other"),
        *("face pattern", "foundation.intakes.set_link", "foundation.intakes.sources"),
        *("foundation.intakes.when", "names_foundations", "stock.outlet"),
    },
}
# With one deck, the two make the same moves.
PUZZLES["SAFE_COPIES"] = PUZZLES["SAFE_HOME"]
NO_PUZZLE_KNOWN["SAFE_COPIES"] = NO_PUZZLE_KNOWN["SAFE_HOME"]


@pytest.mark.parametrize("name", PROOFS)
def test_every_kind_of_rule_that_a_proof_leaves_out_is_accounted_for(name):
    listed = [*PUZZLES.get(name, ()), *NO_PUZZLE_KNOWN.get(name, ())]
    assert sorted(listed) == sorted(KINDS - set(PROOFS[name].covers))


@pytest.mark.parametrize(("name", "kind"), [(n, kind) for n in PUZZLES for kind in PUZZLES[n]])
def test_a_win_is_lost_if_the_proof_claims_to_cover_the_rule(name, kind):
    puzzle = PUZZLES[name][kind]
    features = puzzle.tables().features
    assert kind in features
    assert_needed(puzzle, covering(name, features))
