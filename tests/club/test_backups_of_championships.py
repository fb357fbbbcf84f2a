"""A championship goes on after any restore, and never waits for a table that is gone."""

import asyncio
import json
from itertools import count

import pytest

from lama_bot.store import keys
from lama_bot.store.admin import bulk
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.model import MINUTE
from lama_bot.tables.play.table import Table
from tests.club.test_championship import standings
from tests.support.backups import export, restore
from tests.support.club import figures, open_now, tables_of

pytestmark = [
    pytest.mark.virtual_time,
    pytest.mark.settings(LAMA_PAUSE_SECONDS="1.5", LAMA_TURN_SECONDS="3600"),
]


async def restore_now(host, file):
    await host.stop()
    await restore(host.connection, file, host.now(), overwrite=True)
    host.start()
    await asyncio.sleep(60)


@pytest.mark.parametrize("reads_before", range(6))
@pytest.mark.parametrize("event", ["a table ends", "the next game is dealt"])
async def test_an_export_is_of_one_moment(championship, host, monkeypatch, event, reads_before):
    monkeypatch.setattr("lama_bot.store.admin.snapshot.ROOMS_AT_ONCE", 1)
    club = await championship(4, games=2)
    [table] = await tables_of(club)
    if event == "the next game is dealt":
        await table.finish(2, 9, 12, 25)
    read, reads = bulk.read, count()

    async def read_after_the_event(*arguments):
        if next(reads) == reads_before:
            await (table.finish(2, 9, 12, 25) if event == "a table ends" else asyncio.sleep(31))
        return await read(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(bulk, "read", read_after_the_event)
        file = await export(host.connection)
    await restore_now(host, file)

    [restored] = await open_now(club, Championship)
    [playing] = await open_now(club, Table)
    assert [line.id for line in restored.running] == [playing.id]
    assert len(restored.scores) == 4 * (restored.game - 1)
    assert {games for games, _ in await figures(club)} == {restored.game - 1}
    assert {one.games for one in (await club.ranking()).values()} <= {restored.game - 1}


async def test_two_tables_of_one_group_are_read_with_its_ranking(championship, host, monkeypatch):
    monkeypatch.setattr("lama_bot.store.admin.snapshot.ROOMS_AT_ONCE", 1)
    club, read, sizes = await championship(8), bulk.read, []
    rooms = {keys.of_room(one.id) for one in (club, *await tables_of(club))}

    async def note_rooms(connection, wanted, *more):
        sizes.append((len(rooms & set(wanted)), f"lama:ranking:{club.group.id}" in wanted))
        return await read(connection, wanted, *more)

    monkeypatch.setattr(bulk, "read", note_rooms)
    await export(host.connection)

    assert (3, True) in sizes


@pytest.mark.parametrize("table_is", ["missing", "over", "still open"])
async def test_a_backup_whose_parts_are_of_two_moments_counts_a_game_once(
    championship, host, table_is
):
    """Earlier releases wrote such backups."""
    club = await championship(4, games=2)
    [table] = await tables_of(club)
    early = json.loads(await export(host.connection))
    await table.finish(2, 9, 12, 25)
    late = json.loads(await export(host.connection))
    saved, other = (late, early) if table_is == "still open" else (early, late)
    key = f"table:{table.id}"
    saved["entries"] = [entry for entry in saved["entries"] if entry["key"] != key]
    saved["entries"] += [e for e in other["entries"] if e["key"] == key and table_is != "missing"]

    await restore_now(host, json.dumps(saved).encode())
    if table_is == "still open":
        await table.finish(2, 9, 12, 25)

    [restored] = await open_now(club, Championship)
    assert (restored.game, len(restored.scores)) == (2, 0 if table_is == "missing" else 4)


@pytest.mark.parametrize("is_managed", [False, True])
async def test_a_table_that_is_lost_holds_nobody_up(championship, host, is_managed):
    club = await championship(4, games=2)
    [table] = await tables_of(club)
    await asyncio.sleep(100)
    await host.redis.delete(keys.of_room(table.id))

    if is_managed:
        await club.tap(club.people[0], "Manage", standings(club))
    await asyncio.sleep(MINUTE if is_managed else 11 * MINUTE)

    [running] = await open_now(club, Championship)
    assert running.game == 2
