"""Games where cards are built both up and down: on the table, or on the foundations."""

from patience_core import (
    ALTERNATE_COLOUR,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_SUIT,
    UNLIMITED,
    UP,
    UP_WRAPPING,
    Card,
    Cells,
    Deal,
    DealOnto,
    Deck,
    Draw,
    Either,
    Fit,
    Foundation,
    Foundations,
    Gather,
    Onto,
    Piles,
    Pull,
    Redeal,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    TakesSingly,
    TakesWhen,
    ToWaste,
    Variant,
    holds,
    is_empty,
    only,
    runs,
)
from patience_variants._both_ends import both_ends, first_pack_ends
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol
from patience_variants._rows import rows_onto

game = family("Two-Deck games")


def _round_by_suit() -> Fit:
    return Fit.of((UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT, "up or down by suit (wrapping round)")


@game("Marshal")
def marshal() -> Variant:
    """Twenty-four piles build both ways by suit, and each draw covers them all."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(
            24, (UP | DOWN) & SAME_SUIT, empty=NO_CARD, refill="stock", across=6, fan="none"
        ),
        foundations=both_ends(),
        stock=DealOnto(),
        deal_policy=Rows(1),
    )


def _runs_only_from(group: str) -> Either:
    text = "A run moves only between piles that build the same way."
    return Either([TakesSingly(), TakesFrom(group)], text=text)


@game("Cringle")
def cringle() -> Variant:
    """In alternate colours, four columns build down and four build up."""
    falling, rising = DOWN & ALTERNATE_COLOUR, UP & ALTERNATE_COLOUR
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(4, falling, runs(falling), also=_runs_only_from("t")),
        extra_piles=[Piles(4, rising, runs(rising), prefix="u", also=_runs_only_from("u"))],
        foundations=both_ends(),
        stock=ToWaste(),
        deal_policy=rows_onto("t", "u", rows=5, where="t1 to t4 and u1 to u4"),
    )


def _drawn_onto(columns: int) -> Redeal:
    """Draw onto the columns, which are twice turned over to make the stock again."""
    rightmost_first = [f"t{number}" for number in range(columns, 0, -1)]
    return Redeal([Gather(rightmost_first), Deal("t")], redeals=2, after=Draw(Deal("t")))


@game("Alhambra")
def alhambra() -> Variant:
    """Eight reserves of four play home, or up or down by suit onto the pile that is drawn to."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(1, _round_by_suit(), fan="none"),
        foundations=both_ends(),
        reserve=Reserve(8, fan="down"),
        stock=_drawn_onto(1),
        deal_policy=Pull() + rows_onto("r", rows=4, where="the reserves") + Rows(1),
        numberings=[first_pack_ends()],
    )


@game("Granada")
def granada() -> Variant:
    """Alhambra with four piles to draw to."""
    return like("alhambra", piles=4, stock=_drawn_onto(4), numberings=[first_pack_ends()])


@game("Reserves")
def reserves() -> Variant:
    """Alhambra with four reserves of twelve, and building in any suit."""
    return like(
        "alhambra",
        build=UP_WRAPPING | DOWN_WRAPPING,
        empty=NO_CARD,
        reserve=Reserve(4, fan="down"),
        deal_policy=Pull() + rows_onto("r", rows=12, where="the reserves") + Rows(1),
        numberings=[first_pack_ends()],
    )


@game("Carthage")
def carthage() -> Variant:
    """Each draw deals two rows to six heaps, which hold a card for the player once cleared."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(8, DOWN & SAME_SUIT),
        extra_piles=[Piles(6, NEVER, fan="right")],
        stock=Draw(Deal("p", rounds=2)),
        deal_policy=Rows(1) + rows_onto("p", rows=6, where="p1 to p6"),
    )


@game("Algerian Patience")
def algerian_patience() -> Variant:
    """Carthage built both ways, from aces and kings. The last eight cards go to the columns."""
    return like(
        "carthage",
        build=_round_by_suit(),
        foundations=both_ends(),
        stock=[Draw(Deal("t"), when=holds("stock", cards=8)), Draw(Deal("p", rounds=2))],
        deal_policy=Pull("f5", "f6", "f7", "f8")
        + Rows(1)
        + rows_onto("p", rows=6, where="p1 to p6"),
        numberings=[pysol(rearranged=ToTop(only(KING), pack=1))],
    )


@game("Zodiac")
def zodiac() -> Variant:
    """Build the whole stock onto twenty-four piles, both ways by suit. Only then play home."""
    waits = TakesWhen(is_empty("stock", "waste"))
    sources = TakesFrom("c", "waste")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(24, (UP | DOWN) & SAME_SUIT, empty=NO_CARD, across=12, also=sources),
        foundations=[
            Foundations(sets=1, also=waits),
            Foundations(KING, DOWN & SAME_SUIT, sets=1, also=waits),
        ],
        cells=Cells(8, also=sources),
        stock=ToWaste(redeals=UNLIMITED),
        deal_policy=Onto("c") + Rows(1),
    )


@game("Box Kite")
def box_kite() -> Variant:
    """Twelve open piles of eight build both ways in any suit, round the corner."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(12, UP_WRAPPING | DOWN_WRAPPING, empty=NO_CARD),
        foundations=both_ends(),
        deal_policy=Pull() + Rows(8),
        numberings=[first_pack_ends()],
    )


@game("Louis")
def louis() -> Variant:
    """Box Kite by suit. One row is played before the rest is dealt, and there are two redeals."""
    deal_out = Deal("t", rounds=8)
    gather = Gather([f"t{number}" for number in range(12, 0, -1)], reverse=True)
    return like(
        "box-kite",
        build=_round_by_suit(),
        refill="stock",
        stock=Redeal([gather, deal_out], redeals=2, after=Draw(deal_out)),
        deal_policy=Pull() + Rows(1),
        numberings=[first_pack_ends()],
    )


@game("Catherine the Great")
def catherine_the_great() -> Variant:
    """Seven foundations go down from queens, and one up from a king. Columns build up."""
    queens = [Foundation(Card(QUEEN, suit), DOWN_WRAPPING & SAME_SUIT) for suit in "CCDDHSS"]
    chosen = [ToTop(only("QH"), pack=2), ToTop(only("KH"), pack=1)]
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(10, UP_WRAPPING, empty=NO_CARD, refill=("waste", "stock")),
        foundations=[Foundation("KH", UP_WRAPPING & SAME_SUIT), *queens],
        stock=ToWaste(),
        deal_policy=Pull() + Rows(1),
        numberings=[pysol(rearranged=chosen)],
    )
