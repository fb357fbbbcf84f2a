"""A restore lets nobody back into a group that they have left since the backup."""

import pytest

from lama_bot.tables.access import Membership
from tests.support.backups import export, restore
from tests.support.chatting import replies
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


async def restore_now(host, file):
    await restore(host.connection, file, host.now(), overwrite=True)
    await quiet(host)


async def joins_by_link(club, person):
    await replies(club.host, person, person.private, f"/start join_{club.id}")
    return (await club.table()).holds_seat(person.id)


async def unconfirmed_member(club):
    """Somebody who has used the bot in the group, and about whom Telegram will not say."""
    zed = club.telegram.person("Zed")
    club.group.join(zed)
    await club.ask(zed, "/help")
    del club.telegram.people[zed.id]
    return zed


@pytest.mark.parametrize("is_kicked", [True, False])
async def test_a_link_lets_in_only_somebody_who_is_still_in_the_group(party, host, is_kicked):
    club = await party(2).open()
    zed = await unconfirmed_member(club)
    file = await export(host.connection)
    if is_kicked:
        club.group.ban(zed)
        await quiet(host)

    await restore_now(host, file)

    assert await joins_by_link(club, zed) != is_kicked


async def test_an_empty_store_lets_them_in_once_they_have_tapped_in_the_group(party, host):
    club = await party(2).open()
    zed = await unconfirmed_member(club)
    file = await export(host.connection)
    await host.redis.flushall()

    await restore_now(host, file)

    assert not await joins_by_link(club, zed)
    await zed.press(club.lobby, f"j:{club.id}")
    assert (await club.table()).holds_seat(zed.id)


@pytest.mark.parametrize("is_dealt", [True, False])
async def test_somebody_who_was_kicked_gets_no_seat_back(party, host, is_dealt):
    club = await (party(3).deal() if is_dealt else party(3).open())
    file, (ana, _, cy) = await export(host.connection), club.people
    club.group.ban(cy)
    await quiet(host)

    async def shows_cy_the_page(tx):
        await tx.room(club.id)
        return tx.found[club.id].document.admits(cy.id, Membership.UNKNOWN)

    for _ in range(2):
        await restore_now(host, file)

        room = await club.table()
        assert (room.holds_seat(ana.id), room.holds_seat(cy.id)) == (True, False)
        assert not await host.read(shows_cy_the_page)


async def test_somebody_who_was_kicked_is_not_told_of_the_next_table(party, host):
    club = party(2)
    ben = club.people[1]
    await club.ask(ben, "/notify")
    assert ben.id in (await host.read(lambda tx: tx.group(club.group.id))).waiting
    file = await export(host.connection)
    club.group.ban(ben)
    await quiet(host)

    await restore_now(host, file)

    assert not (await host.read(lambda tx: tx.group(club.group.id))).waiting


async def test_restores_into_an_empty_store_take_nobodys_seat(party, host):
    club = await party(3).deal()
    records, file = await export(host.connection, with_tables=False), await export(host.connection)
    await host.redis.flushall()

    for one in (records, file, file):
        await restore_now(host, one)

    assert len((await club.table()).players) == 3
