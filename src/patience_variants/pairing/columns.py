"""Games in which the open cards of columns are paired."""

import functools

from patience_core import (
    ACE,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    Columns,
    Deal,
    DealOnto,
    DealPolicy,
    Deck,
    Draw,
    Fit,
    Gather,
    NoDraw,
    NoRepeats,
    Numbering,
    Onto,
    Pairs,
    Redeal,
    Reserve,
    Rows,
    SplitThree,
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
from patience_variants._numberings import Copy, Picker, pysol, upside_down
from patience_variants.pairing._fits import adding_to, or_alike, or_king_and_queen

game = family("Pairing")

_MOST_SWAPS = 1000


def _columns(piles: int) -> Tableau:
    return Tableau(piles, NEVER, empty=NO_CARD)


@game("Fourteen", "Fourteen Out", "Fourteen Puzzle", "Take Fourteen")
def fourteen() -> Variant:
    """Clear twelve open columns, in pairs that add up to fourteen."""
    return new(tableau=_columns(12), foundations=Pairs(adding_to(14)), deal_policy=Spread())


@game("Double Fourteen")
def double_fourteen() -> Variant:
    """Fourteen with two decks, in eighteen columns."""
    return like("fourteen", deck=Deck(copies=2), piles=18)


@game("Juvenile")
def juvenile() -> Variant:
    """Double Fourteen in seventeen columns, of which the first is the longest."""
    return like(
        "double-fourteen",
        piles=17,
        deal_policy=Columns([8] + [6] * 16),
        numberings=[pysol(Onto("t1", cards=2), Rows(6))],
    )


@game("Patient Pairs", "Isabel")
def patient_pairs() -> Variant:
    """Pair off equal ranks from thirteen piles of four, with only their top cards showing."""
    return new(tableau=_columns(13), foundations=Pairs(SAME_RANK), deal_policy=Rows(4, face_up=1))


@game("Patient Pairs (Open)")
def patient_pairs_open() -> Variant:
    """Patient Pairs with every card face up."""
    return like("patient-pairs", deal_policy=Rows(4))


@game("The Wish")
def the_wish() -> Variant:
    """Patient Pairs with 32 cards, in eight piles."""
    return like("patient-pairs", deck=Deck(without=(2, 3, 4, 5, 6)), piles=8)


@game("The Wish (Open)")
def the_wish_open() -> Variant:
    """The Wish with every card face up."""
    return like("the-wish", deal_policy=Rows(4))


@game("Doublets II")
def doublets_ii() -> Variant:
    """Patient Pairs in twelve piles. The four cards that are left over fill the first spaces."""
    return like("patient-pairs", piles=12, refill="stock", stock=NoDraw())


def _without_repeats(columns: int, height: int, copies: list[Copy], pick: Picker) -> list[Copy]:
    """Turn a deck over, and swap each column's repeated ranks for cards from further on."""
    copies = copies[::-1]
    for start in range(0, columns * height, height):
        end = start + height
        for _ in range(_MOST_SWAPS):
            ranks = [copy.card.rank for copy in copies[start:end]]
            repeats = [rank for depth, rank in enumerate(ranks) if rank in ranks[:depth]]
            if not repeats:
                break
            one, other = start + ranks.index(repeats[0]), end + pick(len(copies) - end)
            copies[one], copies[other] = copies[other], copies[one]
    return copies


def _nestor_numbers(columns: int, height: int, *steps: DealPolicy) -> Numbering:
    return pysol(*steps, reshuffled=functools.partial(_without_repeats, columns, height))


@game("Nestor")
def nestor() -> Variant:
    """Pair off equal ranks from eight columns, dealt without repeats, and four spare cards."""
    return new(
        tableau=_columns(8),
        reserve=Reserve(4),
        foundations=Pairs(SAME_RANK),
        deal_policy=NoRepeats(Onto("t", cards=6)) + Onto("r"),
        numberings=[_nestor_numbers(8, 6, Onto("t", cards=6), Onto("r"))],
    )


@game("Double Nestor")
def double_nestor() -> Variant:
    """Nestor with two decks, in ten columns of ten."""
    return like(
        "nestor",
        deck=Deck(copies=2),
        piles=10,
        deal_policy=NoRepeats(Onto("t", cards=10)) + Onto("r"),
        numberings=[_nestor_numbers(10, 10, Onto("t", cards=10), Onto("r"))],
    )


@game("Vertical")
def vertical() -> Variant:
    """Nestor with seven columns, dealt as they come, and nine spare cards."""
    return like(
        "nestor",
        piles=7,
        reserve=Reserve(9),
        deal_policy=Columns([6, 6, 6, 7, 6, 6, 6]) + Onto("r"),
        numberings=[_nestor_numbers(8, 6, Onto("t", "r"), Rows(5), Onto("t4"))],
    )


@game("Relaxed Exit")
def relaxed_exit() -> Variant:
    """Clear ten columns and a reserve. Pairs make eleven, jacks pair, and kings take queens."""
    return new(
        tableau=_columns(10),
        reserve=Reserve(fan="down"),
        foundations=Pairs(or_king_and_queen(or_alike(adding_to(11), only(JACK)))),
        deal_policy=Onto("t", cards=5) + Onto("r1", cards=2) + SplitThree(only(JACK), "r1"),
        numberings=[pysol(rearranged=upside_down)],
    )


@game("Exit", "Gay Gordons", name="exit")
def exit_() -> Variant:
    """Relaxed Exit in which a king may not take the queen of his own suit."""
    pair = or_king_and_queen(or_alike(adding_to(11), only(JACK)))
    apart = Fit.of(
        pair & (lambda card, onto: card.rank < QUEEN or card.suit != onto.suit),
        f"{pair.text.removesuffix(',')} of different suits,",
    )
    return like("relaxed-exit", foundations=Pairs(apart))


@game("Hurricane")
def hurricane() -> Variant:
    """Pair off fourteens from ten fans of three, and three cards that the stock replaces."""
    return new(
        tableau=Tableau(3, NEVER, empty=NO_CARD, refill="stock"),
        reserve=Reserve(10, fan="right"),
        foundations=Pairs(adding_to(14)),
        stock=NoDraw(),
        deal_policy=Onto("r", cards=3) + Rows(1),
        numberings=[pysol(*[Onto("r")] * 3, Rows(1))],
    )


@game("Ides of March", "XV")
def ides_of_march() -> Variant:
    """Hurricane in which pairs add up to fifteen, and aces take aces."""
    return like("hurricane", foundations=Pairs(or_alike(adding_to(15), only(ACE))))


@game("Baroness", "Five Piles", "Foxfire 13")
def baroness() -> Variant:
    """Deal onto five columns and pair off thirteens. The last two cards lie apart."""
    return new(
        tableau=Tableau(5, NEVER),
        reserve=Reserve(2),
        foundations=Pairs(adding_to(13), alone=only(KING)),
        stock=[Draw(Deal(["t", "r"]), when=holds("stock", cards=7)), Draw(Deal("t"))],
        deal_policy=Rows(1),
    )


@game("Right and Left")
def right_and_left() -> Variant:
    """Deal two decks onto two heaps, again and again, and pair off equal ranks."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(2, NEVER, empty=NO_CARD, fan="none"),
        foundations=Pairs(SAME_RANK),
        stock=Redeal([Gather(["t2", "t1"]), Deal("t")], after=DealOnto()),
        deal_policy=Rows(1),
    )


@game("Eiffel Tower")
def eiffel_tower() -> Variant:
    """Play two decks from the waste onto twenty cards, each making fourteen with the one below."""
    fourteen = Fit.of(adding_to(14), "in sums of 14")
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(20, fourteen, empty=NO_CARD, across=5, also=TakesFrom("waste"), fan="none"),
        foundations=[],
        stock=ToWaste(),
        deal_policy=Rows(1),
        win=is_empty("stock", "waste"),
    )
