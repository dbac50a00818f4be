"""A variant: the rules of one game, composed from the vocabulary."""

from __future__ import annotations

import functools
import itertools
import logging
import os
from collections.abc import Iterable

import attrs

from patience_core._cards import Deck
from patience_core._errors import DealError, PositionError, VariantError, listed
from patience_core._files import read_text
from patience_core._kernel.assembly import dealt
from patience_core._kernel.english import rules_of
from patience_core._kernel.fingerprint import fingerprint
from patience_core._kernel.importing import imported
from patience_core._kernel.position import Position
from patience_core._kernel.referee import Referee
from patience_core._kernel.shaping import shape_of
from patience_core._kernel.validation import validate
from patience_core._notation.laid import MAX_POSITION_BYTES
from patience_core._notation.shape import Shape
from patience_core._rules.base import COSMETIC
from patience_core._rules.deals import DealPolicy
from patience_core._rules.foundations import FoundationRule, Foundations
from patience_core._rules.numbering import Numbering, shuffled, split_deal
from patience_core._rules.piles import STOCK, WASTE, Cells, PileKind, Reserve, Waste
from patience_core._rules.stock import DrawWhen, StockPolicy
from patience_core._rules.tableau import Tableau
from patience_core._rules.wins import ALL_HOME, WinCondition, as_win


def _kinds(kinds: PileKind | Iterable[PileKind]) -> tuple[PileKind, ...]:
    return (kinds,) if isinstance(kinds, PileKind) else tuple(kinds)


def _numberings(numberings: Numbering | Iterable[Numbering]) -> tuple[Numbering, ...]:
    return (numberings,) if isinstance(numberings, Numbering) else tuple(numberings)


