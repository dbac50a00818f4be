"""Clauses: small rules that any kind of pile takes in its `also`, each changing its record."""

from __future__ import annotations

import abc
from collections.abc import Callable, Iterable
from typing import Final, Literal, TypeAlias

import attrs

from patience_core._cards import MAX_CARDS, check_number
from patience_core._errors import VariantError, counted, listed, quoted
from patience_core._model.cardsets import ANY_CARD, NO_CARD, CardSet, as_card_set
from patience_core._model.conditions import Condition, as_condition, both, each, holds
from patience_core._model.fields import COSMETIC
from patience_core._model.fits import DOWN_WRAPPING, NEVER, UP_WRAPPING, Fit, FitLike, as_fit
from patience_core._model.names import Name, Names, as_names, is_plural, name_words
from patience_core._model.piles import Intake, Landing, Look, Pile, Role, Which
from patience_core._rules.base import Rule

Only: TypeAlias = Literal["spaces", "building"] | None
_SUBJECTS: Final = {None: "A {}", "spaces": "An empty {}", "building": "A {} that has a card"}
_NOUNS: Final = (Role.COLUMN, Role.FOUNDATION, Role.CELL, Role.RESERVE)


class Clause(Rule, abc.ABC):
    """One more rule for a kind of pile."""

    def describe(self) -> str:
        return self.words("pile")

    @abc.abstractmethod
    def words(self, noun: str) -> str:
        """Say the rule in English, of a pile that is called a `noun`."""

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        """Whether it bears on what the empty pile takes, or on what goes on a card."""
        return False

    @abc.abstractmethod
    def lower(self, pile: Pile) -> Pile:
        """Return a pile's record with this rule added."""


def as_clauses(clauses: Clause | Iterable[Clause]) -> tuple[Clause, ...]:
    """Convert a rule's `also`, so that one clause is as good as several."""
    given = tuple(clauses) if isinstance(clauses, Iterable) else (clauses,)
    for clause in given:
        if not isinstance(clause, Clause):
            raise VariantError(
                f"`also` takes clauses, such as Height or TakesFrom, not {quoted(clause)}."
            )
    return given


def with_clauses(pile: Pile, clauses: Iterable[Clause]) -> Pile:
    """Add some clauses to a pile's record, in turn."""
    for clause in clauses:
        pile = clause.lower(pile)
    return pile


def and_clauses(text: str, clauses: Iterable[Clause], noun: str) -> str:
    """Add the words of some clauses to those of their rule, whose piles are each a `noun`."""
    return " ".join([text, *(clause.words(noun) for clause in clauses)]).lstrip()


class _OnTaking(Clause):
    """A clause about what a pile takes: always, or only for `"spaces"` or `"building"`."""

    only: Only

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        return self.only in (None, scope)

    def _subject(self, noun: str) -> str:
        return _SUBJECTS[self.only].format(noun)


def _said_of(clause: Clause, pile: Pile) -> str:
    return clause.words(pile.role if pile.role in _NOUNS else "pile")


def _only(only: Only) -> Only:
    if only not in _SUBJECTS:
        raise VariantError(f"`only` must be 'spaces', 'building' or None, not {quoted(only)}.")
    return only


def _limited(
    clause: Clause, pile: Pile, only: Only, change: Callable[[Intake], Iterable[Intake]]
) -> Pile:
    """Change a pile's intakes, or only what they say about its being empty, or not."""
    intakes: list[Intake] = []
    changed = False
    for intake in pile.intakes:
        parts = {
            "spaces": [attrs.evolve(intake, build=NEVER)] * bool(intake.start.mask),
            "building": [attrs.evolve(intake, start=NO_CARD)] * any(intake.build.table),
        }
        for scope, halves in ({None: [intake]} if only is None else parts).items():
            for half in halves:
                intakes += change(half) if scope == only else [half]
                changed |= scope == only
    if not changed:
        what = {None: "", "spaces": " while it is empty", "building": " on another"}[only]
        raise VariantError(
            f"{type(clause).__name__} limits what a {pile.role} takes, but it takes no card{what}."
        )
    return attrs.evolve(pile, intakes=tuple(intakes))


def _worded(intake: Intake, slot: int, rule: str) -> tuple[str, str, str]:
    words = list(intake.words)
    words[slot] = f"{words[slot]} {rule}".lstrip()
    return words[0], words[1], words[2]


