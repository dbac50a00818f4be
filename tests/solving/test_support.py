"""The compiled engine is trusted only with rules that the model holds in full."""

import attrs

import patience_core as pc
from patience_core import DOWN, NEVER, NO_CARD, UP, Card, Deck, Tableau, Variant, solve
from patience_core._rules import stock

HOLE = {
    "deck": Deck(3, "C"),
    "tableau": Tableau(1, NEVER, empty=NO_CARD),
    "foundations": pc.Hole(UP | DOWN),
    "deal_policy": pc.Onto("f1") + pc.Spread(),
}


@attrs.frozen
class ExtraTwo(Deck):
    @property
    def cards(self):
        return (*Deck(self.ranks, self.suits).cards, Card.parse("2C"))

    def __len__(self):
        return len(self.cards)


def test_a_deck_of_other_cards_is_not_solved_as_its_parent():
    variant = Variant("g", **{**HOLE, "deck": ExtraTwo(3, "C")})
    solution = solve(variant.parse_position("t1: AC 2C 3C\nf1: 2C"))
    assert (solution.verdict, solution.engine) == ("winnable", "reference")
    assert "ExtraTwo is a plugin's own rule" in solution.fallback


def test_a_subclass_of_variant_falls_back_only_if_it_rules_for_itself():
    class Named(Variant):
        pass

    class House(Variant):
        @property
        def referee(self):
            return Variant("g", **HOLE).referee

    assert solve(Named("g", **HOLE).deal(1)).engine == "compiled"
    assert "House" in solve(House("g", **HOLE).deal(1)).fallback


def test_a_subclass_of_position_is_solved_by_its_own_moves():
    class Stuck(pc.Position):
        def legal_moves(self):
            return ()

    start = Variant("g", **HOLE).parse_position("t1: 3C 2C\nf1: AC")
    solution = solve(Stuck(*attrs.astuple(start, recurse=False)))
    assert solve(start).verdict == "winnable"
    assert (solution.verdict, solution.engine) == ("unwinnable", "reference")


def test_a_predicates_subclass_is_solved_by_its_answers():
    class Anything(pc.Fit):
        def __call__(self, card, onto):
            return True

    variant = Variant("g", **{**HOLE, "foundations": pc.Hole(Anything(NEVER.table, "anyhow"))})
    assert solve(variant.deal(1)).verdict == "winnable"


def test_a_class_that_claims_our_module_is_still_played_by_its_own_code():
    def draw(self, position):
        return position.transfer("stock", "t1")

    kind = type("Novel", (pc.StockPolicy,), {"draw": draw, "__module__": stock.__name__})
    variant = Variant("g", **{**HOLE, "stock": kind(), "deal_policy": pc.Onto("f1")})
    solution = solve(variant.parse_position("f1: AC\nstock: 2C 3C"))
    assert (solution.verdict, solution.engine) == ("winnable", "reference")
    assert "Novel is a plugin's own rule" in solution.fallback
