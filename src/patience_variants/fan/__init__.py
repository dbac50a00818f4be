"""Fans: many short piles, all face up, from which one card moves at a time."""

from patience_core import (
    ACE,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NO_CARD,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Columns,
    Deal,
    Deck,
    Fit,
    Foundations,
    Gather,
    Height,
    Pull,
    Redeal,
    Rotate,
    Rows,
    Shuffle,
    Spread,
    Tableau,
    Variant,
    only,
)
from patience_variants._catalogue import family, new
from patience_variants._numberings import ToTop, pysol, up
from patience_variants._sources import BLAKE_AND_GENT

game = family("Fan")

_THREES_AND_ONE = Columns([3] * 17 + [1])
_ODD_CARD_LAST = pysol(up(range(1, 18)), up(range(1, 18)), up(range(1, 19)))


@game("Fan", pysol_title=None, source=BLAKE_AND_GENT)
def fan() -> Variant:
    """Eighteen short fans built by suit. Kings fill spaces."""
    return new(
        tableau=Tableau(piles=18, build=DOWN & SAME_SUIT, empty=only(KING), fan="right"),
        deal_policy=Spread(),
        numberings=[_ODD_CARD_LAST],
    )


@game("La Belle Lucie", "Fair Lucy", "Lovely Lucy", "Midnight Oil", "Beautiful Lutecia")
def la_belle_lucie() -> Variant:
    """Fans of three built by suit. Spaces stay empty, and the fans are reshuffled twice."""
    return new(
        tableau=Tableau(piles=18, build=DOWN & SAME_SUIT, empty=NO_CARD, fan="right"),
        stock=Redeal([Gather("t"), Shuffle(), Deal("t", 3)], redeals=2),
        deal_policy=_THREES_AND_ONE,
        numberings=[_ODD_CARD_LAST],
    )


@game("Shamrocks", "Three Card Fan")
def shamrocks() -> Variant:
    """Fans of at most three cards, built up or down in any suit. Spaces stay empty."""
    return new(
        tableau=Tableau(piles=18, build=UP | DOWN, empty=NO_CARD, also=Height(most=3), fan="right"),
        deal_policy=_THREES_AND_ONE,
        numberings=[_ODD_CARD_LAST],
    )


_EITHER_WAY_BY_SUIT = Fit.of(
    (UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT, "up or down by suit (wrapping round)"
)


@game("Crescent", "La Demi-Lune")
def crescent() -> Variant:
    """Two decks go home from both ends. Three times, each fan's bottom card comes out."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=16, build=_EITHER_WAY_BY_SUIT, empty=NO_CARD, fan="right"),
        foundations=[Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)],
        stock=Redeal(Rotate("t"), redeals=3),
        deal_policy=Pull() + Rows(6),
        numberings=[pysol(rearranged=ToTop(only(ACE, KING), pack=1))],
    )
