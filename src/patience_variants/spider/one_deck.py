"""Spider with one deck: Spiderette and its kin."""

from patience_core import (
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    Cells,
    DrawWhen,
    Onto,
    Piles,
    Rows,
    Spread,
    TakesSingly,
    ToWaste,
    Variant,
    WholeRuns,
    runs,
)
from patience_variants._catalogue import family, like

game = family("Spider")


@game("Spiderette (PySolFC)", pysol_title="Spiderette")
def spiderette_pysol() -> Variant:
    """Spiderette in which every column needs a card before a draw."""
    return like("spiderette", draw_when=DrawWhen.NO_SPACES)


@game("Baby Spiderette")
def baby_spiderette() -> Variant:
    """Spiderette in which a run moves whatever its suits."""
    return like("spiderette-pysol", lift=runs(DOWN))


@game("Will o' the Wisp")
def will_o_the_wisp() -> Variant:
    """Spiderette with three cards to each column."""
    return like("spiderette-pysol", deal_policy=Rows(3, face_up=1))


@game("Fair Maids")
def fair_maids() -> Variant:
    """Spiderette in columns of four, where runs move and go home in alternate colours."""
    return like(
        "spiderette-pysol",
        lift=runs(DOWN & ALTERNATE_COLOUR),
        foundations=WholeRuns(DOWN & ALTERNATE_COLOUR),
        deal_policy=Rows(4, face_up=1),
    )


@game("Spider Web", "Sea Spider")
def spider_web() -> Variant:
    """Spiderette dealt face up, with one cell."""
    return like("spiderette", cells=Cells(1), deal_policy=Spread(24))


@game("Rachel")
def rachel() -> Variant:
    """Gather whole suits in six columns from a waste. A run moves whatever its suits."""
    return like("spiderette", piles=6, lift=runs(DOWN), stock=ToWaste(), deal_policy=Rows(1))


@game("Long Tail")
def long_tail() -> Variant:
    """Spider in five columns, with a side pile on which any card may be parked."""
    return like(
        "spiderette",
        piles=5,
        extra_piles=[Piles(1, ALWAYS, also=TakesSingly())],
        deal_policy=Rows(1) + Onto("p1", cards=2),
    )


@game("Spidercells")
def spidercells() -> Variant:
    """FreeCell in which only a whole run, from king to ace in alternate colours, goes home."""
    return like("freecell", foundations=WholeRuns(DOWN & ALTERNATE_COLOUR))