@attrs.frozen(repr=False)
class Variant:
    """The rules of a game. Making one checks that they fit together, or raises `VariantError`.

    Start a new game from an old one with `attrs.evolve(old, name="new", ...)`.

    Attributes:
        name: What the game is asked for by.
        tableau: The columns, and how they are built.
        deal_policy: How the shuffled deck is laid out.
        foundations: Where cards leave play.
        stock: What a draw does, if there is a stock.
        draw_when: When a draw is allowed.
        cells: The cells, if any.
        reserve: The reserve piles, if any.
        extra_piles: Kinds of pile that a plugin brings.
        deck: The cards.
        win: When the game is won.
        summary: One line for lists of games.
        source: Where the rules come from.
        numberings: Other programs' deal numbers that this game can match.
    """

    name: str = attrs.field(metadata=COSMETIC)
    tableau: Tableau = attrs.field(kw_only=True)
    deal_policy: DealPolicy = attrs.field(kw_only=True)
    foundations: FoundationRule = attrs.field(default=Foundations(), kw_only=True)
    stock: StockPolicy | None = attrs.field(default=None, kw_only=True)
    draw_when: DrawWhen = attrs.field(default=DrawWhen.ANY_TIME, kw_only=True)
    cells: Cells | None = attrs.field(default=None, kw_only=True)
    reserve: Reserve | None = attrs.field(default=None, kw_only=True)
    extra_piles: tuple[PileKind, ...] = attrs.field(default=(), converter=_kinds, kw_only=True)
    deck: Deck = attrs.field(default=Deck(), kw_only=True)
    win: WinCondition = attrs.field(default=ALL_HOME, converter=as_win, kw_only=True)
    summary: str = attrs.field(default="", kw_only=True, metadata=COSMETIC)
    source: str = attrs.field(default="", kw_only=True, metadata=COSMETIC)
    numberings: tuple[Numbering, ...] = attrs.field(
        default=(), converter=_numberings, kw_only=True, metadata=COSMETIC
    )

    def __attrs_post_init__(self) -> None:
        validate(self)
        layout = (self.deck, self.tableau.piles, self.deal_policy)
        held = [n for n in self.numberings if n._holds_for in (None, layout)]
        object.__setattr__(
            self, "numberings", tuple(attrs.evolve(n, holds_for=layout) for n in held)
        )

    def deal(self, number: int | str) -> Position:
        """Return the start of a numbered deal, or raise `DealError`.

        `number` is from 0 to 2**64 - 1, or is another program's, such as `"ms:617"`.

        >>> str(get_variant("six-by-six").deal(7)).splitlines()[0]
        't1: 4D KS KD 7S 2D 6H'
        """
        scheme, value = split_deal(number)
        if scheme is None:
            return dealt(self, self.deal_policy, shuffled(value, self.deck))
        for numbering in self.numberings:
            if numbering.scheme == scheme:
                cards = numbering.shuffle(value, self.deck)
                try:
                    return dealt(self, numbering.policy or self.deal_policy, cards)
                except VariantError as cause:
                    raise DealError(f"{self.name} cannot match {scheme}:{value}: {cause}") from None
        known = listed(["plain numbers", *(f"{n.scheme}:N" for n in self.numberings)])
        raise DealError(f"{self.name} cannot match the layouts of {scheme}:N. It deals {known}.")

    def parse_position(
        self,
        text: str,
        *,
        source: str | None = None,
        as_seen: bool = False,
        as_columns: bool = False,
    ) -> Position:
        """Read a position, or raise `PositionError`. `source` names the text in errors.

        The text may be our own, another program's board, a deck or bare rows of cards. Rows that
        fit the game both ways need `as_seen`, if they picture the table, or `as_columns`, if each
        is a column. How any guess went is logged to `patience_core`, at the level `INFO`.

        >>> variant = get_variant("six-by-six")
        >>> variant.parse_position(str(variant.deal(7))) == variant.deal(7)
        True
        """
        position, note = imported(self, text, source, as_seen=as_seen, as_columns=as_columns)
        if note:
            logging.getLogger(__name__).info("%s", note)
        return position

    def read_position(
        self, path: str | os.PathLike[str], *, as_seen: bool = False, as_columns: bool = False
    ) -> Position:
        """Read a file as `parse_position` reads text, in any usual encoding."""
        text = read_text(path, MAX_POSITION_BYTES, PositionError)
        source = os.fspath(path)
        return self.parse_position(text, source=source, as_seen=as_seen, as_columns=as_columns)

    def rules(self) -> dict[str, str]:
        """Say the rules in English, by topic.

        >>> get_variant("six-by-six").rules()["Building"]
        'Columns build down by suit.'
        """
        return rules_of(self)

    @property  # Not cached, since a plugin's rule may read a global that has changed.
    def fingerprint(self) -> str | None:
        """A digest of what the rules do, whatever the game is called.

        It is `None` if a plugin's own policy declares no `version`, or cannot be seen into.
        """
        return fingerprint(self)

    @functools.cached_property
    def pile_names(self) -> tuple[str, ...]:
        """Every pile's name: columns, foundations, cells, reserves, extras, stock and waste."""
        names = [name for name in self._kinds if name != WASTE]
        if self.stock is not None:
            names += [STOCK, WASTE] if self.stock.has_waste else [STOCK]
        return tuple(names)

    @functools.cached_property
    def columns(self) -> tuple[str, ...]:
        """The names `t1`, `t2` and so on."""
        return self.pile_names[: self.tableau.piles]

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"

    @functools.cached_property
    def _kinds(self) -> dict[str, PileKind | FoundationRule]:
        """The rule for each pile but the stock."""
        homes = len(self.foundations.suits(self.deck))
        groups: list[tuple[str, int, PileKind | FoundationRule]] = [
            ("t", self.tableau.piles, self.tableau),
            ("f", homes, self.foundations),
            *((k.prefix, k.piles, k) for k in (self.cells, self.reserve, *self.extra_piles) if k),
        ]
        kinds = {f"{prefix}{n + 1}": kind for prefix, size, kind in groups for n in range(size)}
        if self.stock is not None and self.stock.has_waste:
            kinds[WASTE] = Waste()
        return kinds

    @functools.cached_property
    def _index(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.pile_names)}

    @functools.cached_property
    def _foundation_slice(self) -> slice:
        start = self.tableau.piles
        return slice(start, start + len(self.foundations.suits(self.deck)))

    @functools.cached_property
    def _shape(self) -> Shape:
        return shape_of(self)

    @functools.cached_property
    def _referee(self) -> Referee:
        return Referee(self)

    def _describe_piles(self) -> str:
        families = itertools.groupby(self.pile_names, lambda name: name.rstrip("0123456789"))
        groups = [list(names) for _, names in families]
        spans = [f"{names[0]} to {names[-1]}" if len(names) > 1 else names[0] for names in groups]
        return f"The piles are {listed(spans)}."
