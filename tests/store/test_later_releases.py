"""A release leaves alone what a later one has written, and what it only reads."""

import json

import pytest

from lama_bot.store import keys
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


async def test_a_table_of_a_newer_format_is_left_alone(party, host, expect_log):
    expect_log("newer release")
    club = await (await party(2).deal()).rig((3, 3, 5))
    ana, key = club.people[0], f"lama:table:{club.id}"
    before = await rewrite(host, key, lambda body: body.update(format=99))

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
async def test_the_other_tables_play_on(party, host, expect_log):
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
