"""A position that play can reach is never taken for an impossible one."""

import pytest

import patience_core as pc


def chosen_base(*also):
    return pc.Variant(
        "g",
        deck=pc.Deck(2, "HS"),
        tableau=pc.Tableau(2, pc.NEVER),
        foundations=pc.Foundations(pc.CHOSEN, pc.UP_WRAPPING & pc.SAME_SUIT, also=also),
        deal_policy=pc.Spread(),
    )


@pytest.mark.parametrize("card", ["first", "top", "any"])
def test_the_card_that_set_the_base_is_not_held_to_a_rule_about_the_base(card):
    game = chosen_base(pc.Follows(pc.ALTERNATE_COLOUR, pc.BASE, card=card, otherwise=pc.ANY_CARD))
    position = game.parse_position("t1: AH 2H\nt2: AS 2S").play("t1-f")
    assert game.parse_position(str(position)) == position
    assert pc.solve(position).verdict == pc.solve(position, engine="reference").verdict


def test_foundations_that_start_from_two_ranks_are_still_refused():
    with pytest.raises(pc.PositionError, match="out of order"):
        chosen_base().parse_position("t1: AH\nt2: 2S\nf1: 2H\nf2: AS")
