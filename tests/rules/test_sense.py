"""A combination that makes no sense is refused when it is made, with the reason."""

import pytest
from miniatures import game

from patience_core import (
    ANY_CARD,
    BASE,
    CHOSEN,
    DOWN,
    KING,
    LEFT,
    NEVER,
    NO_CARD,
    SAME_RANK,
    UNLIMITED,
    UP,
    Cells,
    CloseUp,
    Deal,
    Deck,
    Discard,
    Draw,
    Follows,
    Foundation,
    Foundations,
    Gather,
    GivesWhen,
    Height,
    Hole,
    OneWay,
    Pairs,
    Piles,
    Pull,
    Redeal,
    Replaces,
    Reserve,
    Rotate,
    Rows,
    Shuffle,
    Spread,
    Tableau,
    TakesFrom,
    TakesWhen,
    ToWaste,
    TurnAndPlace,
    TurnsUpWhen,
    VariantError,
    WholeSuits,
    holds,
    is_empty,
    only,
    runs,
)

BARE = is_empty("t1")


def columns(*also, build=DOWN, empty=ANY_CARD, **rules):
    return game(Tableau(3, build, empty=empty, also=also), **rules)


def drawing(*effects, **rules):
    return game(stock=Draw(effects), **rules)


def following(*effects):
    return game(stock=ToWaste(), reserve=Reserve(), after_move=effects)


