"""Games whose reserve is a fir tree: sixteen cards, in overlapping rows of one and two."""

from patience_core import (
    ACE,
    DOWN,
    KING,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    UP,
    Card,
    Deck,
    Onto,
    Piles,
    PlayHome,
    Pull,
    Rows,
    Tableau,
    ToWaste,
    Variant,
    only,
    runs,
)
from patience_variants._both_ends import both_ends
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Napoleon")


def _fir_tree() -> Piles:
    return Piles(16, NEVER, empty=NO_CARD, prefix="x", overlap=[(1,), (0, 2)] * 5 + [(1,)])


@game("Napoleon Takes Moscow")
def napoleon_takes_moscow() -> Variant:
    """Eight columns build down by suit, a card at a time, beside a fir tree of sixteen cards."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & SAME_SUIT, empty=only(KING)),
        extra_piles=[_fir_tree()],
        stock=ToWaste(redeals=2),
        deal_policy=Onto("x") + Rows(4),
    )


@game("Napoleon Leaves Moscow", "Napoleon at Friedland")
def napoleon_leaves_moscow() -> Variant:
    """Napoleon Takes Moscow with columns of five, where runs move together."""
    return like(
        "napoleon-takes-moscow", lift=runs(DOWN & SAME_SUIT), deal_policy=Onto("x") + Rows(5)
    )


@game("Carcassonne")
def carcassonne() -> Variant:
    """Every card shows. Columns build both ways in any suit, on the spare aces and kings."""
    ends = Pull() + Pull("t", cards=only(ACE, KING))
    in_order = [ToTop(only(Card(rank, suit))) for rank in (KING, ACE) for suit in "DHSC"]
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, UP | DOWN, empty=NO_CARD),
        foundations=both_ends(),
        extra_piles=[_fir_tree()],
        deal_policy=ends + Onto("x") + PlayHome(Rows(9)),
        numberings=[pysol(rearranged=in_order)],
    )
