"""Accordion's kin: a line of cards that closes up as it shrinks."""

from patience_core import (
    ALL_HOME,
    NEVER,
    SAME_RANK,
    SAME_SUIT,
    Fit,
    Pairs,
    Replaces,
    TakesFrom,
    Variant,
    holds,
    near,
)
from patience_variants._catalogue import family, like

game = family("One-Deck games")


@game("Relaxed Accordion")
def relaxed_accordion() -> Variant:
    """Accordion where a card may jump to the right as well."""
    return like("accordion", also=[TakesFrom(*map(near, (-3, -1, 1, 3))), Replaces()])


@game("23 Skidoo", name="23-skidoo")
def twenty_three_skidoo() -> Variant:
    """Accordion with jumps of two or three places, down to the last two cards."""
    return like(
        "accordion",
        also=[TakesFrom(near(2), near(3)), Replaces()],
        win=holds("f", cards=50).saying("only two cards are left"),
    )


@game("Bayan")
def bayan() -> Variant:
    """Two like cards that lie one or three places apart leave the line together."""
    alike = Fit.of(SAME_RANK | SAME_SUIT, "of one rank or of one suit")
    pairs = Pairs(alike, also=TakesFrom(*map(near, (-3, -1, 1, 3))))
    return like("accordion", build=NEVER, also=(), foundations=pairs, win=ALL_HOME)
