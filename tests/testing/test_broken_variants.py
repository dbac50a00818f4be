"""Each fault is caught by the invariant that should catch it, and told as a short true story."""

import pytest

from patience_core import Game, IllegalMoveError, Move, Position, Solution, Verdict, get_variant
from patience_core._kernel import seeing
from patience_core.testing import INVARIANTS, CheckError, Playthrough, _general, check, verify
from patience_core.testing._playthrough import cut_to

# The variant, the invariant, and the most moves that its story should need.
FAULTS = [
    ("DROPS", "cards-are-conserved", 1),
    ("DOUBLES", "cards-are-conserved", 1),
    ("DROPS_LATE", "cards-are-conserved", 40),
    ("MUTATES", "positions-never-mutate", 0),
    ("KEEPS_STATE", "rules-are-pure", 0),
    ("TIRES", "rules-are-pure", 3),
    ("ROLLS_DICE", "rules-are-pure", 0),
    ("RESEEDS", "rules-are-pure", 0),
    ("MOODY", "rules-are-pure", 0),
    ("RESHUFFLES", "deals-repeat", 0),
    ("DRIFTS", "deals-repeat", 0),
    ("PEEKS_AT_STOCK", "no-peeking", 0),
    ("PEEKS_UNDER", "no-peeking", 1),
    ("PEEKS_TO_WIN", "no-peeking", 10),
    ("PEEKS_AT_SEED", "no-peeking", 0),
    ("PEEKS_PAST_THE_TOP", "no-peeking", 0),
    ("TURNS_UP_PATTERN", "face-down-cards-stay", 1),
    ("SWAPS_WHILE_SLIDING", "face-down-cards-stay", 1),
    ("SHIFTS_HOME", "foundations-stay-in-order", 3),
    ("SWAPS_HIDDEN", "face-down-cards-stay", 1),
    ("TURNS_UP", "face-down-cards-stay", 1),
    ("SPOILS_HOME", "foundations-stay-in-order", 1),
    ("ROBS_HOME", "foundations-stay-in-order", 3),
    ("CRASHES", "rules-never-raise", 11),
    ("FORGETS_TO_RETURN", "rules-never-raise", 0),
    ("GIVES_NO_REASON", "only-listed-moves-play", 0),
    ("OVERFILLS", "text-round-trips", 3),
    ("INVENTS_REDEALS", "text-round-trips", 1),
    ("STUCK", "some-move-is-possible", 0),
    ("BORN_WON", "some-move-is-possible", 0),
]


def failure_of(*arguments):
    with pytest.raises(CheckError) as caught:
        check(*arguments, seconds=60)
    return caught.value.failure


@pytest.mark.parametrize(("name", "invariant", "longest"), FAULTS)
def test_a_fault_is_caught_shrunk_and_reproduced(broken, patience, name, invariant, longest):
    variant = getattr(broken, name)
    failure = failure_of(variant)
    assert failure.invariant.name == invariant
    assert len(failure.play.moves) <= longest
    # The command runs the variants' file again, so rules that keep state start afresh.
    code, story = patience(failure.command)
    assert code == 1
    assert story.startswith(f"{variant.name} breaks {invariant}: ")


def test_state_that_changes_only_once_is_caught_and_needs_the_whole_check(broken, patience):
    with pytest.raises(CheckError, match="breaks rules-are-pure") as caught:
        check(broken.WEARS_OUT, "rules-are-pure", games=3, seconds=60)
    assert caught.value.failure.command.endswith("--games 3 --seconds 60 --seed 0")
    assert patience(caught.value.failure.command)[0] == 1


def test_unusual_but_sound_rules_raise_no_alarm(broken):
    for variant in broken.SOUND:
        assert check(variant, games=4, seconds=60).wins


def test_what_the_rules_themselves_do_to_face_down_cards_raises_no_alarm(broken):
    wanted = ("face-down-cards-stay", "no-peeking", "foundations-stay-in-order")
    for variant in broken.BY_THE_RULES.values():
        assert check(variant, *wanted, "only-listed-moves-play", games=2, seconds=60).positions > 1


def test_a_story_has_the_variant_deal_moves_position_invariant_and_command(broken):
    failure = failure_of(broken.DROPS)
    start = broken.DROPS.deal(1)
    lines = str(failure).splitlines()
    assert lines[:5] == [
        f"drops breaks cards-are-conserved: {start['stock'][0]} went missing.",
        "invariant: No card is lost or doubled.",
        "deal: 1",
        "moves: draw",
        "position:",
    ]
    assert [line.strip() for line in lines[5:-2]] == str(start.play("draw")).splitlines()
    assert lines[-1].endswith(":DROPS --invariant cards-are-conserved --deal 1 --moves draw")


def test_a_reason_that_is_no_sentence_still_refuses_the_move(broken):
    position = broken.GIVES_NO_REASON.deal(1)
    assert Move("t1", "s1") not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match="t1-s1: False"):
        position.play("t1-s1")


def test_an_exception_is_traced_to_its_line(broken):
    assert "IndexError: tuple index out of range (broken_variants.py, line " in str(
        failure_of(broken.CRASHES)
    )


