"""What one person who never stops costs in a whole day, in virtual time."""

import asyncio
import multiprocessing
from random import Random

from benchmarks.report import Row
from lama_bot import app
from lama_bot.outside import Outside
from lama_bot.sandbox import Limits, Sandbox
from lama_bot.settings import Settings
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY
from tests.harness.memory_telegram import MemoryRequest, memory_bot
from tests.harness.neighbour import Neighbour
from tests.harness.virtual_time import VirtualLoop
from tests.harness.wall_clock import WallClock
from tests.simulation.network import Route
from tests.simulation.redis_link import RedisLink
from tests.simulation.redis_server import RedisServer

# Seconds between two actions. The last spreads the allowance over the day, so that each action
# finds the bot idle, which costs most. A faster flood than the first only meets more refusals.
PACES = (3, 20, 72)


async def a_day(seconds: int) -> list[Row]:
    ways = list(Neighbour(Sandbox()).ways)
    with multiprocessing.get_context("spawn").Pool() as pool:
        runs = [(way, pace) for way in ways for pace in PACES]
        costs = dict(zip(runs, pool.starmap(_commands, runs, 1), strict=True))
    return [{"way": way, **{f"every {pace} s": costs[way, pace] for pace in PACES}} for way in ways]


def _commands(way: str, pace: float) -> int:
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(_flood(way, pace))


async def _flood(way: str, pace: float) -> int:
    clock, server = WallClock(), RedisServer()
    telegram = Sandbox(Limits(), name="Lama", username="lama_bot", now=clock.now)
    connection = Connection(RedisLink(server, Route(Random(0), 0.002, 0, 0)))
    async with memory_bot(MemoryRequest(telegram)) as bot, asyncio.TaskGroup() as group:
        settings = Settings.of({})
        serving = app.serve(settings, app.wire(settings, bot, connection, Outside(clock.now)))
        flooding = Neighbour(telegram, 1 / pace).ways[way]()
        tasks = [group.create_task(serving), group.create_task(flooding)]
        await asyncio.sleep(DAY)
        for task in tasks:
            task.cancel()
    return server.commands
