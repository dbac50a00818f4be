"""Variants with one fault each, and some that only look odd. The kit must tell them apart."""

import itertools
import random

import attrs

from patience_core import (
    ACE,
    DOWN,
    NEVER,
    NO_CARD,
    SAME_SUIT,
    ClosesWhen,
    CloseUp,
    Deal,
    DealOnto,
    DealPolicy,
    Deck,
    Discard,
    Draw,
    Foundations,
    Gather,
    Onto,
    Pairs,
    PileKind,
    Redeal,
    Replaces,
    Rotate,
    Rows,
    Shuffle,
    StockPolicy,
    Tableau,
    ToWaste,
    Variant,
    WinCondition,
    holds,
    is_empty,
    runs,
)

BASE = Variant(
    "base",
    deck=Deck(ranks=6),
    tableau=Tableau(4, build=DOWN, lift=runs(DOWN)),
    deal_policy=Rows(6),
)


def with_stock(name, draw=None, refuse=None, face_up=None, **settings):
    """Make a variant whose draw lands on t1, unless `draw` or `refuse` says otherwise."""

    class Policy(StockPolicy):
        def draw(self, position):
            return (draw or onto_t1)(position)

        def refuse_draw(self, position):
            return super().refuse_draw(position) or (refuse(position) if refuse else None)

    settings.setdefault("deal_policy", Rows(3, face_up=face_up))
    return attrs.evolve(BASE, name=name, stock=Policy(), **settings)


def onto_t1(position):
    return position.transfer("stock", "t1")


def _drop(position):
    return position.replace({"stock": position["stock"][1:]})


def _double(position):
    return position.replace({"t1": position["t1"] + position["stock"][:1]})


def _drop_late(position):
    return _drop(position) if sum(map(len, position.foundations)) >= 10 else onto_t1(position)


def _mutate(position):
    after = onto_t1(position)
    object.__setattr__(position, "contents", after.contents)
    return after


def _swap_hidden(position):
    column = position["t2"]
    if position.face_down("t2") < 2:
        return onto_t1(position)
    return onto_t1(position.replace({"t2": (column[1], column[0], *column[2:])}))


def _steer_by_hidden(position):
    red = position.face_down("t2") and position["t2"][0].is_red
    return position.transfer("stock", "t3" if red else "t1")


def _rob_foundation(position):
    return onto_t1(position.transfer("f1", "t2") if position["f1"] else position)


def _crash_at_the_end(position):
    return position.transfer("stock", "t1" if position["stock"][1] else "t2")


_turns = itertools.cycle(["t1", "t2", "t3"])
_calls = itertools.count()
_asked = itertools.count()
_wear = itertools.count()


def _moody(card, onto):
    return card.rank + 1 == onto.rank and next(_calls) % 5 > 0


@attrs.frozen
class Shuffling(DealPolicy):
    shuffle: object

    def deal(self, dealer):
        self.shuffle(dealer.cards)
        Rows(3).deal(dealer)


@attrs.frozen
class Shelf(PileKind):
    """Holds anything."""

    prefix = "s"
    piles: int = 1
    refusal: object = None
    most: int = 99

    def refuse_drop(self, position, pile, cards):
        return self.refusal

    def faults(self, position, pile):
        if len(position[pile]) > self.most:
            yield f"{pile} is too full."


class LuckyStock(WinCondition):
    def is_won(self, position):
        return len(position["stock"]) == 2 and position["stock"][0].is_red


DROPS = with_stock("drops", _drop)
DOUBLES = with_stock("doubles", _double)
DROPS_LATE = with_stock("drops-late", _drop_late)
MUTATES = with_stock("mutates", _mutate)
KEEPS_STATE = with_stock("keeps-state", lambda p: p.transfer("stock", next(_turns)))
TIRES = with_stock("tires", refuse=lambda p: "not now." if next(_asked) % 23 == 22 else None)
WEARS_OUT = with_stock("wears-out", refuse=lambda p: "worn out." if next(_wear) > 400 else None)
ROLLS_DICE = with_stock("rolls-dice", lambda p: p.transfer("stock", random.choice(["t1", "t2"])))
RESEEDS = with_stock("reseeds", lambda p: random.seed(1) or onto_t1(p))
MOODY = attrs.evolve(BASE, name="moody", tableau=Tableau(4, build=DOWN & _moody))
RESHUFFLES = with_stock("reshuffles", deal_policy=Shuffling(random.shuffle))
DRIFTS = with_stock("drifts", deal_policy=Shuffling(lambda cards: cards.rotate(next(_calls))))
PEEKS_AT_STOCK = with_stock(
    "peeks-at-stock", refuse=lambda p: "an ace is next." if p["stock"][0].rank == ACE else None
)
PEEKS_UNDER = with_stock("peeks-under", _steer_by_hidden, face_up=1)
PEEKS_TO_WIN = with_stock("peeks-to-win", win=LuckyStock())
SWAPS_HIDDEN = with_stock("swaps-hidden", _swap_hidden, face_up=1)
TURNS_UP = with_stock("turns-up", lambda p: onto_t1(p.replace(face_down={"t2": 0})), face_up=1)
SPOILS_HOME = with_stock("spoils-home", lambda p: p.transfer("stock", "f1"))
ROBS_HOME = with_stock("robs-home", _rob_foundation)
CRASHES = with_stock("crashes", _crash_at_the_end)
FORGETS_TO_RETURN = with_stock("forgets-to-return", lambda p: None)
GIVES_NO_REASON = attrs.evolve(BASE, name="no-reason", extra_piles=[Shelf(refusal=False)])
OVERFILLS = attrs.evolve(BASE, name="overfills", extra_piles=[Shelf(most=2)])
INVENTS_REDEALS = with_stock("invents-redeals", lambda p: onto_t1(p).replace(redeals=3))
STUCK = attrs.evolve(
    BASE,
    name="stuck",
    tableau=Tableau(4, build=NEVER, empty=NO_CARD),
    foundations=Pairs(NEVER),
)
BORN_WON = attrs.evolve(BASE, name="born-won", win=lambda position: True)


