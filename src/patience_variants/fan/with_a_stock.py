"""Fans with a stock to go through once: Bristol and its kin, which have three heaps for a waste."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ALWAYS,
    BASE,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Deal,
    DealOnto,
    Deck,
    Follows,
    Foundations,
    NoDraw,
    Onto,
    Piles,
    Pull,
    Reserve,
    Rows,
    Sink,
    Tableau,
    TakesFrom,
    ToWaste,
    TurnsUpWhen,
    Variant,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol, upside_down

game = family("Fan")


@game("Bristol")
def bristol() -> Variant:
    """Eight fans and four foundations, all built in any suit. The stock is dealt to three heaps."""
    return new(
        tableau=Tableau(8, DOWN, empty=NO_CARD, fan="right"),
        reserve=Reserve(3),
        foundations=Foundations(build=UP),
        stock=DealOnto("r1", "r2", "r3"),
        deal_policy=Rows(3) + Sink(only(KING)) + Onto("r"),
        numberings=[pysol(rearranged=upside_down)],
    )


@game("Belvedere")
def belvedere() -> Variant:
    """Bristol with one ace home from the start."""
    return like(
        "bristol",
        deal_policy=Pull("f", cards=only(ACE)) + Rows(3) + Sink(only(KING)) + Onto("r"),
        numberings=[pysol(rearranged=upside_down)],
    )


@game("Vincent")
def vincent() -> Variant:
    """Bristol built by suit. Runs move, and kings fill spaces."""
    build = DOWN & SAME_SUIT
    return like(
        "bristol", build=build, lift=runs(build), empty=only(KING), foundations=Foundations()
    )


@game("Dover")
def dover() -> Variant:
    """Bristol with two decks that go home by suit. The heaps fill spaces."""
    return like(
        "bristol",
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN, also=TakesFrom("r", only="spaces")),
        foundations=Foundations(),
        deal_policy=Rows(3) + Onto("r"),
    )


def _three_heaps() -> Piles:
    return Piles(3, ALWAYS, also=TakesFrom("stock"), fan="none")


@game("New York")
def new_york() -> Variant:
    """Each stock card is played, or put by on three heaps. A dealt card sets the base."""
    from_off_the_table = TakesFrom("stock", "p", only="spaces")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN_WRAPPING & ALTERNATE_COLOUR, also=from_off_the_table),
        stock=NoDraw(top_plays=True),
        extra_piles=[_three_heaps()],
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        deal_policy=Onto("f") + Rows(1),
    )


@game("Gotham")
def gotham() -> Variant:
    """New York with three rows, built in any suit. Runs move."""
    return like(
        "new-york",
        build=DOWN_WRAPPING,
        lift=runs(DOWN_WRAPPING),
        deal_policy=Onto("f") + Rows(3),
        numberings=[pysol(Rows(2), Onto("f"), Rows(1))],
    )


@game("Interment")
def interment() -> Variant:
    """The stock feeds the columns and three heaps. Thirteen buried cards feed the reserve."""
    stays_down = TurnsUpWhen(is_empty().saying("it is dealt to a reserve"))
    buried = Piles(1, NEVER, empty=NO_CARD, also=stays_down, fan="none", prefix="b")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & SAME_SUIT, refill="stock"),
        reserve=Reserve(5),
        stock=NoDraw(top_plays=True),
        extra_piles=[_three_heaps(), buried],
        after_move=Deal("r", source="b1", where=is_empty()).saying(
            "An empty reserve pile is filled from b1."
        ),
        deal_policy=Onto("b1", cards=13, face_up=0) + Onto("r") + Rows(1),
    )


@game("Skippy")
def skippy() -> Variant:
    """Sixteen fans built in any suit, with four cells. The rank under the base fills spaces."""
    under_the_base = Follows(DOWN_WRAPPING, BASE, card="first", only="spaces")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(16, DOWN_WRAPPING, also=under_the_base, fan="right"),
        cells=Cells(4),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        stock=ToWaste(),
        deal_policy=Onto("f") + Rows(4),
    )


@game("Club")
def club() -> Variant:
    """Eleven fans built in alternate colours. No card moves from the top three to the rest."""
    build, row = DOWN & ALTERNATE_COLOUR, Onto("p", "t")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, build, also=TakesFrom("t", "waste"), fan="right"),
        extra_piles=[Piles(3, build, fan="right")],
        stock=ToWaste(),
        deal_policy=Rows(3, face_up=2) + Onto("p", cards=3, face_up=2),
        numberings=[pysol(Onto("p", "t", face_up=0), row, row)],
    )
