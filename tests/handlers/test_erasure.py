"""`/forgetme` deletes what it says, and gives no second try at the daily deal."""

import asyncio

import pytest

from lama_bot.sandbox import Player
from lama_bot.store.outbox import HANDLED_SECONDS
from lama_bot.tables.model import DAY
from tests.support.chatting import from_bot, replies, saying
from tests.support.club import members, tables_of
from tests.support.waiting import let_pass, quiet

pytestmark = pytest.mark.virtual_time


async def erase(host, person):
    [question] = await replies(host, person, person.private, "/forgetme")
    await person.press(question, question.button("Yes").data)
    await asyncio.sleep(5)
    await quiet(host)


@pytest.mark.parametrize("is_finished", [True, False])
async def test_there_is_no_second_try_until_the_next_day(host, telegram, is_finished):
    ana = telegram.person("Ana")
    await replies(host, ana, ana.private, "/daily")
    if is_finished:
        await Player(ana).play()

    for _ in range(2):
        await erase(host, ana)
        [answer] = await replies(host, ana, ana.private, "/daily")
        assert answer.text == "📅 You have had today's deal. The next comes at midnight UTC."

    await let_pass(host, DAY)
    [hand] = await replies(host, ana, ana.private, "/daily")
    assert "Your cards" in hand.text


@pytest.mark.parametrize("seconds", [0, HANDLED_SECONDS + 100, DAY - 100])
async def test_the_last_days_messages_are_deleted(party, host, seconds):
    club = await party(2).deal()
    await club.play_out()
    ana, ben = club.people
    for person in club.people:
        result = club.ending(person.private)
        for label in ("Journal", "Review"):
            await club.tap(person, label, result)
    for _ in range(12):
        await club.ask(ana, "/games", ana.private)
    await let_pass(host, seconds)
    bens = len(from_bot(ben.private))

    await erase(host, ana)

    assert [message.text for message in from_bot(ana.private)] == [
        "Done: I have erased your records, ratings and settings. /privacy says what remains."
    ]
    assert len(from_bot(ben.private)) == bens
    for key in await host.redis.keys():
        assert b"%d" % ana.id not in key + await host.redis.dump(key), key


@pytest.mark.settings(LAMA_PAUSE_SECONDS="1.5")
async def test_a_championships_last_message_is_deleted_too(party, host):
    club = party(*members(4))
    club.lobby = await club.ask(club.people[0], "/championship")
    club.id = club.lobby.button("Join").data.partition(":")[2]
    await club.people[0].press(club.lobby, f"plan:{club.id}:2:0")
    for person in club.people[1:]:
        await person.press(club.lobby, f"j:{club.id}")
    await club.tap(club.people[0], "Start", club.lobby)
    for _ in range(2):
        [table] = await tables_of(club)
        await table.finish(2, 8, 12, 25)
        await asyncio.sleep(31)
    last = club.people[-1]
    assert last.private.newest(saying("champion"))

    await erase(host, last)

    assert len(from_bot(last.private)) == 1
