"""Klondike's play on layouts that are neither a staircase nor even rows."""

from patience_core import (
    ALWAYS,
    ANY_CARD,
    NO_CARD,
    Columns,
    Deal,
    DealPolicy,
    Follows,
    Gather,
    Onto,
    Redeal,
    Rows,
    Variant,
    near,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import down, pysol, up

game = family("Klondike")


@game("Thieves of Egypt", "Upside-Down Pyramid")
def thieves_of_egypt() -> Variant:
    """Two decks, with ten open columns that are longest in the middle. There is one redeal."""
    heights = [1, 3, 5, 7, 9, 10, 8, 6, 4, 2]
    buried = (Onto(f"t{n}", cards=height - 1) for n, height in enumerate(heights, 1) if height > 1)
    return like(
        "gargantua", piles=10, deal_policy=Columns(heights), numberings=[pysol(*buried, Rows(1))]
    )


@game("Legion")
def legion() -> Variant:
    """Eight columns form a wedge whose rows lie face up and face down by turns. One pass."""
    wedge: DealPolicy = Rows(1)
    for columns in (range(2, 8), range(3, 7), range(4, 6)):
        wedge += down(columns) + up(columns)
    return like("vegas-klondike", piles=8, deal_policy=wedge, numberings=[pysol()])


@game("Usk")
def usk() -> Variant:
    """All the cards lie open in ten columns. Once, they are gathered up and dealt again."""
    columns = [f"t{number}" for number in range(1, 11)]
    gather = Gather(columns[::-1]).saying(
        "The columns are gathered from right to left, each from its buried end, and not shuffled."
    )
    return like(
        "klondike",
        piles=10,
        stock=Redeal([gather, *(Deal(columns[row:]) for row in range(8))], redeals=1),
        deal_policy=Columns([1, 2, 3, 4, 5, 6, 7, 8, 8, 8]),
        numberings=[pysol()],
    )


@game("Guardian")
def guardian() -> Variant:
    """Klondike's building on three overlapping rows. Only the back row's spaces can be filled."""
    back_row_only = Follows(
        ALWAYS,
        near(0, 2),  # Only the back row has a pile two rows in front of it.
        otherwise=ANY_CARD,
        edge=NO_CARD,
        only="spaces",
        text="A space takes any card or group, but only in the back row.",
    )
    return like(
        "klondike",
        piles=12,
        overlap=[[2, 4, 6], [1, 3, 5, 7], [0, 2, 4, 6, 8]],
        empty=ANY_CARD,
        also=back_row_only,
        deal_policy=down(range(1, 8)) + up(range(8, 13)),
        numberings=[pysol()],
    )
