"""Hypothesis strategies for cards, deals, reachable positions and moves."""

from __future__ import annotations

import random
from typing import Final, Literal, TypeAlias

from hypothesis import strategies as st

from patience_core._cards import CARDS, Card, Deck
from patience_core._errors import PatienceError, quoted, suggestion
from patience_core._kernel.values import Position, Variant
from patience_core._notation.moves import Move
from patience_core._plugins.default import as_variant
from patience_core._rules.numbering import DEAL_COUNT
from patience_core.testing._exploring import (
    STYLES,
    every_move,
    known_wins,
    quick_wins,
    strayed,
    wander,
)
from patience_core.testing._general import listed_as
from patience_core.testing._playthrough import Playthrough, cut_to

Stage: TypeAlias = Literal["any", "late", "nearly-won", "won"]
_Variants: TypeAlias = Variant | str | st.SearchStrategy[Variant]
_STAGES: Final = ("any", "late", "nearly-won", "won")
_SEEDS: Final = st.integers(0, 2**32)
_NEARLY: Final = 10


def cards(deck: Deck | None = None) -> st.SearchStrategy[Card]:
    """Generate the cards of a deck, by default the usual 52."""
    return st.sampled_from(CARDS if deck is None else sorted(set(deck.cards)))


def deals() -> st.SearchStrategy[int]:
    """Generate deal numbers, small and large."""
    return st.integers(0, 10_000) | st.integers(0, DEAL_COUNT - 1)


def playthroughs(variant: _Variants, *, stage: Stage = "any") -> st.SearchStrategy[Playthrough]:
    """Generate deals with legal moves from them.

    Args:
        variant: A variant, its name, or a strategy such as `variants()`.
        stage: `any` plays at random or greedily from any deal. The others follow the solver's
            wins, which are found once for each variant: `late` stops in a win's second half and
            may stray from it, `nearly-won` stops one to ten moves short, and `won` goes on to
            the end. A variant with no win in sight raises `PatienceError` for those three, or is
            passed over if it came from a strategy.
    """
    if stage not in _STAGES:
        raise PatienceError(f"no stage {quoted(stage)}. {suggestion(str(stage), _STAGES)}")
    if isinstance(variant, st.SearchStrategy):
        return variant.flatmap(lambda drawn: _of_generated(drawn, stage))
    return _wandering(as_variant(variant)) if stage == "any" else _known(as_variant(variant), stage)


def positions(variant: _Variants, *, stage: Stage = "any") -> st.SearchStrategy[Position]:
    """Generate positions that play can reach. The arguments are those of `playthroughs`."""
    return playthroughs(variant, stage=stage).map(lambda play: play.position)


def legal_moves(position: Position) -> st.SearchStrategy[Move]:
    """Generate a position's legal moves. If it has none, the example is passed over."""
    moves = position.legal_moves()
    return st.sampled_from(moves) if moves else st.nothing()


def illegal_moves(position: Position) -> st.SearchStrategy[Move]:
    """Generate well-formed moves that are neither legal here, nor short for one that is."""
    legal = position.legal_moves()
    strangers = [Move("t1", "t999"), Move("t999", "f"), Move("f", "t1")]
    moves = [move for move in every_move(position) if not listed_as(position, legal, move)]
    return st.sampled_from(moves + strangers)


@st.composite
def _wandering(draw: st.DrawFn, variant: Variant) -> Playthrough:
    play = Playthrough(variant, draw(deals()))
    length = draw(st.integers(0, 3 * len(variant.deck)))
    style = draw(st.sampled_from(STYLES))
    return wander(play, style, length, random.Random(draw(_SEEDS)))


@st.composite
def _known(draw: st.DrawFn, variant: Variant, stage: Stage) -> Playthrough:
    wins = known_wins(variant)
    if not wins:
        raise PatienceError(
            f"the solver found no deal of {variant.name} that is won by playing, "
            f"so there is no {stage} position to give."
        )
    return draw(_along(wins, stage))


def _of_generated(variant: Variant, stage: Stage) -> st.SearchStrategy[Playthrough]:
    if stage == "any":
        return _wandering(variant)
    wins = quick_wins(variant)
    return _along(wins, stage) if wins else st.nothing()


@st.composite
def _along(draw: st.DrawFn, wins: tuple[Playthrough, ...], stage: Stage) -> Playthrough:
    win = draw(st.sampled_from(wins))
    length = len(win.moves)
    if stage == "won":
        return win
    if stage == "nearly-won":
        return cut_to(win, length - draw(st.integers(1, min(length, _NEARLY))))
    back, astray = draw(st.integers(0, length // 2)), draw(st.integers(0, _NEARLY))
    return strayed(win, back, astray, random.Random(draw(_SEEDS)))
