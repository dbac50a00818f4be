"""Golf with no layout: cards go from the stock to foundations that build up or down."""

import functools
import operator
from typing import Literal

from patience_core import (
    NEVER,
    NO_CARD,
    SAME_COLOUR,
    UNLIMITED,
    CardSet,
    Deal,
    DealOnto,
    DealPolicy,
    Deck,
    Draw,
    Fit,
    Gather,
    Hole,
    Numbering,
    Onto,
    Pull,
    Redeal,
    Rows,
    Tableau,
    Variant,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol
from patience_variants.golf._fits import EITHER_WAY_ROUND

game = family("Golf")


def _through_t1(cards: int, redeals: int | Literal["unlimited"]) -> Redeal:
    """Make the one column serve as a waste."""
    turn_over = Gather("t1").saying("t1 is turned over, to be the stock.")
    return Redeal(turn_over, redeals, after=Draw(Deal("t1", cards)))


def _by_colour() -> Hole:
    return Hole(Fit.of(EITHER_WAY_ROUND & SAME_COLOUR, "up or down by colour (wrapping round)"))


def _suit(suit: str) -> CardSet:
    return only(*(f"{rank}{suit}" for rank in "A23456789TJQK"))


def _each_suit_home(copies: int, then: DealPolicy) -> DealPolicy:
    """Start the foundations with so many cards of each suit, and go on dealing."""
    pulls: list[DealPolicy] = [
        Pull(f"f{number}", cards=_suit(suit))
        for number, suit in enumerate(sorted("CSHD" * copies), 1)
    ]
    deal = functools.reduce(operator.add, pulls) + then
    which = "The first card of each suit is" if copies == 1 else "The first two of each suit are"
    return deal.saying(
        f"{which} taken out of the deck, to start the foundations. {then.describe()}"
    )


def _deepest_of_each_suit(copies: int) -> Numbering:
    return pysol(rearranged=[ToTop(_suit(s), deepest=copies) for s in "CSHD"])


@game("Robert")
def robert() -> Variant:
    """Play the stock onto one foundation, a rank up or down each time, in three passes."""
    return new(
        tableau=Tableau(1, NEVER, empty=NO_CARD, fan="none"),
        foundations=Hole(EITHER_WAY_ROUND),
        stock=_through_t1(1, redeals=2),
        deal_policy=Onto("f1") + Onto("t1"),
    )


@game("Bobby")
def bobby() -> Variant:
    """Robert with a second foundation, which any card starts."""
    return like("robert", foundations=[Hole(EITHER_WAY_ROUND)] * 2)


@game("Wasatch")
def wasatch() -> Variant:
    """Robert drawn in threes, with no limit on passes."""
    return like(
        "robert", stock=_through_t1(3, UNLIMITED), deal_policy=Onto("f1") + Onto("t1", cards=3)
    )


@game("Uintah")
def uintah() -> Variant:
    """Wasatch with four foundations, each of which keeps to its colour."""
    return like(
        "wasatch",
        foundations=[_by_colour()] * 4,
        deal_policy=_each_suit_home(1, Onto("t1", cards=3)),
        numberings=[_deepest_of_each_suit(1)],
    )


@game("Double Uintah")
def double_uintah() -> Variant:
    """Uintah with two decks and eight foundations."""
    return like(
        "uintah",
        deck=Deck(copies=2),
        foundations=[_by_colour()] * 8,
        deal_policy=_each_suit_home(2, Onto("t1", cards=3)),
        numberings=[_deepest_of_each_suit(2)],
    )


@game("Ants", "Formic")
def ants() -> Variant:
    """The stock is dealt to four columns, and played onto four foundations that go up or down."""
    return new(
        tableau=Tableau(4, NEVER, empty=NO_CARD),
        foundations=[Hole(EITHER_WAY_ROUND)] * 4,
        stock=DealOnto(),
        deal_policy=_each_suit_home(1, Rows(1)),
        numberings=[_deepest_of_each_suit(1)],
    )
