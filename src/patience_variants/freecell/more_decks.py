"""FreeCell with two or three decks."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    KING,
    NEVER,
    NO_CARD,
    ONE_CARD,
    SAME_SUIT,
    UP_WRAPPING,
    Cells,
    Columns,
    Deck,
    Foundation,
    Height,
    NewColumnAt,
    Onto,
    Piles,
    Pull,
    Rows,
    StartHome,
    TakesSingly,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, ours
from patience_variants._numberings import ToTop, pysol

game = family("FreeCell")


@game("Double FreeCell")
def double_freecell() -> Variant:
    """Two decks, ten columns and six cells. Each of four foundations goes twice round its suit."""
    return like(
        "freecell",
        deck=Deck(copies=2),
        piles=10,
        foundations=[Foundation(f"A{suit}", UP_WRAPPING & SAME_SUIT, height=26) for suit in "CDHS"],
        cells=Cells(6),
        deal_policy=Pull() + Rows(10),
        numberings=[pysol(rearranged=ToTop(only(ACE), pack=1))],
    )


@game("Double FreeCell (Traditional)")
def double_freecell_traditional() -> Variant:
    """FreeCell with two decks in ten columns, and eight cells."""
    return like("freecell", deck=Deck(copies=2), piles=10, cells=Cells(8))


@game("Triple FreeCell")
def triple_freecell() -> Variant:
    """FreeCell with three decks in thirteen columns, and ten cells."""
    return like("freecell", deck=Deck(copies=3), piles=13, cells=Cells(10))


@game("Cell 11")
def cell_11() -> Variant:
    """FreeCell with three decks in twelve columns, and eleven cells, two of them dealt full."""
    deal = Columns([12, *[13] * 10, 12]) + Onto("c1", "c11")
    return like("triple-freecell", piles=12, cells=Cells(11), deal_policy=deal)


@game("Big Cell")
def big_cell() -> Variant:
    """Relaxed FreeCell with three decks in thirteen columns."""
    return like("relaxed-freecell", deck=Deck(copies=3), piles=13)


@game("Repair")
def repair() -> Variant:
    """Relaxed FreeCell with two decks in ten columns, and its cells dealt full."""
    return like("relaxed-freecell", deck=Deck(copies=2), piles=10, deal_policy=Rows(10) + Onto("c"))


@game("Deep")
def deep() -> Variant:
    """Relaxed FreeCell with two decks, and eight cells."""
    return like("relaxed-freecell", deck=Deck(copies=2), cells=Cells(8))


@game("Limpopo")
def limpopo() -> Variant:
    """Two decks in eight columns, with two side piles that each park up to four cards."""
    parking = Piles(2, ALWAYS, also=[Height(most=4), TakesSingly()])
    return like("deep", cells=None, extra_piles=[parking])


@game("Headquarters")
def headquarters() -> Variant:
    """Two decks in eight columns that stay empty once cleared. Six side piles each hold a run."""
    parking = Piles(6, NEVER, runs(DOWN & ALTERNATE_COLOUR))
    return like("deep", empty=NO_CARD, cells=None, extra_piles=[parking])


@game("Cat's Tail", "Der Katzenschwanz")
def cats_tail() -> Variant:
    """Two decks and eight cells. Each king dealt starts a new column, and spaces stay empty."""
    return like("deep", piles=9, empty=NO_CARD, deal_policy=NewColumnAt(only(KING)))


@game("Snake", "Die Schlange")
def snake() -> Variant:
    """Cat's Tail with the aces home, seven cells, and one card moved at a time."""
    deal = StartHome(only(ACE)) + NewColumnAt(only(KING))
    return like("cats-tail", lift=ONE_CARD, cells=Cells(7), deal_policy=deal)


@game("Kings", "Retinue of Kings", "King's Plume")
def kings() -> Variant:
    """Cat's Tail with a king at the bottom of every column."""
    return like(
        "cats-tail",
        piles=8,
        deal_policy=Pull("t1", cards=only(KING)) + NewColumnAt(only(KING)),
        numberings=[pysol(rearranged=ToTop(only(KING), deepest=1))],
    )


@game("Retinue")
def retinue() -> Variant:
    """Kings with the aces home, and one card moved at a time."""
    return like(
        "kings",
        lift=ONE_CARD,
        deal_policy=StartHome(only(ACE)) + ours("kings").deal_policy,
        numberings=[pysol(rearranged=ToTop(only(KING), deepest=1))],
    )
