"""Conditions on piles. The one kind serves for gates, for draws and for wins."""

from __future__ import annotations

from typing import Final, Self

import attrs

from patience_core._cards import MAX_CARDS, check_number
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._model.cardsets import ANY_CARD, CardSet, CardSetLike
from patience_core._model.fields import COSMETIC
from patience_core._model.fits import ALWAYS, Fit, FitLike
from patience_core._model.names import HERE, Name, Names, as_names, is_plural, name_words


@attrs.frozen
class Condition:
    """A test of how the piles stand. Combine tests with `&`, `|` and `~`.

    Make one with `holds`, `is_empty`, `each` or `some`.

    >>> (is_empty("waste") & ~is_empty("stock")).describe()
    'the waste is empty and the stock is not empty'
    """

    text: str = attrs.field(default="", kw_only=True, eq=False, metadata=COSMETIC)

    def describe(self) -> str:
        """Say the test in English, as the words that follow "only when"."""
        return self.text or _words(self)

    def saying(self, text: str) -> Self:
        """Give the same test better words."""
        return attrs.evolve(self, text=text)

    def __and__(self, other: Condition) -> Condition:
        return _joined(AllOf, self, other)

    def __or__(self, other: Condition) -> Condition:
        return _joined(AnyOf, self, other)

    def __invert__(self) -> Condition:
        return self.condition if isinstance(self, Not) else Not(self)


@attrs.frozen
class Holds(Condition):
    """The named piles, read as one line of cards, are of some length and in some order."""

    piles: Names
    least: int = 0
    most: int = MAX_CARDS
    first: CardSet = ANY_CARD
    last: CardSet = ANY_CARD
    link: Fit = ALWAYS

    @property
    def looks_at_cards(self) -> bool:
        """Whether more matters than how many cards there are."""
        return (self.first, self.last, self.link) != (ANY_CARD, ANY_CARD, ALWAYS)


@attrs.frozen
class Each(Condition):
    """A condition is met at each of the named piles."""

    piles: Names
    condition: Condition


@attrs.frozen
class AllOf(Condition):
    """Every one of some conditions is met."""

    conditions: tuple[Condition, ...]


@attrs.frozen
class AnyOf(Condition):
    """At least one of some conditions is met."""

    conditions: tuple[Condition, ...]


@attrs.frozen
class Not(Condition):
    """A condition is not met."""

    condition: Condition


def holds(
    *piles: Name,
    cards: int | None = None,
    least: int = 0,
    most: int = MAX_CARDS,
    first: CardSetLike = ANY_CARD,
    last: CardSetLike = ANY_CARD,
    link: FitLike = ALWAYS,
) -> Condition:
    """Test the cards of some piles, read as one line from the first pile's buried end.

    With no pile named, it tests the pile in question. A line with no cards passes `first`, `last`
    and `link`. One with a face-down card passes none of them, so a test never peeks.

    >>> holds("f", least=40).describe()
    'the foundations hold at least 40 cards'

    Args:
        piles: Piles such as `"t1"`, groups such as `"t"`, or neighbours such as `LEFT`.
        cards: Exactly how many cards there must be.
        least: The fewest that there may be.
        most: The most that there may be.
        first: What the first card must be.
        last: What the last card must be.
        link: What each card must pass, on the one before it.
    """
    least, most = (least, most) if cards is None else (cards, cards)
    check_number("the least number of cards", least, 0, MAX_CARDS)
    check_number("the greatest number of cards", most, least, MAX_CARDS)
    names = as_names(piles or HERE)
    return Holds(names, least, most, CardSet.of(first), CardSet.of(last), Fit.of(link))


def is_empty(*piles: Name) -> Condition:
    """Test that the named piles, or else the pile in question, have no cards."""
    return holds(*piles, cards=0)


def each(piles: Name | Names, condition: Condition) -> Condition:
    """Test a condition at every one of the named piles, each in turn being the pile in question.

    >>> each("t", ~is_empty()).describe()
    'for each of the columns, the pile is not empty'
    """
    return Each(as_names(piles), as_condition(condition))


def some(piles: Name | Names, condition: Condition) -> Condition:
    """Test that a condition is met at one or more of the named piles."""
    return ~each(piles, ~as_condition(condition))


def as_condition(condition: object) -> Condition:
    """Check a rule's argument. Only the library's own kinds of condition can be read."""
    if type(condition) not in (Holds, Each, AllOf, AnyOf, Not):
        raise VariantError(
            f"{quoted(condition)} is not a condition. Make one with holds, is_empty, each or some."
        )
    assert isinstance(condition, Condition)
    return condition


def optional_condition(condition: Condition | None) -> Condition | None:
    """Check a rule's argument that may be left out."""
    return None if condition is None else as_condition(condition)


def both(first: Condition | None, second: Condition) -> Condition:
    """Add a condition to one that may be missing."""
    return second if first is None else first & second


def _joined(kind: type[AllOf | AnyOf], *conditions: Condition) -> Condition:
    parts: list[Condition] = []
    for part in map(as_condition, conditions):
        parts += part.conditions if isinstance(part, kind) and not part.text else [part]
    return kind(tuple(parts))


IS_EMPTY: Final = is_empty()


def _words(condition: Condition) -> str:
    match condition:
        case Holds():
            return _holding(condition)
        case Each(piles, inner):
            return f"for each of {name_words(piles)}, {inner.describe()}"
        case Not(Each(piles, inner, text="")):
            return f"for one of {name_words(piles)}, {(~inner).describe()}"
        case Not(Holds(piles, 0, 0, text="")):
            return f"{name_words(piles)} {'are not all' if is_plural(piles) else 'is not'} empty"
        case Not(inner):
            return f"it is not so that {_bracketed(inner)}"
        case AllOf(parts) | AnyOf(parts):
            return listed(map(_bracketed, parts), "and" if isinstance(condition, AllOf) else "or")
    raise AssertionError(condition)


def _bracketed(condition: Condition) -> str:
    is_simple = isinstance(condition.condition if isinstance(condition, Not) else condition, Holds)
    return condition.describe() if is_simple or condition.text else f"({condition.describe()})"


def _holding(test: Holds) -> str:
    piles, plural = name_words(test.piles), is_plural(test.piles)
    if not test.most:
        return f"{piles} {'are' if plural else 'is'} empty"
    if test.least == test.most:
        amount = counted(test.least, "card")
    elif test.most < MAX_CARDS:
        amount = f"{f'{test.least} to' if test.least else 'at most'} {counted(test.most, 'card')}"
    else:
        amount = f"at least {counted(test.least, 'card')}" if test.least else "only cards"
    marks = [f"built {test.link.phrase}"] * (test.link != ALWAYS)
    marks += [f"starting with {test.first.text}"] * (test.first != ANY_CARD)
    marks += [f"ending with {test.last.text}"] * (test.last != ANY_CARD)
    return f"{piles} {'hold' if plural else 'holds'} {amount} {listed(marks)}".rstrip()
