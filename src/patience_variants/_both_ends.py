"""What games share that build each suit up from an ace, and also down from a king."""

from patience_core import ACE, DOWN, KING, SAME_SUIT, Foundations, Numbering, only
from patience_variants._numberings import ToTop, pysol


def both_ends() -> list[Foundations]:
    """List foundations that go up by suit from four aces, and down from four kings."""
    return [Foundations(sets=1), Foundations(KING, DOWN & SAME_SUIT, sets=1)]


def first_pack_ends() -> Numbering:
    """Number a game that PySolFC starts with the aces and kings of its first pack."""
    return pysol(rearranged=ToTop(only(ACE, KING), pack=1))
