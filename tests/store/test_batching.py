"""More commands at once than the connections could carry in turn, on a real Redis."""

import asyncio

import pytest
from redis import ResponseError
from redis.exceptions import ReadOnlyError

from lama_bot.store.link.connection import Connection, Unavailable, translated
from tests.harness.processes import HOST, free_port
from tests.harness.proxy import Proxy


@pytest.fixture
async def far(shared_redis):
    async with Proxy(shared_redis.port, latency=0.04) as proxy:
        connection = Connection.to(proxy.url)
        await connection.redis.flushall()
        yield connection
        await connection.close()


async def test_each_of_a_thousand_commands_runs_once_and_gets_its_own_answer(far):
    script = far.redis.register_script("return redis.call('INCRBY', KEYS[1], ARGV[1])")
    before = far.meter.spent

    answers = await asyncio.gather(*(far.redis.incrby(f"a{n}", n) for n in range(1000)))

    assert answers == list(range(1000))
    assert far.meter.spent - before == 1000
    doubled = await asyncio.gather(*(script([f"a{n}"], [n]) for n in range(100)))
    assert doubled == list(range(0, 200, 2))


async def test_a_command_that_fails_or_is_cancelled_leaves_the_rest_of_its_batch_alone(far):
    await far.redis.set("text", "a")
    tasks = [asyncio.create_task(far.redis.incr(key)) for key in [*"a" * 20, "text", "b", "c"]]
    await asyncio.sleep(0)

    tasks[-2].cancel()

    *_, failed, _, last = await asyncio.gather(*tasks, return_exceptions=True)
    assert (type(failed), last) == (ResponseError, 1)
    assert await far.redis.mget("a", "b") == [b"20", None]


async def test_a_batch_that_cannot_be_sent_fails_each_of_its_commands():
    connection = Connection.to(f"redis://{HOST}:{free_port()}")

    async def ping():
        with pytest.raises(Unavailable, match="does not answer"), translated():
            await connection.redis.ping()

    await asyncio.gather(*(ping() for _ in range(30)))
    await connection.close()


async def test_a_command_after_a_cancelled_one_gets_its_own_answer(far):
    await far.redis.mset({"a": "first", "b": "second"})
    cancelled = asyncio.create_task(far.redis.get("a"))
    await asyncio.sleep(0.02)

    cancelled.cancel()
    await asyncio.wait([cancelled])

    assert await far.redis.get("b") == b"second"


async def test_a_connection_that_the_server_closed_while_it_was_idle_is_opened_again(
    far, shared_redis
):
    await far.redis.set("a", "kept")
    other = Connection.to(shared_redis.url)
    await other.redis.client_kill_filter(_id=await far.redis.client_id())
    await other.close()
    await asyncio.sleep(0.2)

    assert await far.redis.get("a") == b"kept"


async def test_after_a_failover_the_next_command_goes_on_a_new_connection(far, expect_log):
    expect_log("read-only")
    before = await far.redis.client_id()

    with pytest.raises(Unavailable, match="read-only"), far.watched():
        raise ReadOnlyError
    await asyncio.sleep(0.01)

    assert await far.redis.client_id() != before


@pytest.fixture
async def impatient(shared_redis, monkeypatch):
    monkeypatch.setattr("lama_bot.store.link.connection.TIMEOUT", 1)
    connection = Connection.to(shared_redis.url)
    yield connection
    await connection.close()


async def test_a_command_that_gets_no_answer_is_given_up(impatient):
    with pytest.raises(Unavailable, match="does not answer"), translated():
        await impatient.redis.blpop(["nothing"], timeout=3)

    assert await impatient.redis.ping()


async def test_a_batch_may_take_longer_than_the_limit_for_one_answer(impatient):
    waits = [impatient.redis.blpop(["nothing"], timeout=0.3) for _ in range(10)]

    assert await asyncio.gather(*waits) == [None] * 10  # Six go alone, and four in a batch.
