"""Interchange and its kin: a square of cards, in which every other row is face down."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    KING,
    UNLIMITED,
    Deck,
    Rows,
    TakesSingly,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like

game = family("Forty Thieves")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR
_DOWN_THEN_UP = Rows(2, face_up=1)


@game("Interchange")
def interchange() -> Variant:
    """Seven columns of seven, with every other card face down. Runs move, and kings fill spaces."""
    return like(
        "josephine",
        piles=7,
        empty=only(KING),
        deal_policy=Rows(1) + _DOWN_THEN_UP + _DOWN_THEN_UP + _DOWN_THEN_UP,
    )


@game("Unlimited")
def unlimited() -> Variant:
    """Interchange with no limit on redeals."""
    return like("interchange", stock=ToWaste(redeals=UNLIMITED))


@game("Triple Interchange")
def triple_interchange() -> Variant:
    """Unlimited with three decks, in nine columns of nine. Any card fills a space."""
    return like(
        "unlimited",
        deck=Deck(copies=3),
        piles=9,
        empty=ANY_CARD,
        deal_policy=Rows(1) + _DOWN_THEN_UP + _DOWN_THEN_UP + _DOWN_THEN_UP + _DOWN_THEN_UP,
    )


@game("Breakwater")
def breakwater() -> Variant:
    """Interchange built in any suit. Any card fills a space."""
    return like("interchange", build=DOWN, lift=runs(DOWN), empty=ANY_CARD)


@game("Alternation")
def alternation() -> Variant:
    """Interchange built in alternate colours. Any card fills a space."""
    return like("interchange", build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=ANY_CARD)


@game("Crossroads")
def crossroads() -> Variant:
    """Alternation with four decks."""
    return like("alternation", deck=Deck(copies=4))


@game("Forty-Nine")
def forty_nine() -> Variant:
    """Alternation dealt face up. A run moves as a unit only into a space."""
    return like("alternation", also=TakesSingly(only="building"), deal_policy=Rows(7))
