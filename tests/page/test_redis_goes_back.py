"""Redis comes back without its last saves, as after a failover, while pages are open."""

import asyncio

import pytest

from lama_bot.store import keys
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    return await (await party(2).deal()).rig((3, 3, 5), (4, 6))


@pytest.fixture
async def pages(club, open_page):
    return [await open_page(person, f"table_{club.id}") for person in club.people]


async def lose_two_moves(club, pages):
    key = keys.of_room(club.id)
    before = await club.host.redis.hgetall(key)
    await pages[0].tap("Play 3")
    await pages[1].tap("Play 4")
    await pages[0].until(lambda _: pages[0].button("Play 5"))
    await club.host.redis.hset(key, mapping=before)


@pytest.mark.parametrize("noticed_by", ["a tap", "the subscription"])
async def test_the_pages_go_back_too_and_the_game_goes_on(club, host, pages, noticed_by):
    await lose_two_moves(club, pages)

    if noticed_by == "a tap":
        assert (await pages[0].tap("Play 5"))["refused"]
    else:
        await host.redis.publish(keys.WAKE, "")

    await pages[0].until(lambda _: pages[0].button("Play 3"), timeout=1)
    assert not (await pages[0].tap("Play 3"))["refused"]
    assert not (await pages[1].tap("Play 4"))["refused"]


async def test_the_clock_runs_again(club, host, pages):
    await lose_two_moves(club, pages)
    await host.redis.publish(keys.WAKE, "")

    await asyncio.sleep(62)

    assert [event.what for event in (await club.table()).log] == ["timed-out"]


async def test_a_page_whose_table_is_lost_says_so(club, host, pages):
    await host.redis.delete(keys.of_room(club.id))
    await host.redis.publish(keys.WAKE, "")

    assert "gone" in (await pages[1].until(lambda screen: screen["type"] == "notice"))["text"]


async def test_the_group_gets_its_table_back_if_the_end_of_a_round_is_lost(club, host):
    await club.rig((3,), (4, 6))
    before = await host.redis.hgetall(key := keys.of_room(club.id))
    await club.tap(club.people[0], "3")

    await host.redis.hset(key, mapping=before)
    await host.redis.publish(keys.WAKE, "")
    await asyncio.sleep(1)
    await quiet(host)

    assert (await club.board()).button("My cards")


@pytest.mark.settings(LAMA_TURN_SECONDS="0")
async def test_a_tap_brings_the_pages_back_at_a_table_that_no_worker_runs(club, host, pages):
    before = await host.redis.hgetall(key := keys.of_room(club.id))
    await pages[0].tap("Play 3")
    await asyncio.sleep(200)
    await host.redis.hset(key, mapping=before)

    assert (await pages[1].tap("Play 4"))["refused"]

    assert await pages[0].until(lambda _: pages[0].button("Play 3"), timeout=1)
