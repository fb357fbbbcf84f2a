"""The whole bot in this process, with Telegram and Redis in memory. It is for virtual time."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from random import Random
from typing import Any, TypeVar

from lama_bot import app
from lama_bot.outside import Outside
from lama_bot.sandbox import Sandbox
from lama_bot.settings import Settings
from lama_bot.store.link.connection import Connection
from tests.harness.memory_telegram import MemoryRequest, memory_bot
from tests.harness.virtual_time import VirtualLoop
from tests.simulation.network import Route
from tests.simulation.redis_link import RedisLink
from tests.simulation.redis_server import RedisServer

T = TypeVar("T")


def run_in_virtual_time(work: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(work)


@asynccontextmanager
async def running_bot(
    telegram: Sandbox, server: RedisServer, seed: int = 0, **settings: str
) -> AsyncIterator[app.Parts]:
    """`seed` decides the deals and the ids. Charts are not drawn."""
    chance, chosen = Random(seed), Settings.of(settings)
    outside = Outside(telegram.now, lambda size: chance.randbytes(size).hex(), _no_chart)
    connection = Connection(RedisLink(server, Route(Random(0), 0.002, 0, 0)))
    async with memory_bot(MemoryRequest(telegram)) as bot:
        parts = app.wire(chosen, bot, connection, outside)
        serving = asyncio.create_task(app.serve(chosen, parts, listens=False))
        try:
            yield parts
        finally:
            if serving.done():
                serving.result()
            serving.cancel()
            await asyncio.wait([serving])


async def _no_chart(chart: object) -> bytes:
    return b"\x89PNG"
