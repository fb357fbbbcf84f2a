"""How many moves a game takes, and how many calls Auto-play saves."""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean

import engine
from benchmarks.report import Row
from engine import Level, Rules
from lama_bot.tables.options import LIMITS
from tests.harness.in_memory import run_in_virtual_time
from tests.harness.slow_games import calls_and_game

GAMES = 200


def mean_moves(limit: int, seats: int, games: int = 1000) -> float:
    def moves(number: int) -> int:
        game, rng = engine.new_game(seats, f"length {number}", Rules.BASIC, limit), Random(number)
        while not game.winners:
            move = engine.computer(Level.NORMAL).choose(engine.view(game, game.turn), rng)
            game, _ = engine.apply(game, game.turn, move)
        return len(game.history)

    return mean(map(moves, range(games)))


async def lengths(seconds: int) -> list[Row]:
    return [
        {"to": limit} | {f"{seats} seats": round(mean_moves(limit, seats)) for seats in range(2, 7)}
        for limit in LIMITS
    ]


async def auto_play(seconds: int) -> list[Row]:
    with ProcessPoolExecutor() as pool:
        calls, fewer, same = map(sum, zip(*pool.map(both_ways, range(GAMES)), strict=True))
    share = f"{fewer / calls:.1%}"
    return [{"games": GAMES, "calls without": calls, "with": fewer, "share": share, "same": same}]


def both_ways(deal: int) -> tuple[int, int, bool]:
    """The calls without Auto-play and with it, and whether every move was the same."""
    calls, game = run_in_virtual_time(calls_and_game(deal, auto_play=False))
    fewer, other = run_in_virtual_time(calls_and_game(deal, auto_play=True))
    return calls, fewer, game == other
