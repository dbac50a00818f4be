"""FreeCell with other columns, cells or foundations."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    ANY_GROUP,
    DEALT,
    DOWN,
    KING,
    LEFT,
    NEVER,
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Deck,
    Follows,
    Foundation,
    Foundations,
    Height,
    Onto,
    Piles,
    Pull,
    Rows,
    Spread,
    Suit,
    Tableau,
    TakesWhen,
    Variant,
    each,
    holds,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, down, pysol
from patience_variants._suits import of_suit

game = family("FreeCell")


@game("Relaxed FreeCell")
def relaxed_freecell() -> Variant:
    """FreeCell in which a run moves as a unit, however few cells are free."""
    return like("freecell", lift=runs(DOWN & ALTERNATE_COLOUR))


@game("FreeCell (2 Reserves)")
def freecell_2_reserves() -> Variant:
    """FreeCell with two cells."""
    return like("freecell", cells=Cells(2))


@game("FreeCell (No Reserve)")
def freecell_no_reserve() -> Variant:
    """FreeCell with no cells at all."""
    return like("freecell", cells=None)


@game("ForeCell")
def forecell() -> Variant:
    """FreeCell with its cells dealt full, and kings for the spaces."""
    return like("freecell", empty=only(KING), deal_policy=Rows(6) + Onto("c"))


@game("KingCell")
def kingcell() -> Variant:
    """FreeCell built in any suit, with kings for the spaces."""
    return like("freecell", build=DOWN, empty=only(KING))


@game("Seven by Four")
def seven_by_four() -> Variant:
    """FreeCell in seven columns."""
    return like("freecell", piles=7)


@game("Seven by Five")
def seven_by_five() -> Variant:
    """FreeCell in seven columns, with five cells."""
    return like("freecell", piles=7, cells=Cells(5))


@game("Bath")
def bath() -> Variant:
    """Somerset with two cells, and kings for the spaces."""
    return like("somerset", empty=only(KING), cells=Cells(2))


@game("Opera")
def opera() -> Variant:
    """FreeCell with only the last card of each column face up."""
    numbering = pysol(Rows(5, face_up=0), down([1, 2, 3, 4]), Rows(1))
    return like("freecell", deal_policy=Spread(face_up=1), numberings=[numbering])


@game("Challenge FreeCell")
def challenge_freecell() -> Variant:
    """FreeCell with a two or an ace at the bottom of every column."""
    twos = Pull("t1", "t2", "t3", "t4", cards=only(2))
    aces = Pull("t5", "t6", "t7", "t8", cards=only(ACE))
    in_suit_order = [ToTop(only(rank + suit)) for rank in "A2" for suit in "DHSC"]
    return like(
        "freecell",
        deal_policy=twos + aces + Spread(),
        numberings=[pysol(rearranged=in_suit_order)],
    )


@game("Super Challenge FreeCell")
def super_challenge_freecell() -> Variant:
    """Challenge FreeCell in which only kings fill spaces."""
    return like("challenge-freecell", empty=only(KING))


@game("Petal")
def petal() -> Variant:
    """FreeCell with its cells dealt full, and the four cards of a chance rank already home."""
    return like(
        "freecell",
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        deal_policy=Pull("f", "f", "f", "f") + Spread(44) + Onto("c"),
    )


@game("Stalactites", "Grampus", "Old Mole")
def stalactites() -> Variant:
    """No building, and two cells. Four dealt cards start foundations that rise in any suit."""
    return new(
        tableau=Tableau(piles=8, build=NEVER, empty=NO_CARD),
        foundations=[Foundation(ANY_CARD, UP_WRAPPING)] * 4,
        cells=Cells(2),
        deal_policy=Rows(6) + Onto("f1", "f2", "f3", "f4"),
    )


@game("Clink")
def clink() -> Variant:
    """Two cells, and two foundations that each go twice round in alternate colours."""
    aces = Pull("f1", cards=only("AC")) + Pull("f2", cards=only("AH"))
    return like(
        "relaxed-freecell",
        foundations=[Foundation(ACE, UP_WRAPPING & ALTERNATE_COLOUR, height=26)] * 2,
        cells=Cells(2),
        deal_policy=aces + Rows(6) + Onto("c"),
    )


@game("German FreeCell")
def german_freecell() -> Variant:
    """Seven columns whose runs move as a unit, and a cell for each suit."""
    cells = [
        Piles(1, NEVER, empty=of_suit(suit), also=Height(most=1), prefix=suit.name.lower())
        for suit in Suit
    ]
    return like("relaxed-freecell", piles=7, cells=None, extra_piles=cells)


@game("Four Colours")
def four_colours() -> Variant:
    """German FreeCell with each suit dealt to a column of its own, and three columns empty."""
    clubs, spades, hearts, diamonds = (
        Pull(*[f"t{number}"] * 13, cards=of_suit(Suit(suit)))
        for number, suit in enumerate("CSHD", 1)
    )
    deal = (clubs + spades + hearts + diamonds).saying(
        "Each card is dealt face up by its suit: clubs to t1, spades to t2, hearts to t3 and "
        "diamonds to t4."
    )
    return like("german-freecell", deal_policy=deal)


@game("Antares")
def antares() -> Variant:
    """Four columns play as in FreeCell, though runs move as a unit, and four as in Scorpion."""
    return like(
        "relaxed-freecell",
        piles=4,
        extra_piles=[Piles(4, DOWN & SAME_SUIT, ANY_GROUP, empty=only(KING))],
        deal_policy=Rows(7) + Onto("p", cards=6),
        numberings=[pysol(*[Onto("t", "p")] * 6, Rows(1))],
    )


def _rank_by_rank(cards: int) -> list[Foundation]:
    """Make a foundation for the `cards` of each rank, which waits for the rank below."""
    next_rank = Follows(
        UP,
        LEFT,
        edge=only(ACE),
        only="spaces",
        text="The first is for the aces, the second for the twos, and so on.",
    )
    in_turn = each(LEFT, holds(cards=cards)).saying("every card of a lower rank is home")
    return [
        Foundation(ANY_CARD, SAME_RANK, height=cards, also=[next_rank, TakesWhen(in_turn)])
    ] * 13


@game("Footling")
def footling() -> Variant:
    """Relaxed FreeCell in which all the aces go home first, then all the twos, and so on."""
    return like("relaxed-freecell", foundations=_rank_by_rank(4))


@game("Double Footling")
def double_footling() -> Variant:
    """Footling with two decks in ten columns, and five cells."""
    return like(
        "footling", deck=Deck(copies=2), piles=10, cells=Cells(5), foundations=_rank_by_rank(8)
    )
