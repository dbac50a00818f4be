"""The compiled engine against the referee and the unpruned search, on the whole vocabulary.

`python -m benchmarks.deep_soundness` runs the property tests for as long as it is told.
"""

import ctypes
import itertools
import random

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shipped import THOROUGH

from patience_core import (
    DOWN,
    SAME_SUIT,
    Cells,
    Deal,
    Deck,
    Gather,
    Redeal,
    Rows,
    Shuffle,
    Spread,
    Tableau,
    ToWaste,
    Variant,
    Verdict,
    get_variant,
    runs,
    solve,
    variant_names,
)
from patience_core._solving.engine import driver
from patience_core._solving.engine import records as R
from patience_core._solving.engine.passes import Schedule, make_pass
from patience_core._solving.engine.prunings.choosing import Prunings
from patience_core._solving.result import Budget
from patience_core.testing import variants

MANY = settings(max_examples=settings.default.max_examples * 3)
DEALS = st.integers(0, 2**32)
UNPRUNED = make_pass(Prunings(), sound=True)


class Engine:
    """The engine with no prunings, started at a position, with its nodes read back as piles."""

    def __init__(self, position, move=None):
        self.origin = driver.reused.start_at(position)
        self.searcher, _ = driver.reused.searchers_for(Budget().memory_mb)
        self.status = self.searcher.start(
            self.origin, UNPRUNED, self.origin.encode(move) if move else 0
        )
        self.tables = self.origin.schedule.tables
        memory = (ctypes.c_char * R.RULES.itemsize).from_address(self.origin.address)
        self.rules = np.frombuffer(memory, R.RULES)[0]
        self.heaps = {n for n, s in self.tables.slots.items() if self.is_heap(s)}

    def is_heap(self, slot):
        return self.rules["anchor"][slot] == R.SEAT_HEAP

    def node(self, index):
        return np.frombuffer(self.searcher._arena, R.NODE, 1, index * self.origin.stride)[0]

    def read(self, index):
        """Give a node in the form of `kept`."""
        node, rules, slots = self.node(index), self.rules, self.tables.slots
        link, piles = node["link"].tolist(), int(rules["piles"])
        under = link[rules["unders"] - R.LINK_OFFSET :]
        is_down = link[rules["faces"] - R.LINK_OFFSET :] if rules["faces"] else None
        talon = [c for c in rules["talon"][: rules["talon_size"]] if under[c] == R.TALON]
        parts = {R.WASTE: talon[: node["waste"]], R.STOCK: talon[node["waste"] :]}
        assert len(parts[R.STOCK]) == node["stock"]
        contents, hidden = [], []
        for number, slot in sorted(slots.items()):
            cards, mask = parts.get(slot), 0
            if cards is None:
                cards = [link[slot]]
                while cards[0] != R.NONE:
                    cards.insert(0, under[cards[0]])
                del cards[0]
                if slot < rules["end_reserves"] and (last := link[piles + slot]) != R.NONE:
                    buried = enumerate(cards[: cards.index(last) + 1])
                    mask = sum(1 << n for n, card in buried if not is_down or is_down[card])
                if number == self.tables.model.stock:
                    cards.reverse()
            faces = tuple(self.tables.cards[card - R.FIRST_CARD] for card in cards)
            contents.append((link[piles + slot], faces[-1:]) if number in self.heaps else faces)
            hidden.append(mask)
        return contents, hidden, int(node["redeals"])

    def kept(self, position):
        """Give what the engine keeps of a position: of a heap, only its height and its top card."""
        piles = enumerate(position.contents)
        contents = [(len(pile), pile[-1:]) if n in self.heaps else pile for n, pile in piles]
        return contents, list(position.hidden), position.redeals or 0


def wander(position, rng, steps):
    for _ in range(steps):
        yield position
        if not (moves := position.legal_moves()):
            return
        position = position.play(rng.choice(moves))


def check_moves(position, tried=None):
    """The engine lists the referee's moves, and each leads it to the referee's position."""
    moves = position.legal_moves()
    engine = Engine(position)
    assert (engine.status == R.WON) == position.is_won, position
    assert sorted(map(str, engine.searcher.first_moves())) == sorted(map(str, moves)), position
    for move in moves[:tried]:
        engine = Engine(position, move)
        assert engine.read(0) == engine.kept(position.play(move)), (position, move)


