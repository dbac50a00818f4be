"""FreeCell and its kin: open games with cells."""

from patience_core import (
    ALTERNATE_COLOUR,
    BASE,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    KING,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Columns,
    Follows,
    Foundations,
    Onto,
    Pull,
    Rows,
    Spread,
    Tableau,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import constants, family, like, new
from patience_variants._numberings import MICROSOFT, pysol
from patience_variants._sources import BLAKE_AND_GENT

__all__, __getattr__ = constants("BAKERS_GAME", "EIGHT_OFF", "FREECELL", "SEAHAVEN_TOWERS")
game = family("FreeCell")


@game("FreeCell", source=BLAKE_AND_GENT)
def freecell() -> Variant:
    """Every card face up, alternate colours, and four cells that hold a card each."""
    return new(
        tableau=Tableau(piles=8, build=DOWN & ALTERNATE_COLOUR),
        cells=Cells(4),
        deal_policy=Spread(),
        numberings=[MICROSOFT, pysol()],
    )


@game("Baker's Game", source=BLAKE_AND_GENT)
def bakers_game() -> Variant:
    """FreeCell built by suit."""
    return like("freecell", tableau=Tableau(piles=8, build=DOWN & SAME_SUIT))


@game("Eight Off", source=BLAKE_AND_GENT)
def eight_off() -> Variant:
    """Build by suit with eight cells, four of them dealt full. Kings fill spaces."""
    return new(
        tableau=Tableau(piles=8, build=DOWN & SAME_SUIT, empty=only(KING)),
        cells=Cells(8),
        deal_policy=Spread(48) + Onto("c1", "c2", "c3", "c4"),
        numberings=[pysol(Rows(6), Onto("c1", "c3", "c5", "c7"))],
    )


@game("Seahaven Towers", source=BLAKE_AND_GENT)
def seahaven_towers() -> Variant:
    """Ten columns built by suit, with four cells, two of them dealt full."""
    return new(
        tableau=Tableau(piles=10, build=DOWN & SAME_SUIT, empty=only(KING)),
        cells=Cells(4),
        deal_policy=Spread(50) + Onto("c1", "c2"),
        numberings=[pysol(Rows(5), Onto("c2", "c3"))],
    )


_DOWN_ROUND = DOWN_WRAPPING & SAME_SUIT
_JUST_BELOW_THE_BASE = Follows(
    DOWN_WRAPPING,
    BASE,
    card="first",
    only="spaces",
    text="An empty column takes only a card one rank below the base, or a run from one.",
)
_BEAK_FIRST = (Pull("f", "f", "f", "t1") + Columns([0, 1, 1, 1, 1, 1, 1]) + Rows(6)).saying(
    "The first card sets the base rank. Three cards of that rank start foundations, and the "
    "fourth lies at the bottom of t1. Each column is dealt up to 7 cards, face up."
)


@game("Penguin", "Beak and Flipper")
def penguin() -> Variant:
    """Seven cells, and runs by suit. The first card dealt sets the base, and is buried."""
    return new(
        tableau=Tableau(
            piles=7, build=_DOWN_ROUND, lift=runs(_DOWN_ROUND), also=_JUST_BELOW_THE_BASE
        ),
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        cells=Cells(7),
        deal_policy=_BEAK_FIRST,
    )
