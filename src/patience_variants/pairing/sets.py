"""Games in which some cards leave in threes or fours. A set is put by, a card at a time."""

from patience_core import (
    ANY_CARD,
    DOWN_WRAPPING,
    IN_LINE,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Columns,
    Deal,
    Deck,
    Discard,
    Fit,
    Follows,
    Pairs,
    Piles,
    Rows,
    Spread,
    Tableau,
    TakesFrom,
    ToWaste,
    Variant,
    holds,
    is_empty,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol
from patience_variants.pairing._fits import adding_to

game = family("Pairing")

_COURT = {"j": JACK, "q": QUEEN, "k": KING}


def _one_of_each(ranks: dict[str, int], *also: Follows) -> list[Piles]:
    """Make a pile for one card of each rank, with these prefixes."""
    return [
        Piles(1, NEVER, empty=only(rank), also=also, prefix=prefix)
        for prefix, rank in ranks.items()
    ]


def _discard_when_full(cards: int, *piles: str) -> Deal:
    discard = Deal("f1", cards, source=piles, where=holds(*piles, cards=cards))
    return discard.saying(f"A set of {cards} cards that has been put by goes to the foundation.")


def _fill_between_sets(*piles: str, source: tuple[str, ...] = ("stock",)) -> Deal:
    return Deal("t", source=source, where=is_empty() & is_empty(*piles)).saying(
        f"Between sets, each space is filled from the {' or else the '.join(source)}."
    )


@game("Elevens", "Eleven Away")
def elevens() -> Variant:
    """Among nine cards, discard pairs that add up to eleven, and sets of jack, queen and king."""
    return like(
        "simple-pairs",
        extra_piles=_one_of_each(_COURT),
        foundations=Pairs(adding_to(11)),
        after_move=_discard_when_full(3, *_COURT),
    )


@game("Elevens Too")
def elevens_too() -> Variant:
    """Elevens in which no space is filled until a set of court cards is complete."""
    after_move = [_discard_when_full(3, *_COURT), _fill_between_sets(*_COURT)]
    return like("elevens", refill=(), after_move=after_move)


@game("Suit Elevens")
def suit_elevens() -> Variant:
    """Elevens among fifteen cards, in which each pair or set is of one suit."""
    words = "Its card must be of the same suit as any that are put by."
    one_suit = Follows(SAME_SUIT, _COURT, otherwise=ANY_CARD, text=words)
    return like(
        "elevens",
        piles=15,
        across=5,
        extra_piles=_one_of_each(_COURT, one_suit),
        foundations=Pairs(Fit.of(adding_to(11) & SAME_SUIT, "of one suit that add up to 11")),
    )


# PySolFC's game is the same, but there a nine leaves only by a click, which is not a listed move.
@game("Nines", pysol_title=None)
def nines() -> Variant:
    """Discard nines, pairs that add up to nine, and sets of ten, jack, queen and king."""
    honours = {"x": 10, **_COURT}
    return like(
        "elevens-too",
        extra_piles=_one_of_each(honours),
        foundations=Pairs(adding_to(9), alone=only(9)),
        after_move=[_discard_when_full(4, *honours), _fill_between_sets(*honours)],
        numberings=[pysol()],
    )


@game("Tens", "Take Ten")
def tens() -> Variant:
    """Among thirteen cards, discard pairs that make ten, and higher cards in fours of a rank."""
    words = "Its card must be of the same rank as any that are put by."
    one_rank = Follows(SAME_RANK, "p", otherwise=ANY_CARD, text=words)
    return like(
        "elevens-too",
        piles=13,
        across=7,
        extra_piles=[Piles(4, NEVER, empty=only(10, JACK, QUEEN, KING), also=one_rank)],
        foundations=Pairs(adding_to(10)),
        after_move=[_discard_when_full(4, "p"), _fill_between_sets("p")],
    )


@game("The Lucky Number")
def the_lucky_number() -> Variant:
    """Elevens Too with two decks, twelve piles of four and a waste."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(12, NEVER, empty=NO_CARD, fan="none"),
        extra_piles=_one_of_each(_COURT),
        foundations=Pairs(adding_to(11), also=TakesFrom("waste", IN_LINE)),
        stock=ToWaste(),
        draw_when=is_empty(*_COURT).saying("no court card is put by"),
        after_move=[
            _discard_when_full(3, *_COURT),
            _fill_between_sets(*_COURT, source=("waste", "stock")),
        ],
        deal_policy=Rows(4),
    )


@game("Triple Alliance", "Triplets")
def triple_alliance() -> Variant:
    """Discard runs of three in any suits from eighteen fans, until one card is left."""
    in_a_run = Follows(
        UP_WRAPPING | DOWN_WRAPPING,
        "c",
        otherwise=ANY_CARD,
        text="Its card must be next in rank to one that is put by, if any is. Ranks wrap round.",
    )
    no_repeats = [
        Follows(~SAME_RANK, cell, otherwise=ANY_CARD, text=f"It must differ in rank from {cell}.")
        for cell in ("c1", "c2", "c3")
    ]
    return new(
        tableau=Tableau(18, NEVER, empty=NO_CARD, fan="right"),
        cells=Cells(3, also=[in_a_run, *no_repeats]),
        foundations=Discard(),
        after_move=_discard_when_full(3, "c"),
        deal_policy=Spread(),
        win=holds("f", cards=51),
    )


@game("Triple Alliance (2 Decks)")
def triple_alliance_2_decks() -> Variant:
    """Triple Alliance with two decks, until two cards are left."""
    return like(
        "triple-alliance",
        deck=Deck(copies=2),
        deal_policy=Columns([6] * 16 + [4] * 2),
        win=holds("f", cards=102),
    )
