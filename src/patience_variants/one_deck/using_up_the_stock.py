"""Trusty Twelve and its kin: there are no foundations, and the game is to get rid of the stock."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP_WRAPPING,
    Fit,
    Follows,
    NoDraw,
    OneWay,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    is_empty,
)
from patience_variants._catalogue import family, like, new

game = family("One-Deck games")


@game("Trusty Twelve")
def trusty_twelve() -> Variant:
    """Build twelve piles down in any suit. Each space that you make takes a card of the stock."""
    return new(
        tableau=Tableau(12, DOWN, refill="stock"),
        foundations=[],
        stock=NoDraw(),
        deal_policy=Rows(1),
        win=is_empty("stock"),
    )


@game("Knotty Nines")
def knotty_nines() -> Variant:
    """Trusty Twelve with nine piles."""
    return like("trusty-twelve", piles=9)


@game("Sweet Sixteen")
def sweet_sixteen() -> Variant:
    """Trusty Twelve with sixteen piles, built in alternate colours."""
    return like("trusty-twelve", piles=16, across=8, build=DOWN & ALTERNATE_COLOUR)


@game("Up and Up")
def up_and_up() -> Variant:
    """Trusty Twelve with ten piles that build up and round. The stock's next card plays."""
    return like("trusty-twelve", piles=10, build=UP_WRAPPING, stock=NoDraw(top_plays=True))


@game("Circle Eight")
def circle_eight() -> Variant:
    """In two passes, play the whole stock onto eight piles that go up and round in any suit."""
    return new(
        tableau=Tableau(8, UP_WRAPPING, empty=NO_CARD, also=TakesFrom("waste"), fan="none"),
        foundations=[],
        stock=ToWaste(redeals=1),
        deal_policy=Rows(1),
        win=is_empty("stock", "waste"),
    )


def _in_turn(suits: str) -> Fit:
    return Fit.of(
        lambda card, onto: f"{onto.suit}{card.suit}" in suits * 2,
        f"round the suits {', '.join(suits)}",
    )


@game("German Clock", "Die Uhr")
def german_clock() -> Variant:
    """In two passes, collect each rank in alternate colours, with the suits always in one order."""
    one_order = [
        TakesFrom("waste"),
        Follows(
            SAME_SUIT,
            "t",
            card="first",
            otherwise=ANY_CARD,
            only="spaces",
            text="Every column starts with the same suit.",
        ),
        OneWay([_in_turn("CHSD"), _in_turn("CDSH")], together=True),
    ]
    return like(
        "circle-eight",
        tableau=Tableau(13, SAME_RANK & ALTERNATE_COLOUR, also=one_order),
        deal_policy=Rows(0),
    )
