"""Golf in other shapes: a layout is cleared onto one pile, and the stock is dealt there."""

from patience_core import DOWN, KING, UP, Deck, Fit, Hole, Onto, Rows, Variant
from patience_variants._catalogue import family, like
from patience_variants._numberings import pysol
from patience_variants._shapes import pyramid, shape_by_shape, side_by_side
from patience_variants.golf._fits import EITHER_WAY_ROUND

game = family("Golf")


@game("Dead King Golf")
def dead_king_golf() -> Variant:
    """Golf in which nothing may be played on a king."""
    build = Fit.of((UP | DOWN) & (lambda _, onto: onto.rank != KING), "up or down (not on a king)")
    return like("golf", foundations=Hole(build))


@game("Relaxed Golf", "Putt Putt")
def relaxed_golf() -> Variant:
    """Golf in which aces and kings are neighbours."""
    return like("golf", foundations=Hole(EITHER_WAY_ROUND))


@game("Double Golf")
def double_golf() -> Variant:
    """Golf with two decks, in nine columns of seven."""
    return like("golf", deck=Deck(copies=2), piles=9, deal_policy=Rows(7) + Onto("f1"))


@game("Double Putt")
def double_putt() -> Variant:
    """Double Golf in which aces and kings are neighbours."""
    return like("double-golf", foundations=Hole(EITHER_WAY_ROUND))


@game("Escalator")
def escalator() -> Variant:
    """Relaxed Golf played from a pyramid."""
    return like("relaxed-golf", piles=28, overlap=pyramid(7), deal_policy=Rows(1) + Onto("f1"))


@game("Elevator", "Egyptian Solitaire", "Pyramid Golf")
def elevator() -> Variant:
    """Escalator with each card face down until it is uncovered."""
    return like("escalator", deal_policy=Rows(1, face_up=[0] * 21 + [1] * 7) + Onto("f1"))


@game("Three Peaks (Open)")
def three_peaks_open() -> Variant:
    """TriPeaks with every card of the peaks face up."""
    return like("tri-peaks", deal_policy=Rows(1) + Onto("f1"))


@game("Three Fir-trees")
def three_fir_trees() -> Variant:
    """Golf with two decks, played from three tall trees of overlapping cards."""
    trees = [[(1,), (0, 2)] * 5 + [(1,)]] * 3
    return like(
        "double-golf",
        piles=48,
        overlap=side_by_side(*trees),
        deal_policy=Rows(1) + Onto("f1"),
        numberings=[pysol(shape_by_shape(*trees), Onto("f1"))],
    )


@game("Relaxed Three Fir-trees")
def relaxed_three_fir_trees() -> Variant:
    """Three Fir-trees in which aces and kings are neighbours."""
    return like("three-fir-trees", foundations=Hole(EITHER_WAY_ROUND))
