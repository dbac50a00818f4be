"""Yukon's closest kin, in which every card is dealt to the columns."""

from patience_core import (
    ALTERNATE_COLOUR,
    ANY_CARD,
    DOWN,
    SAME_SUIT,
    UP,
    Columns,
    Deal,
    DealPolicy,
    Deck,
    Fit,
    Gather,
    Redeal,
    Rows,
    Shuffle,
    Spread,
    Variant,
    each,
    holds,
    is_empty,
)
from patience_variants._catalogue import family, like
from patience_variants._numberings import FACE_DOWN_STAIRS, down, pysol, up

game = family("Yukon")


@game("Moosehide")
def moosehide() -> Variant:
    """Yukon where a card goes on any suit but its own."""
    return like("yukon", build=Fit.of(DOWN & ~SAME_SUIT, "down in any suit but the same"))


@game("Alaska")
def alaska() -> Variant:
    """Yukon built up or down by suit."""
    return like("yukon", build=Fit.of((UP | DOWN) & SAME_SUIT, "up or down by suit"))


@game("Roslin", "Roslyn")
def roslin() -> Variant:
    """Yukon built up or down in alternate colours."""
    either_way = Fit.of((UP | DOWN) & ALTERNATE_COLOUR, "up or down in alternate colours")
    return like("yukon", build=either_way)


@game("Yukon Kings")
def yukon_kings() -> Variant:
    """Yukon without foundations: sort the cards into four runs from king to ace."""
    sorted_out = each("t", is_empty() | holds(cards=13, link=DOWN & ALTERNATE_COLOUR))
    return like(
        "yukon",
        foundations=[],
        win=sorted_out.saying("the cards lie in four columns, each a run from king to ace"),
    )


@game("Odessa")
def odessa() -> Variant:
    """Russian Solitaire with three face-down cards under every column."""
    return like(
        "russian",
        deal_policy=Columns([6, 8, 8, 8, 8, 8, 6], face_up=[3, 5, 5, 5, 5, 5, 3]),
        numberings=[pysol(Rows(5, face_up=2), *[up(range(2, 7))] * 2, Rows(1))],
    )


@game("Geoffrey", "Thornq")
def geoffrey() -> Variant:
    """Russian Solitaire on eight columns, of which the first four hide nothing."""
    return like(
        "russian", piles=8, deal_policy=Spread(face_up=[7] * 4 + [2] * 4), numberings=[pysol()]
    )


@game("Queensland")
def queensland() -> Variant:
    """Russian Solitaire on a more even layout, where anything fills a space."""
    return like(
        "russian",
        empty=ANY_CARD,
        deal_policy=Columns([5, 6, 7, 7, 8, 9, 10], face_up=[5, 5, 5, 4, 4, 4, 4]),
        numberings=[pysol(*FACE_DOWN_STAIRS, Spread())],
    )


@game("Brisbane")
def brisbane() -> Variant:
    """Queensland built in any suit."""
    return like("queensland", build=DOWN)


@game("Tvete's Grandfather", name="tvetes-grandfather")
def tvetes_grandfather() -> Variant:
    """Russian Solitaire with its longest columns in the middle, and two shuffled redeals."""
    hidden = [range(2, 8), range(2, 7), range(3, 7), range(3, 6), range(4, 6), range(4, 5)]
    again = [
        *(Deal([f"t{number}" for number in row], face_down=True) for row in hidden),
        Deal("t"),
        Deal([f"t{number}" for number in range(2, 8)], rounds=4),
    ]
    return like(
        "russian",
        stock=Redeal([Gather("t"), Shuffle(), *again], redeals=2),
        deal_policy=Columns([1, 7, 9, 11, 10, 8, 6], face_up=5),
        numberings=[pysol(*map(down, hidden), Rows(1), *[up(range(2, 8))] * 4)],
    )


def _face_down_rows(count: int, columns: int) -> list[DealPolicy]:
    """Deal rows that start at the second column, the third, and so on."""
    return [down(range(row + 2, columns + 1)) for row in range(count)]


@game("Double Yukon")
def double_yukon() -> Variant:
    """Yukon with two decks and ten columns."""
    return like(
        "yukon",
        deck=Deck(copies=2),
        piles=10,
        deal_policy=Columns([*range(6, 15), 14], face_up=6),
        numberings=[pysol(*_face_down_rows(8, columns=10), Rows(6))],
    )


@game("Triple Yukon")
def triple_yukon() -> Variant:
    """Yukon with three decks and thirteen columns."""
    return like(
        "yukon",
        deck=Deck(copies=3),
        piles=13,
        deal_policy=Columns(range(6, 19), face_up=6),
        numberings=[pysol(*_face_down_rows(12, columns=13), Rows(6))],
    )


@game("Quadruple Yukon")
def quadruple_yukon() -> Variant:
    """Yukon with four decks and sixteen columns."""
    shown = [up(range(2, 14)), *[up(range(2, 17))] * 4, Rows(1)]
    return like(
        "yukon",
        deck=Deck(copies=4),
        piles=16,
        deal_policy=Columns([1, *range(7, 19), 18, 19, 20], face_up=[1] + [6] * 12 + [5] * 3),
        numberings=[pysol(*_face_down_rows(15, columns=16), *shown)],
    )


@game("Double Russian Solitaire")
def double_russian_solitaire() -> Variant:
    """Double Yukon built by suit."""
    return like("double-yukon", build=DOWN & SAME_SUIT)


@game("Triple Russian Solitaire")
def triple_russian_solitaire() -> Variant:
    """Triple Yukon built by suit."""
    return like("triple-yukon", build=DOWN & SAME_SUIT)
