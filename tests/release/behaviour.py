"""Observing a game through the public API alone."""

import hashlib
import random

from release.pins import PLUGIN

from patience_core import Game, Registry, play_out

DEALS = (0, 1, 2, 1368, 2**32, 2**64 - 1)
FOREIGN = {"pysol": (1, 31999, 32001, 10**12), "ms": (1, 617, 11982), "day": (0, 3)}


def digest(things):
    return hashlib.sha256("\n".join(map(str, things)).encode()).hexdigest()[:12]


def wander(variant, deal, moves):
    """Yield a game after each move of seeded play, which likes to send cards home and to draw."""
    game, rng = Game(variant, deal), random.Random(deal)
    yield game
    for _ in range(moves):
        legal = game.position.legal_moves()
        if not legal:
            return
        liked = [move for move in legal if move.target == "f" or move.is_draw]
        choices = liked if liked and rng.random() < 0.5 else legal
        game.play(choices[int(rng.random() * len(choices))])
        yield game


def played(variant, deals, moves, *, views=True):
    """Digest the positions, and their legal moves in order, along some games."""
    lines = []
    for deal in deals:
        for game in wander(variant, deal, moves):
            position = game.position
            lines += [position, position.is_won, *position.legal_moves()]
            lines += [game.view()] if views else []
    return digest(lines)


def move_counts(position, depth):
    """Count the lines of play of each length."""
    level, counts = [position], []
    for _ in range(depth - 1):
        level = [before.play(move) for before in level for move in before.legal_moves()]
        counts.append(len(level))
    return [*counts, sum(len(last.legal_moves()) for last in level)]


def layouts(variant, scheme):
    deals = [f"{scheme}:{n}" for n in FOREIGN[scheme]] if scheme else DEALS
    return digest(map(variant.deal, deals))


def modified(variant):
    return f"{variant.fingerprint} {digest(variant.rules().values())} {played(variant, [3], 25)}"


def actions(variant):
    from patience_core.gym import PatienceEnv

    env = PatienceEnv(variant)
    observation, _ = env.reset(options={"deal": 1})
    return digest([*env.moves, observation["piles"].tolist(), observation["redeals"].tolist()])


def plugged_in():
    registry = Registry.installed()
    registry.add_file(PLUGIN)
    return registry


def player_games(registry, player):
    variant = registry.get_variant("old-stock-policy")
    games = (play_out(variant.deal(deal), registry.get_player(player)) for deal in range(6))
    return [" ".join(map(str, game.history)) for game in games]
