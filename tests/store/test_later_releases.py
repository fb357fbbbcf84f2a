"""What a later release has written survives a step back to this one."""

import asyncio
import json

import pytest

from lama_bot.store import keys
from lama_bot.store.schedule import StoredLease
from tests.support.chatting import saying
from tests.support.waiting import quiet


async def rewrite(host, key, edit):
    body = json.loads(await host.redis.hget(key, "body"))
    edit(body)
    await host.redis.hset(key, "body", json.dumps(body))
    await host.redis.hincrby(key, "version")
    return await host.redis.hgetall(key)


async def stored(host, key):
    return json.loads(await host.redis.hget(key, "body"))


async def test_reading_a_person_writes_nothing(party, host):
    club = await party(2).open()
    ana = club.people[0]
    key = f"lama:person:{ana.id}"
    before = await rewrite(host, key, lambda body: body.update(motto="Spit"))

    await club.ask(ana, "/rules", ana.private)

    assert await host.redis.hgetall(key) == before


async def test_unknown_fields_survive_a_save_however_deep_they_lie(party, host):
    club = await party(3).open()
    ana, ben, _ = club.people
    table, person = f"lama:table:{club.id}", f"lama:person:{ben.id}"

    def decorate(body):
        body["stakes"] = [1, 2]
        body["chat"]["contacts"][str(ben.id)]["badge"] = 1
        body["room"]["options"]["jokers"] = 2
        body["room"]["seats"][1]["hat"] = "red"

    await rewrite(host, table, decorate)
    await rewrite(host, person, lambda body: body["stats"].update(slams=3))
    await club.tap(ana, "Leave", club.lobby)
    await club.tap(ben, "Start", club.lobby)
    await club.play_out(club.people[1:])

    body = await stored(host, table)
    assert (body["stakes"], body["room"]["options"]["jokers"]) == ([1, 2], 2)
    assert body["chat"]["contacts"][str(ben.id)]["badge"] == 1
    hats = {seat["name"]: seat.get("hat") for seat in body["room"]["seats"]}
    assert hats == {"Ben": "red", "Cy": None}
    stats = (await stored(host, person))["stats"]
    assert (stats["slams"], stats["games"]) == (3, 1)


@pytest.mark.parametrize(
    "edit",
    [
        lambda body: body["room"]["game"].update(rules="jokers"),
        lambda body: body["room"]["options"].update(level="expert"),
        lambda body: body["room"].update(phase="bidding"),
        lambda body: body["room"].update(kind="tournament"),
        lambda body: body["room"]["seats"][0].update(presence="kibitzing"),
        lambda body: body.update(format=99),
    ],
)
async def test_a_table_with_an_unknown_value_is_left_alone(party, host, expect_log, edit):
    expect_log("newer release")
    club = await (await party(2).deal()).rig((3, 3, 5))
    ana, key = club.people[0], f"lama:table:{club.id}"
    before = await rewrite(host, key, edit)

    answer = await ana.tap(ana.private, "3️⃣")

    assert "gone" not in answer.text
    assert await host.redis.hget(key, "body") == before[b"body"]
    assert await host.redis.keys(f"{keys.UNREADABLE}*") == []


async def test_an_older_format_is_not_rewritten_by_being_read(party, host):
    club = party(2)
    key = f"lama:group:{club.group.id}"
    old = {"format": 1, "id": club.group.id, "choices": {"rules": "official"}, "tables": {}}
    await host.redis.hset(key, mapping={"version": 1, "body": json.dumps(old)})

    await club.ask(club.people[0], "/table")
    await quiet(host)

    assert await stored(host, key) == old


async def play_as_a_later_release(host, club):
    """It saves a table in a format of its own, and wakes the workers."""
    key = f"lama:table:{club.id}"
    await rewrite(host, key, lambda body: body.update(format=99))
    await host.redis.publish(keys.WAKE, f"{key} {int(await host.redis.hget(key, 'version'))}")


@pytest.mark.virtual_time
async def test_a_busy_process_gives_the_lease_to_a_later_release(party, host, expect_log):
    expect_log("newer release")
    await party(2).deal()
    later = StoredLease(host.connection, "later")
    assert not (await later.claim(8, host.now())).granted

    await play_as_a_later_release(host, await party(2).deal())

    await asyncio.sleep(1)
    assert (await later.claim(8, host.now())).granted


@pytest.mark.virtual_time
async def test_with_no_later_release_running_the_other_tables_play_on(party, host, expect_log):
    expect_log("newer release")
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    await play_as_a_later_release(host, await party(2).deal())
    ana, ben = club.people

    await ana.tap(ana.private, "3️⃣")

    assert await ben.private.until(saying("Your turn"), timeout=3)


async def test_a_command_about_a_later_releases_table_is_answered(party, host, expect_log):
    expect_log("newer release")
    club = await party(2).deal()
    await rewrite(host, f"lama:table:{club.id}", lambda body: body.update(format=99))

    club.people[0].say(club.group, "/leave")

    assert await club.group.until(saying("try again"))
