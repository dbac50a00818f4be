"""Gypsy dealt as a staircase, with each column longer than the last."""

from patience_core import (
    ALTERNATE_COLOUR,
    ALWAYS,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NO_CARD,
    SAME_COLOUR,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Columns,
    DealOnto,
    Deck,
    Foundations,
    Onto,
    Piles,
    Staircase,
    Tableau,
    TakesSingly,
    TakesWhen,
    Variant,
    WholeRuns,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, stairs, up

game = family("Gypsy")


@game("Agnes Sorel")
def agnes_sorel() -> Variant:
    """One deck built down by colour, from a dealt base rank. Only a draw fills a space."""
    by_colour = DOWN_WRAPPING & SAME_COLOUR
    return new(
        tableau=Tableau(piles=7, build=by_colour, lift=runs(by_colour), empty=NO_CARD),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        stock=DealOnto(),
        deal_policy=Staircase() + Onto("f"),
        numberings=[stairs(7, up, leftwards=True, then=Onto("f"))],
    )


@game("Milligan Harp")
def milligan_harp() -> Variant:
    """Gypsy dealt as a staircase."""
    return like("gypsy", deal_policy=Staircase(face_up=1), numberings=[stairs(8)])


@game("Carlton")
def carlton() -> Variant:
    """Gypsy dealt as a face-up staircase."""
    return like("gypsy", deal_policy=Staircase(), numberings=[stairs(8, up)])


@game("Steve")
def steve() -> Variant:
    """Carlton built in any suit, though only runs of one suit move."""
    return like("carlton", build=DOWN, lift=runs(DOWN & SAME_SUIT))


@game("Scarp")
def scarp() -> Variant:
    """Carlton with three decks and thirteen columns."""
    theirs = stairs(13, up, leftwards=True)
    return like("carlton", deck=Deck(copies=3), piles=13, numberings=[theirs])


@game("Hypotenuse", "Brazilian Patience")
def hypotenuse() -> Variant:
    """Gypsy dealt as a staircase of ten columns, where only kings fill spaces."""
    return like("milligan-harp", piles=10, empty=only(KING), numberings=[stairs(10)])


@game("Eternal Triangle", "Lobachevsky")
def eternal_triangle() -> Variant:
    """Hypotenuse dealt face up."""
    return like("hypotenuse", deal_policy=Staircase(), numberings=[stairs(10, up)])


@game("Small Triangle")
def small_triangle() -> Variant:
    """Hypotenuse with one deck and seven columns."""
    return like("hypotenuse", deck=Deck(), piles=7, numberings=[stairs(7)])


@game("Right Triangle")
def right_triangle() -> Variant:
    """Hypotenuse with a heap that takes any cards, one at a time, once the stock is out."""
    heap = Piles(1, ALWAYS, also=[TakesSingly(), TakesWhen(is_empty("stock"))], fan="none")
    return like("hypotenuse", extra_piles=heap)


@game("Rouge et Noir")
def rouge_et_noir() -> Variant:
    """Half the cards go home singly in alternate colours, and half as whole runs from a king."""
    hidden_rows = [down(range(last, 0, -1)) for last in range(7, 0, -1)]
    return like(
        "hypotenuse",
        foundations=[
            Foundations(build=UP & ALTERNATE_COLOUR, sets=1),
            WholeRuns(DOWN & ALTERNATE_COLOUR, piles=4),
        ],
        deal_policy=Columns([8, 7, 6, 5, 4, 3, 2, 1, 1, 0], face_up=1),
        numberings=[pysol(*hidden_rows, up(range(9, 0, -1)))],
    )
