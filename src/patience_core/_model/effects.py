"""Effects: what happens to cards by rule, on a draw or after a move."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Self

import attrs

from patience_core._cards import MAX_CARDS, check_number
from patience_core._errors import VariantError, counted, quoted
from patience_core._model.conditions import IS_EMPTY, Condition, optional_condition
from patience_core._model.fields import COSMETIC
from patience_core._model.names import COLUMN, STOCK, Name, Names, as_names, is_plural, name_words


@attrs.frozen
class Effect:
    """Something that happens to cards by rule, whether or not they fit where they land."""

    text: str = attrs.field(default="", kw_only=True, eq=False, metadata=COSMETIC)

    def describe(self) -> str:
        """Say the effect in English."""
        return self.text or self._words()

    def saying(self, text: str) -> Self:
        """Give the same effect better words."""
        return attrs.evolve(self, text=text)

    def _words(self) -> str:
        raise NotImplementedError


@attrs.frozen
class Deal(Effect):
    """Deal cards to each of some piles in turn, for as long as there are cards to deal.

    >>> Deal("t", source="r1", where=is_empty()).describe()
    'Each of the columns, if it is empty, is dealt 1 card from r1.'

    Attributes:
        piles: Where the cards go.
        cards: How many go to a pile before the next has its turn.
        source: Where they come from: the first of these piles that has a card.
        where: A pile is passed over unless this holds for it when its turn comes.
        most: How many piles are dealt to at most, in each round.
        rounds: How often the piles are gone through.
        face_down: Whether the cards land face down. One that is left open turns up as usual.
        reverse: Whether a pile's cards land in the opposite order, the first on top.
    """

    piles: Names = attrs.field(default=(COLUMN,), converter=as_names)
    cards: int = 1
    source: Names = attrs.field(default=(STOCK,), converter=as_names, kw_only=True)
    where: Condition | None = attrs.field(default=None, converter=optional_condition, kw_only=True)
    most: int = attrs.field(default=MAX_CARDS, kw_only=True)
    rounds: int = attrs.field(default=1, kw_only=True)
    face_down: bool = attrs.field(default=False, kw_only=True)
    reverse: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        for field in ("cards", "most", "rounds"):
            check_number(f"Deal.{field}", getattr(self, field), 1, MAX_CARDS)

    def _words(self) -> str:
        who = "each of " if is_plural(self.piles) else ""
        who += name_words(self.piles)
        if self.where is not None:
            who += f", if {'it is empty' if self.where == IS_EMPTY else self.where.describe()},"
        cards = counted(self.cards, "face-down card" if self.face_down else "card")
        text = f"{who} is dealt {cards} from {name_words(self.source, 'or else')}"
        text += ", the first on top" if self.reverse else ""
        if self.most < MAX_CARDS:
            text += f", stopping after {counted(self.most, 'pile')}"
        text += f", up to {self.rounds} times over" if self.rounds > 1 else ""
        return f"{text[0].upper() if text.startswith(('each', 'the')) else text[0]}{text[1:]}."


@attrs.frozen
class Gather(Effect):
    """Collect some piles in turn, and put their cards under the stock, to be drawn in that order.

    Attributes:
        piles: What is collected.
        where: A pile is passed over unless this holds for it when its turn comes.
        reverse: Whether each pile is taken from its open end, not from its buried end.
    """

    piles: Names = attrs.field(default=(COLUMN,), converter=as_names)
    where: Condition | None = attrs.field(default=None, converter=optional_condition, kw_only=True)
    reverse: bool = attrs.field(default=False, kw_only=True)

    def _words(self) -> str:
        end = "open" if self.reverse else "buried"
        where = "" if self.where is None else f", where {self.where.describe()}"
        piles = name_words(self.piles)
        return f"The cards of {piles} go under the stock, {end} end first{where}."


@attrs.frozen
class Shuffle(Effect):
    """Shuffle the stock. The order follows from the position's seed and the redeals left."""

    def _words(self) -> str:
        return "The stock is shuffled."


@attrs.frozen
class Rotate(Effect):
    """Move the buried card of each of some piles to its open end."""

    piles: Names = attrs.field(default=(COLUMN,), converter=as_names)

    def _words(self) -> str:
        each = "each of " if is_plural(self.piles) else ""
        return f"The bottom card of {each}{name_words(self.piles)} moves to its top."


@attrs.frozen
class CloseUp(Effect):
    """Slide some piles towards the first of them, keeping their order, until no gap is left."""

    piles: Names = attrs.field(default=(COLUMN,), converter=as_names)

    def _words(self) -> str:
        return f"The cards of {name_words(self.piles)} close up over the gaps, in their order."


def as_effects(effects: Effect | Iterable[Effect]) -> tuple[Effect, ...]:
    """Convert a rule's argument. Only the library's own kinds of effect can be carried out."""
    given = tuple(effects) if isinstance(effects, Iterable) else (effects,)
    for effect in given:
        if type(effect) not in (Deal, Gather, Shuffle, Rotate, CloseUp):
            raise VariantError(
                f"{quoted(effect)} is not an effect. Use Deal, Gather, Shuffle, Rotate or CloseUp."
            )
    return given


@attrs.frozen
class Draw:
    """One thing that a draw may do. Of several, the first that applies is done.

    It applies if `when` holds, a redeal is left for it if it needs one, and one of its effects
    has something to do.

    Attributes:
        effects: What happens, in order.
        when: A condition for it.
        redeal: Whether it uses up a redeal.
    """

    effects: tuple[Effect, ...] = attrs.field(converter=as_effects)
    when: Condition | None = attrs.field(default=None, converter=optional_condition, kw_only=True)
    redeal: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if not self.effects:
            raise VariantError("a draw needs at least one effect.")

    def describe(self) -> str:
        """Say the draw in English."""
        when = "" if self.when is None else f", when {self.when.describe()}"
        effects = " ".join(effect.describe() for effect in self.effects)
        effects = re.sub(r"^[A-Z](?=[a-z ])", lambda capital: capital[0].lower(), effects)
        return f"On a {'redeal' if self.redeal else 'draw'}{when}, {effects}"


def named_by(effect: Effect) -> tuple[Name, ...]:
    """List the names of the piles whose cards an effect may change."""
    if isinstance(effect, Deal):
        return (*effect.piles, *effect.source)
    if isinstance(effect, Rotate | CloseUp):
        return effect.piles
    return (*effect.piles, STOCK) if isinstance(effect, Gather) else (STOCK,)
