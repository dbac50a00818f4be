"""Positions made to show one rule."""

import collections

from patience_core import Card, get_variant


def laid(name, rest, **piles):
    """Lay out the named piles, and bury every other card of the deck in the pile `rest`."""
    variant = get_variant(name) if isinstance(name, str) else name
    used = [Card.parse(word.strip("<>")) for text in piles.values() for word in text.split()]
    left = collections.Counter(variant.deck.cards) - collections.Counter(used)
    buried = [str(card) for card in left.elements()]
    if piles.get(rest, "").startswith("<"):
        buried = [f"<{card}>" for card in buried]
    piles[rest] = " ".join([*buried, piles.get(rest, "")])
    return variant.parse_position("\n".join(f"{pile}: {cards}" for pile, cards in piles.items()))


def moves(position):
    """The legal moves, as a set of texts."""
    return {str(move) for move in position.legal_moves()}


def cards(position, pile):
    """A pile's cards, as one text."""
    return " ".join(map(str, position[pile]))


def played(position, text):
    """The position after the moves in `text`."""
    for move in text.split():
        position = position.play(move)
    return position


def wandered(position, steps, rng):
    """Yield the positions of a random game that sends cards home whenever it can."""
    yield position
    for _ in range(steps):
        legal = position.legal_moves()
        if not legal:
            return
        position = position.play(rng.choice([m for m in legal if m.target == "f"] or legal))
        yield position
