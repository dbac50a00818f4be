"""Games with no table: the stock is turned a card at a time, and played straight home."""

from patience_core import (
    DOWN_WRAPPING,
    KING,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    UP,
    Card,
    Deal,
    DealPolicy,
    Deck,
    Draw,
    Foundation,
    Gather,
    Pull,
    Redeal,
    Rows,
    Tableau,
    TakesWhen,
    Variant,
    is_empty,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Two-Deck games")


def _turned(foundations: list[Foundation], redeals: int, deal: DealPolicy) -> Variant:
    """Make a game whose one column serves as the waste."""
    turn_over = Gather("t1").saying("t1 is turned over, to be the stock.")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(1, NEVER, empty=NO_CARD, fan="none"),
        foundations=foundations,
        stock=Redeal(turn_over, redeals, after=Draw(Deal("t1"))),
        deal_policy=deal,
    )


@game("Contradance", "Cotillion")
def contradance() -> Variant:
    """By suit, the fives go down to kings and the sixes up to queens, in two passes."""
    fives = [Foundation(Card(5, suit), DOWN_WRAPPING & SAME_SUIT, height=6) for suit in "CCDDHHSS"]
    sixes = [Foundation(Card(6, suit), UP & SAME_SUIT, height=7) for suit in "CCDDHHSS"]
    return _turned(fives + sixes, 1, Pull() + Rows(1))


def _in_order_of_rank() -> list[Foundation]:
    """List foundations from a king to a six, each of which waits for the one before."""
    later = (
        Foundation(KING - n, DOWN_WRAPPING, also=TakesWhen(~is_empty(f"f{n}"), only="spaces"))
        for n in range(1, 8)
    )
    return [Foundation(KING, DOWN_WRAPPING), *later]


@game("Precedence (No King)")
def precedence_no_king() -> Variant:
    """Precedence where the first king must be waited for."""
    return _turned(_in_order_of_rank(), 2, Rows(1))


@game("Precedence", "Order of Precedence", "Succession")
def precedence() -> Variant:
    """Eight foundations go down in any suit. They start in turn, each a rank below the last."""
    return like(
        "precedence-no-king",
        deal_policy=Pull("f1") + Rows(1),
        numberings=[pysol(rearranged=ToTop(only(KING), deepest=1))],
    )
