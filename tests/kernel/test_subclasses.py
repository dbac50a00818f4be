"""A plugin's subclass decides what is legal, whether it forbids more than its parent or less."""

import random

import pytest
from miniatures import game, lay, moves, shown

import patience_core as pc
from patience_core import DOWN, NEVER, NO_CARD, SAME_RANK, IllegalMoveError, Tableau
from patience_core.gym import PatienceEnv
from patience_core.testing._exploring import every_move

PAIRS = pc.Pairs(SAME_RANK)


def refusing(parent, method, *, when=lambda *_: True, parent_first=False):
    def refuse(self, position, pile, what):
        own = "house rule." if when(position, pile, what) else None
        inherited = getattr(parent, method)(self, position, pile, what)
        return (inherited or own) if parent_first else (own or inherited)

    return type(f"Strict{parent.__name__}", (parent,), {method: refuse, "prefix": parent.prefix})


def allowing(parent, *methods):
    return type(f"Lax{parent.__name__}", (parent,), dict.fromkeys(methods, lambda *_: None))


class Tray(pc.PileKind):
    prefix, piles = "p", 1


@pytest.mark.parametrize("parent_first", [False, True])
@pytest.mark.parametrize(
    ("parent", "pile", "rules"),
    [
        (Tableau, "t2", lambda kind: {"tableau": kind(3, NEVER, empty=NO_CARD)}),
        (pc.Cells, "c1", lambda kind: {"cells": kind(1)}),
        (pc.Reserve, "r1", lambda kind: {"reserve": kind(1)}),
        (Tray, "p1", lambda kind: {"extra_piles": [kind()]}),
    ],
)
def test_a_piles_own_refusal_holds_against_a_pair(parent, pile, rules, parent_first):
    def red(position, pile, cards):
        return cards[0].is_red

    variant = game(
        foundations=PAIRS,
        **rules(refusing(parent, "refuse_drop", when=red, parent_first=parent_first)),
    )
    position = lay(variant, t1="5H", t3="5C", **{pile: "5S"})
    assert position.why_not(f"t1-{pile}") == "house rule."
    assert f"t1-{pile}" not in moves(position)
    with pytest.raises(IllegalMoveError, match="house rule"):
        position.play(f"t1-{pile}")
    assert f"t3-{pile}" in moves(position)
    assert shown(position.play(f"t3-{pile}"))["f1"] == "5C 5S"


@pytest.mark.parametrize("parent_first", [False, True])
def test_a_tableaus_own_refusal_to_lift_holds_against_a_whole_set(parent_first):
    def deep_red(position, pile, count):
        return count > 1 and position[pile][-count].is_red

    kind = refusing(Tableau, "refuse_lift", when=deep_red, parent_first=parent_first)
    variant = game(kind(3, NEVER, empty=NO_CARD), foundations=pc.WholeSuits(), deck=pc.Deck(3))
    position = lay(variant, t1="3H 2H AH", t2="3S 2S AS")
    assert position.why_not("t1-fx3") == "house rule."
    assert moves(position) == "t2-fx3"


def test_a_tableaus_own_idea_of_covering_holds_with_no_overlap():
    class LeftFirst(Tableau):
        def refuse_covered(self, position, pile):
            return "t1 first." if pile == "t2" and position["t1"] else None

    assert moves(lay(game(LeftFirst(2, DOWN)), t1="AH", t2="AS")) == "t1-f"


class Heaps(pc.Foundations):
    """Any run of cards goes on the first foundation, while the last column has a card."""

    def place(self, position, cards):
        return 0 if position.columns[-1] else None


class Gate(pc.Hole):
    def place(self, position, cards):
        return 0 if len(cards) == 1 and not position["t1"] else super().place(position, cards)


@pytest.mark.parametrize(
    ("rules", "piles", "move"),
    [
        ({"tableau": allowing(Tableau, "refuse_drop")(3, DOWN)}, {"t2": "2C"}, "t1-t2"),
        ({"tableau": allowing(Tableau, "refuse_drop")(3, DOWN, empty=NO_CARD)}, {}, "t1-t2"),
        ({"tableau": allowing(Tableau, "refuse_lift")(3, DOWN)}, {}, "t1-t2x2"),
        ({"cells": allowing(pc.Cells, "refuse_drop")(1)}, {"c1": "2C"}, "t1-c1"),
        ({"cells": allowing(pc.Cells, "refuse_lift")(1)}, {"c1": "2C 7D"}, "c1-t2x2"),
        ({"reserve": allowing(pc.Reserve, "refuse_drop")(1)}, {}, "t1-r1"),
        ({"reserve": allowing(pc.Reserve, "refuse_lift")(1)}, {"r1": "2C 7D"}, "r1-t2x2"),
        ({"foundations": Heaps()}, {"t3": "2C"}, "t1-f"),
        ({"foundations": Heaps()}, {"t3": "2C"}, "t1-fx2"),
        ({"foundations": Gate(DOWN)}, {"t1": "", "t2": "KC", "f1": "3C"}, "t2-f"),
        ({"foundations": allowing(pc.Foundations, "refuse_lift")()}, {"f1": "AC"}, "f1-t2"),
        ({"foundations": allowing(pc.Foundations, "refuse_lift")()}, {"f1": "AC 2C"}, "f1-t2x2"),
        (
            {"tableau": allowing(Tableau, "refuse_drop")(3, DOWN), "stock": pc.TurnAndPlace("t3")},
            {"waste": "KC"},
            "w-t1",
        ),
    ],
)
def test_what_a_subclass_allows_beyond_its_parent_is_listed(rules, piles, move):
    variant = game(**rules)
    assert move in moves(lay(variant, **{"t1": "5H 9S", **piles})).split()
    actions, rng, position = set(PatienceEnv(variant).moves), random.Random(0), variant.deal(1)
    for _ in range(5):
        allowed = {move for move in every_move(position) if position.why_not(move) is None}
        assert allowed <= set(position.legal_moves()) <= actions
        if allowed:
            position = position.play(rng.choice(position.legal_moves()))


class Anything(pc.Fit):
    def __call__(self, card, onto):
        return True


class Called(pc.CardSet):
    def __call__(self, card):
        return True


class Containing(pc.CardSet):
    def __contains__(self, card):
        return True


@pytest.mark.parametrize("spaces", [Called(0, "any"), Containing(0, "any")])
def test_a_predicates_subclass_is_what_it_answers(spaces):
    fit = Anything(NEVER.table, "anyhow")
    for build, empty in ((fit, spaces), (fit & pc.ALWAYS, spaces | NO_CARD), (~~fit, ~~spaces)):
        position = lay(game(Tableau(3, build, empty=empty)), t1="5H", t2="9S")
        assert moves(position) == "t1-t2 t1-t3 t2-t1 t2-t3"