@attrs.frozen
class Fussy(ToWaste):
    """Turns cards as `ToWaste` does, but may refuse for a reason of its own."""

    objects: object = attrs.field(kw_only=True)

    def describe(self):
        return f"{super().describe()} It may refuse."

    def refuse_draw(self, position):
        return super().refuse_draw(position) or ("not now." if self.objects(position) else None)


def with_waste(name, objects, **options):
    stock = Fussy(objects=objects, **options)
    return attrs.evolve(BASE, name=name, stock=stock, deal_policy=Rows(5))


def _red_in_stock(depth):
    return lambda position: any(card.is_red for card in position["stock"][depth : depth + 1])


def _turn_up_pattern(position):
    return onto_t1(position.replace(face_down={"t2": 1}))


def _rob_second_set(position):
    return onto_t1(
        position.transfer("f5", "f1") if position["f5"] and not position["f1"] else position
    )


# In t2, a face-down card lies on a face-up one, which lies on a face-down one.
PATTERN = Onto("t2", cards=2, face_up=1) + Rows(2, face_up=1)
TWO_SETS = [Foundations(), Foundations()]

PEEKS_AT_SEED = with_waste("peeks-at-seed", lambda p: p.seed % 2, redeals=1, shuffles=True)
PEEKS_PAST_THE_TOP = with_waste("peeks-past-the-top", _red_in_stock(1), top_plays=True)
TURNS_UP_PATTERN = with_stock("turns-up-pattern", _turn_up_pattern, deal_policy=PATTERN)
SWAPS_WHILE_SLIDING = with_stock("swaps-sliding", _swap_hidden, face_up=1, after_move=CloseUp())
SHIFTS_HOME = with_stock("shifts-home", _rob_second_set, foundations=TWO_SETS)


class GathersUp(StockPolicy):
    """When the stock is empty, the columns are gathered up to make a new one."""

    redeals = 1

    def refuse_draw(self, position):
        return None if position["stock"] or position.redeals else "there is no redeal left."

    def draw(self, position):
        if position["stock"]:
            return onto_t1(position)
        cards = [card for column in position.columns for card in column]
        random.Random(str(position)).shuffle(cards)
        return position.replace(
            {"stock": cards, **dict.fromkeys(position.variant.columns, ())}, redeals=0
        )


def _by_colour(position):
    return position.transfer("stock", "t1" if position["stock"][0].is_red else "t2")


SOUND = [
    attrs.evolve(BASE, name="gathers", stock=GathersUp(), deal_policy=Rows(5, face_up=1)),
    with_stock("sorts-the-drawn-card", _by_colour, face_up=1),
    attrs.evolve(BASE, name="has-a-shelf", extra_piles=[Shelf()]),
    attrs.evolve(BASE, name="short", win=lambda position: len(position["f1"]) == 2),
]


def face_down(name, **changes):
    return attrs.evolve(BASE, name=name, **{"deal_policy": Rows(6, face_up=1), **changes})


# Each moves or shows cards in a way that would be a fault, if its rules did not say so.
BY_THE_RULES = {
    variant.name: variant
    for variant in (
        face_down("rotates", stock=Redeal(Rotate("t1"), 2)),
        face_down(
            "reshuffles",
            stock=Redeal([Gather(), Shuffle(), Deal("t", 2, face_down=True)], 2, after=DealOnto()),
        ),
        face_down("gathers-early", stock=[Draw([Gather("t1"), Deal("t2", 2)])]),
        face_down("closes-up", after_move=CloseUp()),
        face_down("levels", after_move=Deal("t1", source="t2", where=holds(most=5))),
        face_down("pattern", deal_policy=PATTERN, stock=Draw(Deal("t", where=~is_empty()))),
        face_down("two-sets", foundations=TWO_SETS),
        face_down("no-homes", foundations=[], win=is_empty("t1")),
        face_down(
            "replaces",
            tableau=Tableau(4, SAME_SUIT, also=Replaces()),
            foundations=Discard(),
            win=holds("f", least=12),
        ),
        face_down(
            "finishes-piles",
            tableau=Tableau(4, DOWN, also=ClosesWhen(holds(least=7))),
            deal_policy=Rows(6),
        ),
        with_waste("minds-the-top", _red_in_stock(0), top_plays=True),
    )
}
