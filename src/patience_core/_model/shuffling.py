"""The shuffle that every deal number and every redeal's seed stands for."""

from collections.abc import Iterable
from typing import Final

from patience_core._cards import Card

WORD: Final = 2**64 - 1
GOLDEN: Final = 0x9E3779B97F4A7C15
FIRST_MIXER: Final = 0xBF58476D1CE4E5B9
SECOND_MIXER: Final = 0x94D049BB133111EB
# Far from a multiple of `GOLDEN`, so that no redeal runs through the numbers of another.
_REDEAL_STRIDE: Final = 0xD1B54A32D192ED03


def shuffled(key: int, cards: Iterable[Card]) -> list[Card]:
    """Shuffle by Fisher-Yates from the last card down, driven by SplitMix64 from `key`."""
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        key = (key + GOLDEN) & WORD
        mixed = ((key ^ key >> 30) * FIRST_MIXER) & WORD
        mixed = ((mixed ^ mixed >> 27) * SECOND_MIXER) & WORD
        other = (mixed ^ mixed >> 31) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def redeal_key(seed: int, redeals: int) -> int:
    """Find the key for the redeal that leaves `redeals` more."""
    return (seed + (redeals + 1) * _REDEAL_STRIDE) & WORD
