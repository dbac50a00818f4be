"""Montana's close kin: rows are sorted by suit from the left, and most are reshuffled."""

from patience_core import (
    ACE,
    ALL_LEFT,
    ALWAYS,
    ANY_CARD,
    DOWN,
    HERE,
    LEFT,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    UP,
    Columns,
    Condition,
    Deal,
    DealPolicy,
    Deck,
    Discard,
    Either,
    Fit,
    Follows,
    Gather,
    Numbering,
    Pull,
    Redeal,
    Rows,
    SendHome,
    SendTo,
    Shuffle,
    Tableau,
    TakesFrom,
    Variant,
    each,
    holds,
    is_empty,
    near,
    only,
    rank_step,
    some,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Montana")

_NO_GAP_TO_THE_LEFT = each(ALL_LEFT, ~is_empty())
_AFTER_THE_RUNS = Deal("t", where=is_empty() & ~_NO_GAP_TO_THE_LEFT).saying(
    "The rows are filled again, each with a gap just after the cards that stayed."
)


def _grid(rows: int, across: int, *also: Follows) -> Tableau:
    return Tableau(rows * across, NEVER, across=across, also=also)


def _after(fit: Fit, first: int) -> Follows:
    """Let a gap take what fits on the card to its left."""
    return Follows(
        fit,
        LEFT,
        edge=only(first),
        text=f"A gap takes only a card that goes {fit.phrase} on the one to its left. "
        f"At the start of a row, it takes {only(first).text}.",
    )


def _beside(first: int, across: int) -> list[Follows | Either]:
    """Let a gap take the neighbour, in its suit, of the card on either side."""
    onwards = [near(1), near(1 - across, 1)]
    either_side = Either(
        [Follows(UP & SAME_SUIT, LEFT), Follows(DOWN & SAME_SUIT, onwards, edge=NO_CARD)],
        text="A gap takes the card that follows, in its suit, the one to its left, or that comes "
        "before the one to its right. After a row's end comes the start of the next.",
    )
    words = f"At the start of a row, it takes {only(first).text} and nothing else."
    return [either_side, Follows(ALWAYS, LEFT, otherwise=ANY_CARD, edge=only(first), text=words)]


def _in_place(first: int, step: Fit = UP) -> Condition:
    return _NO_GAP_TO_THE_LEFT & holds(ALL_LEFT, HERE, first=only(first), link=step & SAME_SUIT)


def _sorted_from(first: int, step: Fit = UP) -> Condition:
    words = f"each row runs up by suit from {only(first).text}, with its gap at the end"
    return each("t", is_empty() | _in_place(first, step)).saying(words)


def _reshuffle(first: int, redeals: int, step: Fit = UP, deal: Deal = _AFTER_THE_RUNS) -> Redeal:
    gather = Gather("t", where=~_in_place(first, step)).saying(
        "Every card is gathered, but for those that run up by suit from "
        f"{only(first).text} at a row's start."
    )
    return Redeal([gather, Shuffle(), deal], redeals)


def _starts(rows: int, across: int) -> list[str]:
    return [f"t{row * across + 1}" for row in range(rows)]


def _indented(rows: int, across: int, gaps: int = 1) -> Columns:
    """Deal a card to every place but the first few of each row."""
    return Columns(([0] * gaps + [1] * (across - gaps)) * rows)


def _aces_moved_left(rows: int, across: int) -> DealPolicy:
    return (_indented(rows, across) + SendTo(only(ACE), _starts(rows, across))).saying(
        "A card is dealt face up to each place but the first of each row. "
        "Then the aces move there, in the order in which they lie."
    )


def _aces_first(rows: int) -> DealPolicy:
    return (Pull(*_starts(rows, 14), cards=only(ACE)) + _indented(rows, 14, gaps=2)).saying(
        "An ace starts each row, and a gap follows it. The other places are dealt a face-up card."
    )


def _aces_by_suit() -> Numbering:
    return pysol(rearranged=[ToTop(only(ace)) for ace in ("AD", "AH", "AS", "AC")])


@game("Double Montana")
def double_montana() -> Variant:
    """Montana with two decks, in eight rows."""
    return like("montana", deck=Deck(copies=2), piles=104)


@game("Station")
def station() -> Variant:
    """Montana in which a redeal leaves the gaps at the ends of the rows."""
    deal = Deal("t", where=is_empty() & some(near(1), is_empty())).saying(
        "The rows are filled again, each with a gap at its end."
    )
    return like("montana", stock=_reshuffle(2, redeals=2, deal=deal))


@game("Free Parking", "Moonlight", "Park and Ride")
def free_parking() -> Variant:
    """Montana in which the card to the right of a gap may say what fills it, too."""
    return like("montana", also=_beside(2, across=13))


@game("House of Commons")
def house_of_commons() -> Variant:
    """Montana with no court cards, and one redeal."""
    return like(
        "montana",
        deck=Deck(ranks=10),
        tableau=_grid(4, 10, _after(UP & SAME_SUIT, 2)),
        stock=_reshuffle(2, redeals=1),
        win=_sorted_from(2),
    )


@game("Line Up", "Pretzel")
def line_up() -> Variant:
    """Montana in miniature, from ace to five, with no redeal."""
    return new(
        deck=Deck(ranks=6),
        tableau=_grid(4, 6, _after(UP & SAME_SUIT, ACE)),
        foundations=Discard(),
        deal_policy=Rows(1) + SendHome(only(6)),
        win=_sorted_from(ACE),
    )


@game("Rectangular Rovers")
def rectangular_rovers() -> Variant:
    """Line Up as a sliding puzzle: any card may step into a gap that is next to it."""
    return like("line-up", also=TakesFrom(LEFT, near(1), near(0, -1), near(0, 1)))


@game("Blue Moon", "Rangoon")
def blue_moon() -> Variant:
    """Montana in which the aces leave their gaps to start the rows."""
    return new(
        tableau=_grid(4, 14, _after(UP & SAME_SUIT, ACE)),
        foundations=[],
        stock=_reshuffle(ACE, redeals=2),
        deal_policy=_aces_moved_left(4, 14),
        win=_sorted_from(ACE),
    )


@game("Double Blue Moon")
def double_blue_moon() -> Variant:
    """Blue Moon with two decks, in eight rows."""
    return like("blue-moon", deck=Deck(copies=2), piles=112, deal_policy=_aces_moved_left(8, 14))


@game("Red Moon")
def red_moon() -> Variant:
    """Blue Moon with the first gaps right next to the aces."""
    return like("blue-moon", deal_policy=_aces_first(4), numberings=[_aces_by_suit()])


@game("Double Red Moon")
def double_red_moon() -> Variant:
    """Red Moon with two decks, in eight rows."""
    return like("double-blue-moon", deal_policy=_aces_first(8), numberings=[_aces_by_suit()])


@game("Galary")
def galary() -> Variant:
    """Red Moon in which the card to the right of a gap may say what fills it, too."""
    return like("red-moon", also=_beside(ACE, across=14))


@game("Jungle")
def jungle() -> Variant:
    """Blue Moon in which a gap takes the next rank in any suit, with one redeal."""
    return like("blue-moon", also=_after(UP, ACE), stock=_reshuffle(ACE, redeals=1))


@game("Spaces and Aces")
def spaces_and_aces() -> Variant:
    """The gaps start the rows, and each takes any higher card of a suit. There is no redeal."""
    higher = Fit.of(lambda card, onto: card.rank > onto.rank, "up any number of ranks")
    return like(
        "blue-moon", also=_after(higher & SAME_SUIT, ACE), stock=None, deal_policy=_indented(4, 14)
    )


@game("Paganini", "Long Trip")
def paganini() -> Variant:
    """Blue Moon with 36 cards, in which sixes follow aces, and one redeal."""
    missing = (2, 3, 4, 5)
    step = rank_step(1, without=missing)
    return new(
        deck=Deck(without=missing),
        tableau=_grid(4, 10, _after(step & SAME_SUIT, ACE)),
        foundations=[],
        stock=_reshuffle(ACE, redeals=1, step=step),
        deal_policy=_aces_moved_left(4, 10),
        win=_sorted_from(ACE, step),
    )


@game("Paganini II")
def paganini_ii() -> Variant:
    """Double Blue Moon in which you choose the aces' rows, with no redeal."""
    return like("double-blue-moon", stock=None, deal_policy=_indented(8, 14))
