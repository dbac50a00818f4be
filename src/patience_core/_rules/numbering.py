"""Deal numbers: our own, and the hook for those of other programs."""

from __future__ import annotations

import hashlib
import operator
import random
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Final

import attrs

from patience_core._cards import Card, Deck
from patience_core._errors import DealError, quoted
from patience_core._rules.deals import DealPolicy

DEAL_COUNT: Final = 2**64
_WORD: Final = DEAL_COUNT - 1
_RANDOM_DEALS: Final = 1_000_000_000
_DEAL: Final = re.compile(r"(?:([a-z][a-z0-9]{0,15})\s*:\s*)?([0-9]{1,40})")
_BARE_PREFIX: Final = re.compile(r"\b[a-z]+(?=[0-9]+\b(?!\s*:))")


def deal_seed(scheme: str | None, number: int) -> int:
    """Find the seed for a deal's shuffles. It tells nothing of the deal's number or cards."""
    return int.from_bytes(hashlib.sha256(f"{scheme or ''}:{number}".encode()).digest()[:8])


def random_deal() -> int:
    """Pick a deal number that is short enough to pass on."""
    return random.SystemRandom().randrange(1, _RANDOM_DEALS)


def with_colons(text: str) -> str:
    """Put in the colons that were left out of deals, in lower-case text.

    >>> with_colons("ms24-30, v2:7")
    'ms:24-30, v2:7'
    """
    return _BARE_PREFIX.sub(r"\g<0>:", text)


def split_deal(deal: int | str) -> tuple[str | None, int]:
    """Read a deal as its scheme, if it has one, and its number, or raise `DealError`.

    >>> split_deal("MS:617"), split_deal("ms24"), split_deal("7")
    (('ms', 617), ('ms', 24), (None, 7))
    """
    if isinstance(deal, str) and (match := _DEAL.fullmatch(with_colons(deal.strip().lower()))):
        scheme, number = match[1], int(match[2])
    elif hasattr(deal, "__index__") and not isinstance(deal, bool):
        scheme, number = None, operator.index(deal)
    else:
        scheme, number = None, -1
    if scheme is None and not 0 <= number < DEAL_COUNT:
        raise DealError(
            f"{quoted(deal)} is not a deal number. Give a whole number from 0 to {_WORD}, "
            "or another program's number with its prefix, as in ms:617."
        )
    return scheme, number


def normal_deal(deal: int | str) -> int | str:
    """Spell a deal the one way that it is stored: an integer, or `scheme:number`."""
    scheme, number = split_deal(deal)
    return number if scheme is None else f"{scheme}:{number}"


@attrs.frozen
class Numbering:
    """Another program's deal numbers, for `variant.deal("scheme:N")`.

    A numbering holds for the deck, columns and deal of the first variant that it is given to.
    A variant made from that one drops it if any of those change, since the layouts would no
    longer be that program's.

    Attributes:
        scheme: The prefix, in lower case.
        shuffle: Gives the cards of a number in dealing order, or raises `DealError`.
        policy: How that program lays them out, if not as the variant does.
    """

    scheme: str
    shuffle: Callable[[int, Deck], Sequence[Card]]
    policy: DealPolicy | None = None
    _holds_for: object = attrs.field(default=None, kw_only=True, repr=False)


def holding_for(numberings: Iterable[Numbering], dealing: object) -> tuple[Numbering, ...]:
    """Keep the numberings that are new or are for this way of dealing, and tie them to it."""
    held = (numbering for numbering in numberings if numbering._holds_for in (None, dealing))
    return tuple(attrs.evolve(numbering, holds_for=dealing) for numbering in held)
