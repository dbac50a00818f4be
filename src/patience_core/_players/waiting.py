"""How long each card must wait for a foundation, whatever order the foundations go in."""

import itertools
from collections.abc import Iterable, Sequence

from patience_core._cards import CARDS, Card
from patience_core._kernel.values import Position
from patience_core._referee.piles import takes_now


def waits_in(position: Position) -> list[int]:
    """Count, for each card by its index, the fewest cards that must go on a foundation before it.

    A card that no foundation will take waits as long as the deck is.
    """
    model = position.variant.model
    waits = [len(model.deck)] * len(CARDS)
    for pile in model.piles[model.homes]:
        cards, table, reached = position[pile.name], pile.build.table, 0
        now = takes_now(model, position, pile) or (table[cards[-1].index] if cards else pile.start)
        for wait in range(min(pile.height - len(cards), len(CARDS))):
            indexes = [index for index in range(len(CARDS)) if (now & ~reached) >> index & 1]
            if not indexes:
                break
            reached, now = reached | now, 0
            for index in indexes:
                waits[index] = min(waits[index], wait)
                now |= table[index]
    return waits


def blockers(piles: Iterable[Sequence[Card]], waits: Sequence[int]) -> int:
    """Count the cards over each that is wanted sooner, and the open cards that are not wanted."""
    count = 0
    for cards in filter(None, piles):
        turns = [waits[card.index] for card in cards]
        count += sum(under < over for under, over in itertools.combinations(turns, 2))
        count += min(turns[-1], 2)
    return count
