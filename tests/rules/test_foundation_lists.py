"""Foundations that differ, whose base is chosen, or that skip ranks."""

from miniatures import game, lay, moves, shown

from patience_core import (
    CHOSEN,
    DOWN,
    KING,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Deck,
    Discard,
    Foundation,
    Foundations,
    Tableau,
    only,
    rank_step,
)

STILL = Tableau(3, NEVER, empty=NO_CARD)
STEPS = [Foundation(step, rank_step(step, wrap=KING)) for step in (1, 2, 3, 4)]
COUNTING = game(STILL, foundations=STEPS)


def test_each_foundation_has_its_own_first_card_and_build():
    position = lay(COUNTING, f1="AC", f3="3C 6C 9C QC", t1="2D", t2="4H", t3="5S")
    assert moves(position) == "t1-f1 t1-f2 t1-f3 t2-f4"
    assert shown(position.play("t1-f3"))["f3"] == "3C 6C 9C QC 2D"


def test_a_bare_f_means_the_first_foundation_that_takes_the_card():
    position = lay(COUNTING, t1="3D")
    assert position.play("t1-f") == position.play("t1-f3")


def test_a_refusal_says_what_the_named_foundation_needs():
    position = lay(COUNTING, f2="2C", t1="5D")
    assert position.why_not("t1-f1") == "5D cannot start f1. It starts with an ace."
    assert position.why_not("t1-f2") == (
        "5D cannot go on f2. That foundation builds up 2 ranks at a time (wrapping round) in any "
        "suit; f2 needs 4C, 4D, 4H or 4S."
    )


def test_a_foundation_takes_no_more_than_its_height():
    variant = game(STILL, foundations=[Foundation("AC", UP, height=2), Discard(only(KING))])
    position = lay(variant, f1="AC", t1="3D 2D", t2="KH").play("t1-f1")
    assert moves(position) == "t2-f2"
    assert position.why_not("t1-f1") == "f1 is full. It takes no more."
    assert variant.rules()["Foundations"] == (
        "2 foundations. f1: Built up in any suit from AC, a card at a time, to 2 cards. "
        "f2: It holds the discards. You may move only a king there. No card comes back from any."
    )


def test_sets_of_foundations_go_their_own_ways():
    both_ends = [Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)]
    variant = game(STILL, deck=Deck(copies=2), foundations=both_ends)
    position = lay(variant, f5="KC", t1="QC", t2="AD", t3="KD")
    assert moves(position) == "t1-f5 t2-f2 t3-f6"
    assert position.why_not("t1-f6") == "QC cannot start f6. It starts with KD."


def test_a_card_comes_back_only_from_a_foundation_that_allows_it():
    variant = game(foundations=[Foundation(1, UP, take_back=True), Foundation(1, UP, height=39)])
    assert moves(lay(variant, f1="AC 2C", f2="AD 2D", t1="KS", t2="KH")).split()[-1] == "f1-t3"
    assert lay(variant, f2="AD").why_not("f2-t1") == "a card never comes back from a foundation."


def test_the_first_card_played_home_sets_the_base_rank():
    variant = game(STILL, foundations=Foundations(CHOSEN, UP_WRAPPING & SAME_SUIT))
    position = lay(variant, t1="AC KC", t2="KD", t3="5H")
    assert moves(position) == "t1-f t2-f t3-f"
    assert moves(position.play("t1-f")) == "t1-f t2-f"
    assert position.play("t3-f").why_not("t1-f").endswith("they need 5C, 5D, 6H or 5S.")
    assert "from the rank of the first card played to one" in variant.rules()["Foundations"]


def test_foundations_skip_the_ranks_that_a_deck_is_stripped_of():
    deck, build = Deck(without=range(2, 7)), rank_step(1, without=range(2, 7)) & SAME_SUIT
    variant = game(STILL, deck=deck, foundations=Foundations(build=build))
    assert {card.rank for card in deck.cards} == {1, 7, 8, 9, 10, 11, 12, 13}
    assert moves(lay(variant, f1="AC", t1="7C", t2="8C", t3="7D")) == "t1-f"
    assert variant.rules()["Cards"].endswith("with no two, three, four, five or six.")


def test_a_plain_discard_takes_no_card_by_hand():
    position = lay(game(STILL, foundations=Discard()), t1="AC")
    assert position.why_not("t1-f") == "AC cannot be discarded. No card is moved there by hand."
