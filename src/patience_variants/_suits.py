"""A suit as a test of a card, for games whose piles are each kept for one."""

from patience_core import CardSet, Suit


def of_suit(suit: Suit | str) -> CardSet:
    """Test for any card of a suit, which may be given by its letter."""
    wanted = Suit(suit)
    return CardSet.of(lambda card: card.suit is wanted, f"a {wanted.name.lower()[:-1]}")
