"""Grids in which a gap looks both ways, and no row has a fixed start."""

from patience_core import (
    ACE,
    DOWN,
    DOWN_WRAPPING,
    HERE,
    KING,
    LEFT,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Deck,
    Discard,
    Either,
    Fit,
    Follows,
    Foundations,
    Onto,
    Reserve,
    Rows,
    SendHome,
    Spread,
    Tableau,
    TakesFrom,
    TakesWhen,
    Variant,
    each,
    holds,
    is_empty,
    near,
    only,
    rank_step,
)
from patience_variants._catalogue import family, new

game = family("Montana")


@game("Maze")
def maze() -> Variant:
    """Bring each suit together from ace to queen, in a grid that reads as one endless line."""
    before = (LEFT, near(8, -1), near(8, 5))
    after = (near(1), near(-8, 1), near(-8, -5))
    follows = UP & SAME_SUIT | (lambda card, onto: (onto.rank, card.rank) == (QUEEN, ACE))
    either_side = Either(
        [Follows(follows, before), Follows(DOWN & SAME_SUIT, after)],
        text="A gap takes the card that follows, in its suit, the one before it, or that leads up "
        "to the one after it. Any ace follows a queen. The rows read on from one to the next, and "
        "from the last to the first.",
    )
    leads_on = holds(HERE, *after, cards=2, link=UP & SAME_SUIT)
    return new(
        tableau=Tableau(54, NEVER, across=9, also=either_side),
        foundations=Discard(),
        deal_policy=Spread() + SendHome(only(KING)),
        win=each("t", holds(last=only(QUEEN)) | leads_on).saying(
            "each suit runs from ace to queen without a gap"
        ),
    )


@game("Sieben bis As", "Seven to Ace")
def sieben_bis_as() -> Variant:
    """Gaps take a neighbour in suit from either side. Only a card just after a gap goes home."""
    either_side = Either(
        [
            Follows(UP_WRAPPING & SAME_SUIT, LEFT, edge=NO_CARD),
            Follows(DOWN_WRAPPING & SAME_SUIT, near(1), edge=NO_CARD),
        ],
        text="A gap takes the card that follows, in its suit, the one to its left, or that comes "
        "before the one to its right. Aces are high.",
    )
    after_a_gap = Either(
        [[TakesFrom(f"t{n + 1}"), TakesWhen(is_empty(f"t{n}"))] for n in range(30) if n % 10],
        text="A card goes there only from the grid, and only with a gap just to its left.",
    )
    missing = (2, 3, 4, 5, 6)
    ace_high = Fit.of(
        rank_step(1, wrap=KING, without=missing) & SAME_SUIT, "up by suit (aces high)"
    )
    return new(
        deck=Deck(without=missing),
        tableau=Tableau(30, NEVER, across=10, also=either_side),
        reserve=Reserve(2),
        foundations=Foundations(7, ace_high, also=after_a_gap),
        deal_policy=Rows(1) + Onto("r") + SendHome(only(7)),
    )
