"""A restore brings back nobody who has been erased since, and lifts no ban."""

import asyncio
import json
from itertools import count

import pytest
from fakeredis import FakeRedis

from lama_bot.store.admin import bulk
from lama_bot.store.admin.backup_file import BadBackup
from lama_bot.tables.access import Verdict
from lama_bot.tables.model import DAY
from tests.harness.memory_redis import memory_connection
from tests.support.backups import bodies, export, restore
from tests.support.chatting import saying
from tests.support.owned import give_owner, hears
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    """One game is over, and another runs."""
    club = await party(3).deal()
    await club.finish(3, 45, 20)
    club.id = None
    return await club.deal()


async def erase(club, person):
    await club.tap(person, "Yes", await club.ask(person, "/forgetme", person.private))


async def restore_now(host, file):
    await host.stop()
    await restore(host.connection, file, host.now(), overwrite=True)
    host.start()
    await asyncio.sleep(30)
    await quiet(host)


async def test_somebody_who_was_erased_since_is_in_no_record_and_at_no_table(club, host):
    ana, ben, _ = club.people
    file = await export(host.connection)
    await erase(club, ben)

    await restore_now(host, file)

    stored = await export(host.connection)
    assert b"Ben" not in stored
    assert b"%d" % ben.id not in stored
    assert (await club.stats(ana)).games == 1
    assert [seat.name for seat in (await club.table()).players] == ["Ana", "Cy"]


async def test_the_erasure_is_remembered_through_restores_and_on_another_server(club, host):
    old = await export(host.connection)
    await erase(club, club.people[1])
    await restore_now(host, old)
    elsewhere = memory_connection()

    await restore(elsewhere, await export(host.connection), host.now())
    await restore(elsewhere, old, host.now(), overwrite=True)

    assert b"Ben" not in await export(elsewhere)
    await elsewhere.close()


@pytest.mark.parametrize("is_erased_again", [False, True])
async def test_somebody_who_came_back_before_the_backup_stays(party, host, is_erased_again):
    club = party(2)
    await erase(club, ana := club.people[0])
    await (await club.deal()).finish(3, 45)
    file = await export(host.connection)
    if is_erased_again:
        await erase(club, ana)

    await restore_now(host, file)

    assert (await club.stats(ana)).games == (0 if is_erased_again else 1)


async def test_a_ban_stays_and_takes_the_restored_seat(host, party):
    owner, club = await give_owner(host), await party(3).deal()
    ben, file = club.people[1], await export(host.connection)
    await hears(host, owner, f"/ban {ben.id} -77")

    await restore_now(host, file)

    access = await host.read(lambda tx: tx.access())
    assert access.verdicts == {ben.id: Verdict.BANNED, -77: Verdict.BANNED}
    assert not (await club.table()).holds_seat(ben.id)


async def test_an_erasure_in_the_middle_of_a_restore_stops_it(club, host):
    file, ben = await export(host.connection), club.people[1]
    await erase(club, club.people[0])
    before = bodies(await export(host.connection))
    server = host.redis.connection_pool.connection_kwargs["server"]

    def erase_meanwhile(done, size):
        FakeRedis(server=server).hincrby("lama:erasures:all", "version")

    with pytest.raises(BadBackup, match="try again"):
        await restore(host.connection, file, host.now(), True, progress=erase_meanwhile)

    assert bodies(await export(host.connection)) == before
    assert f"person:{ben.id}" in before


@pytest.mark.parametrize(
    ("has_date", "words"),
    [(True, "It was taken on 2027-01-15"), (False, "Its last game ended on 2027-01-15")],
)
async def test_the_question_says_of_when_the_backup_is(club, host, has_date, words):
    owner = await give_owner(host)
    saved = json.loads(await export(host.connection, now=host.now))
    if not has_date:
        del saved["taken_at"]
    host.step_clock(2 * DAY)

    owner.say(owner.private, "", file=json.dumps(saved).encode())

    assert words in (await owner.private.until(saying("Restore it?"))).text


@pytest.mark.parametrize("reads_before", range(1, 7))
async def test_somebody_who_is_erased_during_the_export_does_not_come_back(
    club, host, monkeypatch, reads_before
):
    ben, read, reads = club.people[1], bulk.read, count(1)

    async def erase_meanwhile(*arguments):
        rows = await read(*arguments)
        if next(reads) == reads_before:
            await erase(club, ben)
        return rows

    monkeypatch.setattr(bulk, "read", erase_meanwhile)
    file = await export(host.connection)
    assert next(reads) > reads_before
    await restore_now(host, file)

    assert str(ben.id) not in json.dumps(bodies(await export(host.connection)))