def test_rules_that_raise_fail_whichever_invariant_was_asked_for(broken):
    assert failure_of(broken.CRASHES, lambda position: True).invariant.name == "rules-never-raise"


def test_a_claim_about_moves_does_not_pass_for_want_of_any(broken):
    failure = failure_of(broken.STUCK, lambda before, move, after: False)
    assert failure.invariant.name == "some-move-is-possible"


# No plugin can break the rest, which guard the kernel. So these tests break the kernel.


@pytest.fixture
def win(broken):
    from patience_core.testing._exploring import known_wins

    return known_wins(broken.SOUND[3])[0]


def assert_breaks(play, invariant, cause):
    with pytest.raises(CheckError, match=f"breaks {invariant}: .*{cause}"):
        verify(Playthrough(play.variant, play.deal, play.moves), invariant)


def test_a_move_that_is_allowed_but_not_listed_is_caught(monkeypatch):
    listed = Position.legal_moves
    monkeypatch.setattr(Position, "legal_moves", lambda position: listed(position)[:-1])
    assert_breaks(Playthrough("six-by-six", 7), "only-listed-moves-play", "draw is allowed")


def test_a_move_that_is_listed_but_refused_is_caught(monkeypatch):
    monkeypatch.setattr(Position, "legal_moves", lambda position: (Move("t1", "t2"),))
    assert_breaks(Playthrough("six-by-six", 7), "only-listed-moves-play", "t1-t2 is listed")


def test_a_bare_f_that_passes_over_the_first_foundation_is_caught(broken, monkeypatch):
    game, play = broken.BY_THE_RULES["two-sets"], Position.play
    deal = next(n for n in range(99) if Move("t1", "f5") in game.deal(n).legal_moves())

    def to_the_second(position, move):
        return play(position, Move("t1", "f5") if move == Move("t1", "f") else move)

    monkeypatch.setattr(Position, "play", to_the_second)
    assert_breaks(Playthrough(game, deal), "only-listed-moves-play", "t1-f is short for t1-f1")


def test_a_redeal_that_disturbs_a_pile_that_it_does_not_name_is_caught(broken, monkeypatch):
    play = Position.play
    monkeypatch.setattr(
        Position, "play", lambda p, move: play(p, move).replace({"t2": p["t2"][::-1]})
    )
    game = broken.BY_THE_RULES["rotates"]
    assert_breaks(Playthrough(game, 1, "draw"), "face-down-cards-stay", "card of t2")


def test_a_view_that_keeps_the_seed_is_caught(broken, monkeypatch):
    filled = seeing.filled
    monkeypatch.setattr(
        seeing, "filled", lambda p, masks, cards, _: filled(p, masks, cards, p.seed)
    )
    game = broken.BY_THE_RULES["reshuffles"]
    assert_breaks(Playthrough(game, 1), "no-peeking", "gives away the seed")


def test_a_view_of_a_shuffled_stock_is_caught(broken, monkeypatch):
    monkeypatch.setattr(Game, "view", lambda game: game.position.view(stock_seen=True))
    game = broken.BY_THE_RULES["reshuffles"]
    assert_breaks(Playthrough(game, 1, "draw"), "no-peeking", "in stock, where it was never shown")


def test_play_after_a_win_is_caught(monkeypatch, win):
    won = win.position
    monkeypatch.setattr(Position, "play", lambda position, move: won)
    assert_breaks(cut_to(win, 1), "a-win-is-final", "can be played")


def test_a_save_that_forgets_a_move_is_caught(monkeypatch):
    save = Game.save
    monkeypatch.setattr(Game, "save", lambda game, path: (game.undo(), save(game, path)))
    assert_breaks(Playthrough("six-by-six", 7, "draw"), "saves-round-trip", "not the one")


def test_an_undo_that_goes_too_far_is_caught(monkeypatch):
    monkeypatch.setattr(Game, "undo", Game.restart)
    failure = failure_of(get_variant("six-by-six"), "undo-and-redo-restore")
    assert failure.invariant.name == "undo-and-redo-restore"
    assert "undo" in failure.cause


@pytest.mark.parametrize(
    ("verdict", "cause"),
    [(Verdict.WINNABLE, "do not win"), (Verdict.UNWINNABLE, "these moves win")],
)
def test_a_wrong_verdict_is_caught(monkeypatch, win, verdict, cause):
    monkeypatch.setattr(_general, "solved", lambda *_, **__: Solution(verdict))
    assert_breaks(win, "solver-wins-replay", cause)


def test_every_invariant_is_shown_to_fail():
    kernel = {"a-win-is-final", "saves-round-trip", "undo-and-redo-restore", "solver-wins-replay"}
    assert {invariant for _, invariant, _ in FAULTS} | kernel == set(INVARIANTS)


def test_an_illegal_move_in_a_story_is_bad_input_and_no_failure():
    with pytest.raises(IllegalMoveError, match="move 2, t1-t2: "):
        verify(Playthrough("six-by-six", 7, "t5-f t1-t2"), "cards-are-conserved")
