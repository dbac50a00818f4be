"""Sharing out the lists that stand for several piles, and renaming the suits of a short deck."""

import collections
import itertools
from collections.abc import Iterable, Iterator, Sequence

import attrs

from patience_core._cards import ACE, Card, Suit
from patience_core._errors import counted, listed
from patience_core._notation.laid import (
    DECK,
    HOME_CARDS,
    HOME_TOPS,
    RESERVE_CARDS,
    LaidPile,
    LineError,
    Reading,
)
from patience_core._notation.shape import Homes, Shape


def shared_out(reading: Reading, shape: Shape) -> tuple[Reading, list[str]]:
    """Put a reading in terms of the game's own piles and cards, and say what that assumed."""
    reading, remarks = _in_our_suits(reading, shape)
    piles: list[LaidPile] = []
    for pile in reading.piles:
        if pile.name == HOME_TOPS and shape.homes is Homes.ONE_PILE:
            piles.append(under := _one_pile(pile, reading.piles, shape))
            if buried := len(under.cards[1:]):
                remarks.append(
                    f"put the {counted(buried, 'card')} not shown under {pile.cards[-1]}"
                )
        elif pile.name == HOME_TOPS:
            piles += _from_tops(pile, reading.piles, shape)
        elif pile.name == HOME_CARDS:
            piles += _sent_home(pile, shape)
        elif pile.name == RESERVE_CARDS and shape.reserves:
            piles += _reserves(pile, shape)
        elif pile.name == DECK and set(pile.cards).isdisjoint(shape.deck_may_lack):
            piles.append(attrs.evolve(pile, cards=pile.cards + shape.deck_may_lack))
        else:
            piles.append(pile)
    return attrs.evolve(reading, piles=(*piles, *_implied(reading, shape))), remarks


def pile_under(top: Card, base: int | None, shape: Shape) -> tuple[Card, ...] | None:
    """Spell out the foundation that a top card stands for, if it stands for one."""
    suit = sorted({card for card in shape.deck if card.suit == top.suit})
    if top not in suit:
        return (top,)  # The check of the deck will name it.
    if shape.homes is Homes.WHOLE_SUITS:
        return tuple(suit[::-1] if top.rank == ACE else suit[suit.index(top) :: -1])
    start = next((n for n, card in enumerate(suit) if card.rank == base), None)
    if shape.homes is not Homes.UP_BY_SUIT or start is None:
        return None
    suit = suit[start:] + suit[:start]
    return tuple(suit[: suit.index(top) + 1])


def _absent(piles: Iterable[LaidPile], shape: Shape) -> collections.Counter[Card]:
    given = collections.Counter(card for pile in piles for card in pile.cards)
    return collections.Counter(shape.deck) - given


def _one_pile(top: LaidPile, piles: Sequence[LaidPile], shape: Shape) -> LaidPile:
    absent = sorted(_absent(piles, shape).elements(), key=lambda c: (c not in shape.start_home, c))
    # Nothing lies under the card that starts the pile, so then a card is really missing.
    under = absent if top.cards and top.cards[-1] not in shape.start_home else []
    return attrs.evolve(top, name=next(iter(shape.foundations)), cards=(*under, *top.cards))


def _from_tops(tops: LaidPile, piles: Sequence[LaidPile], shape: Shape) -> Iterator[LaidPile]:
    free = dict(shape.foundations)
    base = shape.base or _dealt_base(tops, piles, shape)
    for top in tops.cards:
        cards = pile_under(top, base, shape)
        if cards is None:
            raise LineError(
                tops.line,
                f"a top card does not show what lies on a foundation of {shape.name}. "
                "List the cards, as in 'f1: 7C 8C'.",
            )
        name = next((name for name, suit in free.items() if suit == top.suit), None)
        if name is None:
            raise LineError(tops.line, f"no foundation is left for {top}.")
        del free[name]
        yield LaidPile(name, cards, line=tops.line)


def _dealt_base(tops: LaidPile, piles: Sequence[LaidPile], shape: Shape) -> int | None:
    """Find the one rank from which the foundations would hold just the cards that are not shown."""
    home = _absent((pile for pile in piles if pile is not tops), shape)
    for base in sorted({card.rank for card in shape.deck}):
        under = (pile_under(top, base, shape) or () for top in tops.cards[: len(shape.foundations)])
        if collections.Counter(itertools.chain(*under)) == home:
            return base
    return None


