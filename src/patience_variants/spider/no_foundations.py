"""Spider's kin with no foundations: they are won when the columns stand in order."""

from patience_core import (
    ACE,
    ALTERNATE_COLOUR,
    ANY_CARD,
    ANY_GROUP,
    DOWN,
    DOWN_WRAPPING,
    KING,
    SAME_SUIT,
    UP,
    Columns,
    Condition,
    Deal,
    DealOnto,
    Deck,
    Fit,
    Follows,
    NoDraw,
    Onto,
    Reserve,
    Rows,
    Tableau,
    Unless,
    Variant,
    each,
    holds,
    is_empty,
    only,
    runs,
    some,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import down, pysol

game = family("Spider")


def _in_order(link: Fit) -> Condition:
    """Test that each column is either empty or one run of all thirteen ranks."""
    return each("t", is_empty() | holds(cards=13, link=link)).saying(
        f"each column is empty, or holds just thirteen cards built {link.phrase}"
    )


@game("Trillium")
def trillium() -> Variant:
    """Build runs from king to ace in alternate colours. Every other card is dealt face down."""
    alternating = DOWN & ALTERNATE_COLOUR
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(piles=13, build=alternating, lift=runs(alternating)),
        foundations=[],
        stock=DealOnto(),
        deal_policy=(Rows(2, face_up=1) + Rows(2, face_up=1)).saying(
            "Each column is dealt 4 cards, of which the first and the third are face down."
        ),
        win=_in_order(alternating),
    )


@game("Lily")
def lily() -> Variant:
    """Trillium in which only kings fill spaces."""
    return like("trillium", empty=only(KING))


@game("Wake-Robin")
def wake_robin() -> Variant:
    """Trillium in nine columns, built in any suit."""
    return like("trillium", piles=9, build=DOWN, lift=runs(DOWN), win=_in_order(DOWN))


@game("Wake-Robin (3 Decks)")
def wake_robin_3_decks() -> Variant:
    """Wake-Robin with three decks in thirteen columns."""
    return like("wake-robin", deck=Deck(copies=3), piles=13)


@game("Chelicera")
def chelicera() -> Variant:
    """Scorpion dealt face up, where the stock fills each space at once with three cards."""
    return like(
        "scorpion",
        foundations=[],
        stock=NoDraw(),
        after_move=Deal("t", 3, where=is_empty()),
        deal_policy=Columns([4, 4, 4, 4, 7, 7, 7]),
        win=_in_order(DOWN & SAME_SUIT),
    )


@game("Applegate")
def applegate() -> Variant:
    """Scorpion in which a king goes on an ace, with three cards in reserve."""
    return like(
        "scorpion",
        build=DOWN_WRAPPING & SAME_SUIT,
        foundations=[],
        reserve=Reserve(3),
        stock=None,
        deal_policy=Rows(7, face_up=[7, 5, 5, 5, 5, 5, 5]) + Onto("r"),
        win=_in_order(DOWN & SAME_SUIT),
    )


@game("Autumn Leaves")
def autumn_leaves() -> Variant:
    """Sort the suits in six columns, where a card goes on any higher one of its suit."""
    lower = Fit.of(lambda card, onto: card.rank < onto.rank, "down any number of ranks")
    return new(
        tableau=Tableau(piles=6, build=lower & SAME_SUIT, lift=runs(DOWN & SAME_SUIT)),
        foundations=[],
        stock=DealOnto(),
        deal_policy=Columns([4, 4, 3, 3, 4, 4], face_up=1),
        win=_in_order(DOWN & SAME_SUIT),
        numberings=[pysol(Rows(2, face_up=0), down([1, 2, 5, 6]), Rows(1))],
    )


@game("Daddy Longlegs")
def daddy_longlegs() -> Variant:
    """Build each suit up from its ace in four columns. A card moves with all that is on it."""
    return new(
        tableau=Tableau(piles=4, build=UP & SAME_SUIT, lift=ANY_GROUP, empty=only(ACE)),
        foundations=[],
        stock=DealOnto(),
        deal_policy=Rows(1),
        win=each("t", holds(cards=13, link=UP & SAME_SUIT)).saying(
            "each column is a whole suit, from the ace up to the king"
        ),
    )


@game("Scorpion Towers")
def scorpion_towers() -> Variant:
    """Sort the suits in the layout of Seahaven Towers. Only kings fill spaces, until all have."""
    clubs, diamonds, hearts, spades = (
        some("t", holds(least=1, first=only(f"K{suit}"))) for suit in "CDHS"
    )
    settled = (clubs & diamonds & hearts & spades).saying("every king is at the bottom of a column")
    kings_only = Follows(
        Fit.of(lambda card, _: card.rank == KING, "if it is a king"),
        "t",
        otherwise=only(KING),
        only="spaces",
        text="An empty column takes only a king, or a group that starts with one.",
    )
    return like(
        "relaxed-seahaven-towers",
        empty=ANY_CARD,
        also=Unless(settled, kings_only),
        foundations=[],
        win=_in_order(DOWN & SAME_SUIT),
    )
