"""Where every card lies, in the form that the parts under the kernel work on."""

from __future__ import annotations

from typing import Any, TypeAlias, TypeVar

import attrs

from patience_core._cards import Card
from patience_core._errors import PositionError, quoted

Cards: TypeAlias = tuple[Card, ...]


def _boxed(variant: object) -> tuple[object]:
    # Tuples compare identical items without looking inside them, which a variant does not.
    return (variant,)


@attrs.frozen(repr=False)
class State:
    """The data of a `Position`, which adds the public methods.

    Attributes:
        variant: The rules. Its class lies above this layer, and has the `model` and the `referee`.
        contents: Each pile's cards, buried end first. The stock's are in drawing order.
        hidden: For each pile, a bit for each face-down card, the lowest for the buried one.
        redeals: How many are left, or `None` where the game does not count them.
        seed: What decides the shuffles of the redeals, in a game that has any.
    """

    variant: Any = attrs.field(eq=_boxed, hash=False)
    contents: tuple[Cards, ...] = attrs.field(alias="piles")
    hidden: tuple[int, ...]
    redeals: int | None
    seed: int = 0

    def __getitem__(self, pile: str) -> tuple[Card, ...]:
        """Return a pile's cards, buried end first. The stock is in drawing order."""
        return self.contents[number_of(self, pile)]

    __iter__ = None  # Or Python would iterate by trying the pile names 0, 1, 2..

    @property
    def piles(self) -> dict[str, tuple[Card, ...]]:
        """Every pile, by name."""
        return dict(zip(self.variant.model.names, self.contents, strict=True))

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        """The cards of `t1`, `t2` and so on."""
        return self.contents[: self.variant.tableau.piles]

    @property
    def foundations(self) -> tuple[tuple[Card, ...], ...]:
        """The cards of `f1`, `f2` and so on."""
        homes: slice = self.variant.model.homes
        return self.contents[homes]

    def face_down(self, pile: str) -> int:
        """Count a pile's cards from its buried end up to its last face-down one.

        The stock's do not count. In most games all those cards are face down: see `faces`.
        """
        return shown_face_down(self, number_of(self, pile)).bit_length()

    def faces(self, pile: str) -> tuple[bool, ...]:
        """Say, for each card of a pile, whether it lies face up.

        >>> get_variant("klondike").deal(1).faces("t3")
        (False, False, True)
        """
        number = number_of(self, pile)
        mask, model = shown_face_down(self, number), self.variant.model
        if number == model.stock:
            mask = ~1 if model.piles[number].gives else -1
        return tuple(not mask >> depth & 1 for depth in range(len(self.contents[number])))


def number_of(state: State, pile: str) -> int:
    """Find a pile's number, or raise `PositionError`."""
    model = state.variant.model
    try:
        number: int = model.index[pile]
    except KeyError:
        raise PositionError(f"no pile {quoted(pile)}. {model.describe_piles()}") from None
    return number


def shown_face_down(state: State, pile: int) -> int:
    """Mask the cards that are shown face down. A closed pile's all are, though they are known."""
    if state.variant.model.piles[pile].closes is not None and state.variant.referee.is_closed(
        state, pile
    ):
        return mask_for(len(state.contents[pile]))
    return state.hidden[pile]


S = TypeVar("S", bound=State)
_new = object.__new__
_set_variant, _set_contents, _set_hidden, _set_redeals, _set_seed = (
    vars(State)[field.name].__set__ for field in attrs.fields(State)
)


def rearranged(state: S, contents: list[Cards], hidden: list[int] | tuple[int, ...]) -> S:
    """Make a state with the cards elsewhere, and the rest as it was."""
    new = _new(type(state))  # This is done for every move, and is twice as quick as `__init__`.
    _set_variant(new, state.variant)
    _set_contents(new, tuple(contents))
    _set_hidden(new, tuple(hidden))
    _set_redeals(new, state.redeals)
    _set_seed(new, state.seed)
    return new


def face_up(state: State, pile: int) -> Cards:
    """List the cards of a pile that lie after its last face-down one."""
    return state.contents[pile][state.hidden[pile].bit_length() :]


def has_face_pattern(state: State) -> bool:
    """Whether a face-down card lies on a face-up one."""
    return any(state.hidden) and any(mask & mask + 1 for mask in state.hidden)


def mask_for(face_down: int) -> int:
    """Make the bits for so many face-down cards at a pile's buried end."""
    return (1 << max(face_down, 0)) - 1
