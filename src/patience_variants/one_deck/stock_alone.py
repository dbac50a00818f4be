"""Games with nothing to build on but the foundations. Their one column is the waste."""

from typing import Literal

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    UNLIMITED,
    UP,
    Deal,
    DealOnto,
    Draw,
    Fit,
    Foundation,
    Foundations,
    Gather,
    Onto,
    Pull,
    Redeal,
    Rows,
    Tableau,
    Variant,
    only,
    rank_step,
)
from patience_variants._catalogue import family, like, new, ours
from patience_variants._numberings import ToTop, pysol

game = family("One-Deck games")


def _turning(cards: int, redeals: int | Literal["unlimited"]) -> Redeal:
    turn = Deal("t1", cards).saying(
        f"The stock is turned onto t1, {'one card' if cards == 1 else f'{cards} cards'} at a time."
    )
    return Redeal(
        Gather("t1").saying("t1 is turned over as a new stock."), redeals, after=Draw(turn)
    )


@game("Hospital Patience")
def hospital_patience() -> Variant:
    """Go through the stock by threes, building each suit up from its ace and down from its king."""
    return new(
        tableau=Tableau(1, NEVER, empty=NO_CARD, fan="none"),
        foundations=[Foundations(), Foundations(KING, DOWN & SAME_SUIT)],
        stock=_turning(3, UNLIMITED),
        deal_policy=Rows(0),
    )


@game("Captive Queens", "Quadrille", "La Francaise", "Partners")
def captive_queens() -> Variant:
    """In three passes, build fives down and round to kings and sixes up to jacks, by suit."""
    down_round = DOWN_WRAPPING & SAME_SUIT
    homes = [
        *[Foundation(5, down_round, height=6)] * 4,
        *[Foundation(QUEEN, NEVER, height=1)] * 4,
        *[Foundation(6, UP & SAME_SUIT, height=6)] * 4,
    ]
    return like("hospital-patience", foundations=homes, stock=_turning(1, redeals=2))


@game("Betsy Ross", "Fairest", "Four Kings", "Musical Patience", "Plus Belle", "Quadruple Alliance")
def betsy_ross() -> Variant:
    """Calculation's counting in three passes of the stock, with no piles to park cards on."""
    steps = (1, 2, 3, 4)
    markers = [Foundation(step, NEVER, height=1) for step in steps]
    counts = [Foundation(2 * step, rank_step(step, wrap=KING), height=12) for step in steps]
    pulled = {1: 1, 2: 2, 3: 1, 4: 2, 6: 1, 8: 1}
    return like(
        "captive-queens",
        foundations=markers + counts,
        deal_policy=Pull(),
        numberings=[pysol(rearranged=[ToTop(only(rank), deepest=n) for rank, n in pulled.items()])],
    )


@game("Dial")
def dial() -> Variant:
    """In two passes, collect each rank on a foundation of its own, in alternate colours."""
    alternating = SAME_RANK & ALTERNATE_COLOUR
    homes = [Foundation(rank, alternating, height=4) for rank in range(ACE, KING + 1)]
    return like("hospital-patience", foundations=homes, stock=_turning(1, redeals=1))


@game("Dimensions")
def dimensions() -> Variant:
    """In one pass, play every card on one of three foundations, matching its rank or its suit."""
    alike = Fit.of(SAME_RANK | SAME_SUIT, "by rank or by suit")
    homes = [Foundation(ANY_CARD, alike, height=52)] * 3
    return like("hospital-patience", foundations=homes, stock=DealOnto("t1"))


@game("Bridesmaids")
def bridesmaids() -> Variant:
    """Osmosis with every card in the stock."""
    return like(
        "hospital-patience", foundations=ours("osmosis").foundations, deal_policy=Onto("f1")
    )
