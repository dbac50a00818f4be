"""King Albert and its kin: a staircase of columns, and a reserve whose cards all play."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    Columns,
    Deck,
    Onto,
    Reserve,
    Staircase,
    StartHome,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import stairs, up

game = family("Raglan")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR


@game("King Albert")
def king_albert() -> Variant:
    """A face-up staircase of nine columns, moved a card at a time, and seven cards in reserve."""
    return new(
        tableau=Tableau(piles=9, build=_RED_ON_BLACK),
        reserve=Reserve(7),
        deal_policy=Staircase() + Onto("r"),
        numberings=[stairs(9, up, then=Onto("r"))],
    )


@game("Queen Victoria")
def queen_victoria() -> Variant:
    """King Albert in which runs move as a unit."""
    return like("king-albert", lift=runs(_RED_ON_BLACK))


@game("Raglan")
def raglan() -> Variant:
    """King Albert with the aces already home, and six cards in reserve."""
    columns = Columns([1, 2, 3, 4, 5, 6, 7, 7, 7])
    return like(
        "king-albert", reserve=Reserve(6), deal_policy=StartHome(only(ACE)) + columns + Onto("r")
    )


@game("Relaxed Raglan")
def relaxed_raglan() -> Variant:
    """Raglan in which runs move as a unit."""
    return like("raglan", lift=runs(_RED_ON_BLACK))


@game("Northwest Territory")
def northwest_territory() -> Variant:
    """Klondike's rules in eight columns, with sixteen reserve cards in place of a stock."""
    return new(
        tableau=Tableau(piles=8, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK), empty=only(KING)),
        reserve=Reserve(16),
        deal_policy=Staircase(face_up=1) + Onto("r"),
        numberings=[stairs(8, then=Onto("r"))],
    )


@game("Artic Garden", "Arctic Garden")
def artic_garden() -> Variant:
    """Northwest Territory dealt face up."""
    return like(
        "northwest-territory",
        deal_policy=Staircase() + Onto("r"),
        numberings=[stairs(8, up, then=Onto("r"))],
    )


@game("Klondike Territory")
def klondike_territory() -> Variant:
    """Klondike with its whole stock laid out as a reserve."""
    theirs = stairs(7, then=Onto("r"))
    return like("northwest-territory", piles=7, reserve=Reserve(24), numberings=[theirs])


@game("Gloucestershire")
def gloucestershire() -> Variant:
    """King Albert with two decks: half the cards in eight columns, and half in reserve."""
    return like(
        "king-albert",
        deck=Deck(copies=2),
        piles=8,
        reserve=Reserve(52),
        deal_policy=Columns(range(3, 11)) + Onto("r"),
    )


@game("Seven Devils")
def seven_devils() -> Variant:
    """Two decks, moved a card at a time in one pass. Seven reserve cards can only go home."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=7, build=_RED_ON_BLACK, also=TakesFrom("t", "waste")),
        reserve=Reserve(7),
        stock=ToWaste(),
        deal_policy=Staircase(face_up=1) + Onto("r"),
        numberings=[stairs(7, leftwards=True, then=Onto("waste") + Onto("r"))],
    )
