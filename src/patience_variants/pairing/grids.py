"""Monte Carlo's kin: single cards in a grid are paired, and the stock fills their places."""

from patience_core import (
    AROUND,
    DOWN,
    IN_LINE,
    JACK,
    KING,
    NEVER,
    NO_CARD,
    QUEEN,
    SAME_RANK,
    UP,
    CloseUp,
    Deal,
    Deck,
    Draw,
    Fit,
    NoDraw,
    Pairs,
    Redeal,
    Reserve,
    Rows,
    Tableau,
    TakesFrom,
    Variant,
    holds,
    is_empty,
    only,
)
from patience_variants._catalogue import family, like, new
from patience_variants._numberings import pysol
from patience_variants.pairing._fits import adding_to, or_alike

game = family("Pairing")


def _refilled(piles: int, across: int) -> Tableau:
    return Tableau(piles, NEVER, empty=NO_CARD, across=across, refill="stock")


@game("Monte Carlo (2 Decks)")
def monte_carlo_2_decks() -> Variant:
    """Monte Carlo with two decks."""
    return like("monte-carlo", deck=Deck(copies=2))


@game("Weddings")
def weddings() -> Variant:
    """Monte Carlo in which the cards close up towards the top, each in its own line."""
    lines = [CloseUp([f"t{number}" for number in range(top, 26, 5)]) for top in range(1, 6)]
    return like("monte-carlo", stock=Draw([*lines, Deal("t", where=is_empty())]))


@game("Simple Carlo")
def simple_carlo() -> Variant:
    """Monte Carlo in which partners need not be neighbours. The grid closes up by itself."""
    return like(
        "monte-carlo",
        foundations=Pairs(SAME_RANK),
        stock=NoDraw(),
        after_move=[CloseUp("t"), Deal("t", where=is_empty())],
    )


@game("Neighbour")
def neighbour() -> Variant:
    """Pair off neighbours that add up to thirteen, in a grid that closes up after every move."""
    pairs = Pairs(adding_to(13), alone=only(KING), also=TakesFrom(AROUND))
    return like("simple-carlo", foundations=pairs)


@game("Quatorze")
def quatorze() -> Variant:
    """Pair off cards in line that add up to fourteen. The grid closes up once the stock is gone."""
    return like(
        "simple-carlo",
        foundations=Pairs(adding_to(14), also=TakesFrom(IN_LINE)),
        after_move=[Deal("t", where=is_empty()), CloseUp("t")],
    )


@game("Simple Pairs", "Jamestown", "Pirate Gold", "Treasure Hunt", "Hunter")
def simple_pairs() -> Variant:
    """Pair off equal ranks among nine cards, which the stock replaces."""
    return new(
        tableau=_refilled(9, across=3),
        foundations=Pairs(SAME_RANK),
        stock=NoDraw(),
        deal_policy=Rows(1),
    )


@game("Simple Tens", "Add Up Tens")
def simple_tens() -> Variant:
    """Simple Pairs with the aces to nines, in pairs that add up to ten."""
    return like("simple-pairs", deck=Deck(ranks=9), foundations=Pairs(adding_to(10)))


@game("Block Ten")
def block_ten() -> Variant:
    """Pairs add up to ten, and court cards take their like. The tens stay, and get in the way."""
    return like(
        "simple-pairs",
        foundations=Pairs(or_alike(adding_to(10), only(JACK, QUEEN, KING))),
        win=holds("f", cards=48).saying("only the tens are left"),
    )


@game("Thirteens", "Helsinki", "Good Thirteen")
def thirteens() -> Variant:
    """Pair off thirteens among ten cards, which the stock replaces. Kings go alone."""
    pairs = Pairs(adding_to(13), alone=only(KING))
    return like("simple-pairs", tableau=_refilled(10, across=5), foundations=pairs)


# PySolFC's game is the same, but it lists a king's move to the foundation, which then does nothing.
@game("Neptune", "Mixtures", pysol_title=None)
def neptune() -> Variant:
    """Pair off neighbouring ranks among eight cards, until the stock is used up."""
    return like(
        "simple-pairs",
        tableau=_refilled(8, across=4),
        foundations=Pairs(Fit.of(UP | DOWN, "of neighbouring ranks")),
        win=is_empty("stock"),
        numberings=[pysol()],
    )


@game("Eight Cards", "Acht Karten")
def eight_cards() -> Variant:
    """Pair off elevens among eight cards, and drop the court cards. Twice, a ninth may be dealt."""
    return like(
        "simple-pairs",
        tableau=_refilled(8, across=8),
        reserve=Reserve(),
        foundations=Pairs(
            adding_to(11), alone=only(JACK, QUEEN, KING), also=TakesFrom("r1", IN_LINE)
        ),
        stock=Redeal(Deal("r1", where=is_empty()), redeals=2, early=True),
    )
