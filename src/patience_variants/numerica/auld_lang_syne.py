"""Auld Lang Syne and its kin: the stock is dealt onto piles that do not build."""

from patience_core import (
    ACE,
    ANY_CARD,
    DOWN,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_SUIT,
    UP,
    UP_WRAPPING,
    Deal,
    DealOnto,
    Deck,
    Draw,
    Either,
    Fit,
    Follows,
    Foundation,
    Foundations,
    Gather,
    Onto,
    Pull,
    Redeal,
    Reserve,
    Rows,
    Shuffle,
    StartHome,
    Tableau,
    TakesFrom,
    TakesWhen,
    Variant,
    holds,
    only,
    rank_step,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import ToTop, pysol

game = family("Numerica")


@game("Tam O'Shanter")
def tam_oshanter() -> Variant:
    """Deal onto four piles, and send open cards home in any suit. Nothing else moves."""
    return new(
        tableau=Tableau(4, NEVER, empty=NO_CARD),
        foundations=Foundations(build=UP),
        stock=DealOnto(),
        deal_policy=Rows(1),
    )


@game("Auld Lang Syne")
def auld_lang_syne() -> Variant:
    """Tam O'Shanter with the aces home from the start."""
    return like("tam-oshanter", deal_policy=StartHome(only(ACE)) + Rows(1))


@game("Old Fashioned")
def old_fashioned() -> Variant:
    """Auld Lang Syne with six piles."""
    return like("auld-lang-syne", piles=6)


@game("Scuffle")
def scuffle() -> Variant:
    """Auld Lang Syne where the piles are twice gathered, shuffled and dealt again."""
    again = Redeal([Gather("t"), Shuffle(), Deal("t")], redeals=2, after=DealOnto())
    return like("auld-lang-syne", stock=again)


def _from_the_right(piles: int) -> Gather:
    return Gather([f"t{number}" for number in range(piles, 0, -1)]).saying(
        "The columns are gathered from right to left, each from its buried end, and not shuffled."
    )


@game("Acquaintance")
def acquaintance() -> Variant:
    """Auld Lang Syne with two redeals, and no shuffling."""
    again = Redeal([_from_the_right(4), Deal("t")], redeals=2, after=DealOnto())
    return like("auld-lang-syne", stock=again)


@game("Double Acquaintance")
def double_acquaintance() -> Variant:
    """Acquaintance with two decks and eight piles."""
    again = Redeal([_from_the_right(8), Deal("t")], redeals=2, after=DealOnto())
    return like("acquaintance", deck=Deck(copies=2), piles=8, stock=again)


@game("Amazons")
def amazons() -> Variant:
    """A short deck. Each foundation is built from its own pile, but for aces and queens."""
    stripped, free = range(2, 7), only(ACE, QUEEN)
    homes, row = [], []
    for n in (1, 2, 3, 4):
        own_pile = Follows(
            Fit.of(lambda card, top: card == top or free(card)),
            f"t{n}",
            otherwise=free,
            text=f"Its cards come from t{n}, but an ace or a queen may come from any column.",
        )
        homes.append(Foundation(ACE, rank_step(1, without=stripped), also=own_pile))
        deal = Deal(f"t{n}", where=holds(f"f{n}", most=6))
        row.append(deal.saying(f"A card goes to t{n}, unless f{n} is complete."))
    return like(
        "tam-oshanter",
        deck=Deck(ranks=QUEEN, without=stripped),
        foundations=homes,
        stock=Redeal([_from_the_right(4), *row], after=Draw(row)),
    )


@game("Interregnum")
def interregnum() -> Variant:
    """Each of eight foundations goes up and round, to end with the card that lies beside it."""
    homes = []
    for marker in (f"r{number}" for number in range(1, 9)):
        start = f"It starts one rank above the card in {marker}."
        rules = [
            Follows(UP_WRAPPING, marker, only="spaces", text=start),
            Either(
                [[TakesFrom("t"), TakesWhen(holds(most=11))], TakesFrom(marker)],
                text="That card is its last, and the others come from the columns.",
            ),
        ]
        homes.append(Foundation(ANY_CARD, UP_WRAPPING, also=rules))
    return like(
        "tam-oshanter",
        deck=Deck(copies=2),
        piles=8,
        reserve=Reserve(8),
        foundations=homes,
        deal_policy=Rows(1) + Onto("r"),
    )


@game("Twenty")
def twenty() -> Variant:
    """Two decks are dealt onto twenty piles, and go home up from aces and down from kings."""
    return new(
        deck=Deck(copies=2),
        tableau=Tableau(20, NEVER, refill="stock", across=10, fan="down"),
        foundations=[Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)],
        stock=DealOnto(),
        deal_policy=Pull() + Rows(1),
        numberings=[pysol(rearranged=ToTop(only(ACE, KING), pack=2))],
    )
