"""The kin of Cruel and Capricieuse: the columns are gathered and dealt again, unshuffled."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    KING,
    SAME_SUIT,
    UP,
    Deal,
    Deck,
    Fit,
    Foundations,
    Gather,
    Pull,
    Redeal,
    Rows,
    StartHome,
    Tableau,
    Variant,
    only,
    rank_step,
    runs,
)
from patience_variants._catalogue import family, like, new, ours
from patience_variants._numberings import ToTop, pysol

game = family("Baker's Dozen")


def _in_fours(redeals: int) -> Redeal:
    """Redeal as Cruel does, but only so often."""
    return Redeal([Gather("t", reverse=True), Deal("t", 4, reverse=True)], redeals)


def _in_rows(columns: int) -> Redeal:
    """Gather the columns from the last to the first, and deal them out in rows, twice."""
    gather = Gather([f"t{number}" for number in range(columns, 0, -1)]).saying(
        "The columns are gathered from the last to the first, each from its buried end."
    )
    deal = Deal("t", rounds=104 // columns + 1).saying("The cards are dealt again, row by row.")
    return Redeal([gather, deal], redeals=2)


@game("Relaxed Cruel")
def relaxed_cruel() -> Variant:
    """Cruel in which a run moves as a unit."""
    return like("cruel", lift=runs(DOWN & SAME_SUIT))


@game("Perseverance")
def perseverance() -> Variant:
    """Cruel in which a run moves as a unit, with only two redeals."""
    return like("relaxed-cruel", stock=_in_fours(2))


@game("Ripple Fan")
def ripple_fan() -> Variant:
    """Relaxed Cruel in thirteen columns, with the aces dealt among the other cards."""
    return like("relaxed-cruel", piles=13, deal_policy=Rows(4))


@game("Unusual")
def unusual() -> Variant:
    """Cruel with two decks in twenty-four columns."""
    return like("cruel", deck=Deck(copies=2), piles=24, across=12)


@game("Indefatigable")
def indefatigable() -> Variant:
    """Cruel built up or down by suit, with any card for the spaces, and two redeals."""
    return like("cruel", build=ours("bisley").tableau.build, empty=ANY_CARD, stock=_in_fours(2))


@game("Royal Family")
def royal_family() -> Variant:
    """Foundations go down from the kings, and columns either way in alternate colours."""
    either_way = Fit.of((UP | DOWN) & ALTERNATE_COLOUR, "up or down in alternate colours")
    return new(
        tableau=Tableau(piles=12, build=either_way),
        foundations=Foundations(KING, DOWN & SAME_SUIT),
        stock=_in_fours(1),
        deal_policy=StartHome(only(KING)) + Rows(4),
    )


@game("Capricieuse", "Capricious")
def capricieuse() -> Variant:
    """Two decks built up or down by suit, towards foundations from aces and kings. Two redeals."""
    return like(
        "fifteen",
        piles=12,
        stock=_in_rows(12),
        deal_policy=Pull() + Rows(8),
        numberings=[pysol(rearranged=ToTop(only(ACE, KING), pack=1))],
    )


@game("Strata", "Persian Patience", "Bezique")
def strata() -> Variant:
    """Two piquet decks in eight columns, built in alternate colours. Two redeals."""
    two_to_six = range(2, 7)
    return new(
        deck=Deck(copies=2, without=two_to_six),
        tableau=Tableau(piles=8, build=DOWN & ALTERNATE_COLOUR),
        foundations=Foundations(build=rank_step(1, without=two_to_six) & SAME_SUIT),
        stock=_in_rows(8),
        deal_policy=Rows(8),
    )
