"""Fans that are dealt once, with no stock and no redeal."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    DEALT,
    DOWN,
    DOWN_WRAPPING,
    KING,
    NO_CARD,
    SAME_RANK,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Cells,
    Columns,
    Deck,
    Foundation,
    Foundations,
    Height,
    Onto,
    Piles,
    Pull,
    Rows,
    SendHome,
    Sink,
    Spread,
    StartHome,
    Tableau,
    Variant,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol, up, upside_down

game = family("Fan")


@game("Fan (PySolFC)", pysol_title="Fan")
def fan_pysol() -> Variant:
    """Fan dealt as seventeen fans of three and a single card."""
    threes = up(range(1, 18))
    return like(
        "fan",
        deal_policy=Columns([3] * 17 + [1]),
        numberings=[pysol(threes, threes, up(range(1, 19)))],
    )


@game("Ceiling Fan")
def ceiling_fan() -> Variant:
    """Fan built in alternate colours."""
    return like("fan-pysol", build=DOWN & ALTERNATE_COLOUR)


@game("Box Fan")
def box_fan() -> Variant:
    """Ceiling Fan with sixteen fans, and the aces home from the start."""
    return like("ceiling-fan", piles=16, deal_policy=StartHome(only(ACE)) + Rows(3))


@game("Free Fan")
def free_fan() -> Variant:
    """Fan with two cells."""
    return like("fan-pysol", cells=Cells(2))


@game("Scotch Patience")
def scotch_patience() -> Variant:
    """Fans built in any suit, and foundations in alternate colours. Spaces stay empty."""
    homes = Foundations(build=UP & ALTERNATE_COLOUR)
    return like("fan-pysol", build=DOWN, empty=NO_CARD, foundations=homes)


@game("Lucky Piles")
def lucky_piles() -> Variant:
    """Thirteen fans of four, built up or down by suit. Kings fill spaces."""
    return like("fan-pysol", piles=13, build=(UP | DOWN) & SAME_SUIT, deal_policy=Rows(4))


@game("Shamrocks II")
def shamrocks_ii() -> Variant:
    """Shamrocks with each king dealt to the bottom of its fan."""
    sink, threes = Sink(only(KING)), up(range(1, 18))
    return like(
        "shamrocks",
        deal_policy=Columns([3] * 17 + [1]) + sink,
        numberings=[pysol(threes, threes, up(range(1, 19)), sink, rearranged=upside_down)],
    )


@game("Bear River")
def bear_river() -> Variant:
    """Fans of at most three, built either way by suit. Only three of the spaces can be filled."""
    build, three = (UP_WRAPPING | DOWN_WRAPPING) & SAME_SUIT, Height(most=3)
    fans = [f"t{number}" for number in range(1, 16)]
    row = Onto(*fans[:5], "p1", *fans[5:10], "p2", *fans[10:], "p3")
    return new(
        tableau=Tableau(15, build, empty=NO_CARD, also=three, fan="right"),
        extra_piles=[Piles(3, build, also=three, fan="right")],
        foundations=Foundations(DEALT, UP_WRAPPING & SAME_SUIT),
        deal_policy=Onto("f") + Rows(3) + Onto("p", cards=2),
        numberings=[pysol(row, row, Rows(1), Onto("f"))],
    )


@game("House in the Wood", "Double Fan")
def house_in_the_wood() -> Variant:
    """Two decks in 35 fans, built up or down by suit. Spaces stay empty."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(35, (UP | DOWN) & SAME_SUIT, empty=NO_CARD, fan="right"),
        deal_policy=Spread(),
        numberings=[pysol(up(range(1, 35)), Rows(2))],
    )


@game("House on the Hill")
def house_on_the_hill() -> Variant:
    """House in the Wood with half of the foundations built down from kings."""
    homes = [Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)]
    return like("house-in-the-wood", foundations=homes)


@game("Clover Leaf")
def clover_leaf() -> Variant:
    """Black suits go home upwards and red suits downwards. Aces and kings fill spaces."""
    return new(
        tableau=Tableau(16, (UP | DOWN) & SAME_SUIT, empty=only(ACE, KING), fan="right"),
        foundations=[
            *(Foundation(ace, UP & SAME_SUIT) for ace in ("AC", "AS")),
            *(Foundation(king, DOWN & SAME_SUIT) for king in ("KH", "KD")),
        ],
        deal_policy=Pull() + Spread(),
    )


@game("Alexander the Great")
def alexander_the_great() -> Variant:
    """Clover Leaf with twelve fans of four."""
    return like("clover-leaf", piles=12)


@game("Troika")
def troika() -> Variant:
    """Fans of at most three cards, built with equal ranks. Spaces stay empty."""
    aces = SendHome(only(ACE))
    threes = Onto(*(f"t{number}" for number in range(1, 18)), cards=3)
    return like(
        "shamrocks",
        build=SAME_RANK,
        deal_policy=Columns([3] * 17 + [1]) + aces,
        numberings=[pysol(threes, Onto("t18"), aces)],
    )


@game("Quads")
def quads() -> Variant:
    """Thirteen fans of at most four cards, built with equal ranks. Any card fills a space."""
    return new(
        tableau=Tableau(13, SAME_RANK, runs(SAME_RANK), also=Height(most=4), fan="right"),
        deal_policy=Rows(4) + SendHome(only(ACE)),
        numberings=[pysol(Onto("t", cards=4), SendHome(only(ACE)))],
    )


@game("Quads Plus", pysol_title="Quads +")
def quads_plus() -> Variant:
    """Quads with twelve full fans and a space."""
    return like("quads", deal_policy=StartHome(only(ACE)) + Columns([4] * 12 + [0]))


@game("Flamboyant")
def flamboyant() -> Variant:
    """Seventeen open cards each hide two others. Only the odd card's space can be filled."""
    build, bands = DOWN & ALTERNATE_COLOUR, (6, 6, 5)
    rows: list[range] = []
    for threes in bands:  # An empty row keeps each band from covering the one before.
        rows += [range(0, 4 * threes, 2), range(1, 4 * threes, 4), range(0)]
    face_up = [shown for threes in bands for shown in [0, 0] * threes + [1] * threes]
    hidden = [pile for pile, shown in enumerate(face_up, 1) if not shown]
    covering = [pile for pile, shown in enumerate(face_up, 1) if shown]
    return new(
        tableau=Tableau(51, build, runs(build), empty=NO_CARD, overlap=rows[:-1]),
        extra_piles=[Piles(1, build, runs(build), empty=only(KING))],
        deal_policy=Rows(1, face_up=face_up) + Onto("p1"),
        numberings=[pysol(down(hidden), up(covering), Onto("p1"))],
    )
