"""A whole game, lowered."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import Any, Final, Literal, NamedTuple

import attrs

from patience_core._cards import Card, Deck
from patience_core._errors import VariantError, listed, quoted
from patience_core._model.conditions import Condition
from patience_core._model.effects import Draw, Effect, Shuffle
from patience_core._model.names import BASE, FOUNDATION, STOCK, WASTE, Name, Names, Near
from patience_core._model.piles import Pile, Role

UNLIMITED: Final = "unlimited"
MAX_REDEALS: Final = 99


class GameCallbacks(NamedTuple):
    """A plugin's own code. Each that is given answers in place of the model."""

    draw: Callable[[Any], Any] | None = None
    refuse_draw: Callable[[Any], str | None] | None = None
    is_won: Callable[[Any], bool] | None = None
    place: Callable[[Any, tuple[Card, ...]], int | None] | None = None
    base_rank: Callable[[Any], int | None] | None = None


class Opaque(NamedTuple):
    """A rule that the library cannot see into: what it is, and what to write in its place."""

    cause: str
    advice: str


# With slots, its cached properties would slow the reading of every attribute.
@attrs.frozen(kw_only=True, eq=False, slots=False)
class Model:
    """A game's piles, effects and goal. A pile's number is its place in `piles`.

    Attributes:
        deck: The cards.
        piles: Columns, foundations, cells, reserves, other groups, the stock and the waste.
        draws: What a draw may do. The first that applies is done.
        redeals: How many of those may be redeals.
        draw_when: A condition for every draw.
        draws_when_stuck: Whether a draw waits until no productive move is left.
        after_move: What happens after the deal and after every move.
        goal: When the game is won.
        base: The rank that starts the foundations, if that is one fixed rank.
        names_foundations: Whether a move says which foundation it goes to.
        callbacks: A plugin's own code.
        opaque: Each rule that brought such code, here or to a pile.
        draw_words: The rule for when to draw, in English.
        explain_home: Says why no foundation takes some cards.
    """

    deck: Deck
    piles: tuple[Pile, ...]
    draws: tuple[Draw, ...] = ()
    redeals: int | Literal["unlimited"] = 0
    draw_when: Condition | None = None
    draws_when_stuck: bool = False
    after_move: tuple[Effect, ...] = ()
    goal: Condition | None = None
    base: int | None = None
    names_foundations: bool = False
    callbacks: GameCallbacks = GameCallbacks()  # noqa: RUF009
    opaque: tuple[Opaque, ...] = ()
    draw_words: str = ""
    explain_home: Callable[[Any, tuple[Card, ...]], str] | None = None

    @functools.cached_property
    def names(self) -> tuple[str, ...]:
        """Each pile's name."""
        return tuple(pile.name for pile in self.piles)

    @functools.cached_property
    def index(self) -> dict[str, int]:
        """Each pile's number, by its name."""
        return {name: number for number, name in enumerate(self.names)}

    @functools.cached_property
    def groups(self) -> dict[str, tuple[int, ...]]:
        """The numbers of each group's piles."""
        groups: dict[str, tuple[int, ...]] = {}
        for number, pile in enumerate(self.piles):
            groups[pile.group] = (*groups.get(pile.group, ()), number)
        return groups

    @functools.cached_property
    def homes(self) -> slice:
        """Where the foundations are among the piles."""
        homes = self.with_role(Role.FOUNDATION)
        return slice(homes[0], homes[-1] + 1) if homes else slice(0, 0)

    @functools.cached_property
    def stock(self) -> int | None:
        """The stock's number, if there is one."""
        return self.index.get(STOCK)

    @functools.cached_property
    def waste(self) -> int | None:
        """The waste's number, if there is one."""
        return self.index.get(WASTE)

    @functools.cached_property
    def base_piles(self) -> tuple[int, ...]:
        """The foundations whose first card sets the base rank."""
        return tuple(number for number, pile in enumerate(self.piles) if pile.sets_base)

    @functools.cached_property
    def shuffles(self) -> bool:
        """Whether a redeal shuffles, so that a position has a seed."""
        return any(isinstance(effect, Shuffle) for effect in self.effects())

    @property
    def first_redeals(self) -> int | None:
        """How many redeals a game starts with, or `None` if it does not count them."""
        return None if self.redeals == UNLIMITED else self.redeals or None

    def __getitem__(self, name: str) -> Pile:
        return self.piles[self.index[name]]

    def with_role(self, *roles: Role) -> tuple[int, ...]:
        """List the numbers of the piles that have any of these roles."""
        return tuple(number for number, pile in enumerate(self.piles) if pile.role in roles)

    def effects(self) -> Iterator[Effect]:
        """List every effect: those of the draws, and then those that follow a move."""
        for draw in self.draws:
            yield from draw.effects
        yield from self.after_move

    def numbers(self, names: Names, here: int | None = None) -> tuple[int, ...]:
        """Find the piles that a rule names, in order. `here` is the pile in question, if any."""
        key = names, here
        if key not in self._found:
            self._found[key] = tuple(n for name in names for n in self._find(name, here))
        return self._found[key]

    def describe_piles(self) -> str:
        """Say which piles there are."""
        families = itertools.groupby(self.piles, lambda pile: pile.group)
        groups = [[pile.name for pile in piles] for _, piles in families]
        spans = [f"{names[0]} to {names[-1]}" if len(names) > 1 else names[0] for names in groups]
        return f"The piles are {listed(spans)}."

    @functools.cached_property
    def _found(self) -> dict[tuple[Names, int | None], tuple[int, ...]]:
        return {}

    @functools.cached_property
    def _places(self) -> dict[tuple[str, object], int]:
        return {(pile.group, pile.place or (0, 0)): n for n, pile in enumerate(self.piles)}

    def _find(self, name: Name, here: int | None) -> tuple[int, ...]:
        if isinstance(name, Near):
            if here is None:
                raise VariantError(
                    f"a rule speaks of '{name.text}' where no pile is in question. "
                    "Name the piles, or use each(...)."
                )
            pile = self.piles[here]
            row, left = pile.place or (0, 0)
            places = ((pile.group, (row + down, left + 2 * right)) for right, down in name.offsets)
            return tuple(self._places[place] for place in places if place in self._places)
        if name in self.index:
            return (self.index[name],)
        if name in self.groups:
            return self.groups[name]
        if name == FOUNDATION:
            return ()
        if name != BASE:
            raise VariantError(
                f"a rule names the pile {quoted(name)}, which is not there. {self.describe_piles()}"
            )
        if self.base_piles:
            return self.base_piles
        raise VariantError("a rule looks at BASE, but no foundation's base is DEALT or CHOSEN.")
