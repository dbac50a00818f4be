"""Clauses: the limits that any kind of pile takes in its `also`."""

import pytest
from miniatures import game, lay, moves, shown

from patience_core import (
    ANY_CARD,
    AROUND,
    BASE,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    IN_LINE,
    KING,
    LEFT,
    NEVER,
    NO_CARD,
    ONE_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    ClosesWhen,
    DealOnto,
    Discard,
    Either,
    Fit,
    Follows,
    Foundation,
    Foundations,
    GivesWhen,
    Height,
    OneWay,
    Onto,
    Pairs,
    Piles,
    Replaces,
    Reserve,
    Spread,
    Tableau,
    TakesFrom,
    TakesSingly,
    TakesWhen,
    ToWaste,
    TurnsUpWhen,
    Unless,
    VariantError,
    holds,
    is_empty,
    near,
    only,
    runs,
)

RUNS = runs(DOWN)


def columns(*also, piles=3, build=DOWN, lift=RUNS, across=None, empty=ANY_CARD, **rules):
    return game(Tableau(piles, build, lift, empty, across=across, also=also), **rules)


def test_a_pile_takes_no_more_than_its_greatest_height():
    position = lay(
        columns(Height(most=3), stock=ToWaste()), t1="KC 9C 8C", t2="KD TD", t3="KH QH TH"
    )
    assert position.why_not("t1-t2x2") == (
        "t2 has room for only 1 more card. A column holds at most 3 cards."
    )
    assert position.why_not("t1-t3x2") == "t3 is full. A column holds at most 3 cards."
    assert moves(lay(position.variant, t1="KC 9C", t2="KD TD", t3="KH QH TH")) == "t1-t2"


def test_a_draw_may_pass_the_greatest_height():
    position = lay(columns(Height(most=1), stock=DealOnto("t1")), t1="KC", stock="5D")
    assert shown(position.play("draw")) == {"t1": "KC 5D"}


def test_a_pile_keeps_its_least_height():
    position = lay(columns(Height(least=1)), t1="9C 8C", t2="TD", t3="9H")
    assert moves(position) == "t1-t3"
    assert position.why_not("t3-t2") == "t3 cannot spare it. A column keeps at least 1 card."


@pytest.mark.parametrize(
    ("scope", "legal"),
    [(None, "w-t2 w-t3"), ("spaces", "t1-t2 w-t2 w-t3"), ("building", "t1-t3 t2-t3 w-t2 w-t3")],
)
def test_a_pile_takes_cards_only_from_the_piles_that_it_names(scope, legal):
    variant = columns(TakesFrom("waste", only=scope), stock=ToWaste())
    assert moves(lay(variant, t1="KC 8C", t2="KD 9D", waste="8H")) == legal


def test_a_card_from_the_wrong_pile_is_told_where_cards_come_from():
    position = lay(
        columns(TakesFrom("waste", "r1"), stock=ToWaste(), reserve=Reserve()), t1="8C", t2="9D"
    )
    assert position.why_not("t1-t2") == (
        "t2 does not take 8C from t1. A column takes cards only from the waste or r1."
    )


def test_a_cell_takes_cards_only_from_the_piles_that_it_names():
    variant = game(cells=Cells(1, also=TakesFrom("waste")), stock=ToWaste())
    assert moves(lay(variant, t1="5C", t2="5D", t3="5H", waste="9S")) == "w-c1"
    assert variant.rules()["Cells"].endswith("A cell takes cards only from the waste.")


def test_a_foundation_takes_cards_only_from_the_piles_that_it_names():
    variant = game(foundations=Foundations(also=TakesFrom("t1")))
    assert moves(lay(variant, t1="AC", t2="AD", t3="KH")) == "t1-f"


