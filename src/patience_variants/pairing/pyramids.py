"""Pyramid's kin: overlapping cards are uncovered by pairing those that lie on them."""

from typing import Any

from patience_core import (
    ALL_HOME,
    COLUMNS_CLEARED,
    DOWN,
    JACK,
    KING,
    QUEEN,
    SAME_RANK,
    UNLIMITED,
    UP,
    Deal,
    DealOnto,
    Deck,
    Fit,
    Gather,
    Onto,
    Pairs,
    Redeal,
    Reserve,
    Rows,
    TakesFrom,
    ToWaste,
    Variant,
    only,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import pysol
from patience_variants._shapes import Shape, inverted, pyramid, shape_by_shape, side_by_side
from patience_variants.pairing._fits import adding_to, or_alike, or_king_and_queen

game = family("Pairing")


def _with_shapes(parent: str, *shapes: Shape, **changes: Any) -> Variant:
    """Make a game like another, with these shapes side by side, a face-up card to each place."""
    overlap = side_by_side(*shapes)
    numberings = [pysol(shape_by_shape(*shapes))]
    piles = sum(map(len, overlap))
    return like(parent, piles=piles, overlap=overlap, numberings=numberings, **changes)


@game("Relaxed Pyramid", "Pyramid's Stones", "Pyramid Clear")
def relaxed_pyramid() -> Variant:
    """Pyramid in which the stock's next card plays too. Only the pyramid must be cleared."""
    return like("pyramid-pysol", win=COLUMNS_CLEARED)


@game("Pyramid Thirteen")
def pyramid_thirteen() -> Variant:
    """Pair every card in one pass, with the pyramid face down until it is uncovered."""
    return like(
        "pyramid-pysol",
        stock=ToWaste(top_plays=True),
        deal_policy=Rows(1, face_up=[0] * 21 + [1] * 7),
    )


@game("Triangle", "Yield", "Funnel")
def triangle() -> Variant:
    """Pyramid upside down, so that only one card is open at first. Every card must be paired."""
    return like("pyramid-pysol", overlap=inverted(pyramid(7)))


@game("Double Pyramid")
def double_pyramid() -> Variant:
    """Pair off two decks, from a pyramid of nine rows and the stock."""
    return _with_shapes("pyramid-pysol", pyramid(9), deck=Deck(copies=2))


@game("Two Pyramids")
def two_pyramids() -> Variant:
    """Pair off two decks, from two pyramids and the stock."""
    return _with_shapes("pyramid-pysol", pyramid(7), pyramid(7), deck=Deck(copies=2))


@game("Up and Down")
def up_and_down() -> Variant:
    """Two Pyramids with one of them upside down."""
    return _with_shapes("two-pyramids", pyramid(7), inverted(pyramid(7)))


@game("Cheops")
def cheops() -> Variant:
    """Pair off a pyramid and the stock in one pass, by equal or neighbouring ranks."""
    close = Fit.of(SAME_RANK | UP | DOWN, "of equal or neighbouring ranks")
    return like(
        "pyramid-pysol",
        foundations=Pairs(close, also=TakesFrom("t", "waste")),
        stock=ToWaste(top_plays=True),
    )


@game("King Tut", "Tut's Tomb")
def king_tut() -> Variant:
    """Pyramid drawn in threes, with no limit on passes."""
    return like("pyramid", stock=ToWaste(3, UNLIMITED))


@game("Giza")
def giza() -> Variant:
    """Pyramid with the stock laid out in eight open piles. Every card must be paired."""
    return like(
        "pyramid",
        reserve=Reserve(8, fan="down"),
        stock=None,
        deal_policy=Rows(1) + Onto("r", cards=3),
        win=ALL_HOME,
        numberings=[pysol(*[Onto("r")] * 3, Rows(1))],
    )


@game("Pyramid Dozen")
def pyramid_dozen() -> Variant:
    """Giza with six piles of four, in which pairs add up to twelve and kings take queens."""
    return like(
        "giza",
        reserve=Reserve(6, fan="down"),
        foundations=Pairs(or_king_and_queen(adding_to(12))),
        deal_policy=Rows(1) + Onto("r", cards=4),
        numberings=[pysol(*[Onto("r")] * 4, Rows(1))],
    )


@game("Pharaohs", "Three Pharaohs")
def pharaohs() -> Variant:
    """The whole deck is laid out in three pyramids, and paired in thirteens."""
    return _with_shapes("pyramid", pyramid(2), pyramid(7), pyramid(6), stock=None, win=ALL_HOME)


@game("Apophis")
def apophis() -> Variant:
    """Pyramid with the stock dealt to three heaps, in three passes. Every card must be paired."""
    heaps = ("r1", "r2", "r3")
    return like(
        "pyramid",
        reserve=Reserve(3),
        stock=Redeal([Gather(heaps[::-1]), Deal(heaps)], redeals=2, after=DealOnto(*heaps)),
        deal_policy=Rows(1) + Onto("r"),
        win=ALL_HOME,
    )


@game("Eleven Triangle")
def eleven_triangle() -> Variant:
    """Apophis upside down, in one pass. Pairs add up to eleven, and court cards take their like."""
    return like(
        "apophis",
        overlap=inverted(pyramid(7)),
        foundations=Pairs(or_alike(adding_to(11), only(JACK, QUEEN, KING))),
        stock=DealOnto("r1", "r2", "r3"),
    )
