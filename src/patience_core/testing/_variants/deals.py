"""Random deals."""

from __future__ import annotations

from typing import Any

from patience_core._cards import ACE, mask_of
from patience_core._kernel.values import Variant
from patience_core._model.cardsets import only
from patience_core._model.fits import SAME_RANK, SAME_SUIT
from patience_core._model.model import Model
from patience_core._model.names import BASE, COLUMN, FOUNDATION
from patience_core._model.piles import Role
from patience_core._rules import deal_fixes
from patience_core._rules.deals import Columns, DealPolicy, Onto, Rows, Spread, Staircase
from patience_core.testing._variants.dice import Dice


def layout(dice: Dice, model: Model) -> DealPolicy:
    """Choose a deal for some piles. It uses every card, unless there is a stock."""
    deck, columns = model.deck, len(model.groups[COLUMN])
    steps, left = _chosen_cards(dice, model)
    replacing = not steps and _starts_with_aces(model) and model.stock is not None
    replacing = replacing and dice.one_in(5)
    left -= len(deck.suits) * deck.copies * replacing
    for pile in model.piles:
        if pile.group != COLUMN and pile.role not in (Role.FOUNDATION, Role.STOCK, Role.WASTE):
            wanted = dice.between(1, 3) if not pile.takes else dice.often(0, 1, 2)
            if cards := min(wanted, pile.height, left - 1):
                face_up = dice.often(None, 1) if pile.may_hide else None
                steps.append(Onto(pile.name, cards=cards, face_up=face_up))
                left -= cards
    if left > 4 and dice.one_in(8):  # A face-down card on a face-up one.
        column = f"{COLUMN}{dice.between(1, columns)}"
        steps += [Onto(column, cards=2, face_up=dice.pick(2, 1)), Onto(column, face_up=0)]
        left -= 3
    cards = left
    if model.stock is not None:
        cards -= dice.between(min(left - 1, 1), left * 2 // 3)
    policy = _columns(dice, columns, cards, exactly=model.stock is None)
    if replacing:
        policy = deal_fixes.ReplaceAces(policy)
    for step in reversed(steps):
        policy = step + policy
    return policy


def fixed(dice: Dice, variant: Variant) -> dict[str, Any]:
    """Perhaps adjust what a variant deals."""
    policy, deck = variant.deal_policy, variant.deck
    kind = dice.pick(*[None] * 12, "sink", "repeats", "send", "sweep", "sweep", "play", "split")
    if kind == "sink":
        policy += deal_fixes.Sink(only(deck.ranks))
    elif kind == "repeats":
        policy = deal_fixes.NoRepeats(policy, dice.often(SAME_RANK, SAME_SUIT))
    elif kind == "send" and _starts_with_aces(variant.model):
        policy += deal_fixes.SendHome(only(ACE))
    elif kind == "sweep" and _starts_with_aces(variant.model):
        policy = deal_fixes.SweepAces(policy)
    elif kind == "send":
        policy += deal_fixes.SendTo(only(deck.cards[-1]), [variant.columns[0]] * deck.copies)
    elif kind == "split":
        policy += deal_fixes.SplitThree(only(*deck.rank_list[::2]), variant.columns[-1])
    elif kind == "play":
        policy = deal_fixes.PlayHome(policy, replaced=dice.one_in(2))
    elif variant.stock is None and variant.model["t1"].height >= len(deck) and dice.one_in(4):
        uneven = deal_fixes.NewColumnAt(only(deck.ranks)), deal_fixes.SpreadOrHome()
        policy = dice.pick(*uneven)
    return {"deal_policy": policy}


def _starts_with_aces(model: Model) -> bool:
    """Whether each ace has a foundation of its own suit waiting for it, and no other."""
    aces = [card for card in model.deck.cards if card.rank == ACE]
    homes = model.piles[model.homes]
    return (
        model.base == ACE
        and len(homes) == len(aces)
        and all(p.suit and p.start == 1 << a.index for p, a in zip(homes, aces, strict=True))
    )


def _chosen_cards(dice: Dice, model: Model) -> tuple[list[DealPolicy], int]:
    """Take some cards out before the deal, and count those that are left."""
    deck, homes = model.deck, model.piles[model.homes]
    bases = [
        (pile, look)
        for pile in homes
        for intake in pile.intakes
        for look in intake.looks
        if look.piles == (BASE,)
    ]
    if dealt := [pile.name for pile, look in bases if not look.otherwise.mask]:
        by_suit = all(pile.sets_base for pile in homes) and not dice.one_in(4)
        return [Onto(FOUNDATION) if by_suit else deal_fixes.Pull(dealt[0])], len(deck) - 1
    cards = mask_of(deck.cards)
    singly = [p.name for p in homes if p.start & cards and all(i.most == 1 for i in p.intakes)]
    kind = dice.pick(*[None] * 5, "aces", "home", "column")
    if kind == "aces" and _starts_with_aces(model):
        return [deal_fixes.StartHome(only(ACE))], len(deck) - len(homes)
    if kind == "home" and singly and not model[singly[0]].intakes[0].looks:
        return [deal_fixes.Pull(singly[0])], len(deck) - 1
    if kind == "column":
        return [deal_fixes.Pull("t1", cards=only(deck.ranks))], len(deck) - 1
    return [], len(deck)


def _columns(dice: Dice, columns: int, cards: int, *, exactly: bool) -> DealPolicy:
    """Deal `cards` cards to the columns or, unless `exactly` is set, perhaps fewer."""
    face_up = dice.often(None, None, 1, 2, 0)
    shapes: list[tuple[DealPolicy, int]] = [
        (Rows(cards // columns, face_up=face_up), cards // columns * columns),
        (Staircase(face_up=face_up), columns * (columns + 1) // 2),
    ]
    fitting = [shape for shape, n in shapes if n == cards or (0 < n < cards and not exactly)]
    if chosen := dice.pick(Spread(None if exactly else cards, face_up=face_up), *fitting, None):
        return chosen
    places = [dice.between(0, columns - 1) for _ in range(cards)]
    return Columns([places.count(column) for column in range(columns)], face_up=face_up)
