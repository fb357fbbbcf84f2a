import asyncio

import pytest
from redis import AuthenticationError, ResponseError

from lama_bot.store.link.connection import Unavailable, translated
from lama_bot.store.schedule import StoredLease
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending
from tests.harness.stores import plain_store


async def test_changes_made_at_once_are_all_kept(connection):
    async def count_a_game(tx):
        (await tx.person(1)).stats.games += 1
        (await tx.group(-1001234567890123)).false_starts += 1

    store = plain_store(connection)
    await asyncio.gather(*(store.change(count_a_game) for _ in range(10)))

    assert (await store.change(lambda tx: tx.person(1))).stats.games == 10
    group = await store.change(lambda tx: tx.group(-1001234567890123))
    assert (group.id, group.false_starts) == (-1001234567890123, 10)


async def test_a_refused_change_saves_nothing(connection):
    async def refuse(tx):
        (await tx.person(1)).stats.games += 1
        raise Refusal(Why.FULL)

    with pytest.raises(Refusal):
        await plain_store(connection).change(refuse)

    assert await connection.redis.keys() == []


@pytest.mark.virtual_time
async def test_one_process_holds_the_lease_until_it_lapses_or_is_released(connection):
    first, second = StoredLease(connection, "first"), StoredLease(connection, "second")

    assert await first.claim(6) == (0, "")
    await asyncio.sleep(5)
    assert (await second.claim(6)).wait == pytest.approx(1, abs=0.01)
    await first.extend(6)
    await asyncio.sleep(5)
    assert not (await second.claim(6)).granted
    await asyncio.sleep(2)
    assert await second.claim(6) == (0, "first")
    await first.release()
    assert not (await first.claim(6)).granted
    await second.release()
    assert await first.claim(6) == (0, "second")


async def test_every_key_has_the_prefix_and_only_records_last(party, host):
    finished, waiting = await party(2).deal(), await party(2).deal()
    await finished.play_out()

    keys = [key.decode() for key in await host.redis.keys()]
    lasting = {key for key in keys if await host.redis.ttl(key) == -1}

    assert all(key.startswith("lama:") for key in keys)
    assert f"lama:table:{waiting.id}" in keys
    records = {f"lama:person:{person.id}" for person in finished.people + waiting.people}
    records |= {f"lama:{kind}:{finished.group.id}" for kind in ("ranking", "champions")}
    assert lasting == {*records, "lama:due"}


async def test_a_stop_is_never_lost_in_the_middle_of_a_command(connection):
    async def busy():
        for _ in range(100):
            await connection.check()
            await asyncio.sleep(0)  # From Python 3.12, fakeredis answers without yielding.

    for steps in range(40):
        task = asyncio.create_task(busy())
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task], timeout=5)
        assert task.cancelled()


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        (ResponseError("max requests limit exceeded. Limit: 500000"), "upgrade the plan"),
        (ResponseError("DB capacity quota exceeded"), "larger plan"),
        (ResponseError("max concurrent connections exceeded"), "too many clients"),
        (AuthenticationError("in any words"), "password in REDIS_URL"),
        (ConnectionResetError(), "rediss://"),
    ],
)
async def test_what_waiting_cannot_mend_gets_its_cure(error, cure):
    with pytest.raises(Unavailable, match=cure), translated():
        raise error


async def test_a_late_change_does_not_keep_a_closed_table_longer(party, host):
    club = await party(2).open()

    await club.change(lambda table: table.close(Ending.STOPPED, host.now() - 20 * 3600))

    assert await host.redis.ttl(f"lama:table:{club.id}") <= 4 * 3600
