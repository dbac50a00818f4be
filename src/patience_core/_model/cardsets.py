"""Predicates over one card: which cards may do this?"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

import attrs

from patience_core._cards import CARDS, EVERY_CARD, KING, Card, check_number, mask_of, rank_name
from patience_core._errors import listed
from patience_core._model.fits import ask, bracketed, words_for
from patience_core._model.origin import overrides

CardSetLike: TypeAlias = "CardSet | Callable[[Card], bool]"


@attrs.frozen(repr=False)
class CardSet:
    """A test of one card. Combine tests, and plain functions, with `&`, `|` and `~`.

    >>> Card.parse("KH") in only(KING)
    True
    """

    mask: int
    """A bit for each `card.index` that passes."""
    text: str
    """The words that follow "An empty column takes"."""
    functions: tuple[tuple[Callable[[Card], bool], int], ...] = attrs.field(default=(), eq=False)
    """The plain functions that went into the test, each with the answers that it gave."""

    @classmethod
    def of(cls, test: CardSetLike, text: str | None = None) -> CardSet:
        """Make a test from a function of a card. Its docstring is the default `text`."""
        if type(test) is CardSet:
            return test if text is None else attrs.evolve(test, text=text)
        if isinstance(test, CardSet):  # A subclass is what it answers, whatever mask it holds.
            answer = test.__call__ if overrides(test, "__call__") else test.__contains__
            mask = mask_of(card for card in CARDS if ask(answer, card))
            return cls(mask, text or test.text, (*test.functions, (answer, mask)))
        mask = mask_of(card for card in CARDS if ask(test, card))
        words = words_for(test)
        default = f"cards {words}" if words.startswith("as ") else words
        return cls(mask, text or default, ((test, mask),))

    def __call__(self, card: Card) -> bool:
        return bool(self.mask >> card.index & 1)

    __contains__ = __call__

    def __and__(self, other: CardSetLike) -> CardSet:
        left, right = CardSet.of(self), CardSet.of(other)
        text = f"{bracketed(self.text)} that is also {bracketed(right.text)}"
        return CardSet(left.mask & right.mask, text, left.functions + right.functions)

    def __or__(self, other: CardSetLike) -> CardSet:
        left, right = CardSet.of(self), CardSet.of(other)
        text = f"{self.text} or {right.text}"
        return CardSet(left.mask | right.mask, text, left.functions + right.functions)

    def __rand__(self, other: CardSetLike) -> CardSet:
        return CardSet.of(other) & self

    def __ror__(self, other: CardSetLike) -> CardSet:
        return CardSet.of(other) | self

    def __invert__(self) -> CardSet:
        plain = CardSet.of(self)
        return CardSet(EVERY_CARD ^ plain.mask, f"any card but {self.text}", plain.functions)

    def __repr__(self) -> str:
        return f"<CardSet: {self.text}>"

    def __reduce__(self) -> tuple[type[CardSet], tuple[int, str]]:
        return CardSet, (CardSet.of(self).mask, self.text)


def as_card_set(test: CardSetLike) -> CardSet:
    """Convert a rule's argument, so that a plain function is as good as a `CardSet`."""
    return CardSet.of(test)


def only(first: int | str | Card, *others: int | str | Card) -> CardSet:
    """Test for any of the given ranks or cards.

    >>> only(KING, "AS").text
    'a king or AS'
    """
    mask, words = 0, []
    for item in (first, *others):
        if isinstance(item, str | Card):
            card = Card.parse(str(item))
            mask |= 1 << card.index
            words.append(str(card))
        else:
            check_number("a rank", item, 1, KING)
            mask |= mask_of(card for card in CARDS if card.rank == item)
            words.append(rank_name(item))
    return CardSet(mask, listed(words, "or"))


ANY_CARD: Final = CardSet(EVERY_CARD, "any card")
NO_CARD: Final = CardSet(0, "nothing")
