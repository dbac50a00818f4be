"""Baker's Dozen's closest kin: short columns that build down, with no redeal."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    KING,
    ONE_CARD,
    UP,
    Deck,
    Foundations,
    Pull,
    Rows,
    Sink,
    Spread,
    StartHome,
    Tableau,
    TakesSingly,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import Copy, ToTop, pysol, upside_down

game = family("Baker's Dozen")


@game("Baker's Dozen (2 Decks)")
def bakers_dozen_2_decks() -> Variant:
    """Baker's Dozen with two decks in twenty-six columns."""
    return like(
        "bakers-dozen",
        deck=Deck(copies=2),
        piles=26,
        across=13,
        numberings=[pysol(rearranged=upside_down)],
    )


@game("Spanish Patience")
def spanish_patience() -> Variant:
    """Baker's Dozen with foundations that build in alternate colours."""
    # In a list, so that a move may say which of two foundations it goes to.
    return like("bakers-dozen", foundations=[Foundations(build=UP & ALTERNATE_COLOUR)])


@game("Spanish Patience II")
def spanish_patience_ii() -> Variant:
    """Baker's Dozen with the kings left where they fall, and any card for the spaces."""
    return like("bakers-dozen", empty=ANY_CARD, deal_policy=Rows(4))


@game("Portuguese Solitaire")
def portuguese_solitaire() -> Variant:
    """Baker's Dozen with the kings left where they fall, and only kings for the spaces."""
    return like("spanish-patience-ii", empty=only(KING))


def _kings_sunk(copies: list[Copy]) -> list[Copy]:
    """Sink the kings as if the whole deck went to ten columns, which is PySolFC's way."""
    sunk = list(copies)
    for column in range(10):
        places = range(column, len(copies), 10)
        kings = [place for place in places if copies[place].card.rank == KING]
        for floor, place in zip(places, kings, strict=False):
            sunk[floor], sunk[place] = sunk[place], sunk[floor]
    return sunk


@game("Good Measure")
def good_measure() -> Variant:
    """Baker's Dozen in ten columns of five, with two aces already home."""
    two_aces_home = Pull("f", "f") + Rows(5)
    last_two_aces = ToTop(only(ACE), deepest=2)
    numbering = pysol(two_aces_home, rearranged=[upside_down, _kings_sunk, last_two_aces])
    return like(
        "bakers-dozen",
        piles=10,
        deal_policy=two_aces_home + Sink(only(KING)),
        numberings=[numbering],
    )


@game("Castles in Spain")
def castles_in_spain() -> Variant:
    """Thirteen columns of four, mostly face down, built in alternate colours a card at a time."""
    return new(
        tableau=Tableau(piles=13, build=DOWN & ALTERNATE_COLOUR),
        deal_policy=Rows(4, face_up=1),
    )


@game("Vineyard")
def vineyard() -> Variant:
    """The whole deck face up in ten columns, built in alternate colours a card at a time."""
    return like("castles-in-spain", piles=10, deal_policy=Spread())


@game("Martha")
def martha() -> Variant:
    """The aces start at home, and every other card is face down. No run may fill a space."""
    alternating = DOWN & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(12, alternating, runs(alternating), also=TakesSingly(only="spaces")),
        deal_policy=(StartHome(only(ACE)) + Rows(2, face_up=1) + Rows(2, face_up=1)).saying(
            "The aces start on the foundations. "
            "Each column is dealt 4 cards, of which the first and the third are face down."
        ),
    )


@game("Stewart", pysol_title=None)
def stewart() -> Variant:
    """Martha in which cards move one at a time."""
    return like("martha", lift=ONE_CARD, also=())


@game("Stewart (PySolFC)", pysol_title="Stewart")
def stewart_pysol() -> Variant:
    """Stewart as PySolFC plays it, where runs move just as they do in Martha."""
    return like("martha")
