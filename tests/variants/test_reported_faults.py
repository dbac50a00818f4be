"""Faults that users of other solvers have reported."""

import json

import pytest
from laying_out import cards, laid, moves, played

import patience_variants
from patience_core import (
    DOWN,
    NEVER,
    NO_CARD,
    Columns,
    Deck,
    Game,
    IllegalMoveError,
    PositionError,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    get_variant,
    solve,
)

ENGINES = ["auto", "reference"]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("redeals", "verdict"), [(0, "unwinnable"), (1, "winnable")])
def test_a_solution_keeps_within_the_redeal_limit(engine, redeals, verdict):
    """The first pass buries the two under the four, so the game needs exactly one redeal."""
    variant = Variant(
        "tiny",
        deck=Deck(ranks=5, suits="S"),
        tableau=Tableau(piles=1, build=NEVER, empty=NO_CARD),
        stock=ToWaste(redeals=redeals),
        deal_policy=Rows(1),
    )
    start = variant.parse_position("t1: 5S\nstock: 2S 4S AS 3S")
    result = solve(start, engine=engine)
    assert result.verdict == verdict
    assert played(start, " ".join(map(str, result.moves))).is_won == bool(redeals)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_solution_never_moves_a_face_down_card(engine):
    """The three and the two free the ace only by moving together."""
    variant = Variant(
        "tiny",
        deck=Deck(ranks=4, suits="S"),
        tableau=Tableau(2, DOWN, lift=get_variant("yukon").tableau.lift, empty=NO_CARD),
        deal_policy=Columns([3, 1], face_up=1),
    )
    for column, verdict in (("<AS> 3S 2S", "winnable"), ("<AS> <3S> 2S", "unwinnable")):
        assert (
            solve(variant.parse_position(f"t1: {column}\nt2: 4S"), engine=engine).verdict == verdict
        )


def test_an_imported_stock_is_not_reversed():
    variant = get_variant("thirty-six")
    start = variant.deal(1)
    columns, stock = [list(map(str, c)) for c in start.columns], list(map(str, start["stock"]))
    deal = json.dumps({"tableau piles": columns, "stock": stock})
    board = "\n".join(map(" ".join, [["Talon:", *stock], *columns]))
    assert cards(variant.parse_position(deal).play("draw"), "waste") == stock[-1]
    assert cards(variant.parse_position(board).play("draw"), "waste") == stock[0]


@pytest.mark.parametrize("export", patience_variants.__all__)
def test_an_empty_or_short_board_is_refused(export):
    variant = getattr(patience_variants, export)
    first, *others = (line for line in str(variant.deal(1)).splitlines() if not line.endswith(":"))
    short = "\n".join([first.rpartition(" ")[0], *others])
    empty = json.dumps({"tableau piles": [[]] * len(variant.columns)})
    for text in ("", "\n", "t1:", ":\n" * len(variant.columns), empty, "\n".join(others), short):
        with pytest.raises(PositionError):
            variant.parse_position(text)


@pytest.mark.parametrize("deal", [5, "pysol:32000", None])
def test_a_restart_after_loading_deals_the_same_cards(deal, tmp_path):
    variant = get_variant("klondike")
    start = variant.deal(9 if deal is None else deal)
    game = Game(variant, position=start) if deal is None else Game(variant, deal)
    game.play("draw")
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").restart() == start


def test_undoing_a_draw_takes_the_card_out_of_play():
    game = Game("australian", position=laid("australian", "t7", stock="AH"))
    assert "w-f" in moves(game.play("draw"))
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play("w-f")


@pytest.mark.parametrize(
    ("name", "piles", "move"),
    [
        ("russian", {"t1": "5H KS 2D", "t2": "6H"}, "t1-t2x3"),
        ("trigon", {"t1": "<3C> 5H 4H", "t2": "6H"}, "t1-t2x2"),
        ("trigon+take-back", {"f1": "AC 2C", "t1": "3C"}, "f1-t1"),
        ("canberra", {"waste": "5H"}, "draw"),
        ("bakers-game", {"c1": "5H"}, "c1-t1"),
    ],
)
def test_an_easily_missed_move_is_listed(name, piles, move):
    assert move in moves(laid(name, "t7", t7="9D", **piles))


@pytest.mark.parametrize("export", patience_variants.__all__)
def test_no_game_is_without_moves_between_piles(export):
    starts = map(getattr(patience_variants, export).deal, range(20))
    near = (p for start in starts for p in (start, *map(start.play, start.legal_moves())))
    assert any(not move.is_draw for position in near for move in position.legal_moves())
