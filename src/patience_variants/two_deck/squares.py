"""Union Square and its kin: each suit goes up to its top, and then down again."""

from patience_core import (
    ACE,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NO_CARD,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Card,
    Deck,
    Fit,
    Foundation,
    OneWay,
    Pull,
    Rows,
    Tableau,
    TakesWhen,
    ToWaste,
    Variant,
    holds,
    only,
    rank_step,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Two-Deck games")


def _up_and_back(first: int, rising: Fit, falling: Fit, height: int) -> list[Foundation]:
    """List a rising foundation for each suit, and then a falling one that waits for it."""
    ups = [Foundation(Card(first, suit), rising & SAME_SUIT, height=height) for suit in "CDHS"]
    downs = [
        Foundation(
            Card(KING, suit),
            falling & SAME_SUIT,
            height=height,
            also=TakesWhen(holds(f"f{number}", cards=height)),
        )
        for number, suit in enumerate("CDHS", 1)
    ]
    return ups + downs


@game("Union Square", "British Square")
def union_square() -> Variant:
    """Sixteen piles each keep to one direction. A suit goes from ace to king, and then back."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(
            16, (UP | DOWN) & SAME_SUIT, across=4, also=OneWay([UP, DOWN]), fan="right"
        ),
        foundations=_up_and_back(ACE, UP, DOWN, height=13),
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Solid Square")
def solid_square() -> Variant:
    """Union Square with twenty piles that build both ways and refill. Four aces start at home."""
    either_way = (UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT
    return like(
        "union-square",
        tableau=Tableau(
            20, either_way, empty=NO_CARD, refill=("waste", "stock"), across=5, fan="right"
        ),
        deal_policy=Pull("f1", "f2", "f3", "f4") + Rows(1),
        numberings=[pysol(rearranged=ToTop(only(ACE), pack=1))],
    )


@game("Boomerang")
def boomerang() -> Variant:
    """Union Square with two piquet decks: a suit goes from seven up to ace, and then back."""
    stripped = range(2, 7)
    falling = rank_step(-1, without=stripped)
    return like(
        "union-square",
        deck=Deck(copies=2, without=stripped),
        piles=12,
        across=3,
        empty=NO_CARD,
        refill=("waste", "stock"),
        foundations=_up_and_back(7, rank_step(1, wrap=KING, without=stripped), falling, height=8),
    )
