"""Gypsy dealt as a peak, with the longest columns in the middle."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    DOWN_WRAPPING,
    KING,
    SAME_SUIT,
    UP_WRAPPING,
    Columns,
    Deal,
    DealOnto,
    DealPolicy,
    Deck,
    Draw,
    Fit,
    Foundation,
    Foundations,
    Height,
    Onto,
    Piles,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    TakesSingly,
    TakesWhen,
    Variant,
    each,
    holds,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol

game = family("Gypsy")

_ROUND_THE_CORNER = DOWN_WRAPPING & ALTERNATE_COLOUR


def _hidden_rows(columns: int) -> list[DealPolicy]:
    """List a peak's face-down rows, each a card shorter at both ends than the last."""
    return [down(range(1 + inset, columns + 1 - inset)) for inset in range(1, (columns + 1) // 2)]


@game("Irmgard")
def irmgard() -> Variant:
    """Gypsy in a peak of nine columns, where only kings fill spaces."""
    inner_columns = [f"t{number}" for number in range(2, 9)]
    return like(
        "gypsy",
        piles=9,
        empty=only(KING),
        stock=[Draw(Deal("t"), when=holds("stock", least=8)), Draw(Deal(inner_columns))],
        deal_policy=Columns([1, 2, 3, 4, 5, 4, 3, 2, 1], face_up=1),
        numberings=[pysol(*_hidden_rows(9), Rows(1))],
    )


@game("Swiss Patience")
def swiss_patience() -> Variant:
    """One deck in a peak of nine columns. Aces rank above kings, and alone fill spaces."""
    aces_high = Fit.of(
        _ROUND_THE_CORNER & (lambda card, _: card.rank != ACE),
        "down in alternate colours, with aces high",
    )
    return like(
        "irmgard",
        deck=Deck(),
        tableau=Tableau(piles=9, build=aces_high, lift=runs(_ROUND_THE_CORNER), empty=only(ACE)),
        foundations=Foundations(2, UP_WRAPPING & SAME_SUIT),
        stock=DealOnto(),
        numberings=[pysol(*_hidden_rows(9), Rows(1))],
    )


@game("Surprise")
def surprise() -> Variant:
    """A peak of eleven columns. Once the stock is out, three cards may be stacked aside."""
    limits = [Height(most=3), TakesSingly(), TakesWhen(is_empty("stock"))]
    return like(
        "gypsy",
        piles=11,
        empty=only(KING),
        extra_piles=Piles(1, ALWAYS, also=limits, fan="right"),
        deal_policy=Columns([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], face_up=1),
        numberings=[pysol(*_hidden_rows(11), Rows(1))],
    )


@game("Cone")
def cone() -> Variant:
    """Each of four foundations goes round its suit twice. The last four cards are a reserve."""
    twice_round = UP_WRAPPING & SAME_SUIT
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=7, build=_ROUND_THE_CORNER, lift=runs(_ROUND_THE_CORNER)),
        foundations=[Foundation(ace, twice_round, height=26) for ace in ("AC", "AD", "AH", "AS")],
        reserve=Reserve(4),
        stock=[
            Draw(Deal(["r1", "r2", "r3", "r4"]), when=holds("stock", cards=4)),
            Draw(Deal("t"), when=each("t", ~is_empty()).saying("no column is empty")),
        ],
        deal_policy=Columns([1, 2, 3, 4, 3, 2, 1]),
    )


def _churchill(devils: int) -> Variant:
    from_a_king = holds(least=1, first=only(KING), link=DOWN & ALTERNATE_COLOUR)
    return like(
        "gypsy",
        piles=10,
        empty=only(KING),
        also=TakesFrom("t"),
        reserve=Reserve(fan="right"),
        stock=Draw(Deal("t", where=(~from_a_king).saying("it is not one run down from a king"))),
        deal_policy=Columns([1, 2, 3, 4, 5, 5, 4, 3, 2, 1], face_up=1) + Onto("r1", cards=devils),
        numberings=[pysol(*_hidden_rows(10), Onto("r1", cards=devils), Rows(1))],
    )


@game("Churchill", "Prime Minister")
def churchill() -> Variant:
    """Six reserve cards can only go home. A draw passes over the runs that start with a king."""
    return _churchill(devils=6)


@game("Pitt the Younger")
def pitt_the_younger() -> Variant:
    """Churchill with eleven cards in the reserve."""
    return _churchill(devils=11)
