"""The protocol for a kind of pile, and the simple kinds: cells and reserves."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import ClassVar, Final

import attrs

from patience_core._cards import Card, Deck, check_number
from patience_core._errors import VariantError, counted, quoted
from patience_core._model.cardsets import ANY_CARD
from patience_core._model.effects import Effect
from patience_core._model.fields import COSMETIC
from patience_core._model.names import CELL, MAX_PILES, RESERVE
from patience_core._model.piles import Fan, Intake, Landing, Outlet, Pile, Place, Role, Words
from patience_core._referee import piles as judging
from patience_core._referee.faults import pile_faults
from patience_core._rules.base import AnyPosition, AnyVariant, Rule
from patience_core._rules.clauses import Clause, and_clauses, as_clauses, with_clauses

ONE_AT_A_TIME: Final = Outlet(most=1)


def pile_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """Convert a rule's argument, so that one pile name is as good as several."""
    return (names,) if isinstance(names, str) else tuple(names)


def as_fan(fan: Fan | None) -> Fan | None:
    """Check a rule's `fan`."""
    if fan not in (None, "down", "right", "none"):
        raise VariantError(f"`fan` must be 'down', 'right' or 'none', not {quoted(fan)}.")
    return fan


def in_a_row(pile: Pile, count: int, also: Iterable[Clause] = ()) -> tuple[Pile, ...]:
    """Make a group of like piles, side by side."""
    named = (
        attrs.evolve(pile, name=f"{pile.group}{n + 1}", place=Place(0, 2 * n)) for n in range(count)
    )
    return tuple(with_clauses(pile, also) for pile in named)


class PileKind(Rule):
    """A group of like piles, named by `prefix` and a number from 1 to `piles`.

    Subclass this for a kind of your own, and give it to `Variant(extra_piles=[...])`. Write `lower`
    to have it compiled. Or write the `refuse_` methods, which can do anything but are solved in
    plain Python. Each returns its reason to refuse, or `None` to allow. The kernel has already
    checked that the cards are there and face up.
    """

    prefix: ClassVar[str]
    piles: int

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        """Return the records of the piles. Get them from another rule: `Piles(...).lower(deck)`.

        By default, cards leave one at a time, and none arrives.
        """
        pile = Pile(group=self.prefix, role=Role.EXTRA, outlet=ONE_AT_A_TIME, fan="down")
        return in_a_row(pile, self.piles)

    def upkeep(self) -> tuple[Effect, ...]:
        """List what happens to the piles after every move. By default, nothing does."""
        return ()

    def refuse_lift(self, position: AnyPosition, pile: str, count: int) -> str | None:
        """Say why the last `count` cards may not leave `pile`. By default, `lower` decides."""
        record = record_of(self, position.variant, pile)
        return judging.refuse_lift_by_record(position.variant.model, position, record, count)

    def refuse_drop(self, position: AnyPosition, pile: str, cards: tuple[Card, ...]) -> str | None:
        """Say why `cards` may not go on `pile`. By default, `lower` decides."""
        model, record = position.variant.model, record_of(self, position.variant, pile)
        if judging.intake_for(model, position, record, cards, None):
            return None
        return judging.explain_drop(model, position, record, cards, None)

    def faults(self, position: AnyPosition, pile: str) -> Iterator[str]:
        """Say what is impossible about `pile` in a position that was read from text."""
        record = record_of(self, position.variant, pile)
        return pile_faults(position.variant.model, position, record)


def record_of(rule: PileKind, variant: AnyVariant, name: str) -> Pile:
    """Find what a rule says of a pile. A plugin may ask a rule that is not the pile's own."""
    own: Pile = variant.model[name]
    if own.rule is rule:
        return own
    records = _lowered(rule, variant.deck)
    record = next((pile for pile in records if pile.name == name), records[0])
    pairs = tuple(intake for intake in own.intakes if intake.landing is Landing.PAIRS)
    covered_by = record.covered_by if record.name == name else ()
    changes = {"intakes": pairs + record.intakes, "covered_by": covered_by}
    return attrs.evolve(record, name=name, callbacks=own.callbacks, **changes)  # type: ignore[arg-type]


@functools.lru_cache(maxsize=64)
def _lowered(rule: PileKind, deck: Deck) -> tuple[Pile, ...]:
    return rule.lower(deck)


@attrs.frozen
class Cells(PileKind):
    """Piles `c1`.. that each hold any one card. `also` takes further clauses."""

    prefix: ClassVar[str] = CELL
    piles: int
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)

    def __attrs_post_init__(self) -> None:
        check_number("Cells.piles", self.piles, 1, MAX_PILES)

    def describe(self) -> str:
        text = f"{counted(self.piles, 'cell')}. A cell holds any one card, which stays in play."
        return and_clauses(text, self.also, "cell")

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        cell = Pile(
            group=CELL,
            role=Role.CELL,
            intakes=(Intake(start=ANY_CARD, most=1),),
            outlet=ONE_AT_A_TIME,
            height=1,
            words=Words(full="A cell holds one card."),
        )
        return in_a_row(cell, self.piles, self.also)


@attrs.frozen
class Reserve(PileKind):
    """Piles `r1`.. whose open card plays, and that take no cards.

    `also` takes further clauses. `fan` spreads the cards `"down"` or `"right"` to be seen.
    """

    prefix: ClassVar[str] = RESERVE
    piles: int = 1
    also: tuple[Clause, ...] = attrs.field(default=(), converter=as_clauses, kw_only=True)
    fan: Fan | None = attrs.field(default=None, converter=as_fan, kw_only=True, metadata=COSMETIC)

    def __attrs_post_init__(self) -> None:
        check_number("Reserve.piles", self.piles, 1, MAX_PILES)

    def describe(self) -> str:
        text = (
            f"{counted(self.piles, 'reserve pile')}. "
            "A reserve's open card plays, and nothing may be put there."
        )
        return and_clauses(text, self.also, "reserve")

    def lower(self, deck: Deck) -> tuple[Pile, ...]:
        pile = Pile(group=RESERVE, role=Role.RESERVE, outlet=ONE_AT_A_TIME, fan=self.fan or "none")
        return in_a_row(pile, self.piles, self.also)
