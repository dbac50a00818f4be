"""Games that are won by putting the cards in order where they lie."""

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    NO_CARD,
    SAME_COLOUR,
    SAME_RANK,
    SAME_SUIT,
    UP_WRAPPING,
    CardSet,
    Cells,
    Columns,
    Condition,
    Deal,
    Deck,
    Draw,
    Fit,
    Foundation,
    Gather,
    Onto,
    Piles,
    Redeal,
    Reserve,
    Rows,
    Tableau,
    TakesSingly,
    Variant,
    each,
    holds,
    is_empty,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol, up
from patience_variants._suits import of_suit

game = family("One-Deck games")


def _in_four_runs(link: Fit, words: str) -> Condition:
    whole = holds("t", cards=52) & each("t", is_empty() | holds(cards=13, link=link))
    return whole.saying(f"the columns hold four runs from king to ace, {words}")


@game("Small PileOn")
def small_pileon() -> Variant:
    """PileOn with 36 cards in eleven piles."""
    fours = each("t", is_empty() | holds(cards=4, link=SAME_RANK))
    return like(
        "pileon",
        deck=Deck(without=range(2, 6)),
        piles=11,
        deal_policy=Columns([4] * 9 + [0, 0]),
        win=fours.saying("each rank is in a pile of its own"),
    )


@game("Relaxed PileOn", "Fifteen Puzzle Cell")
def relaxed_pileon() -> Variant:
    """PileOn with a cell."""
    return like("pileon", cells=Cells(1))


@game("Four Stacks")
def four_stacks() -> Variant:
    """Sort four piles of thirteen into runs of alternate colours, with six spaces to help."""
    alternating = DOWN & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(10, alternating, runs(alternating)),
        foundations=[],
        deal_policy=Columns([13] * 4 + [0] * 6),
        win=_in_four_runs(alternating, "in alternate colours"),
    )


@game("Wave Motion")
def wave_motion() -> Variant:
    """Move the cards of eight open reserves into eight columns, building down by suit."""
    by_suit = DOWN & SAME_SUIT
    return new(
        tableau=Tableau(8, by_suit, runs(by_suit)),
        reserve=Reserve(8, fan="down"),
        foundations=[],
        deal_policy=Onto("r", cards=6) + Onto("r1", "r2", "r3", "r4"),
        win=_in_four_runs(by_suit, "each of one suit"),
        numberings=[pysol(*[Onto("r")] * 6, Onto("r1", "r2", "r3", "r4"))],
    )


@game("Flow")
def flow() -> Variant:
    """Wave Motion where the dealt piles build too. A space among them takes a single card."""
    by_suit = DOWN & SAME_SUIT
    return like(
        "wave-motion",
        reserve=None,
        extra_piles=[Piles(8, by_suit, runs(by_suit), also=TakesSingly(only="spaces"))],
        deal_policy=Onto("p", cards=6) + Onto("p1", "p2", "p3", "p4"),
        numberings=[pysol(*[Onto("p")] * 6, Onto("p1", "p2", "p3", "p4"))],
    )


@game("Wading Pool")
def wading_pool() -> Variant:
    """Flow where cards leave the dealt piles one at a time."""
    return like("flow", extra_piles=[Piles(8, DOWN & SAME_SUIT, also=TakesSingly(only="spaces"))])


@game("Fire and Ice")
def fire_and_ice() -> Variant:
    """Build down in any suit, to get the red cards into five columns and the black into five."""
    reds = CardSet.of(lambda card: card.is_red)
    parted = holds("t1", "t2", "t3", "t4", "t5", cards=26, first=reds, link=SAME_COLOUR)
    return new(
        tableau=Tableau(10, DOWN, runs(DOWN), across=5),
        foundations=[],
        deal_policy=Columns([6, *[5] * 8, 6]),
        win=parted.saying("the red cards are all in t1 to t5, and the black in t6 to t10"),
        numberings=[pysol(Rows(4), up([1, 10]), Rows(1))],
    )


@game("Diamond Mine")
def diamond_mine() -> Variant:
    """Dig out the diamonds, which never build, and put each of the other suits in order."""
    diamond = of_suit("D")
    neither = Fit.of(lambda card, onto: not diamond(card) and not diamond(onto))
    build = Fit.of(DOWN & neither, "down in any suit but diamonds")
    in_order = each("t", is_empty() | holds(cards=13, link=DOWN & SAME_SUIT))
    return new(
        tableau=Tableau(13, build, runs(build), CardSet.of(~diamond, "a club, heart or spade")),
        foundations=[Foundation(diamond, UP_WRAPPING & SAME_SUIT)],
        deal_policy=Rows(4, face_up=1),
        win=(holds("f", cards=13) & in_order).saying(
            "the diamonds are home, and each other suit lies in a column from king to ace"
        ),
    )


@game("Valentine")
def valentine() -> Variant:
    """Build four suits down from four piles and one spare card, gathering up when you are stuck."""
    by_suit, supply = DOWN & SAME_SUIT, ["waste", "stock"]
    turn = Draw(Deal("waste"), when=is_empty("waste"))
    again = [Gather("t"), Deal("t", source=supply), Deal("waste")]
    return new(
        tableau=Tableau(4, by_suit, runs(by_suit), empty=NO_CARD, refill=supply),
        foundations=[],
        stock=Redeal(again, after=turn, early=True),
        deal_policy=Rows(1),
        win=_in_four_runs(by_suit, "each of one suit"),
    )
