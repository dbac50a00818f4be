"""Forty Thieves' closest kin: columns built down by suit, in other sizes and with other deals."""

from patience_core import (
    ACE,
    DOWN,
    DOWN_WRAPPING,
    KING,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Deck,
    Foundations,
    Onto,
    PlayHome,
    Rows,
    StartHome,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import pysol

game = family("Forty Thieves")

_SUIT_RUNS = runs(DOWN & SAME_SUIT)


@game("Forty and Eight")
def forty_and_eight() -> Variant:
    """Forty Thieves in eight columns, with one redeal."""
    return like("forty-thieves", piles=8, stock=ToWaste(redeals=1))


@game("Busy Aces")
def busy_aces() -> Variant:
    """Forty Thieves in twelve columns that start with one card each."""
    return like("forty-thieves", piles=12, deal_policy=Rows(1))


@game("Limited")
def limited() -> Variant:
    """Forty Thieves in twelve columns of three."""
    return like("forty-thieves", piles=12, deal_policy=Rows(3))


@game("Express")
def express() -> Variant:
    """Limited with three decks and fourteen columns."""
    return like("limited", deck=Deck(copies=3), piles=14)


@game("Carnation")
def carnation() -> Variant:
    """Limited with four decks and sixteen columns."""
    return like("limited", deck=Deck(copies=4), piles=16)


@game("Delivery")
def delivery() -> Variant:
    """Limited with four decks, and still only twelve columns."""
    return like("limited", deck=Deck(copies=4))


@game("Waning Moon")
def waning_moon() -> Variant:
    """Forty Thieves in thirteen columns."""
    return like("forty-thieves", piles=13)


@game("Thirty-Nine Steps")
def thirty_nine_steps() -> Variant:
    """Forty Thieves in thirteen columns of three."""
    return like("forty-thieves", piles=13, deal_policy=Rows(3))


@game("Famous Fifty")
def famous_fifty() -> Variant:
    """Forty Thieves with five cards to a column."""
    return like("forty-thieves", deal_policy=Rows(5))


@game("Sixty Thieves")
def sixty_thieves() -> Variant:
    """Forty Thieves with three decks, in twelve columns of five."""
    return like("forty-thieves", deck=Deck(copies=3), piles=12, deal_policy=Rows(5))


@game("Eighty Thieves")
def eighty_thieves() -> Variant:
    """Forty Thieves with four decks, and eight cards to a column."""
    return like("forty-thieves", deck=Deck(copies=4), deal_policy=Rows(8))


@game("San Juan Hill", "Kettle Hill")
def san_juan_hill() -> Variant:
    """Forty Thieves with the aces already home."""
    return like("forty-thieves", deal_policy=StartHome(only(ACE)) + Rows(4))


@game("Josephine", "Forty Bandits", "Pack of Thieves")
def josephine() -> Variant:
    """Forty Thieves in which runs move as a unit."""
    return like("forty-thieves", lift=_SUIT_RUNS)


@game("Napoleon's Square")
def napoleons_square() -> Variant:
    """Josephine in twelve columns."""
    return like("josephine", piles=12)


@game("Lucas")
def lucas() -> Variant:
    """Josephine in thirteen columns."""
    return like("josephine", piles=13)


@game("Carre Napoleon")
def carre_napoleon() -> Variant:
    """Twelve columns, from which cards go home during the deal. Only kings fill spaces."""
    return like(
        "forty-thieves",
        piles=12,
        empty=only(KING),
        deal_policy=StartHome(only(ACE)) + PlayHome(Rows(4)),
    )


@game("Marie Rose")
def marie_rose() -> Variant:
    """Sixty Thieves in which runs move as a unit."""
    return like("sixty-thieves", lift=_SUIT_RUNS)


@game("Malmaison")
def malmaison() -> Variant:
    """Eighty Thieves in which runs move as a unit."""
    return like("eighty-thieves", lift=_SUIT_RUNS)


@game("McClellan")
def mcclellan() -> Variant:
    """Josephine in eight columns, with only the open cards face up."""
    return like("josephine", piles=8, deal_policy=Rows(4, face_up=1))


@game("Pluto", "Square")
def pluto() -> Variant:
    """Busy Aces with foundations that run from the two round to the ace."""
    return like(
        "busy-aces",
        build=DOWN_WRAPPING & SAME_SUIT,
        foundations=Foundations(2, UP_WRAPPING & SAME_SUIT),
    )


@game("Deuces", "Les Deux", "Twos")
def deuces() -> Variant:
    """The twos start at home, and ten columns of one card are built down by suit."""
    return like("pluto", piles=10, deal_policy=StartHome(only(2)) + Rows(1))


@game("Squadron")
def squadron() -> Variant:
    """Forty Thieves with three cells, which start full."""
    return like(
        "forty-thieves",
        cells=Cells(3),
        deal_policy=Rows(4) + Onto("c"),
        numberings=[pysol(Onto("c"), Rows(4))],
    )
