"""Games in which the whole deck goes onto a single foundation."""

from patience_core import (
    ALTERNATE_COLOUR,
    ALWAYS,
    ANY_CARD,
    ANY_GROUP,
    DOWN,
    DOWN_WRAPPING,
    HERE,
    KING,
    NEVER,
    NO_CARD,
    SAME_COLOUR,
    SAME_RANK,
    SAME_SUIT,
    UP_WRAPPING,
    DealOnto,
    Deck,
    Either,
    Fit,
    Follows,
    Foundation,
    Gather,
    GivesWhen,
    Hole,
    NoDraw,
    Onto,
    Piles,
    Pull,
    Redeal,
    Reserve,
    Rows,
    Staircase,
    Tableau,
    TakesFrom,
    TakesWhen,
    ToWaste,
    TurnsUpWhen,
    Variant,
    holds,
    is_empty,
    only,
    rank_step,
    runs,
)
from patience_variants._catalogue import family, new
from patience_variants._numberings import stairs, up

game = family("One-Deck games")


@game("Ace of Hearts")
def ace_of_hearts() -> Variant:
    """Any group moves, by suit. One foundation goes up and round from the ace of hearts."""
    return new(
        tableau=Tableau(7, DOWN & SAME_SUIT, ANY_GROUP, empty=only(KING)),
        foundations=[Foundation("AH", UP_WRAPPING, height=52)],
        stock=DealOnto(),
        deal_policy=Staircase(),
        numberings=[stairs(7, up)],
    )


@game("Beacon")
def beacon() -> Variant:
    """Columns go down and one foundation up, in any suit. The stock only fills spaces."""
    return new(
        tableau=Tableau(8, DOWN_WRAPPING, runs(DOWN_WRAPPING), empty=NO_CARD, refill="stock"),
        foundations=Hole(UP_WRAPPING),
        stock=NoDraw(),
        deal_policy=Rows(4),
    )


@game("Sticko")
def sticko() -> Variant:
    """Chain 32 cards: up in suit, down in the colour's other suit, or level in the other colour."""
    stripped = range(2, 7)
    higher, lower = (rank_step(step, wrap=KING, without=stripped) for step in (1, -1))
    chain = Fit.of(
        (higher & SAME_SUIT) | (lower & SAME_COLOUR & ~SAME_SUIT) | (SAME_RANK & ALTERNATE_COLOUR),
        "up by suit, down in the other suit of its colour, or with the same rank in the other "
        "colour (the ace lies between the king and the seven)",
    )
    return new(
        deck=Deck(without=stripped),
        tableau=Tableau(16, NEVER, empty=NO_CARD, refill="stock", across=8),
        foundations=Hole(chain),
        stock=NoDraw(),
        deal_policy=Rows(1) + Onto("f1"),
    )


@game("Four by Four")
def four_by_four() -> Variant:
    """The foundation takes all four of a rank, then the next rank. Four piles build up or down."""
    rank_done = holds(cards=4)
    for cards in range(8, 52, 4):
        rank_done |= holds(cards=cards)
    in_fours = Either(
        [Follows(SAME_RANK, HERE, otherwise=ANY_CARD), TakesWhen(rank_done)],
        text="It goes up only when it has all four cards of a rank.",
    )
    return new(
        tableau=Tableau(4, UP_WRAPPING | DOWN_WRAPPING),
        foundations=Hole(SAME_RANK | UP_WRAPPING, also=in_fours),
        stock=ToWaste(),
        deal_policy=Onto("f1"),
    )


@game("Rosamund's Bower", "Rosamund")
def rosamunds_bower() -> Variant:
    """Build down and round from the jack of spades, to end with the queen of hearts."""
    hidden = TurnsUpWhen(is_empty().saying("it has moved to a column"))
    gather = Gather(["p1", "waste", "p2", "p3"]).saying(
        "The waste's card goes on p1. Then p1, p2 and p3, each from its buried end, are the stock."
    )
    return new(
        tableau=Tableau(8, NEVER, empty=NO_CARD, refill="g1", fan="none"),
        reserve=Reserve(2, also=GivesWhen(holds("f", least=50))),
        extra_piles=[
            Piles(1, NEVER, empty=NO_CARD, also=hidden, fan="none", prefix="g"),
            Piles(3, ALWAYS, also=TakesFrom("waste"), fan="none"),
        ],
        foundations=[Foundation("JS", DOWN_WRAPPING, height=52)],
        stock=Redeal(gather, redeals=3, after=ToWaste()),
        draw_when=is_empty("waste") | is_empty("stock"),
        deal_policy=Pull()
        + Pull("r1", cards=only("KS"))
        + Pull("r2", cards=only("QH"))
        + Onto("g1", cards=7, face_up=0)
        + Rows(1),
    )
