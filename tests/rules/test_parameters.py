"""Every parameter of a rule shows in the fingerprint, in the English and in a diff."""

import pytest
from miniatures import game

from patience_core import (
    ALL_LEFT,
    ANY_CARD,
    AROUND,
    CHOSEN,
    DOWN,
    KING,
    LEFT,
    NEVER,
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    ClosesWhen,
    CloseUp,
    Deal,
    DealOnto,
    Deck,
    Discard,
    Draw,
    DrawWhen,
    Either,
    Follows,
    Foundation,
    Foundations,
    Gather,
    GivesWhen,
    Height,
    Hole,
    NoRepeats,
    OneWay,
    Pairs,
    Piles,
    Pull,
    Redeal,
    Replaces,
    Reserve,
    Rotate,
    Rows,
    SendHome,
    SendTo,
    Shuffle,
    Sink,
    SplitThree,
    Tableau,
    TakesFrom,
    TakesSingly,
    TakesWhen,
    ToWaste,
    TurnsUpWhen,
    Unless,
    each,
    holds,
    is_empty,
    near,
    only,
    rank_step,
    runs,
    some,
)
from patience_core._plugins.differences import differences

BARE, HELD = is_empty("t1"), holds("t1", least=1)
EITHER = UP | DOWN


def made(**changes):
    rules = {"stock": ToWaste(), "reserve": Reserve(), "foundations": Discard(ANY_CARD)}
    return game(**{"tableau": Tableau(4, EITHER), **rules, **changes})


def redeal(*effects, **options):
    return Redeal(effects, **{"redeals": 1, "after": ToWaste(), **options})


CLAUSES = [
    *(Height(most=most, least=least) for most in (3, 4) for least in (0, 1)),
    *(
        TakesFrom(name)
        for name in ("t", "t1", "waste", LEFT, ALL_LEFT, AROUND, near(2), near(0, 1))
    ),
    *(TakesFrom("t", only=scope) for scope in ("spaces", "building")),
    Follows(UP, LEFT),
    Follows(DOWN, LEFT),
    Follows(UP, "f1"),
    *(Follows(UP, LEFT, card=card) for card in ("first", "any")),
    *(Follows(UP, LEFT, **{field: only(KING)}) for field in ("otherwise", "edge")),
    Follows(UP, LEFT, only="spaces"),
    *(kind(test) for kind in (TakesWhen, GivesWhen, TurnsUpWhen) for test in (BARE, HELD)),
    TakesWhen(BARE, only="spaces"),
    *(TakesSingly(only=scope) for scope in (None, "spaces")),
    *(Unless(test, TakesFrom("t1")) for test in (BARE, HELD)),
    Unless(BARE, TakesFrom("t2")),
    *(ClosesWhen(holds(cards=count)) for count in (3, 4)),
    *(Either([TakesFrom("t1"), TakesWhen(test)]) for test in (BARE, HELD)),
    OneWay(),
    OneWay(together=True),
    OneWay([UP & SAME_SUIT, DOWN]),
    Replaces(),
]
EFFECTS = [
    Deal(),
    Deal("t1"),
    Deal("t", 2),
    *(Deal(**{field: 2}) for field in ("most", "rounds")),
    *(Deal(**{field: True}) for field in ("face_down", "reverse")),
    Deal(source="r1"),
    Deal(where=BARE),
    *(kind(piles) for kind in (Gather, Rotate, CloseUp) for piles in ("t", ["t2", "t1"])),
    Gather(reverse=True),
    Gather(where=BARE),
    Shuffle(),
]
CONDITIONS = [
    BARE,
    ~BARE,
    HELD,
    BARE & is_empty("t2"),
    BARE | is_empty("t2"),
    holds("t1", most=2),
    *(holds("t1", **{end: only(KING)}) for end in ("first", "last")),
    *(holds("t1", link=link) for link in (UP, DOWN)),
    *(kind(piles, is_empty()) for kind in (each, some) for piles in ("t", "r")),
]
CHOICES = {
    "stock": [
        *(redeal(Gather("waste"), effect) for effect in EFFECTS),
        redeal(Rotate()),
        redeal(Rotate(), redeals=2),
        redeal(Rotate(), early=True),
        redeal(Rotate(), when=BARE),
        redeal(Rotate(), after=DealOnto()),
        Draw(Deal()),
        Draw(Deal(), when=BARE),
        ToWaste(redeals=1),
        ToWaste(redeals=1, shuffles=True),
        ToWaste(redeals=1, top_plays=True),
    ],
    "tableau": [
        *(Tableau(4, EITHER, also=clause) for clause in CLAUSES),
        *(Tableau(4, EITHER, across=across) for across in (None, 2, 4)),
        *(Tableau(4, EITHER, runs(DOWN, most=most)) for most in (None, 2, 3)),
        *(Tableau(4, EITHER, runs(DOWN, **{limit: True})) for limit in ("whole", "unsplit")),
    ],
    "foundations": [
        *([Discard(), Foundation(first, build)] for first in (1, "AC") for build in (UP, EITHER)),
        [Discard(), Foundation(1, UP, height=3)],
        [Discard(), Foundation(1, UP, take_back=True)],
        [Discard(), Foundation(1, UP, also=TakesFrom("t"))],
        *(Foundations(base, UP_WRAPPING) for base in (1, CHOSEN)),
        Foundations(1, UP_WRAPPING, sets=2),
        Foundations(1, UP_WRAPPING, also=TakesFrom("t")),
        *(Discard(allowed) for allowed in (NO_CARD, ANY_CARD)),
        *(kind(SAME_RANK, also=also) for kind in (Hole, Pairs) for also in ((), TakesFrom("t"))),
        Discard(ANY_CARD, also=TakesFrom("t")),
    ],
    "deal_policy": [
        Rows(1),
        *(Rows(1) + kind(only(rank)) for kind in (Sink, SendHome) for rank in (1, 2)),
        *(Pull(pile, cards=only(rank)) for pile in ("t1", "t2") for rank in (1, 2)),
        *(Rows(1) + SendTo(only(card), pile) for card in ("AC", "2C") for pile in ("t1", "t2")),
        *(Rows(1) + SplitThree(only(rank), pile) for rank in (1, 2) for pile in ("t1", "r1")),
        *(NoRepeats(Rows(1), like) for like in (SAME_RANK, SAME_SUIT)),
    ],
    "win": CONDITIONS,
    "draw_when": [DrawWhen.ANY_TIME, *CONDITIONS],
    "after_move": [
        (),
        CloseUp(),
        *(Deal(where=is_empty(), source=pile) for pile in ("r1", "waste")),
    ],
    "deck": [Deck(), Deck(without=[2]), Deck(without=[3])],
    "cells": [Cells(1), Cells(1, also=TakesFrom("t"))],
    "reserve": [Reserve(), Reserve(also=GivesWhen(BARE))],
    "extra_piles": [(), Piles(1, UP), Piles(2, UP), Piles(1, DOWN), Piles(1, UP, prefix="q")],
}


