"""Text, saves and views hold what the later concepts add to a position."""

import pickle
import random
import re

import attrs
import pytest
from laying_out import cards, laid, played

import patience_core as pc
import patience_variants
from patience_core import Game, PositionError, get_variant
from patience_core._kernel.importing import imported
from patience_core._model.shuffling import shuffled
from patience_core.gym import PatienceEnv

GAMES = [getattr(patience_variants, name) for name in patience_variants.__all__]
LUCIE, MONTANA = get_variant("la-belle-lucie"), get_variant("montana")


@pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.name)
def test_a_game_survives_text_saves_and_pickling(variant, tmp_path):
    game, rng = Game(variant, 3), random.Random(3)
    while len(game.history) < 30 and (moves := game.position.legal_moves()):
        game.play(rng.choice(moves))
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.history, loaded.positions) == (game.history, game.positions)
    assert variant.parse_position(str(game.position)) == game.position
    assert pickle.loads(pickle.dumps(game.position)) == game.position


def test_a_face_up_card_under_a_face_down_one_is_seen():
    start = get_variant("stonewall").deal(1)
    assert re.fullmatch(r"t1:( <..> ..){3}", str(start).splitlines()[0])
    assert [card is not None for card in start.view()["t1"]] == [False, True] * 3


def test_a_closed_pile_is_written_face_down_and_read_either_way():
    rows = [" ".join(rank + suit for suit in "CDHS") for rank in "A23456789TJQK"]
    rows[1:3] = "2C 2D 2H 3S", "3C 3D 3H 2S"
    position = get_variant("pileon").parse_position("\n".join([*rows, ":", ":"]))
    assert str(position).startswith("t1: <AC> <AD> <AH> <AS>\nt2: 2C 2D 2H 3S")
    assert position.variant.parse_position(str(position)) == position
    assert not position.view().unseen


def test_an_open_stock_shows_only_its_next_card():
    start = get_variant("pyramid-pysol").deal(1)
    assert start.view()["stock"] == (start["stock"][0], *[None] * 23)


def test_the_seed_follows_from_the_deal_and_decides_the_redeal():
    start = LUCIE.deal(1)
    assert start.seed == LUCIE.deal(1).seed != LUCIE.deal(2).seed
    assert start.replace(redeals=1).seed == start.transfer("t1", "t2").seed == start.seed
    assert start.play("draw").columns != attrs.evolve(start, seed=1).play("draw").columns


@pytest.mark.parametrize("variant", [LUCIE, MONTANA], ids=lambda variant: variant.name)
def test_the_seed_never_shows(variant):
    def shown(position):
        env = PatienceEnv(variant, render_mode="ansi")
        observation, _ = env.reset(options={"position": position})
        view, numbers = position.view(), {key: v.tolist() for key, v in observation.items()}
        guess = view.sample(random.Random(1))
        return view, repr(view), guess, position.export("svg"), numbers, env.render()

    start = variant.deal(1)
    assert shown(start) == shown(attrs.evolve(start, seed=1))
    assert start.seed.to_bytes(8, "little") not in pickle.dumps(start.view())


def test_a_missing_seed_is_noted_while_a_shuffle_is_to_come():
    def note(position):
        return imported(LUCIE, re.sub("seed.*", "", str(position))).note

    assert "took the seed of its shuffles as 0" in note(LUCIE.deal(1))
    assert note(played(LUCIE.deal(1), "draw draw")) is None


def grid_of(position, gap):
    cells = [cards(position, name) or gap for name in position.variant.columns]
    return "\n".join(" ".join(filter(None, cells[n : n + 13])) for n in range(0, 52, 13))


@pytest.mark.parametrize("gap", ["-", "--", "  "])
def test_a_grid_is_read_as_it_looks_with_the_aces_left_out(gap):
    start = MONTANA.deal(1)
    assert MONTANA.parse_position(grid_of(start, gap)).columns == start.columns


@pytest.mark.parametrize("deal", range(20))
@pytest.mark.parametrize("between", [" ", ", ", "  "])
def test_a_grid_that_lost_its_gaps_is_refused(deal, between):
    text = grid_of(MONTANA.deal(deal), "").replace(" ", between)
    for lost in (text, text.replace("\n", between)):
        with pytest.raises(PositionError):
            MONTANA.parse_position(lost)


def test_a_grid_that_still_has_its_aces_is_dealt():
    deck = list(map(str, shuffled(1, MONTANA.deck.cards)))
    text = "\n".join(" ".join(deck[n : n + 13]) for n in range(0, 52, 13))
    assert MONTANA.parse_position(text).piles == MONTANA.deal(1).piles


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_line_that_could_be_the_deck_or_the_table_is_refused(between):
    accordion = get_variant("accordion")
    with pytest.raises(PositionError, match=r"two ways.*'Deck:'"):
        accordion.parse_position(between.join(map(str, accordion.deck.cards)))


def test_foundations_that_differ_are_not_guessed_from_one_list():
    position = laid("calculation", "stock", f1="AC", f2="2C", f3="3C", f4="4C")
    with pytest.raises(PositionError, match="Give each its own line"):
        position.variant.parse_position(
            f"foundations: AC 2C 3C 4C\nstock: {cards(position, 'stock')}"
        )


@pytest.mark.parametrize("format", ["fc-solve", "solvitaire"])
@pytest.mark.parametrize(
    ("name", "lack"),
    [
        ("la-belle-lucie", "the seed"),
        ("bisley", "which foundation"),
        ("stonewall", "a reserve|a face-down card on a face-up one"),
    ],
)
def test_an_export_refuses_what_it_cannot_hold(format, name, lack):
    with pytest.raises(PositionError, match=lack):
        get_variant(name).deal(1).export(format)


def test_an_export_refuses_a_card_in_a_further_group():
    position = get_variant("miss-milligan").deal(1).transfer("t1", "p1")
    with pytest.raises(PositionError, match="the pile p1"):
        position.export("solvitaire")


def test_reserves_that_a_rule_tells_apart_do_not_close_up():
    thirty = get_variant("thirty-pysol")
    picky = attrs.evolve(thirty.tableau, also=pc.TakesFrom("t", "r1"))
    assert thirty.deal(1).transfer("r1", "t1").export("solvitaire")
    with pytest.raises(PositionError, match="which of its reserves are empty"):
        attrs.evolve(thirty, tableau=picky).deal(1).transfer("r1", "t1").export("solvitaire")
