"""Streets and its kin: Forty Thieves built in alternate colours."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DEALT,
    DOWN,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Deal,
    Deck,
    Fit,
    Foundations,
    Gather,
    Height,
    Onto,
    Piles,
    Redeal,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    holds,
    is_empty,
    only,
    rank_step,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol

game = family("Forty Thieves")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR


@game("Streets")
def streets() -> Variant:
    """Forty Thieves built in alternate colours."""
    return like("forty-thieves", build=_RED_ON_BLACK)


@game("Maria", "Maria Luisa", "Thirty-Six Card Tableau")
def maria() -> Variant:
    """Streets in nine columns."""
    return like("streets", piles=9)


@game("Roosevelt")
def roosevelt() -> Variant:
    """Streets in seven columns."""
    return like("streets", piles=7)


@game("Big Streets")
def big_streets() -> Variant:
    """Streets with three decks and twelve columns."""
    return like("streets", deck=Deck(copies=3), piles=12)


@game("Emperor", "Deauville")
def emperor() -> Variant:
    """Streets with only the open cards face up."""
    return like("streets", deal_policy=Rows(4, face_up=1))


@game("Rank and File", "Dress Parade")
def rank_and_file() -> Variant:
    """Emperor in which runs move as a unit."""
    return like("emperor", lift=runs(_RED_ON_BLACK))


@game("Number Ten")
def number_ten() -> Variant:
    """Streets with two rows face down, in which runs move as a unit."""
    return like("rank-and-file", deal_policy=Rows(4, face_up=2))


@game("Number Twelve")
def number_twelve() -> Variant:
    """Number Ten with three decks and twelve columns."""
    return like("number-ten", deck=Deck(copies=3), piles=12)


@game("Foothold")
def foothold() -> Variant:
    """Eight columns of five, built up or down in alternate colours."""
    either_way = Fit.of((UP | DOWN) & ALTERNATE_COLOUR, "up or down in alternate colours")
    return like("forty-thieves", piles=8, build=either_way, deal_policy=Rows(5))


@game("Red and Black")
def red_and_black() -> Variant:
    """The aces start at home, and foundations and columns alike alternate in colour."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        foundations=Foundations(build=UP & ALTERNATE_COLOUR),
        stock=ToWaste(),
        deal_policy=StartHome(only(ACE)) + Rows(1),
    )


@game("Cascade")
def cascade() -> Variant:
    """One deck in seven columns of five, with two cells. The foundations alternate in colour."""
    return new(
        tableau=Tableau(piles=7, build=_RED_ON_BLACK),
        foundations=Foundations(build=UP & ALTERNATE_COLOUR),
        cells=Cells(2),
        stock=ToWaste(),
        deal_policy=Rows(5),
    )


@game("Junction")
def junction() -> Variant:
    """Four piquet decks, and seven columns of one card in which runs move."""
    two_to_six = range(2, 7)
    return new(
        deck=Deck(copies=4, without=two_to_six),
        tableau=Tableau(piles=7, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        foundations=Foundations(build=rank_step(1, without=two_to_six) & SAME_SUIT),
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Demons and Thieves")
def demons_and_thieves() -> Variant:
    """Half Canfield and half Forty Thieves: four columns alternate, and five build by suit."""
    base_and_reserve = Onto("f") + Onto("r1", cards=13, face_up=1)
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=4, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        extra_piles=Piles(5, DOWN & SAME_SUIT, runs(DOWN & SAME_SUIT)),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(),
        stock=ToWaste(redeals=2),
        deal_policy=Rows(1) + Onto("p", cards=8) + base_and_reserve,
        numberings=[pysol(*[Onto("p")] * 7, Onto("t", "p"), base_and_reserve)],
    )


@game("Octave")
def octave() -> Variant:
    """Build the foundations to their tens, and leave the court cards in the columns."""
    redealt = (~is_empty("r")).saying("the waste has been redealt")
    lay_out = Deal("r").saying("Each reserve pile is dealt a card.")
    refill = Deal("r", where=is_empty() & redealt)
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=_RED_ON_BLACK),
        foundations=Foundations(also=Height(most=10)),
        reserve=Reserve(8),
        stock=Redeal([Gather("waste"), lay_out], redeals=1, after=ToWaste()),
        draw_when=is_empty("r"),
        after_move=refill.saying("After the redeal, the stock fills each gap in the reserve."),
        win=holds("f", cards=80) & is_empty("stock", "waste", "r"),
        deal_policy=StartHome(only(ACE)) + Rows(3),
    )
