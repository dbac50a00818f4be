"""Odd combinations of rules, in which the engine has to take care to do as the referee does."""

from patience_core import (
    NEVER,
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    ClosesWhen,
    CloseUp,
    Deck,
    Discard,
    Foundations,
    Pairs,
    Replaces,
    Spread,
    Tableau,
    ToWaste,
    Variant,
    Verdict,
    holds,
    only,
    solve,
)


def verdict_of(position):
    verdict = solve(position, engine="reference").verdict
    assert solve(position, engine="compiled").verdict is verdict
    return verdict


def replacing(**changes):
    rules = {
        "deck": Deck(2, "HS"),
        "tableau": Tableau(3, SAME_SUIT, also=Replaces()),
        "foundations": Discard(),
        "deal_policy": Spread(),
        "win": holds("f", cards=2),
    }
    return Variant("replacing", **rules | changes)


def test_a_game_that_closes_up_after_every_move_is_compiled():
    position = replacing(after_move=CloseUp()).parse_position("t1: AH\nt2: AS 2H\nt3: 2S")
    assert verdict_of(position) is Verdict.WINNABLE


def test_the_card_under_a_replaced_one_stays_face_down():
    # A condition sees no card of a pile that has one face down, so this can never be met.
    all_shown = holds("t1", cards=2, last=only("2H"))
    game = replacing(
        win=all_shown, tableau=Tableau(3, UP & SAME_SUIT, empty=NO_CARD, also=Replaces())
    )
    position = game.parse_position("t1: <AS> AH\nt2: 2H\nt3: 2S")
    assert position.play("t2-t1").faces("t1") == (False, True)
    assert verdict_of(position) is Verdict.UNWINNABLE


def test_a_card_pairs_with_the_open_card_of_the_stock():
    game = Variant(
        "open",
        deck=Deck(2, "HS"),
        tableau=Tableau(1, NEVER),
        foundations=Pairs(SAME_RANK),
        stock=ToWaste(top_plays=True),
        deal_policy=Spread(1),
    )
    position = game.parse_position("t1: AH\nstock: AS 2H 2S")
    assert sorted(map(str, position.legal_moves())) == ["draw", "stock-t1", "t1-stock"]


def test_a_foundation_that_is_closed_takes_no_more():
    game = Variant(
        "closing",
        deck=Deck(2, "S"),
        tableau=Tableau(1, NEVER),
        foundations=Foundations(also=ClosesWhen(holds(cards=1))),
        deal_policy=Spread(),
    )
    position = game.parse_position("t1: 2S AS").play("t1-f")
    assert position.why_not("t1-f")
    assert verdict_of(position) is Verdict.UNWINNABLE
