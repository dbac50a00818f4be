"""Klondike's play on columns that are all dealt the same number of cards."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    NEVER,
    ONE_CARD,
    QUEEN,
    SAME_SUIT,
    UNLIMITED,
    Deal,
    Deck,
    Foundations,
    Piles,
    Pull,
    Rows,
    StartHome,
    SweepAces,
    Tableau,
    TakesFrom,
    TakesSingly,
    ToWaste,
    Variant,
    is_empty,
    only,
    rank_step,
    runs,
    some,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Klondike")


@game("Eastcliff")
def eastcliff() -> Variant:
    """Seven columns of three, and one pass through the stock. Anything fills a space."""
    return new(
        tableau=Tableau(piles=7, build=DOWN & ALTERNATE_COLOUR, lift=runs(DOWN & ALTERNATE_COLOUR)),
        stock=ToWaste(),
        deal_policy=Rows(3, face_up=1),
    )


@game("Westcliff")
def westcliff() -> Variant:
    """Ten columns of three, and one pass through the stock. Anything fills a space."""
    return like("eastcliff", piles=10)


@game("Pas Seul")
def pas_seul() -> Variant:
    """Six columns start with a card each, and there is one pass. Anything fills a space."""
    return like("eastcliff", piles=6, deal_policy=Rows(1))


@game("Blind Alleys")
def blind_alleys() -> Variant:
    """Six columns of three, with the aces already home and one redeal."""
    return like(
        "eastcliff",
        piles=6,
        stock=ToWaste(redeals=1),
        deal_policy=StartHome(only(ACE)) + Rows(3, face_up=1),
    )


@game("Lanes")
def lanes() -> Variant:
    """Blind Alleys dealt face up, where cards move one at a time."""
    return like("blind-alleys", lift=ONE_CARD, deal_policy=StartHome(only(ACE)) + Rows(3))


@game("Aunt Mary")
def aunt_mary() -> Variant:
    """Six columns of six, each hiding one card more than the last. There is one pass."""
    return like(
        "eastcliff", piles=6, empty=only(KING), deal_policy=Rows(6, face_up=[6, 5, 4, 3, 2, 1])
    )


@game("Athena")
def athena() -> Variant:
    """Klondike on four rows, which lie face down and face up by turns."""
    two_rows = Rows(2, face_up=1)
    return like("klondike-draw-1", deal_policy=two_rows + two_rows, numberings=[pysol()])


@game("Whitehorse")
def whitehorse() -> Variant:
    """Klondike on columns of one card, where the waste fills a space at once."""
    wanted = (is_empty("waste") & some("t", is_empty())).saying("it and a column are both empty")
    return like(
        "klondike",
        refill="waste",
        after_move=Deal("waste", 3, where=wanted),
        deal_policy=Rows(1),
        numberings=[pysol()],
    )


@game("8 x 8", name="8-x-8")
def eight_x_eight() -> Variant:
    """Two decks, with eight open columns of eight. Anything fills a space."""
    return like(
        "eastcliff",
        deck=Deck(copies=2),
        piles=8,
        stock=ToWaste(redeals=UNLIMITED),
        deal_policy=Rows(8),
    )


@game("Eight Times Eight", "Achtmal Acht")
def eight_times_eight() -> Variant:
    """Eight open columns of eight from two decks, with two redeals."""
    return like("8-x-8", stock=ToWaste(redeals=2))


@game("Eight Sages")
def eight_sages() -> Variant:
    """Two decks and eight columns, which are built only from the waste. There is one redeal."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=DOWN & ALTERNATE_COLOUR, also=TakesFrom("waste")),
        stock=ToWaste(redeals=1),
        deal_policy=Rows(1),
    )


@game("Big Forty")
def big_forty() -> Variant:
    """One deck in ten open columns of four, built by suit, with unlimited redeals."""
    return new(
        tableau=Tableau(piles=10, build=DOWN & SAME_SUIT, lift=runs(DOWN & SAME_SUIT)),
        stock=ToWaste(redeals=UNLIMITED),
        deal_policy=Rows(4),
    )


@game("Ali Baba")
def ali_baba() -> Variant:
    """Big Forty with the aces already home."""
    return like("big-forty", deal_policy=StartHome(only(ACE)) + Rows(4))


@game("Cassim")
def cassim() -> Variant:
    """Ali Baba on seven columns."""
    return like("ali-baba", piles=7)


@game("Taking Silk")
def taking_silk() -> Variant:
    """Thirty-Six with two decks. Aces go home as they are dealt."""
    return like("thirty-six", deck=Deck(copies=2), deal_policy=SweepAces(Rows(6)))


@game("Doorway", "Solstice")
def doorway() -> Variant:
    """Five columns are built in any suit, with a place to park one king and another for a queen."""
    return new(
        tableau=Tableau(piles=5, build=DOWN),
        extra_piles=[
            Piles(1, build=NEVER, empty=only(KING), prefix="k"),
            Piles(1, build=NEVER, empty=only(QUEEN), prefix="q"),
        ],
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Russian Patience", "Die Russische")
def russian_patience() -> Variant:
    """Two short decks lie open in seven columns of nine. A space takes only a single card."""
    stripped, red_on_black = range(2, 7), DOWN & ALTERNATE_COLOUR
    return new(
        deck=Deck(copies=2, without=stripped),
        tableau=Tableau(
            piles=7, build=red_on_black, lift=runs(red_on_black), also=TakesSingly(only="spaces")
        ),
        foundations=Foundations(build=rank_step(1, without=stripped) & SAME_SUIT),
        deal_policy=Pull("f", cards=only(ACE)) + Rows(9),
        numberings=[pysol(rearranged=ToTop(only(ACE), deepest=1))],
    )
