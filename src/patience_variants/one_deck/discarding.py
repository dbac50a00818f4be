"""Aces Up's kin, and other games whose cards are thrown out in pairs or in sets."""

import attrs

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_GROUP,
    DOWN,
    DOWN_WRAPPING,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Deal,
    DealOnto,
    Discard,
    Draw,
    Fit,
    Follows,
    Gather,
    NoDraw,
    Onto,
    Pairs,
    Piles,
    Redeal,
    Rows,
    Spread,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    WholeRanks,
    WholeRuns,
    each,
    holds,
    is_empty,
    near,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new, ours

game = family("One-Deck games")


@game("Fortunes")
def fortunes() -> Variant:
    """Aces Up where any number of cards may move into a space together."""
    return like("aces-up", lift=ANY_GROUP)


@game("Russian Aces")
def russian_aces() -> Variant:
    """Aces Up where a draw fills only the spaces, if there are any."""
    return like("aces-up", stock=[Draw(Deal("t", where=is_empty())), Draw(Deal("t"))])


@game("Aces Up 5")
def aces_up_5() -> Variant:
    """Aces Up with five columns."""
    return like("aces-up", piles=5, win=holds("f", cards=48).saying("only the aces are left"))


@game("Firing Squad")
def firing_squad() -> Variant:
    """Aces Up with a cell, whose card must go back to a space before it is discarded."""
    discard = ours("aces-up").foundations
    assert isinstance(discard, Discard)
    from_columns = attrs.evolve(discard, also=[*discard.also, TakesFrom("t")])
    aces_up = holds("f", cards=48) & each("t", holds(cards=1))
    win = aces_up.saying("only the aces are left, each in a column of its own")
    return like("aces-up", cells=Cells(1), foundations=from_columns, win=win)


@game("Deck", "Affinity", "Suits Up")
def deck() -> Variant:
    """Deal onto four piles, and throw out open cards of one suit in pairs, down to four cards."""
    return new(
        tableau=Tableau(4, NEVER, empty=NO_CARD),
        foundations=Pairs(Fit.of(SAME_SUIT, "of one suit")),
        stock=DealOnto(),
        deal_policy=Rows(1),
        win=is_empty("stock") & holds("f", cards=48),
    )


@game("Cover")
def cover() -> Variant:
    """Four cards show. Replace any two of one suit from the stock, until it is used up."""
    return like("deck", refill="stock", stock=NoDraw())


def _only_with(right: int, down: int, rank: int, other: int, text: str) -> Follows:
    """Let a space take a jack or a `rank` if it has a pile so far away, and else an `other`."""
    fits, far = only(JACK, rank), [near(right, down), near(-right, -down)]
    return Follows(
        Fit.of(lambda card, _: fits(card)), far, otherwise=fits, edge=only(other), text=text
    )


@game("Crispy")
def crispy() -> Variant:
    """Pair off the spot cards in a grid of sixteen, and bring the court cards to its border."""
    # Only a pile on the border has another three places away. A card must pass both tests.
    places = [
        _only_with(3, 0, QUEEN, KING, "A side takes a queen, and a corner a jack."),
        _only_with(
            0, 3, KING, QUEEN, "The top and the bottom take a king, and the middle nothing."
        ),
    ]
    framed = is_empty("stock", "t6", "t7", "t10", "t11")
    for rank, numbers in ((JACK, (1, 4, 13, 16)), (QUEEN, (5, 8, 9, 12)), (KING, (2, 3, 14, 15))):
        framed &= holds(*(f"t{n}" for n in numbers), cards=4, first=only(rank), link=SAME_RANK)
    return new(
        tableau=Tableau(16, NEVER, empty=only(JACK, QUEEN, KING), across=4, also=places),
        foundations=Pairs(SAME_RANK & Fit.of(lambda card, _: card.rank < JACK, "below the jack")),
        stock=Draw(Deal("t", where=is_empty())),
        deal_policy=Rows(1),
        win=framed.saying("only the court cards are left, each in a place for its rank"),
    )


@game("Perpetual Motion", "First Law", "Narcotic")
def perpetual_motion() -> Variant:
    """Deal onto four piles again and again, stacking like ranks, and throw out each four."""
    return new(
        tableau=Tableau(4, SAME_RANK, runs(SAME_RANK), empty=NO_CARD),
        foundations=WholeRanks(),
        stock=Redeal([Gather("t"), Deal("t")], after=DealOnto()),
        deal_policy=Rows(1),
    )


@game("Simplex")
def simplex() -> Variant:
    """Collect like ranks on nine piles in one pass of the stock, and throw out each four."""
    return new(
        tableau=Tableau(9, SAME_RANK, runs(SAME_RANK)),
        foundations=WholeRanks(),
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Foursome")
def foursome() -> Variant:
    """Build up or down in alternate colours, to bring each rank together in the four cells."""
    clear = Deal("f1", 4, source="c", where=holds("c", cards=4, link=SAME_RANK))
    return new(
        tableau=Tableau(6, (UP_WRAPPING | DOWN_WRAPPING) & ALTERNATE_COLOUR),
        cells=Cells(4),
        foundations=Discard(),
        stock=DealOnto(),
        after_move=clear.saying("Four cards of one rank in the cells are discarded."),
        deal_policy=Onto("c") + Rows(1),
    )


@game("Quartets")
def quartets() -> Variant:
    """Foursome with every card dealt open to eight columns."""
    return like("foursome", piles=8, stock=None, deal_policy=Spread())


@game("Tabby Cat")
def tabby_cat() -> Variant:
    """Build whole runs from king to ace on four piles. A spare pile, the tail, holds one run."""
    return new(
        tableau=Tableau(4, DOWN_WRAPPING, runs(DOWN_WRAPPING)),
        extra_piles=[Piles(1, NEVER, runs(DOWN_WRAPPING))],
        foundations=WholeRuns(DOWN),
        stock=DealOnto(),
        deal_policy=Rows(1),
    )


@game("Manx")
def manx() -> Variant:
    """Tabby Cat with only a cell for a tail."""
    return like("tabby-cat", extra_piles=[], cells=Cells(1))
