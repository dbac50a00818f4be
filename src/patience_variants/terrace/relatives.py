"""Terrace's relatives: other sizes, other foundations, and other ways to fill a space."""

from patience_core import (
    ALTERNATE_COLOUR,
    CHOSEN,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    SAME_SUIT,
    UP_WRAPPING,
    Deal,
    DealPolicy,
    Deck,
    Foundations,
    Onto,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    holds,
    is_empty,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import up

game = family("Terrace")


def _dealt(reserve: int, columns: int) -> DealPolicy:
    """Deal the reserve, and then the cards from which the base rank is chosen."""
    return Onto("r1", cards=reserve) + up(range(1, columns + 1))


def _filled_once(stock: int) -> Deal:
    """Fill the columns when the base is chosen, which leaves so many cards in the stock."""
    just_chosen = ~is_empty("f") & holds("stock", least=stock + 1)
    where = (is_empty() & just_chosen).saying("it is empty just after the base rank is chosen")
    return Deal("t", where=where)


@game("General's Patience")
def generals_patience() -> Variant:
    """Terrace with a reserve of thirteen, and foundations built by suit."""
    by_suit = Foundations(CHOSEN, UP_WRAPPING & SAME_SUIT)
    return like("terrace", foundations=by_suit, deal_policy=_dealt(13, 4))


@game("Queen of Italy")
def queen_of_italy() -> Variant:
    """Terrace where the player fills the spaces."""
    return like("terrace", after_move=_filled_once(stock=83))


@game("Signora")
def signora() -> Variant:
    """Terrace with the base rank chosen from nine cards."""
    return like("terrace", deal_policy=_dealt(11, 9))


@game("Madame")
def madame() -> Variant:
    """Signora with three decks, ten columns and a reserve of fifteen."""
    return like("terrace", deck=Deck(copies=3), piles=10, deal_policy=_dealt(15, 10))


@game("Big Terrace")
def big_terrace() -> Variant:
    """Terrace with four decks, eleven columns and a reserve of nineteen."""
    return like("terrace", deck=Deck(copies=4), piles=11, deal_policy=_dealt(19, 5))


@game("Empress of Italy")
def empress_of_italy() -> Variant:
    """Big Terrace where the player fills the spaces."""
    return like("big-terrace", after_move=_filled_once(stock=177))


@game("Admiral's Patience")
def admirals_patience() -> Variant:
    """General's Patience with four decks and eleven columns."""
    return like("generals-patience", deck=Deck(copies=4), piles=11, deal_policy=_dealt(13, 5))


@game("Blondes and Brunettes")
def blondes_and_brunettes() -> Variant:
    """Terrace with a reserve of ten, and a base rank that is dealt."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(
            9,
            DOWN_WRAPPING & ALTERNATE_COLOUR,
            refill=("waste", "stock"),
            also=TakesFrom("t", "waste"),
        ),
        foundations=Foundations(DEALT, UP_WRAPPING & ALTERNATE_COLOUR),
        reserve=Reserve(fan="right"),
        stock=ToWaste(),
        deal_policy=Onto("r1", cards=10) + Rows(1) + Onto("f"),
    )


@game("Falling Star")
def falling_star() -> Variant:
    """Blondes and Brunettes with a reserve of eleven."""
    return like("blondes-and-brunettes", deal_policy=Onto("r1", cards=11) + Rows(1) + Onto("f"))


@game("Wood")
def wood() -> Variant:
    """Blondes and Brunettes where the player fills the spaces, from the waste alone."""
    sources = [TakesFrom("t", "waste", only="building"), TakesFrom("waste", only="spaces")]
    return like("blondes-and-brunettes", refill=(), also=sources)


@game("Mamy Susan")
def mamy_susan() -> Variant:
    """Ten columns of four, built in alternate colours. A hidden reserve of six can only go home."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(10, DOWN & ALTERNATE_COLOUR, also=TakesFrom("t", "waste")),
        reserve=Reserve(fan="right"),
        stock=ToWaste(),
        deal_policy=Onto("r1", cards=6, face_up=1) + Rows(4),
    )