def _need_outlet(clause: Clause, pile: Pile) -> None:
    if pile.outlet is None:
        raise VariantError(
            f"{type(clause).__name__} limits what leaves a {pile.role}, but no card leaves it."
        )


@attrs.frozen(kw_only=True)
class Height(Clause):
    """Moves keep a pile between so many cards. A draw may still pass `most`, but not the deal."""

    most: int | None = None
    least: int = 0

    def __attrs_post_init__(self) -> None:
        check_number("Height.least", self.least, 0, MAX_CARDS)
        if self.most is not None:
            check_number("Height.most", self.most, max(self.least, 1), MAX_CARDS)
        elif not self.least:
            raise VariantError("Height needs `most`, `least` or both.")

    def words(self, noun: str) -> str:
        limits = [f"holds at most {counted(self.most, 'card')}"] if self.most else []
        limits += [f"keeps at least {counted(self.least, 'card')}"] if self.least else []
        return f"A {noun} {listed(limits)}."

    def lower(self, pile: Pile) -> Pile:
        if self.most is not None and self.most < pile.height:
            words = pile.words._replace(full=_said_of(self, pile))
            pile = attrs.evolve(pile, height=self.most, words=words)
        if self.least:
            _need_outlet(self, pile)
            assert pile.outlet is not None
            outlet = attrs.evolve(pile.outlet, keep=max(self.least, pile.outlet.keep))
            keeping = f"{pile.name} cannot spare it. {_said_of(self, pile)}"
            words = pile.words._replace(keeping=keeping)
            pile = attrs.evolve(pile, outlet=outlet, words=words)
        return pile


@attrs.frozen(init=False)
class TakesFrom(_OnTaking):
    """A pile takes cards only from the named piles, which may be its neighbours.

    `only="spaces"` limits it just while it is empty, and `only="building"` just while it is not.
    `TakesWhen` and `Follows` have that too.

    >>> TakesFrom("waste", only="spaces").describe()
    'An empty pile takes cards only from the waste.'
    """

    piles: Names = attrs.field(converter=as_names)
    only: Only = attrs.field(default=None, converter=_only)

    def __init__(self, *names: Name, only: Only = None, piles: Name | Iterable[Name] = ()) -> None:
        self.__attrs_init__((*names, *as_names(piles)), only)
        if not self.piles:
            raise VariantError("TakesFrom needs the name of a pile.")

    def words(self, noun: str) -> str:
        return f"{self._subject(noun)} takes cards only from {name_words(self.piles, 'or')}."

    def lower(self, pile: Pile) -> Pile:
        def change(intake: Intake) -> list[Intake]:
            if intake.sources is not None:
                raise VariantError("two TakesFrom clauses limit one move. Name the piles in one.")
            words = _worded(intake, 1, _said_of(self, pile))
            return [attrs.evolve(intake, sources=self.piles, words=words)]

        return _limited(self, pile, self.only, change)


@attrs.frozen
class Follows(_OnTaking):
    """A card goes on a pile only if it also passes `fit` on a face-up card of some other piles.

    >>> Follows(UP & SAME_SUIT, LEFT).describe()
    'A pile takes only a card that goes up by suit on the top card of the pile to its left.'

    Attributes:
        fit: The test of the card that moves, on the card that is looked at.
        piles: Where to look: piles, groups, neighbours such as `LEFT`, or `BASE`.
        card: The `top` of any of them, the `first` of the first that has one, or `any` at all.
        otherwise: What passes while those piles are all empty.
        edge: What passes where there is no such pile, as to the left of a row's first.
        only: Limits only `"spaces"`, or only `"building"`.
        text: Words to use in place of those that are made from the rest.
    """

    fit: Fit = attrs.field(converter=as_fit)
    piles: Names = attrs.field(converter=as_names)
    card: Which = attrs.field(default="top", kw_only=True)
    otherwise: CardSet = attrs.field(default=NO_CARD, converter=as_card_set, kw_only=True)
    edge: CardSet = attrs.field(default=ANY_CARD, converter=as_card_set, kw_only=True)
    only: Only = attrs.field(default=None, converter=_only, kw_only=True)
    text: str = attrs.field(default="", kw_only=True, metadata=COSMETIC)

    def __attrs_post_init__(self) -> None:
        if not self.piles:
            raise VariantError("Follows needs the name of a pile to look at.")
        if self.card not in ("top", "first", "any"):
            raise VariantError(
                f"Follows.card must be 'top', 'first' or 'any', not {quoted(self.card)}."
            )

    def words(self, noun: str) -> str:
        if self.text:
            return self.text
        which = {"top": "the top card", "first": "the first card", "any": "some card"}[self.card]
        one = "one of " if is_plural(self.piles) and self.card == "top" else ""
        text = (
            f"{self._subject(noun)} takes only a card that goes {self.fit.phrase} on {which} of "
            f"{one}{name_words(self.piles)}."
        )
        if self.otherwise.mask:
            text += f" While there is none, it takes {self.otherwise.text}."
        if self.edge != ANY_CARD:
            text += f" Where there is no such pile, it takes {self.edge.text}."
        return text

    def lower(self, pile: Pile) -> Pile:
        look = Look(self.fit, self.piles, self.card, self.otherwise, self.edge)

        def change(intake: Intake) -> list[Intake]:
            words = _worded(intake, 0, _said_of(self, pile))
            return [attrs.evolve(intake, looks=(*intake.looks, look), words=words)]

        return _limited(self, pile, self.only, change)


