"""FreeCell and its kin: open games with cells."""

import attrs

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
from patience_variants._numberings import MICROSOFT, pysol
from patience_variants._sources import BLAKE_AND_GENT, PYSOLFC

FREECELL = Variant(
    name="freecell",
    summary="Every card face up, alternate colours, and four cells that hold a card each.",
    source=BLAKE_AND_GENT,
    tableau=Tableau(piles=8, build=DOWN & ALTERNATE_COLOUR),
    cells=Cells(4),
    deal_policy=Spread(),
    numberings=[MICROSOFT, pysol()],
)

BAKERS_GAME = attrs.evolve(
    FREECELL,
    name="bakers-game",
    summary="FreeCell built by suit.",
    tableau=Tableau(piles=8, build=DOWN & SAME_SUIT),
)

EIGHT_OFF = Variant(
    name="eight-off",
    summary="Build by suit with eight cells, four of them dealt full. Kings fill spaces.",
    source=BLAKE_AND_GENT,
    tableau=Tableau(piles=8, build=DOWN & SAME_SUIT, empty=only(KING)),
    cells=Cells(8),
    deal_policy=Spread(48) + Onto("c1", "c2", "c3", "c4"),
    numberings=[pysol(Rows(6), Onto("c1", "c3", "c5", "c7"))],
)

SEAHAVEN_TOWERS = Variant(
    name="seahaven-towers",
    summary="Ten columns built by suit, with four cells, two of them dealt full.",
    source=BLAKE_AND_GENT,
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
    text="Only a card of the rank just below the foundations' first starts an empty column.",
)

PENGUIN = Variant(
    name="penguin",
    title="Penguin",
    aliases=["Beak and Flipper"],
    family="FreeCell",
    summary="Seven cells, and runs by suit. The first card dealt sets the base, and is buried.",
    source=PYSOLFC,
    pysol_title="Penguin",
    tableau=Tableau(piles=7, build=_DOWN_ROUND, lift=runs(_DOWN_ROUND), also=_JUST_BELOW_THE_BASE),
    foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
    cells=Cells(7),
    deal_policy=Pull("f", "f", "f", "t1") + Columns([0, 1, 1, 1, 1, 1, 1]) + Rows(6),
    numberings=[pysol()],
)
