"""A stop loses no command, and neither does a crash."""

import asyncio
from unittest.mock import Mock

import pytest

from lama_bot.handlers.taps import RECEIPT_SECONDS
from lama_bot.sandbox import Limits
from lama_bot.store import keys
from lama_bot.store.inbox import Inbox
from lama_bot.store.outbox import CLEAN_EVERY, HANDLED_SECONDS, REPLY_SECONDS
from tests.support.chatting import from_bot, saying

pytestmark = [pytest.mark.virtual_time, pytest.mark.telegram(limits=Limits(), latency=0.04)]


@pytest.mark.parametrize("after", [0.3, 1, 2.5, 4])
@pytest.mark.parametrize("seconds_to_finish", [15, 0], ids=["stop", "crash"])
async def test_many_groups_get_their_lobby_whenever_the_process_ends(
    host, party, telegram, distance, monkeypatch, size, after, seconds_to_finish
):
    monkeypatch.setattr("lama_bot.intake.polling.FINISH_SECONDS", seconds_to_finish)
    await asyncio.sleep(5)
    distance(0.04, at_once=7)
    clubs = [party(1) for _ in range(size(full=200, short=120))]  # A poll gives 100 at most.
    for club in clubs:
        club.people[0].say(club.group, "/lama")
    await asyncio.sleep(after)

    await host.restart()

    await telegram.until(lambda: all(from_bot(club.group) for club in clubs), 120)


@pytest.mark.parametrize("seconds_to_finish", [15, 0], ids=["stop", "crash"])
async def test_the_commands_of_slow_chats_outlive_the_process(
    host, telegram, distance, monkeypatch, seconds_to_finish
):
    monkeypatch.setattr("lama_bot.intake.polling.FINISH_SECONDS", seconds_to_finish)
    await asyncio.sleep(5)
    distance(0.04)
    people = [telegram.person("Ana") for _ in range(5)]
    for person in people:
        for _ in range(40):
            person.say(person.private, "/rules")
    await telegram.until(lambda: len(telegram.updates.pending) <= 100)

    await host.restart()

    await asyncio.sleep(100)
    assert [len(from_bot(person.private)) for person in people] == [40] * 5
    assert not await host.redis.exists("lama:host:inbox")


async def test_nothing_is_confirmed_while_redis_is_away(host, telegram, monkeypatch, expect_log):
    expect_log("Redis does not answer")
    await asyncio.sleep(5)
    people = [telegram.person("Ana") for _ in range(80)]

    with monkeypatch.context() as outage:
        outage.setattr(host.redis, "execute_command", Mock(side_effect=ConnectionError))
        for person in people:
            person.say(person.private, "/rules")
        await asyncio.sleep(60)
        assert len(telegram.updates.pending) == 80
        await host.stop()
    host.start()

    await telegram.until(lambda: all(p.private.newest(saying("The goal")) for p in people), 60)


@pytest.mark.parametrize(("seconds", "seats"), [(10, 2), (RECEIPT_SECONDS + 1, 1)])
async def test_a_stored_tap_counts_unless_it_is_long_past(party, host, telegram, seconds, seats):
    club = await party(1).open()
    await host.stop()
    club.people[0].press_nowait(club.lobby, f"a:{club.id}")
    tap = telegram.updates.pending.pop()
    await Inbox(host.connection).put({tap.id: tap.to_json()}, host.now() - seconds)

    host.start()
    await asyncio.sleep(5)

    assert len((await club.table()).seats) == seats


async def test_a_reply_that_could_not_be_sent_for_ten_minutes_is_dropped(host, telegram):
    ana = telegram.person("Ana")
    telegram.fail("sendMessage", ana.private, retry_after=REPLY_SECONDS + 5)

    ana.say(ana.private, "/rules")

    await asyncio.sleep(REPLY_SECONDS + 60)
    assert not from_bot(ana.private)
    assert not await host.has_unsent_replies()


async def test_handled_updates_do_not_pile_up(host, telegram):
    for _ in range(2):
        await asyncio.sleep(HANDLED_SECONDS)
        for _ in range(CLEAN_EVERY):
            person = telegram.person("Ana")
            person.say(person.private, "/rules")
        await asyncio.sleep(70)

    assert await host.redis.hlen(keys.OUTBOX) == CLEAN_EVERY + 1
    assert await host.redis.ttl(keys.OUTBOX) > 0
