"""Gypsy and its closest kin, whose columns all start at one height."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    SAME_SUIT,
    Deal,
    DealOnto,
    Deck,
    Draw,
    Foundations,
    Onto,
    Pull,
    Reserve,
    Rows,
    Tableau,
    Variant,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Gypsy")

_RED_ON_BLACK = DOWN & ALTERNATE_COLOUR


@game("Gypsy", "Double Easthaven", "Normandy")
def gypsy() -> Variant:
    """Two decks in eight columns of alternate colours. A draw deals a card to every column."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=_RED_ON_BLACK, lift=runs(_RED_ON_BLACK)),
        stock=DealOnto(),
        deal_policy=Rows(3, face_up=1),
    )


@game("Gypsy (3 Decks)", "Triple Easthaven")
def gypsy_3_decks() -> Variant:
    """Gypsy with three decks and twelve columns."""
    return like("gypsy", deck=Deck(copies=3), piles=12)


@game("Westhaven")
def westhaven() -> Variant:
    """Gypsy with one deck and ten columns."""
    return like("gypsy", deck=Deck(), piles=10)


@game("Yeast Dough")
def yeast_dough() -> Variant:
    """Gypsy dealt face up."""
    return like("gypsy", deal_policy=Rows(3))


@game("Giant")
def giant() -> Variant:
    """Gypsy with one card to a column at the start."""
    return like("gypsy", deal_policy=Rows(1))


@game("Elba")
def elba() -> Variant:
    """Gypsy in ten columns of five, where only kings fill spaces."""
    return like("gypsy", piles=10, empty=only(KING), deal_policy=Rows(5, face_up=1))


@game("Phantom Blockade")
def phantom_blockade() -> Variant:
    """Gypsy in thirteen face-up columns, where only kings fill spaces."""
    return like("yeast-dough", piles=13, empty=only(KING))


@game("Eclipse")
def eclipse() -> Variant:
    """Gypsy built by suit, in thirteen face-up columns of four."""
    by_suit = DOWN & SAME_SUIT
    return like("gypsy", piles=13, build=by_suit, lift=runs(by_suit), deal_policy=Rows(4))


@game("Blockade")
def blockade() -> Variant:
    """Twelve columns of one card, built by suit. The stock fills each space at once."""
    return like("eclipse", piles=12, refill="stock", deal_policy=Rows(1))


@game("Flamenco")
def flamenco() -> Variant:
    """Gypsy dealt face up, with four aces at home to build up, and four kings to build down."""
    return like(
        "gypsy",
        foundations=[Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)],
        deal_policy=Pull() + Rows(3),
        numberings=[pysol(rearranged=ToTop(only(ACE, KING), pack=1))],
    )


@game("Trapdoor")
def trapdoor() -> Variant:
    """Gypsy in which a card waits above each column, in play, until the next draw drops it."""
    drops = [Deal(f"t{number}", source=f"r{number}") for number in range(1, 9)]
    cover = Deal("r").saying("Then each reserve pile is dealt a card from the stock.")
    return like(
        "gypsy",
        reserve=Reserve(8),
        stock=Draw([*drops, cover], when=~is_empty("stock")),
        deal_policy=Rows(3, face_up=1) + Onto("r"),
    )
