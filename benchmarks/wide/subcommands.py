"""Times each subcommand as a process. None of them shares an event loop with players."""

import signal
from pathlib import Path
from time import monotonic

import engine
from benchmarks.stage import Stage, stage
from benchmarks.wide.requests import Cost
from benchmarks.wide.stored import Size, store_crowd
from engine.codes import encode
from lama_bot.cli import SUBCOMMANDS
from lama_bot.store.link.connection import Connection
from tests.harness.processes import LAMA_BOT, Process, free_port


async def measure(size: Size) -> dict[str, Cost]:
    arguments = {
        "export": ["backup.json"],
        "import": ["backup.json", "--overwrite"],
        "arena": ["hard", "normal", "--games", str(size.moves // 4)],
        "replay": [_code_of_a_game(size.moves)],
    }
    costs = {}
    async with stage(budgets=False, latency=0) as on:
        connection = Connection.to(on.settings["REDIS_URL"])
        await on.redis.config_set("appendonly", "yes")  # Or `doctor` finds a problem.
        await store_crowd(connection, size.people)
        await connection.close()
        for name in SUBCOMMANDS:
            start, before = monotonic(), await on.commands()
            await _run(on, name, arguments.get(name, []))
            seconds = monotonic() - start
            costs[f"lama-bot {name}"] = Cost(0, seconds, await on.commands() - before - 1)
    return costs


async def _run(on: Stage, name: str, arguments: list[str]) -> None:
    """The bot is timed to its first poll, and the demo to its invitation."""
    if name == "run":
        await on.restart(signal.SIGKILL)
    elif name == "demo":
        with Process([LAMA_BOT, name], Path(on.folder), {"PORT": str(free_port())}) as demo:
            await on.telegram.until(lambda: "http" in demo.log, 30)
    else:
        await on.command(name, *arguments)


def _code_of_a_game(moves: int) -> str:
    game = engine.new_game(4, "0" * 32, limit=moves // 4)
    while not game.winners:
        game, _ = engine.apply(game, game.turn, engine.view(game, game.turn).legal[0])
    return encode(game)
