"""Yukon's moves, with a stock that is dealt onto the columns or turned onto a waste."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    ANY_GROUP,
    DOWN,
    KING,
    SAME_SUIT,
    Card,
    Columns,
    Deal,
    DealOnto,
    Deck,
    Draw,
    Fit,
    Foundation,
    Rows,
    Staircase,
    StartHome,
    Tableau,
    ToWaste,
    Variant,
    only,
    rank_step,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, stairs, up

game = family("Yukon")


@game("Queenie")
def queenie() -> Variant:
    """Yukon's moves on an open staircase. The stock deals a card to every column."""
    return like(
        "yukon",
        stock=DealOnto(),
        deal_policy=Staircase(),
        numberings=[stairs(7, up, leftwards=True)],
    )


@game("Rushdike")
def rushdike() -> Variant:
    """Russian Solitaire on Klondike's layout. The stock deals a card to every column."""
    return like(
        "russian",
        stock=DealOnto(),
        deal_policy=Staircase(face_up=1),
        numberings=[stairs(7, leftwards=True)],
    )


@game("Russian Point")
def russian_point() -> Variant:
    """Rushdike with its longest column in the middle."""
    hidden = (down(range(first, 9 - first)) for first in (2, 2, 3, 3, 4, 4))
    return like(
        "rushdike",
        deal_policy=Columns([1, 3, 5, 7, 5, 3, 1], face_up=1),
        numberings=[pysol(*hidden, Rows(1))],
    )


@game("Abacus")
def abacus() -> Variant:
    """Yukon's moves, where each suit counts in its own steps: ones, twos, threes or fours."""
    firsts = {"AC": 1, "2S": 2, "3H": 3, "4D": 4}
    steps = {Card.parse(first).suit: step for first, step in firsts.items()}
    counting_down = Fit.of(
        SAME_SUIT & (lambda card, onto: (onto.rank - card.rank) % KING == steps[onto.suit]),
        "down by suit (wrapping round), clubs by 1, spades by 2, hearts by 3 and diamonds by 4",
    )
    start = StartHome(only(*firsts))
    return new(
        tableau=Tableau(piles=7, build=counting_down, lift=ANY_GROUP),
        foundations=[
            Foundation(first, rank_step(step, wrap=KING) & SAME_SUIT)
            for first, step in firsts.items()
        ],
        stock=DealOnto(),
        deal_policy=start + Staircase(),
        numberings=[stairs(7, up, leftwards=True, after=start)],
    )


@game("Chinese Discipline")
def chinese_discipline() -> Variant:
    """Yukon on seven columns of seven, with three cards kept back to be dealt later."""
    return like(
        "yukon",
        stock=DealOnto(),
        deal_policy=Rows(7, face_up=[7, 7, 7, 4, 3, 2, 1]),
        numberings=[pysol()],
    )


@game("Chinese Solitaire")
def chinese_solitaire() -> Variant:
    """Chinese Discipline where anything fills a space."""
    return like("chinese-discipline", empty=ANY_CARD)


@game("Lexington Harp", "Milligan Yukon")
def lexington_harp() -> Variant:
    """Yukon's moves with two decks on a staircase of eight. The stock deals to every column."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=8, build=DOWN & ALTERNATE_COLOUR, lift=ANY_GROUP),
        stock=DealOnto(),
        deal_policy=Staircase(face_up=1),
        numberings=[stairs(8)],
    )


@game("Brunswick")
def brunswick() -> Variant:
    """Lexington Harp with every column face up."""
    return like("lexington-harp", deal_policy=Staircase(), numberings=[stairs(8, up)])


@game("Mississippi")
def mississippi() -> Variant:
    """Lexington Harp on seven columns."""
    return like("lexington-harp", piles=7, numberings=[stairs(7)])


@game("Griffon")
def griffon() -> Variant:
    """Lexington Harp on seven columns, all face up."""
    return like("brunswick", piles=7, numberings=[stairs(7, up)])


@game("Wave")
def wave() -> Variant:
    """Yukon's moves with two decks. Each draw covers the columns with a hidden row and an open."""
    return like(
        "lexington-harp",
        stock=Draw([Deal("t", face_down=True), Deal("t")]),
        deal_policy=Rows(1) + Rows(2, face_up=1),
        numberings=[pysol()],
    )


@game("Sanibel")
def sanibel() -> Variant:
    """Yukon's moves with two decks on ten columns of ten. The last four cards go to a waste."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=10, build=DOWN & ALTERNATE_COLOUR, lift=ANY_GROUP),
        stock=ToWaste(),
        deal_policy=Rows(10, face_up=7),
    )


@game("Outback Patience")
def outback_patience() -> Variant:
    """Australian Patience with two decks, on eight columns of seven."""
    return like("australian", deck=Deck(copies=2), piles=8, deal_policy=Rows(7))


@game("Bim Bom")
def bim_bom() -> Variant:
    """Australian Patience with two decks, on eight columns of five. Anything fills a space."""
    return like("outback-patience", empty=ANY_CARD, deal_policy=Rows(5))
