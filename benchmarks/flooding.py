"""What one person who never stops costs in a whole day, in virtual time."""

import asyncio
import multiprocessing

from benchmarks.report import Row
from lama_bot.page.sessions import Sessions
from lama_bot.sandbox import Limits, Sandbox
from lama_bot.tables.model import DAY
from tests.harness.heavy_use import HeavyUser
from tests.harness.in_memory import run_in_virtual_time, running_bot
from tests.harness.wall_clock import WallClock
from tests.simulation.redis_server import RedisServer

# Seconds between two actions. The slow ones find the bot idle, which costs most for each action.
# A faster flood than the first only meets more refusals.
PACES = (1, 10, 60)
SETTINGS = {"LAMA_APP_URL": "https://cards.example"}


async def a_day(seconds: int) -> list[Row]:
    ways = list(HeavyUser(Sandbox(), _Day().sessions, pace=1).ways)
    with multiprocessing.get_context("spawn").Pool(maxtasksperchild=1) as pool:
        runs = [(way, pace) for way in ways for pace in PACES]
        costs = dict(zip(runs, pool.starmap(_commands, runs, 1), strict=True))
    return [{"way": way, **{f"every {pace} s": costs[way, pace] for pace in PACES}} for way in ways]


def _commands(way: str, pace: float) -> int:
    async def live() -> int:
        return await _Day().commands(way, pace)

    return run_in_virtual_time(live())


class _Day:
    """The bot is restarted at noon, which must not give the person a second allowance."""

    def __init__(self) -> None:
        self._clock, self._server = WallClock(), RedisServer()
        self._telegram = Sandbox(Limits(), name="Lama", username="lama_bot", now=self._clock.now)

    def sessions(self) -> Sessions:
        return self._parts.sessions

    async def commands(self, way: str, pace: float) -> int:
        async with asyncio.TaskGroup() as tasks:
            hosting = tasks.create_task(self._host())
            await asyncio.sleep(1)
            using = tasks.create_task(HeavyUser(self._telegram, self.sessions, pace).ways[way]())
            await hosting
            using.cancel()
        return self._server.commands

    async def _host(self) -> None:
        for seed in range(2):
            async with running_bot(self._telegram, self._server, seed, **SETTINGS) as self._parts:
                await asyncio.sleep(DAY / 2 - 1)