@pytest.mark.parametrize("field", CHOICES)
def test_each_parameter_changes_the_fingerprint_and_the_english(field):
    variants = [made(**{field: choice}) for choice in CHOICES[field]]
    assert len({variant.fingerprint for variant in variants} - {None}) == len(variants)
    assert len({str(variant.rules()) for variant in variants}) == len(variants)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"tableau": Tableau(4, UP)}, {"tableau": Tableau(4, UP, fan="right")}),
        ({"reserve": Reserve()}, {"reserve": Reserve(fan="down")}),
        ({"title": "One", "family": "A"}, {"title": "Two", "aliases": ["B"], "pysol_title": "C"}),
    ],
)
def test_looks_and_titles_are_no_part_of_the_rules(first, second):
    assert made(**first).fingerprint == made(**second).fingerprint
    assert differences(made(**first), made(**second)) == []


@pytest.mark.parametrize(
    ("topic", "rules"),
    [
        ("Columns", lambda n: {"tableau": Tableau(4, UP, also=GivesWhen(held(n)))}),
        ("Building", lambda n: {"tableau": Tableau(4, UP, empty=NO_CARD, also=TakesWhen(held(n)))}),
        (
            "Spaces",
            lambda n: {"tableau": Tableau(4, NEVER, also=Follows(rank_step(n), LEFT, text="So."))},
        ),
        ("Foundations", lambda n: {"foundations": [Discard(ANY_CARD, also=TakesWhen(held(n)))]}),
        ("Cells", lambda n: {"cells": Cells(1, also=TakesWhen(held(n)))}),
        ("Piles p", lambda n: {"extra_piles": Piles(1, UP, also=GivesWhen(held(n)))}),
        ("Deal", lambda n: {"deal_policy": (Rows(1) + Rows(n)).saying("So.")}),
        ("Stock", lambda n: {"stock": Draw(Deal("t", n).saying("So."))}),
        ("Drawing", lambda n: {"draw_when": held(n)}),
        ("After a move", lambda n: {"after_move": Deal("t", n, where=is_empty()).saying("So.")}),
        ("Winning", lambda n: {"win": held(n)}),
    ],
)
def test_a_diff_sees_through_words_that_are_the_same(topic, rules):
    (found,) = differences(made(**rules(1)), made(**rules(2)))
    assert (found.topic, found.first) == (topic, found.second)
    assert found.note.startswith("The words are the same, but the rules differ")
    assert differences(made(**rules(1)), made(**rules(1))) == []


def held(count):
    return holds("t1", cards=count).saying("it is so")
