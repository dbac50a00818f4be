"""Random foundations."""

from __future__ import annotations

from patience_core._cards import Card, Deck
from patience_core._model import fits
from patience_core._model.cardsets import ANY_CARD, NO_CARD, only
from patience_core._model.fits import SAME_SUIT
from patience_core._rules.clauses import Follows, OneWay
from patience_core._rules.foundation_lists import Foundation, as_foundations
from patience_core._rules.foundations import (
    CHOSEN,
    DEALT,
    Discard,
    FoundationRule,
    Foundations,
    Hole,
    Pairs,
    WholeRanks,
    WholeRuns,
    WholeSuits,
)
from patience_core.testing._variants import predicates
from patience_core.testing._variants.dice import Dice
from patience_core.testing._variants.predicates import either_way, patternless, step


def foundations(dice: Dice, deck: Deck) -> FoundationRule:
    """Choose one rule, or a list of them, which may be empty."""
    if dice.one_in(3):
        return as_foundations(dice.pick(*_LISTS)(dice, deck))
    return dice.pick(*[_from_the_lowest] * 5, *_SINGLE)(dice, deck)


def _from_the_lowest(dice: Dice, deck: Deck) -> FoundationRule:
    build = step(deck, 1) & SAME_SUIT
    return Foundations(deck.rank_list[0], build, take_back=dice.one_in(3))


def _wrapping(dice: Dice, deck: Deck) -> FoundationRule:
    build, take_back = step(deck, 1, wraps=True) & SAME_SUIT, dice.one_in(3)
    if dice.one_in(3):
        return Foundations(dice.pick(*deck.rank_list), build, take_back=take_back)
    return Foundations(DEALT if dice.one_in(2) else CHOSEN, build, take_back=take_back)


def _odd(dice: Dice, deck: Deck) -> FoundationRule:
    is_patternless = not deck.without and dice.one_in(2)
    build = patternless(dice) if is_patternless else predicates.by_suits(dice, step(deck, 1))
    sets = dice.often(None, 1, 2)
    return Foundations(deck.rank_list[0], build, take_back=dice.one_in(3), sets=sets)


def _one_way(dice: Dice, deck: Deck) -> FoundationRule:
    ways = OneWay([step(deck, n, wraps=True) for n in (1, -1)], together=dice.one_in(2))
    build, take_back = either_way(deck, wraps=True) & SAME_SUIT, dice.one_in(4)
    return Foundations(
        DEALT if dice.one_in(2) else CHOSEN, build, take_back=take_back, also=(ways,)
    )


def _hole(dice: Dice, deck: Deck) -> FoundationRule:
    return Hole(patternless(dice) if dice.one_in(4) else either_way(deck, wraps=dice.one_in(2)))


def _sets(dice: Dice, deck: Deck) -> FoundationRule:
    if dice.one_in(3):
        if deck.without:
            return WholeRuns(step(deck, -1))
        cards = dice.often(None, 2, 3)
        piles = len(deck) // cards if cards else None
        return WholeRuns(predicates.by_suits(dice, step(deck, -1)), cards=cards, piles=piles)
    return WholeRanks() if deck.without or dice.one_in(2) else WholeSuits()


def _pairs(dice: Dice, deck: Deck) -> FoundationRule:
    pair = dice.often(fits.SAME_RANK, either_way(deck), SAME_SUIT, None) or patternless(dice)
    return Pairs(pair, predicates.card_set(dice, deck, NO_CARD))


def _discard(dice: Dice, deck: Deck) -> FoundationRule:
    if dice.one_in(3):
        return Discard(predicates.card_set(dice, deck, NO_CARD))
    lower = fits.Fit.of(lambda card, onto: card.rank < onto.rank, "lower")
    return Discard(ANY_CARD, also=(Follows(dice.pick(lower & SAME_SUIT, lower), "t"),))


def _none(dice: Dice, deck: Deck) -> list[FoundationRule]:
    return []


def _from_both_ends(dice: Dice, deck: Deck) -> list[FoundationRule]:
    down = Foundations(deck.ranks, step(deck, -1) & SAME_SUIT, take_back=dice.one_in(4), sets=1)
    return [_from_the_lowest(dice, deck), down]


def _each_its_own(dice: Dice, deck: Deck) -> list[FoundationRule]:
    def one(suit: str) -> FoundationRule:
        rank = dice.pick(*deck.rank_list)
        build = step(deck, dice.often(1, -1, 2), wraps=True)
        return Foundation(
            only(Card(rank, suit)) if dice.one_in(2) else only(rank),
            build & SAME_SUIT if dice.one_in(2) else build,
            height=dice.often(None, None, 1, 2, len(deck)),
            take_back=dice.one_in(5),
        )

    return [one(suit) for suit in deck.suits * deck.copies]


def _alike(dice: Dice, deck: Deck) -> list[FoundationRule]:
    first = dice.pick(only(deck.rank_list[0]), ANY_CARD)
    build = predicates.by_suits(dice, step(deck, 1, wraps=True))
    alike = Foundation(first, build, take_back=dice.one_in(4))
    return [alike for _ in deck.suits * deck.copies]


def _each_behind_the_last(dice: Dice, deck: Deck) -> list[FoundationRule]:
    behind = (
        Follows(fits.SAME_RANK, f"f{n}", card="any")
        for n in range(1, len(deck.suits * deck.copies))
    )
    first = Foundation(ANY_CARD, SAME_SUIT)
    return [first, *(Foundation(ANY_CARD, SAME_SUIT, also=(look,)) for look in behind)]


def _mixed(dice: Dice, deck: Deck) -> list[FoundationRule]:
    later = [kind for kind in (_from_the_lowest, *_SINGLE) if kind is not _pairs]
    return [dice.pick(*_SINGLE)(dice, deck), dice.pick(*later)(dice, deck)]


_SINGLE = (_wrapping, _wrapping, _odd, _one_way, _hole, _sets, _sets, _pairs, _pairs, _discard)
_LISTS = (_none, _from_both_ends, _each_its_own, _alike, _each_behind_the_last, _mixed, _mixed)
