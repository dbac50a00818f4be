"""Games that send the four suits home with no waste to draw on."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    DOWN_WRAPPING,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    DealOnto,
    Foundation,
    Foundations,
    NoDraw,
    Piles,
    Pull,
    Reserve,
    Rows,
    Spread,
    StartHome,
    Tableau,
    TakesFrom,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._suits import of_suit

game = family("One-Deck games")


@game("Lucky Thirteen")
def lucky_thirteen() -> Variant:
    """Thirteen open piles of four go down in any suit, a card at a time. Spaces stay empty."""
    return new(tableau=Tableau(13, DOWN, empty=NO_CARD), deal_policy=Rows(4))


@game("Realm")
def realm() -> Variant:
    """Eight open columns go up or down in alternate colours. Suits go home from both ends."""
    return new(
        tableau=Tableau(8, (UP | DOWN) & ALTERNATE_COLOUR, empty=NO_CARD),
        foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
        deal_policy=Spread(),
    )


@game("Mancunian")
def mancunian() -> Variant:
    """Realm built in any suit."""
    return like("realm", build=UP | DOWN)


@game("Aglet")
def aglet() -> Variant:
    """Eight open columns go home in any suit. The only other move is onto one spare pile."""
    return new(
        tableau=Tableau(8, NEVER, empty=NO_CARD),
        extra_piles=[Piles(1, ALWAYS)],
        foundations=Foundations(build=UP),
        deal_policy=StartHome(only(ACE)) + Rows(6),
    )


@game("Dumfries")
def dumfries() -> Variant:
    """Build down or level in alternate colours from an open stock. A whole column may move."""
    return new(
        tableau=Tableau(8, (DOWN | SAME_RANK) & ALTERNATE_COLOUR, runs(ALWAYS, whole=True)),
        stock=NoDraw(top_plays=True),
        deal_policy=Rows(1),
    )


@game("Galloway")
def galloway() -> Variant:
    """Dumfries with seven columns."""
    return like("dumfries", piles=7)


@game("Turncoats")
def turncoats() -> Variant:
    """Twelve piles go up or down in alternate colours. The stock only fills spaces."""
    build = (UP | DOWN) & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(12, build, empty=NO_CARD, refill="stock", across=6),
        stock=NoDraw(),
        deal_policy=Rows(1),
    )


@game("Vague")
def vague() -> Variant:
    """Eighteen cards show, each replaced as it goes. A suit goes up and round from any card."""
    return new(
        tableau=Tableau(18, NEVER, empty=NO_CARD, refill="stock", across=6),
        foundations=[Foundation(of_suit(suit), UP_WRAPPING & SAME_SUIT) for suit in "CDHS"],
        stock=NoDraw(),
        deal_policy=Rows(1),
    )


@game("Ladies Battle")
def ladies_battle() -> Variant:
    """The suits go up and round from the queens, to end with the jacks that wait in reserve."""
    return new(
        tableau=Tableau(6, DOWN_WRAPPING & ALTERNATE_COLOUR, refill="stock", also=TakesFrom("t")),
        reserve=Reserve(4),
        foundations=Foundations(QUEEN, UP_WRAPPING & SAME_SUIT),
        stock=DealOnto(),
        deal_policy=Pull() + Pull("r", cards=only(JACK)) + Rows(1),
    )
