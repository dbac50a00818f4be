"""Games with no building: cards wait on the table until a foundation wants them."""

from patience_core import (
    ACE,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Card,
    Cells,
    DealOnto,
    DealPolicy,
    Deck,
    Foundation,
    Foundations,
    Height,
    NoDraw,
    Onto,
    Pull,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    holds,
    only,
    rank_step,
)
from patience_variants._both_ends import both_ends, first_pack_ends
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol
from patience_variants._rows import rows_onto

game = family("Two-Deck games")


def _carpet(piles: int, across: int | None = None) -> Tableau:
    """Lay out single cards, each replaced from the waste, or else from the stock."""
    return Tableau(piles, NEVER, empty=NO_CARD, refill=("waste", "stock"), across=across)


@game("Sultan Plus", pysol_title="Sultan +")
def sultan_plus() -> Variant:
    """Sultan with eight cards in the divan."""
    return like("sultan", piles=8, numberings=[pysol(rearranged=ToTop(only("AH"), pack=1))])


@game("Picture Patience")
def picture_patience() -> Variant:
    """Nine cards wait while each suit goes up from an ace and down from a king, in one pass."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(9, NEVER, refill=("waste", "stock"), across=3),
        foundations=both_ends(),
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Patriarchs")
def patriarchs() -> Variant:
    """Picture Patience with the foundations started, and a second pass."""
    return like(
        "picture-patience",
        stock=ToWaste(redeals=1),
        deal_policy=Pull() + Rows(1),
        numberings=[first_pack_ends()],
    )


@game("Sixes and Sevens")
def sixes_and_sevens() -> Variant:
    """Build up from the sevens and down from the sixes. Nine places each hold a card."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(9, NEVER, across=3),
        foundations=[Foundations(7), Foundations(6, DOWN & SAME_SUIT)],
        stock=ToWaste(),
        deal_policy=Pull() + Rows(1),
    )


@game("Khedive")
def khedive() -> Variant:
    """Twenty-five cards wait to go up by suit, and each is replaced at once. There is one pass."""
    return new(
        deck=Deck(copies=2), tableau=_carpet(25, across=9), stock=ToWaste(), deal_policy=Rows(1)
    )


@game("Odd and Even")
def odd_and_even() -> Variant:
    """Each suit goes round in twos, from an ace and from a two. Nine cards wait."""
    in_twos = rank_step(2, wrap=KING) & SAME_SUIT
    return new(
        deck=Deck(copies=2),
        tableau=_carpet(9, across=5),
        foundations=[Foundations(ACE, in_twos, sets=1), Foundations(2, in_twos, sets=1)],
        stock=ToWaste(redeals=1),
        deal_policy=Rows(1),
    )


@game("Royal Cotillion", "Lords and Ladies")
def royal_cotillion() -> Variant:
    """Odd and Even in one pass, with sixteen waiting cards and four reserves of three."""
    return like(
        "odd-and-even",
        tableau=_carpet(16, across=4),
        reserve=Reserve(4, fan="down"),
        stock=ToWaste(),
        deal_policy=Rows(1) + rows_onto("r", rows=3, where="the reserves"),
    )


@game("Kingdom")
def kingdom() -> Variant:
    """Eight cards wait to go up in any suit. One ace starts at home."""
    return new(
        deck=Deck(copies=2),
        tableau=_carpet(8),
        foundations=Foundations(build=UP),
        stock=ToWaste(),
        deal_policy=Pull("f") + Rows(1),
        numberings=[pysol(rearranged=ToTop(only(ACE), deepest=1))],
    )


@game("Buffalo Bill")
def buffalo_bill() -> Variant:
    """Twenty-six open fans and eight cells. Each suit goes up from an ace and down from a king."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(26, NEVER, empty=NO_CARD, across=7, fan="right"),
        foundations=both_ends(),
        cells=Cells(8),
        deal_policy=Rows(4),
    )


@game("Little Billie")
def little_billie() -> Variant:
    """Buffalo Bill with twenty-four fans, and cells that start full."""
    return like("buffalo-bill", piles=24, across=6, deal_policy=Onto("c") + Rows(4))


def _thirteens() -> DealPolicy:
    """Deal the reserves and columns, and turn a card before the stock can fill a space."""
    return rows_onto("r", rows=13, where="the reserves") + Rows(1) + Onto("waste")


@game("Aces and Kings")
def aces_and_kings() -> Variant:
    """In any suit, go up from four aces and down from four kings, with two reserves of thirteen."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(4, NEVER, refill="stock"),
        foundations=[Foundation(ACE, UP)] * 4 + [Foundation(KING, DOWN)] * 4,
        reserve=Reserve(2, fan="right"),
        stock=ToWaste(),
        deal_policy=_thirteens(),
    )


@game("Acey and Kingsley")
def acey_and_kingsley() -> Variant:
    """Aces and Kings with the foundations started."""
    return like("aces-and-kings", deal_policy=Pull() + _thirteens(), numberings=[first_pack_ends()])


@game("Deuces and Queens")
def deuces_and_queens() -> Variant:
    """Aces and Kings from twos and queens, with three reserves and columns that build both ways."""
    return like(
        "aces-and-kings",
        build=UP_WRAPPING | DOWN_WRAPPING,
        empty=NO_CARD,
        foundations=[Foundation(2, UP_WRAPPING)] * 4 + [Foundation(QUEEN, DOWN_WRAPPING)] * 4,
        reserve=Reserve(3, fan="right"),
    )


@game("Gloria")
def gloria() -> Variant:
    """Twenty-four open piles and two cells. Cards go down from the kings, or up from the aces."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(24, NEVER, empty=NO_CARD, across=12, fan="down"),
        foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
        cells=Cells(2),
        deal_policy=StartHome(only(KING)) + Rows(4),
    )


@game("Royal Rendezvous", "Royal Appointment")
def royal_rendezvous() -> Variant:
    """One deck goes up by suit, and the other in twos, with its kings set apart."""
    in_twos = rank_step(2) & SAME_SUIT
    odds = [Foundation(Card(ACE, suit), in_twos, height=6) for suit in "CDHS"]
    kings = [Foundation(Card(KING, suit), NEVER, height=1) for suit in "CDHS"]
    return new(
        deck=Deck(copies=2),
        tableau=_carpet(16, across=8),
        foundations=[Foundations(sets=1), *odds, Foundations(2, in_twos, sets=1), *kings],
        stock=ToWaste(),
        deal_policy=Pull(*(f"f{number}" for number in range(1, 13))) + Rows(1),
        numberings=[pysol(rearranged=ToTop(only(2), pack=1))],
    )


@game("Boxing the Compass")
def boxing_the_compass() -> Variant:
    """Four Winds with two decks."""
    return like("four-winds", deck=Deck(copies=2))


@game("Thirty-Two Cards")
def thirty_two_cards() -> Variant:
    """Thirty-two cards wait to go up from aces or down from kings. The stock replaces each."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(32, NEVER, empty=NO_CARD, refill="stock", across=8),
        foundations=both_ends(),
        stock=NoDraw(),
        deal_policy=Rows(1),
    )


@game("Desert Island")
def desert_island() -> Variant:
    """Build the eight aces up to their tens, from twenty-four piles that each draw covers."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(24, NEVER, across=8),
        foundations=Foundations(also=Height(most=10)),
        stock=DealOnto(),
        win=holds("f", cards=80),
        deal_policy=Pull() + Rows(1),
    )
