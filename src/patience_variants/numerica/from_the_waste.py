"""Sir Tommy and its kin: each card that is turned must be placed before the next."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ALWAYS,
    DOWN,
    HERE,
    KING,
    LEFT,
    SAME_COLOUR,
    UP,
    UP_WRAPPING,
    Card,
    Deck,
    Either,
    Follows,
    Foundation,
    Foundations,
    Onto,
    Pull,
    ReplaceAces,
    Reserve,
    Rows,
    StartHome,
    Tableau,
    TakesFrom,
    ToWaste,
    TurnsUpWhen,
    Variant,
    is_empty,
    only,
    runs,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import Copy, ToTop, pysol

game = family("Numerica")


@game("Numerica", "Sir Tommy", "Old Patience", "Try Again")
def numerica() -> Variant:
    """Park each card on one of four piles, and build the foundations up in any suit."""
    return new(
        tableau=Tableau(4, ALWAYS, also=TakesFrom("waste")),
        foundations=Foundations(build=UP),
        stock=ToWaste(),
        draw_when=is_empty("waste"),
        deal_policy=Rows(0),
    )


@game("Numerica (2 Decks)")
def numerica_2_decks() -> Variant:
    """Numerica with two decks and six piles."""
    return like("numerica", deck=Deck(copies=2), piles=6)


@game("Lady Betty")
def lady_betty() -> Variant:
    """Numerica with six piles, and foundations that are built by suit."""
    return like("numerica", piles=6, foundations=Foundations())


@game("Last Chance")
def last_chance() -> Variant:
    """Lady Betty with seven piles, free spaces, and one card that is kept hidden to the end."""
    return like(
        "lady-betty",
        piles=7,
        also=TakesFrom("waste", only="building"),
        reserve=Reserve(1, also=TurnsUpWhen(is_empty("stock", "waste"))),
        deal_policy=Rows(1) + Onto("r1", face_up=0),
    )


@game("Shifting")
def shifting() -> Variant:
    """Numerica where a parked card may move on to the next higher rank, or a king to a space."""
    rule = Either(
        [TakesFrom("waste"), Follows(DOWN, HERE, otherwise=only(KING))],
        text="The waste's card goes on any column. From another column, a card goes only on the "
        "next higher rank, or into a space if it is a king.",
    )
    return like("numerica", also=rule)


def _deepest_starters_first(copies: list[Copy]) -> list[Copy]:
    """Bring up the deepest two, three, four and five that suit the deepest of them all."""
    last = next(card for card, _ in reversed(copies) if 2 <= card.rank <= 5)
    for rank in (2, 3, 4, 5):
        is_red = last.is_red == (rank % 2 == last.rank % 2)
        cards = only(*(Card(rank, suit) for suit in ("HD" if is_red else "CS")))
        copies = ToTop(cards, deepest=1)(copies)
    return copies


@game("Colours")
def colours() -> Variant:
    """Lady Betty with foundations that go up by colour from a two, a three, a four and a five."""
    by_turns = Follows(
        ALTERNATE_COLOUR,
        LEFT,
        card="first",
        only="spaces",
        text="Its colour is not that of the one before it.",
    )
    round_by_colour = UP_WRAPPING & SAME_COLOUR
    return like(
        "lady-betty",
        foundations=[Foundation(rank, round_by_colour, also=by_turns) for rank in (2, 3, 4, 5)],
        deal_policy=Pull(),
        numberings=[pysol(rearranged=_deepest_starters_first)],
    )


@game("Frog")
def frog() -> Variant:
    """Two-deck Numerica with five piles, and a reserve of thirteen that has no ace in it."""
    return like(
        "numerica-2-decks",
        piles=5,
        reserve=Reserve(1, fan="down"),
        deal_policy=ReplaceAces(Onto("r1", cards=13), piles="r1"),
    )


@game("Fly")
def fly() -> Variant:
    """Frog with all eight aces on the foundations from the start."""
    return like("frog", deal_policy=StartHome(only(ACE)) + Onto("r1", cards=13))


@game("Fanny")
def fanny() -> Variant:
    """Frog with a hidden reserve of twelve, which may hold aces."""
    return like("frog", deal_policy=Onto("r1", cards=12, face_up=1))


@game("Gnat")
def gnat() -> Variant:
    """Numerica by suit, with the aces home and six cards in reserve."""
    return like(
        "numerica",
        reserve=Reserve(6),
        foundations=Foundations(),
        deal_policy=StartHome(only(ACE)) + Onto("r"),
    )


@game("Housefly")
def housefly() -> Variant:
    """Gnat with six piles."""
    return like("gnat", piles=6)


@game("Assembly")
def assembly() -> Variant:
    """Four piles build down and the foundations up, in any suit. Only the waste fills a space."""
    return new(
        tableau=Tableau(4, DOWN, also=TakesFrom("waste", only="spaces")),
        foundations=Foundations(build=UP),
        stock=ToWaste(),
        deal_policy=Rows(1),
    )


@game("Gold Mine")
def gold_mine() -> Variant:
    """Klondike from seven empty columns, in one pass by threes. A space takes any card."""
    alternating = DOWN & ALTERNATE_COLOUR
    return new(
        tableau=Tableau(7, alternating, runs(alternating)),
        stock=ToWaste(3),
        deal_policy=Rows(0),
    )


@game("Double Gold Mine")
def double_gold_mine() -> Variant:
    """Gold Mine with two decks and nine columns."""
    return like("gold-mine", deck=Deck(copies=2), piles=9)
