"""Forty Thieves and Carpet: one pass of the stock, and one card at a time."""

from patience_core import (
    ACE,
    DOWN,
    NEVER,
    SAME_SUIT,
    Deck,
    Rows,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    only,
)
from patience_variants._numberings import pysol
from patience_variants._sources import BLAKE_AND_GENT, PYSOLFC

FORTY_THIEVES = Variant(
    name="forty-thieves",
    title="Forty Thieves",
    aliases=["Napoleon at St Helena"],
    family="Forty Thieves",
    summary="Two decks and ten columns built by suit, a card at a time, in one pass.",
    source=PYSOLFC,
    pysol_title="Forty Thieves",
    deck=Deck(copies=2),
    tableau=Tableau(piles=10, build=DOWN & SAME_SUIT),
    stock=ToWaste(),
    deal_policy=Rows(4),
    numberings=[pysol()],
)

CARPET = Variant(
    name="carpet",
    title="Carpet",
    family="One-Deck games",
    summary="No building: twenty single cards go home, and the waste may fill their places.",
    source=BLAKE_AND_GENT,
    tableau=Tableau(piles=20, build=NEVER),
    stock=ToWaste(),
    deal_policy=Rows(1),
    numberings=[pysol(StartHome(only(ACE)), Rows(1))],
)