def _sent_home(loose: LaidPile, shape: Shape) -> Iterator[LaidPile]:
    """Put each card on the first foundation of its suit that lacks it."""
    if len(loose.cards) > len(shape.deck):
        raise LineError(loose.line, "the foundations have more cards than the game.")
    if shape.names_foundations and loose.cards:
        raise LineError(
            loose.line,
            f"the foundations of {shape.name} differ, so one list does not show which card is on "
            "which. Give each its own line, as in 'f1: AC 2C'.",
        )
    piles: dict[str, list[Card]] = {name: [] for name in shape.foundations}
    for card in loose.cards:
        homes = [
            piles[name] for name, suit in shape.foundations.items() if suit in (None, card.suit)
        ]
        if not homes:
            raise LineError(loose.line, f"{card} is not in this game's deck.")
        next((pile for pile in homes if card not in pile), homes[-1]).append(card)
    for name, cards in piles.items():
        if shape.homes is Homes.WHOLE_SUITS:
            cards.sort(reverse=True)
        if cards:
            yield LaidPile(name, tuple(cards), line=loose.line)


def _reserves(loose: LaidPile, shape: Shape) -> list[LaidPile]:
    """Stack a reserve, facing as it is dealt, or lay it out a card to a pile."""
    cards, names = loose.cards, shape.reserves
    if len(names) == 1:
        dealt = shape.deals[0].get(names[0])
        face_down = min(dealt.face_down if dealt else 0, len(cards) - 1)
        return [LaidPile(names[0], cards, frozenset(range(face_down)), loose.line)]
    if len(cards) > len(names):
        cause = f"{counted(len(cards), 'card')} do not fit {len(names)} reserve piles."
        raise LineError(loose.line, cause)
    return [LaidPile(n, (card,), line=loose.line) for n, card in zip(names, cards, strict=False)]


def _implied(reading: Reading, shape: Shape) -> Iterable[LaidPile]:
    """Supply the cards that always start at home, which other tools' deals may leave out."""
    homes = {HOME_CARDS, HOME_TOPS, DECK, *shape.foundations}
    if not reading.in_order or any(pile.name in homes for pile in reading.piles):
        return ()
    absent = _absent(reading.piles, shape)
    if absent.total() == len(shape.deck) or collections.Counter(shape.start_home) - absent:
        return ()
    return [LaidPile(name, cards) for name, cards in shape.start_homes.items()]


def _in_our_suits(reading: Reading, shape: Shape) -> tuple[Reading, list[str]]:
    """Rename the suits of a game that lacks some, where no rule can tell the difference."""
    ours = {card.suit for card in shape.deck}
    theirs = {card.suit for pile in reading.piles for card in pile.cards}
    if len(theirs) != len(ours) or theirs == ours:
        return reading, []
    foreign = sorted(theirs - ours)
    renamings = (
        dict(zip(foreign, o, strict=True)) for o in itertools.permutations(sorted(ours - theirs))
    )
    alike = [renaming for renaming in renamings if _plays_alike(renaming, shape)]
    if not alike:
        return reading, []
    suits = max(alike, key=lambda r: sum(_is_red(old) == _is_red(new) for old, new in r.items()))
    piles, homes = [], []
    for pile in reading.piles:
        cards = tuple(Card(card.rank, suits.get(card.suit, card.suit)) for card in pile.cards)
        if shape.foundations.get(pile.name):  # The suits may now be in another order.
            homes.append(attrs.evolve(pile, cards=cards))
        else:
            piles.append(attrs.evolve(pile, cards=cards))
    if not all(shape.foundations[p.name] == p.cards[0].suit for p in homes if p.cards):
        homes = [LaidPile(HOME_CARDS, tuple(card for pile in homes for card in pile.cards))]
    renamed = listed(f"{old.name.lower()} as {new.name.lower()}" for old, new in suits.items())
    return attrs.evolve(reading, piles=(*piles, *homes)), [f"took {renamed}, which play alike"]


def _is_red(suit: Suit) -> bool:
    return Card(ACE, suit).is_red


def _plays_alike(renaming: dict[Suit, Suit], shape: Shape) -> bool:
    if shape.card_tests is None or shape.start_home or shape.names_foundations:
        return False
    back = {new: old for old, new in renaming.items()}
    cards = [(c.index, Card(c.rank, back.get(c.suit, c.suit)).index) for c in set(shape.deck)]
    return all(
        table[onto] >> card & 1 == table[their_onto] >> their_card & 1
        for table in shape.card_tests
        for onto, their_onto in cards
        for card, their_card in cards
    )
