"""What a rules file's words for cards and for building mean."""

from typing import Final

from patience_core._cards import ACE, JACK, KING, QUEEN, Deck
from patience_core._errors import VariantError
from patience_core._model.fits import ALTERNATE_COLOUR, SAME_SUIT, Fit
from patience_core._solvitaire.settings import Settings

SUIT_ORDER: Final = "CHSD"
"""The order of Solvitaire's foundations, and of its rows where each has a fixed suit."""
_LETTERS: Final = {"a": ACE, "j": JACK, "q": QUEEN, "k": KING}


def deck_of(settings: Settings) -> Deck:
    """Make the deck."""
    return Deck(ranks=settings["max rank"], copies=2 if settings["two decks"] else 1)


def rank_of(settings: Settings, key: str) -> int:
    """Read the rank of the card that a key names, with or without its suit."""
    word = settings[key].rstrip("cdhs")
    rank = _LETTERS.get(word) or int(word)
    if rank > settings["max rank"]:
        raise VariantError(f"{key!r} has rank {rank}, but 'max rank' is {settings['max rank']}.")
    return rank


def by_policy(ranks: Fit, policy: str) -> Fit:
    """Add a build policy's test of suits to a test of ranks."""
    if policy == "any-suit":
        return ranks
    return ranks & (SAME_SUIT if policy == "same-suit" else ALTERNATE_COLOUR)