def test_a_limit_is_waived_only_while_its_condition_holds():
    clause = Unless(is_empty("r1"), TakesFrom("r1", only="spaces"))
    variant = columns(clause, reserve=Reserve(), lift=ONE_CARD)
    limited = lay(variant, t1="KC 8C", t2="KD 9D", r1="5H")
    assert moves(limited) == "t1-t2 r1-t3"
    assert limited.why_not("t1-t3").endswith(
        "An empty column takes cards only from r1. That is waived when r1 is empty."
    )
    assert moves(lay(variant, t1="KC 8C", t2="KD 9D")) == "t1-t2 t1-t3 t2-t3"


def test_waiving_one_limit_leaves_the_others():
    waived = Unless(is_empty("t3"), TakesFrom("t2"))
    for clauses in ([waived, TakesSingly()], [TakesSingly(), waived]):
        assert moves(lay(columns(*clauses), t1="KC 9C 8C", t2="KD TD")) == "t1-t3 t2-t3"


def test_only_a_limit_on_what_a_pile_takes_can_be_waived():
    with pytest.raises(VariantError, match="Unless waives TakesFrom"):
        Unless(is_empty("t1"), Height(most=3))


def test_a_gated_pile_takes_cards_only_while_its_condition_holds():
    variant = columns(TakesWhen(is_empty("stock")), stock=ToWaste())
    position = lay(variant, t1="8C", t2="9D", t3="KH", stock="KS")
    assert position.why_not("t1-t2") == (
        "8C cannot go on t2 now: the stock has 1 card. "
        "A column takes cards only when the stock is empty."
    )
    assert moves(position.play("draw")) == "t1-t2"


def test_cards_leave_a_gated_pile_only_while_its_condition_holds():
    variant = game(reserve=Reserve(also=GivesWhen(is_empty("t1"))))
    position = lay(variant, t1="AC", t2="9D", t3="KH", r1="AD")
    assert position.why_not("r1-f") == "t1 has 1 card. Cards leave r1 only when t1 is empty."
    assert "r1-f" in moves(position.play("t1-f"))


def test_a_card_waits_to_turn_up_until_its_condition_holds():
    variant = columns(TurnsUpWhen(is_empty("stock")), stock=ToWaste())
    position = lay(variant, t1="<9C> AC", t2="8D", t3="KH", stock="KS").play("t1-f")
    assert position.why_not("t2-t1") == "the open card of t1 is face down."
    assert moves(position) == "draw"
    assert moves(position.play("draw")) == "t2-t1"


def test_a_draw_waits_on_a_condition():
    variant = game(stock=ToWaste(), draw_when=is_empty("waste"))
    position = lay(variant, stock="AC 5D").play("draw")
    assert position.why_not("draw") == (
        "the waste has 1 card. A draw is allowed only when the waste is empty."
    )
    assert moves(position.play("w-f")) == "draw"


def test_a_finished_pile_is_face_down_and_out_of_play():
    pair = ClosesWhen(holds(cards=2, link=SAME_RANK))
    position = lay(columns(pair, build=SAME_RANK), t1="5C", t2="5D", t3="5H").play("t1-t2")
    assert shown(position)["t2"] == "<5D> <5C>"
    assert moves(position) == "t3-t1"
    assert position.why_not("t3-t2") == "t2 is finished, and out of play."


GAPS = columns(
    Follows(UP & SAME_SUIT, LEFT, edge=only(2)), piles=6, build=NEVER, lift=ONE_CARD, across=3
)


def test_a_gap_takes_the_card_that_follows_its_neighbour():
    position = lay(GAPS, t1="5C", t3="6D", t4="6C", t5="9H", t6="2S")
    assert moves(position) == "t4-t2"
    assert position.why_not("t3-t2") == (
        "6D cannot go on t2 now. A column takes only a card that goes up by suit on the top card "
        "of the pile to its left. Where there is no such pile, it takes a two."
    )


def test_a_gap_at_the_start_of_a_row_does_not_look_at_the_row_before():
    assert moves(lay(GAPS, t1="KC", t2="2D", t3="5C", t5="6C", t6="KD")) == "t2-t4"


