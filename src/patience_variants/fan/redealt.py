"""Fans that are gathered and dealt again, or turned."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DOWN,
    KING,
    SAME_RANK,
    SAME_SUIT,
    Columns,
    Deal,
    Deck,
    Draw,
    Foundations,
    Gather,
    Pull,
    Redeal,
    Rotate,
    Rows,
    Shuffle,
    StartHome,
    Tableau,
    Variant,
    is_empty,
    only,
    rank_step,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, down, pysol, up

game = family("Fan")


@game("Super Flower Garden")
def super_flower_garden() -> Variant:
    """La Belle Lucie built in any suit."""
    return like("la-belle-lucie", build=DOWN)


@game("Trefoil")
def trefoil() -> Variant:
    """La Belle Lucie with sixteen fans, and the aces home from the start."""
    return like("la-belle-lucie", piles=16, deal_policy=StartHome(only(ACE)) + Rows(3))


@game("School")
def school() -> Variant:
    """Trefoil built with equal ranks."""
    return like("trefoil", build=SAME_RANK)


@game("Fascination Fan", "Demon Fan")
def fascination_fan() -> Variant:
    """Fans that hide their lower cards, built in alternate colours and reshuffled six times."""
    return like(
        "la-belle-lucie",
        build=DOWN & ALTERNATE_COLOUR,
        stock=Redeal([Gather("t"), Shuffle(), Deal("t", 3, face_down=True)], redeals=6),
        deal_policy=Columns([3] * 17 + [1], face_up=1),
        numberings=[pysol(down(range(1, 18)), down(range(1, 18)), up(range(1, 19)))],
    )


@game("Forest Glade")
def forest_glade() -> Variant:
    """Odd and even ranks go home apart. A draw fills the spaces, or else reshuffles the fans."""
    by_twos = rank_step(2) & SAME_SUIT
    filling = Draw(Deal("t", 3, where=is_empty()))
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(16, DOWN & SAME_SUIT, empty=only(KING), fan="right"),
        foundations=[Foundations(ACE, by_twos), Foundations(2, by_twos)],
        stock=Redeal([Gather("t"), Shuffle(), Deal("t", 3)], redeals=2, after=filling, early=True),
        deal_policy=Rows(3),
    )


@game("Rainbow Fan")
def rainbow_fan() -> Variant:
    """Crescent with twenty fans of three, and a stock that deals a new fan into each space."""
    return like(
        "crescent",
        piles=20,
        stock=Redeal(Rotate("t"), redeals=3, early=True),
        after_move=Deal("t", 3, where=is_empty()),
        deal_policy=Pull() + Rows(3),
        numberings=[pysol(rearranged=ToTop(only(ACE, KING), pack=1))],
    )
