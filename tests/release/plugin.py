"""A plugin written against the first release. It uses every hook, and subclasses every rule.

It stands for strangers' code, so it is never edited to suit the library.
"""

import attrs

import patience_core as pc

SMALL = pc.Deck(4, "HS")


@attrs.frozen
class OntoShortest(pc.StockPolicy):
    """A draw puts one stock card on the shortest column."""

    version = 1

    def draw(self, position):
        shortest = min(position.variant.columns, key=lambda name: len(position[name]))
        return position.transfer("stock", shortest)


@attrs.frozen
class Backwards(pc.StockPolicy):
    """A draw turns a card. Once, the waste comes back in the other order, if t1 has a card."""

    version = "a"
    has_waste = True
    redeals = 1

    def refuse_draw(self, position):
        again = position.redeals and position["waste"] and position["t1"]
        return None if position["stock"] or again else "the stock is spent."

    def draw(self, position):
        if position["stock"]:
            return position.transfer("stock", "waste")
        return position.replace({"stock": position["waste"][::-1], "waste": ()}, redeals=0)

    def named_piles(self):
        return ("t1",)


@attrs.frozen
class FullTable(pc.DealOnto):
    def describe(self):
        return f"{super().describe()} The last column must have a card."

    def refuse_draw(self, position):
        return super().refuse_draw(position) if position.columns[-1] else "fill the last column."


@attrs.frozen
class ShortWaste(pc.ToWaste):
    def describe(self):
        return f"{super().describe()} The waste holds three cards."

    def refuse_draw(self, position):
        full = position["stock"] and len(position["waste"]) > 2
        return "the waste is full." if full else super().refuse_draw(position)


@attrs.frozen
class FromTheBottom(pc.TurnAndPlace):
    def describe(self):
        return f"{super().describe()} Cards come from the bottom of the stock."

    def draw(self, position):
        *rest, last = position["stock"]
        return super().draw(position.replace({"stock": (last, *rest)}))


@attrs.frozen
class Pocket(pc.PileKind):
    """A pocket holds two red cards, which may leave together."""

    version = 1
    prefix = "p"
    piles: int = 1

    def refuse_lift(self, position, pile, count):
        return None

    def refuse_drop(self, position, pile, cards):
        fits = len(position[pile]) + len(cards) <= 2 and all(card.is_red for card in cards)
        return None if fits else "a pocket takes two red cards."

    def faults(self, position, pile):
        if not all(card.is_red for card in position[pile]):
            yield f"{pile} has a black card."


class Shelf(pc.PileKind):
    """A shelf is a plain class, with the default rules."""

    prefix = "shelf"
    piles = 2


@attrs.frozen
class Low(pc.Tableau):
    tallest: int = attrs.field(default=3, kw_only=True)

    def describe(self):
        return f"{super().describe()} None is built above {self.tallest} cards."

    def refuse_drop(self, position, pile, cards):
        if len(position[pile]) + len(cards) > self.tallest:
            return f"{pile} would be too tall."
        return super().refuse_drop(position, pile, cards)


@attrs.frozen
class Anchored(pc.Tableau):
    def describe_spaces(self):
        return "A column's last card leaves only once another is home."

    def refuse_lift(self, position, pile, count):
        if count == len(position[pile]) and not any(position.foundations):
            return "nothing is home yet."
        return super().refuse_lift(position, pile, count)


@attrs.frozen
class Worded(pc.Lift):
    def describe(self):
        return "Ladders move."


class Named(pc.Fit):
    pass


class Chosen(pc.CardSet):
    pass


@attrs.frozen
class BlackCells(pc.Cells):
    def describe(self):
        return "A cell holds one black card."

    def refuse_drop(self, position, pile, cards):
        return "it is red." if cards[0].is_red else super().refuse_drop(position, pile, cards)


@attrs.frozen
class LateReserve(pc.Reserve):
    def describe(self):
        return "The reserve plays once the stock is empty."

    def refuse_lift(self, position, pile, count):
        return "not yet." if position["stock"] else super().refuse_lift(position, pile, count)


@attrs.frozen
class Level(pc.Foundations):
    def describe(self):
        return f"{super().describe()} None gets three cards ahead of another."

    def place(self, position, cards):
        ahead = cards[0].rank - min(map(len, position.foundations))
        return super().place(position, cards) if ahead < 3 else None

    def explain(self, position, cards):
        return "the foundations rise together."


@attrs.frozen
class ShyHole(pc.Hole):
    def describe(self):
        return f"{super().describe()} A red ace waits for the stock to run out."

    def place(self, position, cards):
        waits = position["stock"] and str(cards[0]) == "AH"
        return None if waits else super().place(position, cards)

    def explain(self, position, cards):
        return "the hole will not have it."


@attrs.frozen
class Couples(pc.Pairs):
    def describe(self):
        return "Couples leave together."


@attrs.frozen
class HeartsFirst(pc.WholeSuits):
    """Whole suits go home, and hearts go first."""

    def place(self, position, cards):
        early = not cards[0].is_red and not position["f1"]
        return None if early else super().place(position, cards)


@attrs.frozen
class Books(pc.WholeRanks):
    """A book of one rank goes home."""


@attrs.frozen
class HighFirst(pc.DealPolicy):
    """The highest cards start the columns, under a face-down one."""

    version = 1

    def deal(self, dealer):
        high = [card for card in dealer.cards if card.rank == dealer.variant.deck.ranks]
        for card in high:
            dealer.cards.remove(card)
        for column, card in zip(dealer.variant.columns, high, strict=False):
            if not dealer[column]:
                dealer.deal(column, face_down=True)
            dealer.put(column, card)
        dealer.end_row()


