import asyncio
from collections import Counter

import pytest
from fakeredis._socket._fakesocket import FakeSocket

from tests.harness.processes import NO_BUDGETS
from tests.support.host import Host

USUAL_RATES = dict(zip(NO_BUDGETS, ("30", "20", "60"), strict=True))


@pytest.fixture
def commands(monkeypatch):
    """By name, as a server counts them: a script is one, and so is each call inside it."""
    counted, run = Counter(), FakeSocket._run_command

    def count(socket, function, signature, *arguments):
        counted[signature.name] += 1
        return run(socket, function, signature, *arguments)

    monkeypatch.setattr(FakeSocket, "_run_command", count)
    return counted


@pytest.fixture
async def host(telegram, connection, wall_clock, request):
    """Here the bot keeps its usual rates, and with them its usual allowances."""
    marker = request.node.get_closest_marker("settings")
    host = Host(telegram, connection, wall_clock, **USUAL_RATES | (marker.kwargs if marker else {}))
    host.start()
    yield host
    await host.stop()


@pytest.fixture
def distance(connection, monkeypatch):
    """`distance(0.04)` puts Redis that far off, each way. `at_once` also limits its commands."""
    execute = connection.redis.execute_command

    def set_to(seconds, at_once=10_000):
        room = asyncio.Semaphore(at_once)

        async def travel(*arguments, **options):
            async with room:
                await asyncio.sleep(seconds)
                reply = await execute(*arguments, **options)
                await asyncio.sleep(seconds)
                return reply

        monkeypatch.setattr(connection.redis, "execute_command", travel)

    return set_to
