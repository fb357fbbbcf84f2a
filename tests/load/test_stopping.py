"""A stop loses no command, and neither does a crash while Redis is only slow."""

import asyncio

import pytest

from lama_bot.sandbox import Limits
from lama_bot.store import keys
from lama_bot.store.outbox import CLEAN_EVERY, HANDLED_SECONDS, REPLY_SECONDS
from tests.support.chatting import from_bot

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


async def test_a_stop_finishes_the_commands_of_slow_chats(host, telegram, distance):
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
