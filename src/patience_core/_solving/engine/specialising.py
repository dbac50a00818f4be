"""Working a model's base rank into its tables, once the position shows what that rank is."""

from __future__ import annotations

import functools

import attrs

from patience_core._cards import CARDS, Card
from patience_core._model.cardsets import CardSet
from patience_core._model.fits import Fit
from patience_core._model.model import Model
from patience_core._model.names import BASE
from patience_core._model.piles import Intake, Landing, Pile


def specialised(model: Model, base: int | None) -> Model:
    """Make a model that plays the same from any position whose foundations have this base.

    That rank never changes: a foundation that shows it keeps its first card. The result has no
    `stops_at_base`, no look at the base's rank, and no redeal that can never be made.
    """
    piles = tuple(_pile(pile, base) for pile in model.piles)
    draws = tuple(draw for draw in model.draws if model.redeals or not draw.redeal)
    return attrs.evolve(model, piles=piles, draws=draws, base=base)


@functools.lru_cache(maxsize=16)
def with_redeals(model: Model, redeals: int) -> Model:
    """Make the model for a position that was given redeals by hand, in a game that has none."""
    return attrs.evolve(model, redeals=redeals)


def _pile(pile: Pile, base: int | None) -> Pile:
    intakes, outlet = pile.intakes, pile.outlet
    if base is not None:
        intakes = tuple(_without_base_looks(intake, base) for intake in intakes)
    if pile.stops_at_base and base is not None:
        intakes = tuple(
            attrs.evolve(i, build=_stopped(i.build, base)) if i.landing is Landing.STAYS else i
            for i in intakes
        )
        outlet = outlet and attrs.evolve(outlet, link=_stopped(outlet.link, base))
    return attrs.evolve(pile, intakes=_merged(intakes), outlet=outlet, stops_at_base=False)


def _stopped(fit: Fit, base: int) -> Fit:
    rows = (0 if card.rank == base else row for card, row in zip(CARDS, fit.table, strict=True))
    return Fit(tuple(rows), fit.text)


def _without_base_looks(intake: Intake, base: int) -> Intake:
    mask, looks = -1, []
    for look in intake.looks:
        if look.piles == (BASE,) and look.card == "first" and look.fit.is_by_rank:
            mask &= look.fit.table[Card(base, "C").index]
        else:
            looks.append(look)
    if len(looks) == len(intake.looks):
        return intake
    start = CardSet(intake.start.mask & mask, intake.start.text)
    build = Fit(tuple(row & mask for row in intake.build.table), intake.build.text)
    return attrs.evolve(intake, start=start, build=build, looks=tuple(looks))


def _merged(intakes: tuple[Intake, ...]) -> tuple[Intake, ...]:
    """Join an intake that only starts a pile to a next that only builds, if they are alike."""
    merged: list[Intake] = []
    for intake in intakes:
        last = merged[-1] if merged else None
        if last and not any(last.build.table) and not intake.start.mask:
            joined = attrs.evolve(intake, start=last.start)
            if attrs.evolve(last, build=intake.build) == joined:
                merged[-1] = joined
                continue
        merged.append(intake)
    return tuple(merged)
