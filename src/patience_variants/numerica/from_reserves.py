"""Numerica's play, where the cards to be parked lie open in reserves."""

from patience_core import (
    ALWAYS,
    UP,
    Deal,
    Deck,
    Draw,
    Foundations,
    Onto,
    Reserve,
    Tableau,
    TakesFrom,
    Variant,
    is_empty,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol

game = family("Numerica")


@game("Gloaming")
def gloaming() -> Variant:
    """The whole deck lies open in three reserves, and five piles take cards from them."""
    return new(
        tableau=Tableau(5, ALWAYS, also=TakesFrom("r")),
        reserve=Reserve(3, fan="right"),
        deal_policy=Onto("r1", cards=18) + Onto("r2", "r3", cards=17),
        numberings=[pysol(*[Onto("r")] * 17, Onto("r1"))],
    )


@game("Chamberlain")
def chamberlain() -> Variant:
    """Gloaming with four reserves and three piles. The foundations go up in any suit."""
    return like(
        "gloaming",
        piles=3,
        reserve=Reserve(4, fan="right"),
        foundations=Foundations(build=UP),
        deal_policy=Onto("r", cards=13),
        numberings=[pysol(*[Onto("r")] * 13)],
    )


@game("Toad", "Toad in the Hole")
def toad() -> Variant:
    """Two decks come thirteen cards at a time, and each lot must be placed before the next."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(5, ALWAYS, also=TakesFrom("r")),
        reserve=Reserve(13),
        stock=Draw(Deal("r").saying("One card goes to each reserve pile.")),
        draw_when=is_empty("r"),
        deal_policy=Onto("r"),
    )


@game("Amphibian")
def amphibian() -> Variant:
    """Toad with four cards at a time, and foundations that go up in any suit."""
    return like("toad", reserve=Reserve(4), foundations=Foundations(build=UP))
