"""Spider's closest kin: a draw covers the columns, and whole suits go home."""

from patience_core import (
    ACE,
    DOWN,
    SAME_COLOUR,
    SAME_SUIT,
    Cells,
    Deal,
    DealOnto,
    Deck,
    Draw,
    DrawWhen,
    Fit,
    Onto,
    Reserve,
    Rows,
    Spread,
    Tableau,
    ToWaste,
    Variant,
    WholeRuns,
    is_empty,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, up

game = family("Spider")


@game("Spider (PySolFC)", pysol_title="Spider")
def spider_pysol() -> Variant:
    """Spider in which every column needs a card before a draw."""
    return like("spider", draw_when=DrawWhen.NO_SPACES)


@game("Relaxed Spider")
def relaxed_spider() -> Variant:
    """Spider under the name that PySolFC gives it when a draw may fill empty columns."""
    return like("spider")


@game("Open Spider", "Beetle")
def open_spider() -> Variant:
    """Spider with every column dealt face up."""
    numbering = pysol(Rows(4), up([1, 4, 7, 10]), Rows(1))
    return like("spider-pysol", deal_policy=Spread(54), numberings=[numbering])


@game("Black Widow", "Scarab")
def black_widow() -> Variant:
    """Spider in which a run moves whatever its suits."""
    return like("spider-pysol", lift=runs(DOWN))


@game("Tarantula")
def tarantula() -> Variant:
    """Spider in which a run of one colour moves."""
    return like("spider-pysol", lift=runs(DOWN & SAME_COLOUR))


@game("Grandmother's Game")
def grandmothers_game() -> Variant:
    """Spider with six face-up cards to a column."""
    return like("spider", deal_policy=Rows(6))


@game("Astrocyte")
def astrocyte() -> Variant:
    """Spider in eight columns of eight, with four cells."""
    return like("spider", piles=8, cells=Cells(4), deal_policy=Rows(8, face_up=1))


@game("Brush")
def brush() -> Variant:
    """Spider dealt face up, with one pass of the stock through a waste."""
    return like("spider", stock=ToWaste(), deal_policy=Rows(4))


@game("Trapdoor Spider")
def trapdoor_spider() -> Variant:
    """Spider in which each new row waits in the reserve, and plays from there, before it drops."""
    drops = [Deal(f"t{number}", source=f"r{number}") for number in range(1, 11)]
    return like(
        "spider",
        reserve=Reserve(10),
        stock=Draw([*drops, Deal("r")], when=~is_empty("stock")),
        deal_policy=Spread(44, face_up=1) + Onto("r"),
        numberings=[pysol(Rows(3, face_up=0), down([1, 4, 7, 10]), Rows(1), Onto("r"))],
    )


@game("Big Spider", "Spiderwort")
def big_spider() -> Variant:
    """Spider with three decks in thirteen columns."""
    return like("spider-pysol", deck=Deck(copies=3), piles=13, deal_policy=Rows(6, face_up=1))


@game("Big Spider (2 Suits)")
def big_spider_2_suits() -> Variant:
    """Big Spider with two suits."""
    return like("big-spider", deck=Deck(suits="CH", copies=6))


@game("Spider 3x3")
def spider_3x3() -> Variant:
    """Spider with three copies of three suits, in thirteen columns."""
    return like("big-spider", deck=Deck(suits="CHS", copies=3), deal_policy=Rows(5, face_up=1))


@game("Spider (4 Decks)")
def spider_4_decks() -> Variant:
    """Big Spider with a fourth deck in the stock."""
    return like("big-spider", deck=Deck(copies=4))


@game("Chinese Spider")
def chinese_spider() -> Variant:
    """Spider with four copies of three suits, in twelve columns."""
    return like("big-spider", deck=Deck(suits="CHS", copies=4), piles=12)


@game("Short Tail")
def short_tail() -> Variant:
    """Long Tail with two decks in eight columns."""
    return like("long-tail", deck=Deck(copies=2), piles=8)


@game("The Jolly Roger")
def the_jolly_roger() -> Variant:
    """Build down in twos, but aces only on aces. Runs of six go home, and aces in fours."""
    aces = Fit.of(lambda card, onto: card.rank == onto.rank == ACE, "ace on ace")
    twos = Fit.of(lambda card, onto: ACE < card.rank == onto.rank - 2, "down in twos")
    suited, coloured = twos & SAME_SUIT, aces & SAME_COLOUR
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=13, build=aces | twos, lift=runs(coloured | suited)),
        foundations=[WholeRuns(suited, cards=6, piles=16), WholeRuns(coloured, cards=4, piles=2)],
        stock=DealOnto(),
        deal_policy=Rows(3),
    )
