import asyncio
import json
import tracemalloc
from itertools import count

import pytest
from redis.asyncio.connection import AbstractConnection

from lama_bot.sandbox import Player
from lama_bot.service import people
from lama_bot.store.admin import backup, bulk
from lama_bot.store.admin.backup_file import BadBackup
from lama_bot.store.keys import BACKED_UP
from lama_bot.store.link.connection import Connection
from tests.harness.crowds import FIRST, crowd
from tests.harness.proxy import Proxy
from tests.support.backups import bodies, export, restore, without_memberships
from tests.support.chatting import saying
from tests.support.command import lama_bot
from tests.support.owned import give_owner, hears


async def test_a_running_game_survives_export_and_import_by_file_and_by_pipe(fleet):
    async def command(*arguments, **more):
        return await lama_bot(fleet.folder, *arguments, REDIS_URL=fleet.server.url, **more)

    await fleet.launch()
    club = await (await fleet.party().deal()).rig((3, 3, 5), (4, 6))
    (ana, ben), saved = club.people, (await club.table()).game

    assert (await command("export", "backup.json")).status == 0
    assert (fleet.folder / "backup.json").stat().st_mode & 0o077 == 0
    piped = await command("export")
    assert "--overwrite" in (await command("import", "backup.json")).complaint
    await fleet.host.redis.flushall()
    assert "tables: 1" in (await command("import", stdin=piped.out.encode())).err

    assert (await club.table()).game == saved
    await ana.tap(ana.private, "3️⃣")
    await ben.private.until(saying("Your turn"))

    assert (await command("import", "backup.json", "--overwrite")).status == 0
    await ana.private.until(saying("Your turn"))
    assert (await club.table()).game == saved


async def test_a_missing_file_or_folder_is_named(fleet):
    for arguments in (["import", "none.json"], ["export", "none/backup.json"]):
        outcome = await lama_bot(fleet.folder, *arguments, REDIS_URL=fleet.server.url)
        assert "No such file or directory" in outcome.complaint


@pytest.mark.virtual_time
async def test_every_kind_that_lasts_comes_back_as_it_was(host, party):
    owner, club = await give_owner(host), await party(2).deal()
    await hears(host, owner, "/ban 12")
    await club.finish(3, 45)
    await hears(host, club.people[0], "/daily")
    await Player(club.people[0]).play()
    await host.store.change(lambda tx: people.erase(tx, 13))
    await asyncio.sleep(5)
    await host.stop()
    saved = await export(host.connection)

    await host.redis.flushall()
    await restore(host.connection, saved, host.now())

    assert {key.partition(":")[0] for key in bodies(saved)} == set(BACKED_UP) - {"ranked"}
    assert bodies(await export(host.connection)) == without_memberships(bodies(saved))


async def test_a_store_over_the_limit_is_refused_before_it_is_read(connection, monkeypatch):
    await restore(connection, crowd(20))
    monkeypatch.setattr(backup, "MOST_ENTRIES", 10)

    with pytest.raises(BadBackup, match="entries at most"):
        await export(connection)


async def test_a_damaged_document_is_named_and_the_rest_is_saved(connection):
    await restore(connection, crowd(2))
    await connection.redis.set("lama:person:1", "no hash")
    await connection.redis.hset("lama:person:2", "body", '{"format":1,"id":2,"later":NaN}')

    file = await export(connection)

    assert sorted(json.loads(file)["unreadable"]) == ["lama:person:1", "lama:person:2"]
    assert f"person:{FIRST}" in bodies(file)


@pytest.fixture
async def real(shared_redis):
    connection = Connection.to(shared_redis.url)
    await connection.redis.flushall()
    yield connection
    await connection.close()


async def test_many_people_go_in_and_out_in_pieces(real, tmp_path, monkeypatch):
    requests, send = [], AbstractConnection.send_packed_command

    async def measured(link, command, *arguments, **options):
        requests.append(sum(map(len, command)))
        await send(link, command, *arguments, **options)

    monkeypatch.setattr(AbstractConnection, "send_packed_command", measured)
    await restore(real, crowd(3000))
    with (tmp_path / "backup.json").open("wb") as file:
        tracemalloc.start()
        contents = await backup.export(real, file)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()

    assert contents.counts["person"] == 3000
    assert max(requests) < sum(requests) / 3
    assert peak < 1.2 * 2**20


@pytest.mark.virtual_time
@pytest.mark.parametrize(("reads_before_the_end", "games"), [(1, 1), (2, 1), (3, 1), (4, 0)])
async def test_a_game_that_ends_during_an_export_is_counted_once(
    host, party, monkeypatch, reads_before_the_end, games
):
    club, read, reads = await party(2).deal(), bulk.read, count(1)

    async def end_the_game_meanwhile(*arguments):
        rows = await read(*arguments)
        if next(reads) == reads_before_the_end:
            await club.finish(3, 45)
        return rows

    monkeypatch.setattr(bulk, "read", end_the_game_meanwhile)
    saved = bodies(await export(host.connection))

    assert bool(saved[f"table:{club.id}"]["room"]["ending"]) == bool(games)
    assert saved[f"person:{club.people[0].id}"]["stats"]["games"] == games


async def test_an_import_that_is_cut_off_loses_nothing(real, shared_redis):
    await restore(real, crowd(3))
    before = bodies(await export(real))

    async with Proxy(shared_redis.port) as proxy:
        far = Connection.to(proxy.url)

        def on_progress(done, size):
            if done == size - 100:
                for link in proxy._connections:
                    link.cancel()

        with pytest.raises(BadBackup, match="Redis holds what it held"):
            await restore(far, crowd(2000), overwrite=True, progress=on_progress)
        await far.close()

    assert bodies(await export(real)) == before


async def test_a_full_redis_can_be_exported_and_keeps_what_it_has(real):
    await restore(real, crowd(3))
    await real.redis.config_set("maxmemory", 1)
    try:
        before = bodies(await export(real))
        with pytest.raises(BadBackup, match="memory is full"):
            await restore(real, crowd(50), overwrite=True)
    finally:
        await real.redis.config_set("maxmemory", 0)

    assert f"person:{FIRST}" in before
    assert bodies(await export(real)) == before


async def test_with_no_store_in_sight_yesterdays_backup_is_left_alone(tmp_path):
    (tmp_path / "backup.json").write_text("yesterday")

    assert "REDIS_URL is not set" in (await lama_bot(tmp_path, "export", "backup.json")).complaint
    assert (tmp_path / "backup.json").read_text() == "yesterday"