def check_search(position, states):
    """A search goes from node to node without the referee, and still meets only its positions."""
    engine = Engine(position)
    if engine.status != R.WON:
        engine.searcher.advance(states, states)
    reached = [position]
    for index in range(1, engine.searcher.states):
        parent, node = reached[engine.node(index)["parent"]], engine.read(index)
        children = map(parent.play, parent.legal_moves())
        reached.append(next((child for child in children if engine.kept(child) == node), None))
        assert reached[-1] is not None, (parent, node)


def check_verdict(position, expected):
    """Whichever way it searches, the engine finds this verdict, and a win replays."""
    solution = solve(position, engine="compiled")
    # A dozen cards that go anywhere among a dozen piles have millions of positions.
    ran_out = solution.limit == "states" and len(position.variant.pile_names) > 12
    assert ran_out or (solution.verdict, solution.limit) == (expected, None), position
    plan = driver.reused.start_at(position).schedule
    # Tiny games are over before the scouts' first turn, unless the turns are as tiny.
    for schedule in (attrs.evolve(plan, first_effort=2), Schedule(plan.tables, UNPRUNED)):
        found = driver.search(position, Budget(5000), schedule)
        if found.limit == "states":
            continue  # With no ordering, and copies of a card told apart, a search may be long.
        assert found.verdict is expected, position
        end = position
        for move in found.moves:
            end = end.play(move)
        assert end.is_won == (expected is Verdict.WINNABLE), position


def truths(start, most):
    """Play every line from a position, and say of each one met if it can be won. Or give up."""
    parents, queue = {start: []}, [start]
    for position in queue:
        for child in map(position.play, position.legal_moves()):
            if child not in parents:
                queue.append(child)
            parents.setdefault(child, []).append(position)
        if len(queue) > most:
            return {}
    winnable = [position for position in queue if position.is_won]
    known = set(winnable)
    for position in winnable:
        winnable += (fresh := [p for p in dict.fromkeys(parents[position]) if p not in known])
        known.update(fresh)
    # Where one move keeps the win and another loses it, a wrong pruning shows soonest.
    forks = {p for child in queue if child not in known for p in parents[child] if p in known}
    return {p: p in known for p in sorted(queue, key=lambda position: position not in forks)}


@MANY
@given(variant=variants(), deal=DEALS)
def test_the_engines_moves_and_their_results_are_the_referees(variant, deal):
    rng = random.Random(deal)
    for number in (deal, deal + 1):
        for position in wander(variant.deal(number), rng, 20):
            check_moves(position)
        check_search(variant.deal(number), 40)


@MANY
@given(variant=variants(), deal=DEALS)
def test_verdicts_from_deals_and_from_mid_game_are_the_unpruned_searchs(variant, deal):
    rng = random.Random(deal)
    for number, steps in enumerate((1, 1, 4, 10), deal):
        *_, position = wander(variant.deal(number), rng, steps)
        expected = solve(position, engine="reference", max_states=500).verdict
        if expected is not Verdict.UNKNOWN:
            check_verdict(position, expected)
        else:
            assert solve(position, engine="compiled", max_states=20_000).limit != "replay"


@MANY
@given(variant=variants(max_cards=9), deal=DEALS)
def test_the_verdict_is_right_where_one_wrong_move_loses(variant, deal):
    for number in (deal, deal + 1):
        known = truths(variant.deal(number), 400)
        for position, can_be_won in itertools.islice(known.items(), 12):
            check_verdict(position, Verdict.WINNABLE if can_be_won else Verdict.UNWINNABLE)


@pytest.mark.parametrize("name", variant_names())
def test_the_engine_plays_each_shipped_game_as_the_referee_does(name):
    start = get_variant(name).deal(1)
    for position in wander(start, random.Random(1), 60 if name in THOROUGH else 15):
        check_moves(position, tried=3)
    check_search(start, 40)


@pytest.mark.parametrize(
    "stock", [ToWaste(1, 1), Redeal([Gather("t"), Shuffle(), Deal("t", rounds=40)], 2)]
)
def test_four_decks_with_a_dozen_columns_are_compiled_and_agree(stock):
    game = Variant(
        "four-decks",
        deck=Deck(copies=4),
        tableau=Tableau(12, DOWN, runs(DOWN & SAME_SUIT)),
        cells=Cells(4),
        stock=stock,
        deal_policy=Rows(15, face_up=4) if stock.has_waste else Spread(),
    )
    rng, start = random.Random(4), game.deal(4)
    assert solve(start, max_states=2000).engine == "compiled"
    position = start
    for _ in range(150):
        check_moves(position, tried=4)
        moves = position.legal_moves()
        position = position.play(moves[-1] if rng.random() < 0.4 else rng.choice(moves))
    check_search(start, 200)