def test_a_gap_after_a_gap_takes_what_the_rule_says_otherwise():
    layout = {"t1": "KC", "t4": "2C", "t5": "QD", "t6": "9S"}
    assert moves(lay(GAPS, **layout)) == ""
    queens = Follows(UP & SAME_SUIT, LEFT, otherwise=only(QUEEN))
    assert moves(lay(columns(queens, piles=6, build=NEVER, across=3), **layout)) == "t5-t3"


def test_a_space_takes_the_rank_below_the_base():
    variant = columns(
        Follows(DOWN_WRAPPING, BASE, card="first", only="spaces"),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        deal_policy=Onto("f") + Spread(),
    )
    assert moves(lay(variant, f1="AC 2C", t1="5D KH", t2="5S QH")) == "t1-t3 t2-t1"
    assert moves(lay(variant, f1="KC", t1="5D 9H", t2="5S QH")) == "t2-t3"


def test_a_card_is_discarded_only_while_a_higher_one_of_its_suit_shows():
    lower = Fit.of(lambda card, onto: card.rank < onto.rank, "lower") & SAME_SUIT
    variant = columns(build=NEVER, foundations=Discard(ANY_CARD, also=Follows(lower, "t")))
    position = lay(variant, t1="5C", t2="KD 9C", t3="2D")
    assert moves(position) == "t1-f"
    assert position.why_not("t3-f") == (
        "2D cannot be discarded. A foundation takes only a card that goes lower by suit on the "
        "top card of one of the columns."
    )


@pytest.mark.parametrize(
    ("card", "legal"), [("top", "t3-f2"), ("first", "t1-f2"), ("any", "t1-f2 t2-f2 t3-f2")]
)
def test_a_foundation_follows_a_card_of_another(card, legal):
    second = Foundation(ANY_CARD, SAME_SUIT, height=39, also=Follows(SAME_RANK, "f1", card=card))
    variant = game(foundations=[Foundation("5C", SAME_SUIT), second])
    assert moves(lay(variant, f1="5C 9C KC", t1="5D", t2="9D", t3="KD")) == legal


def test_only_neighbours_in_a_grid_pair():
    pairs = Pairs(SAME_RANK, also=TakesFrom(AROUND))
    variant = columns(piles=6, build=NEVER, empty=NO_CARD, across=3, foundations=pairs)
    position = lay(variant, t1="5C", t2="7C", t3="9C", t4="9D", t5="5D", t6="KD")
    assert moves(position) == "t1-t5 t5-t1"
    assert position.why_not("t3-t4") == (
        "t4 does not take 9C from t3. "
        "A column takes cards only from a pile next to it, straight or diagonally."
    )
    assert shown(position.play("t1-t5"))["f1"] == "5C 5D"


def test_a_card_replaces_one_at_the_named_distance_which_is_discarded():
    variant = columns(
        TakesFrom(near(2)),
        Replaces(),
        piles=4,
        build=SAME_SUIT,
        empty=NO_CARD,
        foundations=Discard(),
    )
    position = lay(variant, t1="2C", t2="3C", t3="4C", t4="5D")
    assert moves(position) == "t3-t1"
    assert shown(position.play("t3-t1")) == {"t1": "4C", "t2": "3C", "t4": "5D", "f1": "2C"}