REFUSALS = {
    # Clauses.
    "`also` takes clauses": lambda: columns(DOWN),
    "`only` must be": lambda: TakesFrom("t", only="gaps"),
    "Height needs `most`": Height,
    "Height.most must be": lambda: Height(most=1, least=2),
    "TakesFrom needs the name": TakesFrom,
    "Follows needs the name": lambda: Follows(UP, []),
    "Follows.card must be": lambda: Follows(UP, LEFT, card="last"),
    "two TakesFrom clauses": lambda: columns(TakesFrom("t1"), TakesFrom("t2")),
    "takes no card while it is empty": lambda: columns(
        TakesFrom("t1", only="spaces"), empty=NO_CARD
    ),
    "takes no card on another": lambda: columns(Replaces(), build=NEVER),
    "a reserve takes, but it takes no card": lambda: game(reserve=Reserve(also=TakesWhen(BARE))),
    "GivesWhen limits what leaves a foundation": lambda: game(
        foundations=Foundations(also=GivesWhen(BARE))
    ),
    "Height limits what leaves": lambda: game(foundations=Foundations(also=Height(least=1))),
    "two or more ways": lambda: OneWay([UP]),
    "OneWay leaves nothing to settle": lambda: columns(OneWay()),
    "Pairs.also takes only": lambda: game(foundations=Pairs(SAME_RANK, also=Height(most=2))),
    "a card on a foundation cannot be replaced": lambda: game(
        foundations=Hole(UP, also=Replaces())
    ),
    "Give foundations=Discard": lambda: columns(Replaces()),
    "which hides no card": lambda: game(cells=Cells(1, also=TurnsUpWhen(BARE))),
    "only on how many cards": lambda: columns(TurnsUpWhen(holds("t1", link=UP))),
    # Names and conditions.
    "names the pile 'waste', which is not there": lambda: columns(TakesFrom("waste")),
    "names the pile 't4', which is not there": lambda: game(win=is_empty("t4")),
    "3 does not name a pile": lambda: is_empty(3),
    "where no pile is in question": lambda: game(win=is_empty(LEFT)),
    "no foundation's base is DEALT or CHOSEN": lambda: columns(Follows(DOWN, BASE)),
    "the player cannot see": lambda: columns(Follows(UP, "stock"), stock=ToWaste()),
    "is not a condition": lambda: TakesWhen(lambda position: True),
    "the greatest number of cards": lambda: holds("t", least=3, most=2),
    # Piles.
    "cards move one at a time": lambda: runs(NEVER, whole=True),
    "Lift.most must be": lambda: runs(DOWN, most=1),
    "Tableau.across must be": lambda: Tableau(3, DOWN, across=4),
    "either in a grid": lambda: Tableau(3, DOWN, across=2, overlap=[[1], [0, 2]]),
    "`fan` must be": lambda: Tableau(3, DOWN, fan="up"),
    "Piles is for extra_piles": lambda: game(Piles(3, DOWN)),
    "no other kind of pile uses": lambda: game(extra_piles=[Piles(1, UP), Piles(1, DOWN)]),
    "must go on a column, not r1": lambda: game(stock=TurnAndPlace("r1"), reserve=Reserve()),
    # Foundations and goals.
    "a list of foundations cannot hold": lambda: game(foundations=[Foundations(), UP]),
    "Pairs comes first": lambda: game(foundations=[Discard(), Pairs(SAME_RANK)]),
    "starts with a king, which the deck lacks": lambda: game(
        deck=Deck(ranks=5), foundations=[Foundation(KING, UP)]
    ),
    "with a rank that the deck lacks": lambda: game(deck=Deck(without=[2])),
    "no whole set can be made": lambda: game(deck=Deck(without=[5]), foundations=WholeSuits()),
    "Strip only lower ranks": lambda: Deck(without=[KING]),
    "still to be chosen": lambda: game(
        Tableau(3, DOWN, stops_at_base=True), foundations=Foundations(CHOSEN)
    ),
    "but it has none": lambda: game(foundations=[]),
    "they have room for 13": lambda: game(foundations=[Foundation(1, UP)]),
    "the win needs 53 cards, and the deck has 52": lambda: game(win=holds("f", cards=53)),
    "no card in the deck to pull for t1": lambda: game(
        deal_policy=Pull("t1", "t1", cards=only("AS")) + Spread()
    ),
    # Draws and effects.
    "no stock to draw from": lambda: game(draw_when=BARE),
    "a draw needs at least one effect": lambda: Draw([]),
    "a redeal needs at least one effect": lambda: Redeal([]),
    "is not an effect": lambda: Draw([Rows(1)]),
    "a Draw alone has no redeals": lambda: game(stock=Draw(Gather(), redeal=True)),
    "a stock policy with no redeals": lambda: Redeal(Gather(), after=ToWaste(redeals=1)),
    "only a redeal may shuffle": lambda: drawing(Shuffle(), Deal()),
    "the redeals must be counted": lambda: game(stock=ToWaste(redeals=UNLIMITED, shuffles=True)),
    "shuffles for a redeal, but allows none": lambda: ToWaste(shuffles=True),
    "could never be turned over": lambda: game(
        stock=ToWaste(redeals=1), draw_when=is_empty("waste")
    ),
    "the deal leaves 49 cards in the stock": lambda: game(stock=Redeal(Rotate())),
    "the redeal leaves 43 cards in the stock": lambda: game(
        stock=Redeal([Gather(), Deal("t", 3)]), deal_policy=Spread()
    ),
    "onto its own source": lambda: drawing(Deal("t", source="t1")),
    "a pile that cannot hold any": lambda: drawing(Deal("c1", face_down=True), cells=Cells(1)),
    "cannot collect the stock": lambda: drawing(Gather("stock")),
    "Gather would take cards from a foundation": lambda: drawing(Gather("f")),
    "Deal would take cards from a foundation": lambda: drawing(Deal(source="f1")),
    "not for the stock": lambda: drawing(Rotate("stock")),
    "CloseUp names a pile twice": lambda: drawing(CloseUp(["t", "t1"])),
    "piles of unlike kinds": lambda: drawing(CloseUp(["t", "c"]), cells=Cells(1)),
    "Rotate cannot follow every move": lambda: following(Rotate()),
    "needs a `where`": lambda: following(Deal()),
    "for ever": lambda: following(
        Deal("t1", source="r1", where=is_empty()), Deal("r1", source="t1", where=is_empty())
    ),
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_rules_that_make_no_sense_are_refused_with_the_reason(reason):
    with pytest.raises(VariantError) as refusal:
        REFUSALS[reason]()
    assert reason in str(refusal.value)
