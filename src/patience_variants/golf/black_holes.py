"""Black Hole and its kin: the whole deck is laid out, to be played off in chains of ranks."""

from patience_core import (
    ACE,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    UP_WRAPPING,
    Cells,
    Deck,
    Fit,
    Foundation,
    Height,
    Hole,
    Onto,
    Pull,
    Reserve,
    Rows,
    Spread,
    Tableau,
    TakesFrom,
    TurnsUpWhen,
    Variant,
    each,
    holds,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol, upside_down
from patience_variants.golf._fits import EITHER_WAY_ROUND

game = family("Golf")


@game("All in a Row", "Quasar")
def all_in_a_row() -> Variant:
    """Black Hole with thirteen columns of four. Any card starts the foundation."""
    return new(
        tableau=Tableau(13, NEVER, empty=NO_CARD),
        foundations=Hole(EITHER_WAY_ROUND),
        deal_policy=Rows(4),
        numberings=[pysol(rearranged=(upside_down, ToTop(only("AS")), upside_down))],
    )


@game("Binary Star", "Black Holes")
def binary_star() -> Variant:
    """Black Hole with two decks and two foundations."""
    return like(
        "black-hole",
        deck=Deck(copies=2),
        foundations=[Hole(EITHER_WAY_ROUND)] * 2,
        deal_policy=Pull("f1", cards=only("AS")) + Pull("f2", cards=only("KH")) + Rows(6),
        numberings=[pysol(rearranged=ToTop(only("AS", "KH"), pack=1))],
    )


@game("Four Leaf Clovers")
def four_leaf_clovers() -> Variant:
    """One foundation goes up and round from an ace. Thirteen columns build either way."""
    return new(
        tableau=Tableau(13, EITHER_WAY_ROUND, empty=NO_CARD),
        foundations=Foundation(ACE, UP_WRAPPING, height=52),
        deal_policy=Rows(4),
    )


@game("Dolphin")
def dolphin() -> Variant:
    """One foundation goes up and round, with four cells and no building."""
    return new(
        tableau=Tableau(8, NEVER, empty=NO_CARD),
        cells=Cells(4),
        foundations=Hole(UP_WRAPPING),
        deal_policy=Spread(),
    )


@game("Double Dolphin")
def double_dolphin() -> Variant:
    """Dolphin with two decks, ten columns and five cells."""
    return like("dolphin", deck=Deck(copies=2), piles=10, cells=Cells(5))


@game("Flake")
def flake() -> Variant:
    """Six columns and one foundation all build up or down. Any card fills a space."""
    return new(
        tableau=Tableau(6, EITHER_WAY_ROUND),
        foundations=Hole(EITHER_WAY_ROUND),
        deal_policy=Spread(),
    )


@game("Flake (2 Decks)")
def flake_2_decks() -> Variant:
    """Flake with two decks and eight columns."""
    return like("flake", deck=Deck(copies=2), piles=8)


@game("Take Away", "Eliminator", "Wolfpack", "Strip")
def take_away() -> Variant:
    """Play four long columns onto six foundations, a rank up or down each time."""
    return new(
        tableau=Tableau(4, NEVER, empty=NO_CARD),
        foundations=[Hole(EITHER_WAY_ROUND)] * 6,
        deal_policy=Rows(13),
    )


@game("Take Away 8")
def take_away_8() -> Variant:
    """Take Away with eight foundations."""
    return like("take-away", foundations=[Hole(EITHER_WAY_ROUND)] * 8)


@game("Striptease")
def striptease() -> Variant:
    """Uncover four queens, by playing the cards on them onto four piles that go up or down."""
    build = Fit.of(
        EITHER_WAY_ROUND | (lambda card, onto: {card.rank, onto.rank} == {JACK, KING}),
        "up or down (wrapping round, and over the queens)",
    )
    last_cards = each("r", holds(most=2)).saying("no reserve has more than two cards")
    queens, row = Pull("r", cards=only(QUEEN)), Onto("r")
    return new(
        tableau=Tableau(4, build, also=TakesFrom("r"), fan="none"),
        reserve=Reserve(4, also=[Height(least=1), TurnsUpWhen(last_cards)], fan="down"),
        foundations=[],
        deal_policy=queens + Onto("r", cards=12, face_up=11),
        win=each("r", holds(cards=1)).saying("only the queens are left in the reserve"),
        numberings=[pysol(queens, Onto("r", face_up=0), *[row] * 11)],
    )
