"""Which cards are partners."""

from patience_core import KING, QUEEN, CardSet, Fit


def adding_to(total: int) -> Fit:
    """Test that two ranks add up to a total. A jack counts 11, a queen 12 and a king 13."""
    return Fit.of(
        lambda card, onto: card.rank + onto.rank == total, f"whose ranks add up to {total}"
    )


def or_alike(pair: Fit, ranks: CardSet) -> Fit:
    """Let two cards of one rank be partners too, if it is among `ranks`."""
    return Fit.of(
        pair | (lambda card, onto: card.rank == onto.rank and card in ranks),
        f"{pair.text}, or that match {ranks.text} with its like,",
    )


def or_king_and_queen(pair: Fit) -> Fit:
    """Let a king and a queen be partners too."""
    return Fit.of(
        pair | (lambda card, onto: {card.rank, onto.rank} == {QUEEN, KING}),
        f"{pair.text.removesuffix(',')}, or that are a king and a queen,",
    )
