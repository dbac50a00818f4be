"""Games with Canfield's reserve, whose foundations start from the aces."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    KING,
    SAME_SUIT,
    UNLIMITED,
    DealPolicy,
    Deck,
    Foundations,
    Onto,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol, up

game = family("Canfield")


@game("Acme")
def acme() -> Variant:
    """Canfield built by suit, a card at a time, with the aces already home and one redeal."""
    aces, reserve = StartHome(only(ACE)), Onto("r1", cards=13, face_up=1)
    return new(
        tableau=Tableau(piles=4, build=DOWN & SAME_SUIT, refill="r1"),
        reserve=Reserve(),
        stock=ToWaste(redeals=1),
        deal_policy=aces + Rows(1) + reserve,
        numberings=[pysol(aces, reserve, up(range(4, 0, -1)))],
    )


@game("Variegated Canfield")
def variegated_canfield() -> Variant:
    """Double Canfield with the aces already home, an open reserve and two redeals."""
    red_on_black = DOWN & ALTERNATE_COLOUR
    aces, reserve = StartHome(only(ACE)), Onto("r1", cards=13)
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(5, build=red_on_black, lift=runs(red_on_black, whole=True), refill="r1"),
        reserve=Reserve(fan="down"),
        stock=ToWaste(cards=3, redeals=2),
        deal_policy=aces + Rows(1) + reserve,
        numberings=[pysol(aces, reserve, up(range(5, 0, -1)))],
    )


@game("Duke")
def duke() -> Variant:
    """Four columns, four open reserves of three cards, and three passes through the stock."""
    return new(
        tableau=Tableau(piles=4, build=DOWN & ALTERNATE_COLOUR, lift=runs(DOWN & ALTERNATE_COLOUR)),
        reserve=Reserve(4, fan="right"),
        stock=ToWaste(redeals=2),
        deal_policy=Onto("r", cards=3) + Rows(1),
        numberings=[pysol(*[Onto("r")] * 3, Rows(1))],
    )


@game("Lafayette")
def lafayette() -> Variant:
    """Each suit goes home from both ends. Once the reserve is gone, only sevens fill spaces."""
    red_on_black = DOWN & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(4, build=red_on_black, lift=runs(red_on_black), empty=only(7), refill="r1"),
        foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
        reserve=Reserve(fan="down"),
        stock=ToWaste(cards=3, redeals=UNLIMITED),
        deal_policy=Onto("r1", cards=13) + Rows(1),
    )


def _athenas_rows_and(reserve: int) -> DealPolicy:
    return Rows(2, face_up=1) + Rows(2, face_up=1) + Onto("r1", cards=reserve, face_up=1)


@game("Minerva")
def minerva() -> Variant:
    """Athena with a reserve of eleven, and one redeal."""
    return like(
        "athena", reserve=Reserve(), stock=ToWaste(redeals=1), deal_policy=_athenas_rows_and(11)
    )


@game("Munger")
def munger() -> Variant:
    """Minerva with a reserve of seven, and no redeal."""
    return like("minerva", stock=ToWaste(), deal_policy=_athenas_rows_and(7))


@game("Mystique")
def mystique() -> Variant:
    """Minerva with a reserve of nine and no redeal. Anything fills a space."""
    return like("munger", empty=ANY_CARD, deal_policy=_athenas_rows_and(9))