@pytest.mark.parametrize(("together", "legal"), [(True, "t2-f"), (False, "t2-f t3-f")])
def test_the_first_build_settles_the_direction(together, legal):
    either = (UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT
    variant = columns(
        build=NEVER,
        empty=NO_CARD,
        foundations=Foundations(7, either, also=OneWay(together=together)),
    )
    position = lay(variant, f1="7C", f2="7D", t1="7C 8C", t2="8D", t3="6D")
    assert moves(position) == "t1-f t2-f t3-f"
    assert moves(position.play("t1-f")) == legal  # 7C does not go back down on 8C.


def test_a_group_is_no_longer_than_its_limit():
    position = lay(columns(lift=runs(DOWN, most=2)), t1="9C 8C 7C", t2="TD", t3="9H")
    assert moves(position) == "t1-t3x2 t3-t2"
    assert position.why_not("t1-t2x3").endswith("At most 2 cards move together.")


def test_only_the_open_card_or_the_whole_pile_moves():
    position = lay(
        columns(lift=runs(DOWN, whole=True), piles=4),
        t1="9C 8C 7C",
        t2="KD TD",
        t3="KH 9H",
        t4="KS 8S",
    )
    assert moves(position) == "t1-t4 t1-t2x3 t3-t2 t4-t3"
    assert position.why_not("t1-t3x2") == (
        "those 2 cards do not move together. The open card moves alone, or the whole pile moves "
        "as a unit, if it is built down in any suit."
    )


def test_each_group_of_piles_builds_by_its_own_rules():
    variant = game(extra_piles=Piles(2, UP & SAME_SUIT, empty=only(KING), prefix="up"))
    position = lay(variant, t1="6C", t2="KD", t3="6H", up1="5C")
    assert moves(position) == "t1-up1 t2-up2 up1-t1 up1-t3"
    assert position.why_not("t3-up1") == "6H cannot go on 5C. Piles build up by suit; 6H needs 5H."
    assert variant.rules()["Piles up"] == (
        "2 piles. Piles build up by suit. Cards move one at a time. "
        "An empty pile takes only a king."
    )


@pytest.mark.parametrize(
    ("clause", "topics", "words"),
    [
        (
            Height(most=3, least=1),
            "Columns",
            "A column holds at most 3 cards and keeps at least 1 card.",
        ),
        (GivesWhen(is_empty("t1")), "Columns", "Cards leave a column only when t1 is empty."),
        (
            TurnsUpWhen(is_empty(LEFT)),
            "Columns",
            "turns up only when the pile to its left is empty.",
        ),
        (ClosesWhen(holds(cards=30)), "Columns", "out of play, when the pile holds 30 cards."),
        (TakesFrom("t1"), "Building Spaces", "A column takes cards only from t1."),
        (TakesFrom("t1", only="spaces"), "Spaces", "An empty column takes cards only from t1."),
        (
            TakesWhen(is_empty("f"), only="building"),
            "Building",
            "A column that has a card takes cards only when the foundations are empty.",
        ),
        (Follows(UP, "f1", only="spaces"), "Spaces", "goes up in any suit on the top card of f1."),
        (OneWay([UP, DOWN]), "Building", "settles whether a column goes up or down."),
        (Replaces(), "Building", "is discarded, and the other takes its place."),
    ],
)
def test_a_clause_is_told_under_the_topics_that_it_bears_on(clause, topics, words):
    rules = columns(clause, build=UP | DOWN, foundations=Discard(), stock=ToWaste()).rules()
    assert [topic for topic, text in rules.items() if text.endswith(words)] == topics.split()


def test_any_one_of_several_ways_lets_a_card_in():
    ways = [Follows(UP, LEFT), [Follows(DOWN, near(1)), TakesFrom("t4")]]
    variant = game(Tableau(5, NEVER, also=Either(ways, text="A gap wants a neighbour.")))
    layout = {"t1": "5C", "t3": "9D"}
    assert moves(lay(variant, **layout, t4="8H", t5="6S")) == "t4-t2 t5-t2"
    refusing = lay(variant, **layout, t4="2H", t5="8S")
    assert moves(refusing) == ""
    assert refusing.why_not("t5-t2").endswith("A gap wants a neighbour.")


def test_there_must_be_two_ways_and_each_must_limit_what_a_pile_takes():
    with pytest.raises(VariantError, match="two or more ways"):
        Either([TakesFrom("t1")])
    with pytest.raises(VariantError, match="Either chooses among"):
        Either([TakesFrom("t1"), Height(most=3)])


def test_piles_are_in_line_across_and_down_but_not_diagonally():
    grid = Tableau(9, NEVER, empty=NO_CARD, across=3)
    variant = game(grid, foundations=Pairs(SAME_RANK, also=TakesFrom(IN_LINE)))
    assert moves(lay(variant, t1="5C", t3="5D", t5="5H", t7="5S")) == "t1-t3 t1-t7 t3-t1 t7-t1"