def after_a_cut(parent):
    @attrs.frozen
    class Cut(parent):
        def describe(self):
            return f"The deck is cut. {super().describe()}"

        def deal(self, dealer):
            dealer.cards.rotate(3)
            super().deal(dealer)

    return Cut


@attrs.frozen
class SomeHome(pc.WinCondition):
    """The game is won when enough cards are home."""

    version = 1
    cards: int = 5

    def is_won(self, position):
        return sum(map(len, position.foundations)) >= self.cards


@attrs.frozen
class Piquet(pc.Deck):
    def describe(self):
        return "A short pack."


class House(pc.Variant):
    def rules(self):
        return {**super().rules(), "House": "No sighing."}


class Almanac(pc.Numbering):
    pass


def rotated(number, deck):
    return [*deck.cards[number:], *deck.cards[:number]]


def hearts_are_home(position):
    """The game is won when the hearts are home."""
    return len(position["f1"]) == 4


def ebb(card, onto):
    """Down by one or two ranks."""
    return onto.rank - card.rank in (1, 2)


def even(card):
    """An even card."""
    return card.rank % 2 == 0


def small(name, kind=pc.Variant, **rules):
    usual = {
        "deck": SMALL,
        "tableau": pc.Tableau(2, pc.DOWN & pc.SAME_SUIT, pc.runs(pc.DOWN)),
        "stock": pc.DealOnto("t1"),
        "deal_policy": pc.Rows(2),
    }
    return kind(f"old-{name}", **{**usual, **rules})


TURNING = pc.rank_step(1, wrap=4) | pc.rank_step(-1, wrap=4)
GAMES = [
    small("stock-policy", stock=OntoShortest()),
    small("redeal", stock=Backwards()),
    small("deal-onto", stock=FullTable(("t1", "t2"))),
    small("to-waste", stock=ShortWaste(2, 1)),
    small("turn-and-place", stock=FromTheBottom("t2")),
    small("pile-kind", extra_piles=[Pocket()], deal_policy=pc.Rows(3)),
    small("shelf", extra_piles=[Shelf()], deal_policy=pc.Rows(1) + pc.Onto("shelf1", cards=3)),
    small("drop", tableau=Low(2, pc.DOWN, pc.ANY_GROUP)),
    small("lift", tableau=Anchored(3, pc.DOWN, Worded(pc.DOWN))),
    small("predicates", tableau=pc.Tableau(2, ebb, pc.runs(ebb), even)),
    small("tables", tableau=pc.Tableau(2, Named.of(ebb), empty=Chosen.of(even))),
    small("cells", cells=BlackCells(1)),
    small("reserve", reserve=LateReserve(), deal_policy=pc.Rows(2) + pc.Onto("r1", cards=2)),
    small("foundations", foundations=Level(take_back=True)),
    small("hole", foundations=ShyHole(TURNING), tableau=pc.Tableau(2, pc.NEVER, empty=pc.NO_CARD)),
    small("pairs", foundations=Couples(pc.SAME_RANK), stock=pc.ToWaste()),
    small("whole-suits", foundations=HeartsFirst(), tableau=pc.Tableau(3, pc.DOWN, pc.ANY_GROUP)),
    small("whole-ranks", foundations=Books(), tableau=pc.Tableau(2, pc.SAME_RANK, pc.ANY_GROUP)),
    small("deal-policy", deal_policy=HighFirst() + pc.Rows(1)),
    small("rows", deal_policy=after_a_cut(pc.Rows)(2, face_up=1)),
    small("spread", deal_policy=after_a_cut(pc.Spread)(5)),
    small("staircase", deal_policy=after_a_cut(pc.Staircase)()),
    small("columns", deal_policy=after_a_cut(pc.Columns)([3, 1])),
    small("onto", deal_policy=after_a_cut(pc.Onto)(("t1", "t2"), 2)),
    small("start-home", deal_policy=after_a_cut(pc.StartHome)(pc.only("AH")) + pc.Rows(2)),
    small("replace-aces", deal_policy=after_a_cut(pc.ReplaceAces)(pc.Rows(2))),
    small("sweep-aces", deal_policy=after_a_cut(pc.SweepAces)(pc.Rows(2))),
    small("win-condition", win=SomeHome()),
    small("win-function", win=hearts_are_home, draw_when=pc.DrawWhen.STUCK),
    small("deck", deck=Piquet(3, "CDH"), draw_when=pc.DrawWhen.NO_SPACES),
    small("variant", House, numberings=[Almanac("day", rotated, pc.Columns([1, 3]))]),
]


def with_dock(variant):
    """One cell holds any card."""
    if variant.cells:
        raise pc.VariantError("it has cells already.")
    return attrs.evolve(variant, cells=pc.Cells(1))


class Tweak(pc.Modifier):
    pass


def homeward(view, moves):
    """Sends a card home if it can, and else plays the last move."""
    return next((move for move in moves if move.target == "f"), moves[-1])


homeward.version = 1


class Guest(pc.Player):
    pass


class Hasty(pc.Greedy):
    def __call__(self, view, moves):
        return super().__call__(view, moves[:1])


@pc.hookimpl
def patience_register_variants():
    return [*GAMES, pc.derive("old-derived", "old-stock-policy+old-rows=3", cells=pc.Cells(1))]


@pc.hookimpl
def patience_register_modifiers():
    yield with_dock
    yield Tweak("old-rows", lambda game, rows: attrs.evolve(game, deal_policy=pc.Rows(rows)))


@pc.hookimpl
def patience_register_players():
    return [homeward, Guest("old-hasty", Hasty(), "Looks at one move.")]