def _gated(intake: Intake, condition: Condition, rule: str) -> Intake:
    return attrs.evolve(intake, when=both(intake.when, condition), words=_worded(intake, 2, rule))


@attrs.frozen
class TakesWhen(_OnTaking):
    """A pile takes cards only while a condition holds."""

    condition: Condition = attrs.field(converter=as_condition)
    only: Only = attrs.field(default=None, converter=_only, kw_only=True)

    def words(self, noun: str) -> str:
        return f"{self._subject(noun)} takes cards only when {self.condition.describe()}."

    def lower(self, pile: Pile) -> Pile:
        rule = _said_of(self, pile)
        return _limited(self, pile, self.only, lambda i: [_gated(i, self.condition, rule)])


@attrs.frozen
class TakesSingly(_OnTaking):
    """A pile takes one card at a time, even where cards move in groups."""

    only: Only = attrs.field(default=None, converter=_only, kw_only=True)

    def words(self, noun: str) -> str:
        return f"{self._subject(noun)} takes one card at a time, never a group."

    def lower(self, pile: Pile) -> Pile:
        return _limited(self, pile, self.only, lambda intake: [attrs.evolve(intake, most=1)])


@attrs.frozen
class Unless(Clause):
    """A `clause` that limits what a pile takes is waived while a condition holds.

    >>> Unless(holds("r1", cards=0), TakesFrom("r1", only="spaces")).describe()
    'An empty pile takes cards only from r1. That is waived when r1 is empty.'
    """

    condition: Condition = attrs.field(converter=as_condition)
    clause: TakesFrom | Follows | TakesWhen | TakesSingly

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.clause, _OnTaking):
            raise VariantError(
                "Unless waives TakesFrom, Follows, TakesWhen or TakesSingly, "
                f"not {quoted(self.clause)}."
            )

    def words(self, noun: str) -> str:
        return f"{self.clause.words(noun)} That is waived when {self.condition.describe()}."

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        return self.clause.limits(scope)

    def lower(self, pile: Pile) -> Pile:
        def change(intake: Intake) -> list[Intake]:
            limited = self.clause.lower(attrs.evolve(pile, intakes=(intake,)))
            return [_gated(intake, self.condition, _said_of(self, pile)), *limited.intakes]

        return _limited(self.clause, pile, self.clause.only, change)


def _alternatives(ways: Iterable[Clause | Iterable[Clause]]) -> tuple[tuple[Clause, ...], ...]:
    return tuple(map(as_clauses, ways))


@attrs.frozen
class Either(Clause):
    """A pile takes a card that passes any one of some `ways`, each a clause or a list of them.

    >>> Either([TakesFrom("r1"), TakesWhen(holds("r1", cards=0))]).describe()[:72]
    'One of these rules is enough. A pile takes cards only from r1. Or: A pil'

    Attributes:
        ways: The alternatives, made of clauses that limit what a pile takes.
        text: Words to use in place of those that are made from the rest.
    """

    ways: tuple[tuple[Clause, ...], ...] = attrs.field(converter=_alternatives)
    text: str = attrs.field(default="", kw_only=True, metadata=COSMETIC)

    def __attrs_post_init__(self) -> None:
        if len(self.ways) < 2 or not all(self.ways):
            raise VariantError("Either needs two or more ways, each with at least one clause.")
        for clause in (clause for way in self.ways for clause in way):
            if not isinstance(clause, _OnTaking):
                raise VariantError(
                    "Either chooses among TakesFrom, Follows, TakesWhen and TakesSingly, "
                    f"not {quoted(clause)}."
                )

    def words(self, noun: str) -> str:
        ways = " Or: ".join(and_clauses("", way, noun) for way in self.ways)
        return self.text or f"One of these rules is enough. {ways}"

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        return all(any(clause.limits(scope) for clause in way) for way in self.ways)

    def lower(self, pile: Pile) -> Pile:
        rule = _said_of(self, pile)

        def change(intake: Intake) -> list[Intake]:
            alone = attrs.evolve(pile, intakes=(intake,))
            words = tuple(f"{said} {rule}".lstrip() for said in intake.words)
            ways = (each for way in self.ways for each in with_clauses(alone, way).intakes)
            return [attrs.evolve(way, words=(words[0], words[1], words[2])) for way in ways]

        scopes = {c.only for way in self.ways for c in way if isinstance(c, _OnTaking)}
        return _limited(self, pile, scopes.pop() if len(scopes) == 1 else None, change)


