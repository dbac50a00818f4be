"""Predicates over two cards: may this card go on that one?"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Any, Final, TypeAlias

import attrs

from patience_core._cards import CARDS, EVERY_CARD, KING, Card, as_ranks, check_number, mask_of
from patience_core._errors import VariantError, first_paragraph, quoted

_EACH_SUIT: Final = sum(1 << KING * suit for suit in range(4))
FitLike: TypeAlias = "Fit | Callable[[Card, Card], bool]"


@attrs.frozen(repr=False)
class Fit:
    """A test of `(card, onto)`. Combine tests, and plain functions, with `&`, `|` and `~`.

    A test is called once for each pair of cards, and is from then on its table of answers. That
    table is what is compared, sent to other processes and compiled.

    >>> (DOWN & SAME_SUIT)(Card.parse("9H"), Card.parse("TH"))
    True
    >>> (DOWN & ~SAME_SUIT).text
    'down and not by suit'
    """

    table: tuple[int, ...]
    """For each `onto.index`, a mask with a bit for each `card.index` that goes on it."""
    text: str
    """The words that follow "Columns build"."""
    functions: tuple[tuple[Callable[[Card, Card], bool], tuple[int, ...]], ...] = attrs.field(
        default=(), eq=False
    )
    """The plain functions that went into the test, each with the answers that it gave."""

    @classmethod
    def of(cls, test: FitLike, text: str | None = None) -> Fit:
        """Make a test from a function of `(card, onto)`. Its docstring is the default `text`."""
        if type(test) is Fit:
            return test if text is None else attrs.evolve(test, text=text)
        table = tuple(mask_of(c for c in CARDS if ask(test, c, onto)) for onto in CARDS)
        if isinstance(test, Fit):  # A subclass is what it answers, whatever table it holds.
            return cls(table, text or test.text, (*test.functions, (test, table)))
        return cls(table, text or words_for(test), ((test, table),))

    def __call__(self, card: Card, onto: Card) -> bool:
        return bool(self.table[onto.index] >> card.index & 1)

    def __and__(self, other: FitLike) -> Fit:
        left, right = Fit.of(self), Fit.of(other)
        reads_on = right.text.startswith(("by ", "in ")) and not right.functions
        text = (" " if reads_on else " and ").join(map(bracketed, (self.text, right.text)))
        table = tuple(a & b for a, b in zip(left.table, right.table, strict=True))
        return Fit(table, text, left.functions + right.functions)

    def __or__(self, other: FitLike) -> Fit:
        left, right = Fit.of(self), Fit.of(other)
        table = tuple(a | b for a, b in zip(left.table, right.table, strict=True))
        return Fit(table, f"{self.text} or {right.text}", left.functions + right.functions)

    def __rand__(self, other: FitLike) -> Fit:
        return Fit.of(other) & self

    def __ror__(self, other: FitLike) -> Fit:
        return Fit.of(other) | self

    def __invert__(self) -> Fit:
        text = f"not ({self.text})" if self.text.count(" ") > 1 else f"not {self.text}"
        plain = Fit.of(self)
        return Fit(tuple(EVERY_CARD ^ row for row in plain.table), text, plain.functions)

    def __repr__(self) -> str:
        return f"<Fit: {self.text}>"

    def __reduce__(self) -> tuple[type[Fit], tuple[tuple[int, ...], str]]:
        return Fit, (Fit.of(self).table, self.text)

    @functools.cached_property
    def is_by_rank(self) -> bool:
        """Whether the answer depends on the two ranks alone."""
        suit, rows = (1 << KING) - 1, self.table[:KING]
        return self.table == rows * 4 and all(row == (row & suit) * _EACH_SUIT for row in rows)

    @functools.cached_property
    def phrase(self) -> str:
        """The text, made to say so where suits do not matter."""
        trivial = set(self.table) <= {0, EVERY_CARD}
        return f"{self.text} in any suit" if self.is_by_rank and not trivial else self.text


def as_fit(test: FitLike) -> Fit:
    """Convert a rule's argument, so that a plain function is as good as a `Fit`."""
    return Fit.of(test)


def ask(function: Callable[..., Any], *cards: Card) -> bool:
    """Call a plugin's predicate, and blame it by name for whatever goes wrong."""
    if not callable(function):
        raise VariantError(f"{quoted(function)} is not a predicate. Give a function of cards.")
    try:
        return bool(function(*cards))
    except Exception as cause:
        name = getattr(function, "__name__", quoted(function))
        raise VariantError(
            f"the predicate {name} failed when called with ({', '.join(map(str, cards))}): "
            f"{type(cause).__name__}: {cause}"
        ) from cause


def words_for(function: Callable[..., Any]) -> str:
    """Find a phrase for a plugin's predicate in its docstring or its name."""
    name = getattr(function, "__name__", "")
    doc = first_paragraph(function.__doc__).rstrip(".") if name else ""
    if doc:
        return doc[0].lower() + doc[1:]
    return f"as {name} allows" if name.isidentifier() else "as a custom rule allows"


def bracketed(text: str) -> str:
    """Keep alternatives together inside a longer phrase."""
    return f"({text})" if " or " in text else text


def _built_in(test: Callable[[Card, Card], bool], text: str) -> Fit:
    return Fit(Fit.of(test, text).table, text)


def rank_step(step: int, *, wrap: int | None = None, without: Iterable[int] = ()) -> Fit:
    """Test that a card is `step` ranks above the one under it, or below if `step` is negative.

    With `wrap`, the ace follows that rank. `without` skips the ranks that a stripped deck lacks.

    >>> rank_step(2, wrap=13)(Card.parse("AH"), Card.parse("QS"))
    True
    """
    check_number("a rank step", step, 1 - KING, KING - 1)
    text = "with equal ranks" if step == 0 else "up" if step > 0 else "down"
    if abs(step) > 1:
        text += f" {abs(step)} ranks at a time"
    if wrap is not None:
        check_number("wrap", wrap, 1, KING)
        text += " (wrapping round)"
    stripped = as_ranks(without)
    ranks = [rank for rank in range(1, KING + 1) if rank not in stripped]
    cycle = len([rank for rank in ranks if rank <= (wrap or KING)])
    rows = [0] * KING
    for place, rank in enumerate(ranks if cycle else ()):
        after = (place + step) % cycle if wrap else place + step
        rows[rank - 1] = _EACH_SUIT << ranks[after] - 1 if 0 <= after < len(ranks) else 0
    return Fit(tuple(rows) * 4, text + " (over the missing ranks)" * bool(stripped))


ALWAYS: Final = Fit((EVERY_CARD,) * len(CARDS), "in any order")
NEVER: Final = Fit((0,) * len(CARDS), "on nothing")
DOWN: Final = rank_step(-1)
UP: Final = rank_step(1)
DOWN_WRAPPING: Final = rank_step(-1, wrap=KING)
UP_WRAPPING: Final = rank_step(1, wrap=KING)
SAME_RANK: Final = rank_step(0)
SAME_SUIT: Final = _built_in(lambda card, onto: card.suit is onto.suit, "by suit")
SAME_COLOUR: Final = _built_in(lambda card, onto: card.is_red == onto.is_red, "by colour")
ALTERNATE_COLOUR: Final = Fit.of(~SAME_COLOUR, "in alternate colours")
