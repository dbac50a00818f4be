"""Games whose columns build down, while the foundations all go up."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    DOWN_WRAPPING,
    KING,
    LEFT,
    NO_CARD,
    SAME_COLOUR,
    SAME_SUIT,
    UNLIMITED,
    UP,
    UP_WRAPPING,
    Card,
    Cells,
    Deal,
    DealOnto,
    Deck,
    Draw,
    Fit,
    Foundation,
    Foundations,
    Onto,
    Pull,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    TurnsUpWhen,
    Variant,
    is_empty,
    only,
    runs,
    some,
)
from patience_variants._catalogue import family, like, new
from patience_variants._rows import rows_onto

game = family("Two-Deck games")


@game("Grandee")
def grandee() -> Variant:
    """Fourteen columns build down by suit, a card at a time, and each draw covers them all."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(14, DOWN & SAME_SUIT, across=7),
        stock=DealOnto(),
        deal_policy=Rows(1),
    )


@game("Voracious")
def voracious() -> Variant:
    """Grandee with twelve columns and a waste, which fills every space."""
    return like(
        "grandee", piles=12, across=6, empty=NO_CARD, refill=("waste", "stock"), stock=ToWaste()
    )


@game("Three Pirates")
def three_pirates() -> Variant:
    """Ten columns of four build down by suit. Each draw deals a card to three reserves."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(10, DOWN & SAME_SUIT),
        reserve=Reserve(3),
        stock=DealOnto("r1", "r2", "r3"),
        deal_policy=Rows(4) + Onto("r"),
    )


@game("Saxony")
def saxony() -> Variant:
    """Each draw covers eight reserves. There are four cells, and four columns built by suit."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(4, DOWN & SAME_SUIT),
        cells=Cells(4),
        reserve=Reserve(8, fan="down"),
        stock=DealOnto(*(f"r{number}" for number in range(1, 9))),
        deal_policy=Onto("c") + Rows(1) + Onto("r"),
    )


@game("Royal Aids")
def royal_aids() -> Variant:
    """Clear four reserves of ten in alternate colours, helped by two columns that kings start."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(2, DOWN & ALTERNATE_COLOUR, empty=only(KING)),
        foundations=Foundations(build=UP & ALTERNATE_COLOUR),
        reserve=Reserve(4, fan="down"),
        stock=ToWaste(redeals=UNLIMITED),
        deal_policy=Pull() + rows_onto("r", rows=10, where="the reserves"),
    )


@game("Twelve Sleeping Maids")
def twelve_sleeping_maids() -> Variant:
    """Twelve hidden reserves wake from left to right, a card whenever a column stands empty."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & SAME_SUIT, runs(DOWN & SAME_SUIT)),
        foundations=Foundations(KING, UP_WRAPPING & SAME_SUIT),
        reserve=Reserve(12, also=TurnsUpWhen(some("t", is_empty()) & is_empty(LEFT))),
        stock=ToWaste(redeals=2),
        deal_policy=rows_onto("r", rows=4, face_up=False, where="the reserves") + Rows(1),
    )


def _next_in_the_fall(card: Card, onto: Card) -> bool:
    if onto.rank < KING:
        return card == Card(onto.rank + 1, onto.suit)
    return card == Card(ACE, {"C": "S", "S": "H", "H": "D", "D": "C"}[onto.suit])


@game("Waterfall")
def waterfall() -> Variant:
    """One foundation takes every card, suit after suit. The columns build in any suit."""
    in_turn = Fit.of(_next_in_the_fall, "up through clubs, spades, hearts and diamonds in turn")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN, runs(DOWN)),
        foundations=Foundation("AC", in_turn, height=104),
        stock=DealOnto(),
        deal_policy=Rows(4),
    )


@game("Shady Lanes")
def shady_lanes() -> Variant:
    """Foundations go by colour. Only the four reserves fill a space, and the waste refills them."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(4, DOWN & ALTERNATE_COLOUR, also=TakesFrom("r", only="spaces")),
        foundations=Foundations(build=UP & SAME_COLOUR),
        reserve=Reserve(4),
        stock=ToWaste(),
        after_move=Deal("r", source=("waste", "stock"), where=is_empty()),
        deal_policy=Onto("r") + Rows(1),
    )


@game("The Red and the Black")
def the_red_and_the_black() -> Variant:
    """All goes in alternate colours. A cell takes from the waste, and gives only to a column."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(4, DOWN & ALTERNATE_COLOUR),
        foundations=Foundations(build=UP & ALTERNATE_COLOUR, also=TakesFrom("t", "waste")),
        cells=Cells(4, also=TakesFrom("waste")),
        stock=ToWaste(),
        deal_policy=Pull() + Rows(1) + Onto("c"),
    )


@game("Robin")
def robin() -> Variant:
    """Dumfries with two decks and twelve columns."""
    return like("dumfries", deck=Deck(copies=2), piles=12)


@game("Maine Coon")
def maine_coon() -> Variant:
    """Tabby Cat with two decks."""
    return like("tabby-cat", deck=Deck(copies=2))


@game("Kingsdown Eights")
def kingsdown_eights() -> Variant:
    """Eight columns build in alternate colours. Each draw deals four cards to every reserve."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & ALTERNATE_COLOUR),
        reserve=Reserve(8, fan="down"),
        stock=Draw(Deal("r", 4)),
        deal_policy=Rows(1) + Onto("r", cards=4),
    )


@game("Glacier")
def glacier() -> Variant:
    """Each suit goes up twice over. Cards are drawn in twos, and both must be placed."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(12, DOWN_WRAPPING, runs(DOWN_WRAPPING)),
        foundations=[
            Foundation(Card(ACE, suit), UP_WRAPPING & SAME_SUIT, height=26) for suit in "CDHS"
        ],
        stock=ToWaste(2),
        draw_when=is_empty("waste"),
        deal_policy=Rows(1),
    )
