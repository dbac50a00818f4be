"""Picture Gallery, Great Wheel and Mount Olympus, with their relatives."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    NEVER,
    ONE_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    Deal,
    DealOnto,
    Deck,
    Foundation,
    Foundations,
    Lift,
    Onto,
    Piles,
    Pull,
    Rows,
    Tableau,
    TakesSingly,
    TakesWhen,
    ToWaste,
    Variant,
    holds,
    is_empty,
    only,
    rank_step,
    runs,
)
from patience_variants._catalogue import family, like, new

game = family("Picture Gallery")


def _gallery(decks: int) -> Variant:
    """Make Picture Gallery, with four piles in each row for every deck."""
    width = 4 * decks
    rows = [
        Piles(
            width,
            rank_step(3) & SAME_SUIT,
            empty=only(rank),
            prefix=prefix,
            also=TakesWhen(holds(first=only(rank)), only="building"),
        )
        for prefix, rank in (("x", 4), ("y", 3), ("z", 2))
    ]
    return new(
        deck=Deck(copies=decks),
        tableau=Tableau(width, NEVER, refill="stock"),
        extra_piles=rows,
        foundations=Foundation(ACE, SAME_RANK, height=width),
        stock=DealOnto(),
        win=is_empty("stock", "t") & holds("f", cards=width),
        deal_policy=Onto("x", "y", "z") + Rows(1),
    )


@game("Picture Gallery", "Die Bildgallerie", "Mod-3")
def picture_gallery() -> Variant:
    """Discard the aces, and build three rows by suit in threes, until only court cards show."""
    return _gallery(2)


@game("Big Picture Gallery")
def big_picture_gallery() -> Variant:
    """Picture Gallery with three decks and rows of twelve."""
    return _gallery(3)


@game("Huge Picture Gallery")
def huge_picture_gallery() -> Variant:
    """Picture Gallery with four decks and rows of sixteen."""
    return _gallery(4)


def _wheel(decks: int, columns: int, lift: Lift = ONE_CARD) -> Variant:
    """Make Great Wheel, where `lift` is what may leave the piles that are built in twos."""
    width, height = 4 * decks, 2 + decks
    singly = [] if lift == ONE_CARD else [TakesSingly()]
    rows = [
        Piles(width, rank_step(2) & SAME_SUIT, lift, only(rank), prefix=prefix, also=singly)
        for prefix, rank in (("x", 3), ("y", 2))
    ]
    return new(
        deck=Deck(ranks=12, copies=decks),
        tableau=Tableau(columns, DOWN & SAME_SUIT, also=TakesWhen(is_empty("stock"))),
        extra_piles=rows,
        foundations=Foundation(ACE, SAME_RANK & ALTERNATE_COLOUR, height=width),
        stock=ToWaste(),
        after_move=Deal("t", height, source=("waste", "stock"), where=is_empty()),
        win=is_empty("stock", "waste", "t") & holds("f", cards=width),
        deal_policy=Rows(height),
    )


@game("Great Wheel")
def great_wheel() -> Variant:
    """With no kings, build by suit in twos from the twos and threes. Aces alternate in colour."""
    return _wheel(2, columns=8)


@game("Greater Wheel")
def greater_wheel() -> Variant:
    """Great Wheel with four decks and twelve columns."""
    return _wheel(4, columns=12)


@game("Carousel")
def carousel() -> Variant:
    """Great Wheel where the columns build from the start, and take runs back from the rows."""
    rows = _wheel(2, columns=8, lift=runs(rank_step(2) & SAME_SUIT)).extra_piles
    return like("great-wheel", also=(), extra_piles=rows)


@game("Mount Olympus")
def mount_olympus() -> Variant:
    """Everything goes by suit in twos: up from the aces and twos, and down in the columns."""
    up_two, down_two = rank_step(2) & SAME_SUIT, rank_step(-2) & SAME_SUIT
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(9, down_two, runs(down_two), refill="stock"),
        foundations=[Foundations(ACE, up_two), Foundations(2, up_two)],
        stock=DealOnto(),
        deal_policy=Pull() + Rows(1),
    )


@game("Zeus")
def zeus() -> Variant:
    """Mount Olympus with four rows dealt. Once the stock is out, kings and queens fill spaces."""
    return like("mount-olympus", empty=only(QUEEN, KING), deal_policy=Pull() + Rows(4))
