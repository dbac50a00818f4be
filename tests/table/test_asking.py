"""Hints, the solver's answers, finishing and dead ends, as the player meets them."""

import asyncio
import threading

import attrs
import pytest
from tabletop import TINY, at_table, exact, in_a_loop, only_1368, tiny

from patience_core import NEVER, NO_CARD, Game, Solution, Tableau, ToWaste, Verdict, View, solve

# Cards only ever go home, so a second draw buries the ace of hearts for good.
BARE = attrs.evolve(TINY, tableau=Tableau(piles=3, build=NEVER, empty=NO_CARD), stock=ToWaste())
TRAP = "t1: 4H 3H; t2: 4S 3S; t3: 2S AS; stock: AH 2H"


def undecided(position, **budget):
    return Solution(Verdict.UNKNOWN, limit="memory")


@in_a_loop
async def test_a_hint_is_made_from_the_view_and_enter_plays_it(tmp_path):
    shown = []

    def player(view, moves):
        shown.append(view)
        return moves[0]

    async with at_table(Game("klondike", 2), tmp_path, player=player) as person:
        start = person.game.start
        await person.press("h")
        assert "Hint, from the cards in sight" in person.reads()
        assert person.played == []
        await person.press("enter")
        assert person.game.history == start.legal_moves()[:1]
    assert [type(view) for view in shown] == [View]
    assert shown[0]["stock"] == (None,) * 24


@in_a_loop
async def test_a_hinted_move_can_be_clicked_as_any_other(tmp_path):
    async with at_table(tiny(TRAP, BARE), tmp_path, player=lambda view, moves: moves[0]) as person:
        await person.press("h")
        await person.click("A♠")
        await person.click("f2")
        assert person.played == ["t3-f"]


@pytest.mark.parametrize(
    ("player", "told"),
    [
        (lambda view, moves: None, "No hint"),
        (lambda view, moves: 1 / 0, "That failed: ZeroDivisionError"),
        ("nobody", "No player 'nobody'"),
    ],
)
@in_a_loop
async def test_a_player_with_no_hint_does_not_stop_the_game(tmp_path, player, told):
    async with at_table(tiny(TRAP, BARE), tmp_path, player=player) as person:
        await person.press("h")
        assert told in person.reads()


@in_a_loop
async def test_the_solver_says_that_it_peeks_and_finds_the_way_back(tmp_path):
    async with at_table(tiny(TRAP, BARE), tmp_path) as person:
        await person.press("s")
        assert "peeked at every card: yes" in person.reads()
        await person.press("d", "d", "3", "f", "s")
        assert "peeked at every card: no" in person.reads()
        await person.press("b")
        assert "went back 2 moves to the last winnable position" in person.reads()
        assert person.played == ["draw"]


@in_a_loop
async def test_unknown_is_never_reported_as_lost(tmp_path):
    async with at_table(tiny(TRAP, BARE), tmp_path, solver=undecided) as person:
        await person.press("d", "s")
        assert "the answer is unknown. The game may still be won." in person.reads()
        await person.press("b")
        assert "2 positions stayed unknown, so nothing was undone" in person.reads()
        assert person.played == ["draw"]


@in_a_loop
async def test_play_goes_on_while_the_solver_thinks_and_its_stale_answer_is_dropped(tmp_path):
    started, release = threading.Event(), threading.Event()

    def slow(position, **budget):
        started.set()
        release.wait(120)
        return exact(position)

    async with at_table(tiny(TRAP, BARE), tmp_path, solver=slow) as person:
        await person.pilot.press("s")
        await asyncio.to_thread(started.wait, 120)
        await person.pilot.pause()
        assert "Thinking. The solver peeks at every card" in person.reads()
        await person.press("d", "d")
        assert person.played == ["draw", "draw"]
        release.set()
        while person.app.thinking.running:
            await asyncio.sleep(0.005)
        await person.settle()
        assert "peek" not in person.reads()


def test_quitting_does_not_wait_for_the_solver(tmp_path):
    started, release = threading.Event(), threading.Event()

    def slow(position, **budget):
        started.set()
        release.wait(120)
        return undecided(position)

    async def ask_and_quit():
        async with at_table(tiny(TRAP, BARE), tmp_path, solver=slow) as person:
            await person.pilot.press("s")
            await asyncio.to_thread(started.wait, 120)
            await person.pilot.press("q")
        return person.app

    still_running = asyncio.run(ask_and_quit()).thinking.running
    release.set()
    assert still_running


@in_a_loop
async def test_finishing_waits_until_every_card_is_known(tmp_path):
    async with at_table(tiny(TRAP, BARE), tmp_path) as person:
        await person.press("a")
        assert "finishing never peeks" in person.reads()
        assert person.played == []
        await person.press("d")
        assert "press a to finish" in person.reads()
        await person.press("a")
        assert person.game.position.is_won


@in_a_loop
async def test_a_dead_end_is_shown_once_no_move_is_left_and_no_longer(tmp_path):
    async with at_table(tiny(TRAP, BARE), tmp_path) as person:
        await person.press(*"dd3f3f2f2")
        assert "dead end" not in person.reads().lower()
        await person.press("f")
        assert "Dead end: there is no legal move." in person.reads()
        await person.press("u")
        assert "dead end" not in person.reads().lower()


@in_a_loop
async def test_a_winnable_table_deals_the_next_winnable_game(tmp_path):
    async with at_table(Game("six-by-six", 1), tmp_path, winnable=True, solver=only_1368) as person:
        await person.press("n", *"1366", "enter")
        assert person.game.deal == 1368
        assert "Deal 1368 can be won." in person.reads()


@in_a_loop
async def test_a_winnable_table_keeps_its_game_if_it_finds_no_other(tmp_path):
    async with at_table(Game(TINY, 1), tmp_path, winnable=True, solver=undecided) as person:
        await person.press("n", "enter")
        assert (
            "Found no winnable deal of tiny in 50 deals: 0 unwinnable, 50 unknown" in person.reads()
        )
        assert person.game.deal == 1


@in_a_loop
async def test_before_any_move_a_lost_deal_offers_no_way_back(tmp_path):
    async with at_table(tiny("t1: AH 4H; t2: AS 4S; t3: 2H 2S 3H 3S", BARE), tmp_path) as person:
        assert "no legal move. Press n for a new deal" in person.reads()
        await person.press("s")
        assert "cannot be won from here. Press n for a new deal" in person.reads()


@in_a_loop
async def test_an_answer_from_a_stand_in_says_so(tmp_path):
    class Own(ToWaste):
        def draw(self, position):
            return super().draw(position)

    game = tiny(TRAP, attrs.evolve(BARE, stock=Own()))
    async with at_table(game, tmp_path, solver=solve) as person:
        await person.press("h")
        assert "strong plays as greedy" in person.reads()
        await person.press("s")
        assert "the compiled engine was not used" in person.reads()