@attrs.frozen
class GivesWhen(Clause):
    """Cards leave a pile only while a condition holds."""

    condition: Condition = attrs.field(converter=as_condition)

    def words(self, noun: str) -> str:
        return f"Cards leave a {noun} only when {self.condition.describe()}."

    def lower(self, pile: Pile) -> Pile:
        _need_outlet(self, pile)
        assert pile.outlet is not None
        outlet = attrs.evolve(pile.outlet, when=both(pile.outlet.when, self.condition))
        return attrs.evolve(pile, outlet=outlet)


@attrs.frozen
class TurnsUpWhen(Clause):
    """A pile's open card, if it is face down, turns up only when a condition holds."""

    condition: Condition = attrs.field(converter=as_condition)

    def words(self, noun: str) -> str:
        return f"The open card of a {noun} turns up only when {self.condition.describe()}."

    def lower(self, pile: Pile) -> Pile:
        return attrs.evolve(pile, turns_up=both(pile.turns_up, self.condition))


@attrs.frozen
class ClosesWhen(Clause):
    """While a condition holds, a pile is finished: it is shown face down, and does not play."""

    condition: Condition = attrs.field(converter=as_condition)

    def words(self, noun: str) -> str:
        return f"A {noun} is turned face down, out of play, when {self.condition.describe()}."

    def lower(self, pile: Pile) -> Pile:
        closes = self.condition if pile.closes is None else pile.closes | self.condition
        return attrs.evolve(pile, closes=closes)


def _ways(ways: Iterable[FitLike]) -> tuple[Fit, ...]:
    return tuple(map(as_fit, ways))


@attrs.frozen
class OneWay(Clause):
    """The first build settles which of several `ways` a pile goes on.

    With `together`, it settles that for every pile of the group.
    """

    ways: tuple[Fit, ...] = attrs.field(default=(UP_WRAPPING, DOWN_WRAPPING), converter=_ways)
    together: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if len(self.ways) < 2:
            raise VariantError("OneWay needs two or more ways to choose between.")

    def words(self, noun: str) -> str:
        ways = listed((way.text for way in self.ways), "or")
        who = "they all go" if self.together else f"a {noun} goes"
        return f"The first card that is built settles whether {who} {ways}."

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        return scope == "building"

    def lower(self, pile: Pile) -> Pile:
        if sum(any((pile.build & way).table) for way in self.ways) < 2:
            raise VariantError(
                f"OneWay leaves nothing to settle, since a {pile.role} does not build in two of "
                "its ways. Give it a build that allows them, such as UP | DOWN."
            )

        def change(intake: Intake) -> list[Intake]:
            tests = [holds(link=way) for way in self.ways]
            tests = [each(pile.group, test) for test in tests] if self.together else tests
            return [
                _gated(attrs.evolve(intake, build=intake.build & way), test, _said_of(self, pile))
                for way, test in zip(self.ways, tests, strict=True)
            ]

        return _limited(self, pile, "building", change)


@attrs.frozen
class Replaces(Clause):
    """A card that is built on is discarded to the foundation, and the other takes its place."""

    def words(self, noun: str) -> str:
        return "A card that is built on is discarded, and the other takes its place."

    def limits(self, scope: Literal["spaces", "building"]) -> bool:
        return scope == "building"

    def lower(self, pile: Pile) -> Pile:
        def change(intake: Intake) -> list[Intake]:
            return [attrs.evolve(intake, landing=Landing.REPLACES, most=1)]

        return _limited(self, pile, "building", change)
