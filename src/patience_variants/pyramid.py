"""Pyramid: cards leave in pairs."""

from patience_core import (
    COLUMNS_CLEARED,
    KING,
    NEVER,
    NO_CARD,
    Discard,
    Fit,
    Pairs,
    Rows,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    only,
)
from patience_variants._catalogue import constants, family, new, ours
from patience_variants._numberings import pysol
from patience_variants._sources import PYSOLFC

__all__, __getattr__ = constants("PYRAMID")
game = family("Pairing")

_THIRTEEN = Fit.of(lambda card, onto: card.rank + onto.rank == 13, "whose ranks add up to 13")
_TRIANGLE = [range(6 - row, 7 + row, 2) for row in range(7)]


@game(
    "Pyramid",
    pysol_title=None,
    source=f"{PYSOLFC}, but only the waste plays and only the pyramid must be cleared",
)
def pyramid() -> Variant:
    """Clear a pyramid by pairing cards that add up to thirteen, in three passes."""
    return new(
        tableau=Tableau(piles=28, build=NEVER, empty=NO_CARD, overlap=_TRIANGLE),
        foundations=Pairs(_THIRTEEN, alone=only(KING)),
        stock=ToWaste(redeals=2),
        deal_policy=Rows(1),
        win=COLUMNS_CLEARED,
        numberings=[pysol()],
    )


# In PySolFC the stock's card cannot be picked up: its partner is brought to it.
_NOT_THE_STOCK = TakesFrom("t", "waste")


@game("Pyramid (PySolFC)", pysol_title="Pyramid")
def pyramid_pysol() -> Variant:
    """Pyramid in which the stock's next card plays too, and every card must be paired."""
    return new(
        tableau=ours("pyramid").tableau,
        foundations=[
            Pairs(_THIRTEEN, also=_NOT_THE_STOCK),
            Discard(only(KING), also=_NOT_THE_STOCK),
        ],
        stock=ToWaste(redeals=2, top_plays=True),
        deal_policy=Rows(1),
    )
