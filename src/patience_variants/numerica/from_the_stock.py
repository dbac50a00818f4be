"""Strategy and its kin: there is no waste, and the stock's next card is played as it lies."""

from patience_core import (
    ACE,
    ALWAYS,
    BASE,
    DEALT,
    DOWN_WRAPPING,
    NO_CARD,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Deck,
    Follows,
    Foundation,
    Foundations,
    Height,
    Hole,
    NoDraw,
    Onto,
    Rows,
    StartHome,
    Tableau,
    TakesFrom,
    TakesWhen,
    Variant,
    is_empty,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._suits import of_suit

game = family("Numerica")


@game("Strategy")
def strategy() -> Variant:
    """Park the whole deck on eight piles. Only then may any card go home."""
    all_parked = is_empty("stock")
    return new(
        tableau=Tableau(8, ALWAYS, also=TakesFrom("stock")),
        foundations=Foundations(also=TakesWhen(all_parked)),
        stock=NoDraw(top_plays=True),
        deal_policy=StartHome(only(ACE)),
    )


@game("Strategerie")
def strategerie() -> Variant:
    """Numerica with four cells, where a card from the stock may wait before it is parked."""
    return new(
        tableau=Tableau(4, ALWAYS, also=TakesFrom("stock", "c")),
        cells=Cells(4, also=TakesFrom("stock")),
        foundations=Foundations(build=UP),
        stock=NoDraw(top_plays=True),
        deal_policy=Rows(0),
    )


@game("Measure")
def measure() -> Variant:
    """Park cards on eight piles, and build one foundation up and round from any card."""
    return new(
        tableau=Tableau(8, ALWAYS, empty=NO_CARD, refill="stock", also=TakesFrom("stock")),
        foundations=Hole(UP_WRAPPING),
        stock=NoDraw(top_plays=True),
        deal_policy=Rows(1),
    )


@game("Double Measure")
def double_measure() -> Variant:
    """Measure with two decks and ten piles."""
    return like("measure", deck=Deck(copies=2), piles=10)


@game("Circle Nine")
def circle_nine() -> Variant:
    """Measure with nine piles, where the deal starts the foundation."""
    return like("measure", piles=9, deal_policy=Onto("f1") + Rows(1))


@game("Grandmamma's Patience")
def grandmammas_patience() -> Variant:
    """Twenty-two piles hold two cards each. Each suit goes home both down and up."""
    next_rank = Follows(
        UP_WRAPPING,
        BASE,
        card="first",
        only="spaces",
        text="It starts one rank above the card that was dealt to a foundation.",
    )
    upwards = (
        Foundation(of_suit(suit), UP_WRAPPING & SAME_SUIT, also=next_rank) for suit in "CDHS"
    )
    two_deep = [Height(most=2), TakesFrom("stock", "c")]
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(22, ALWAYS, refill="stock", across=11, also=two_deep),
        cells=Cells(4),
        foundations=[Foundations(DEALT, DOWN_WRAPPING & SAME_SUIT, sets=1), *upwards],
        stock=NoDraw(top_plays=True),
        deal_policy=Onto("f") + Rows(1),
    )
