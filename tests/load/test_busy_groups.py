"""In a group whose budget is spent, a turn that is waited for goes first, and nothing starves."""

import asyncio

import pytest

from lama_bot.outside import monotonic
from lama_bot.sandbox import Limits, Player
from tests.support.chatting import saying
from tests.support.club import members, newcomer
from tests.support.party import Party

pytestmark = [pytest.mark.virtual_time, pytest.mark.telegram(limits=Limits(), latency=0.04)]


async def with_ben_playing_here(club):
    """It is Ana's turn, and Ben's next."""
    await club.open()
    club.people.append(ben := newcomer(club, "Ben", started=False))
    await ben.press(club.lobby, f"here:{club.id}")
    await club.people[0].press(club.lobby, f"s:{club.id}")
    await asyncio.sleep(10)
    return await club.rig((3, 6), (4, 5))


def mention_of(person):
    return lambda message: any(e.url == f"tg://user?id={person.id}" for e in message.entities)


async def test_a_turn_in_one_topic_goes_before_three_busy_topics(host, party, telegram):
    club = party(1, forum=True)
    club.topic = club.group.open_topic("Quiet")
    await with_ben_playing_here(club)
    playing, busy_topics = [], []
    for number in range(3):
        people = [newcomer(club, name) for name in ("Cy", "Dee")]
        busy_topics.append(club.group.open_topic(f"Busy {number}"))
        busy = await Party(host, people, club.group, busy_topics[-1]).open()
        await people[0].press(busy.lobby, f"s:{busy.id}")
        playing += [asyncio.create_task(Player(p, (1, 2), fold_chance=0).play()) for p in people]
    await asyncio.sleep(10)
    served = set()
    club.group.watch(lambda _, message: served.add(message.topic))

    await club.people[0].tap(club.people[0].private, "3️⃣")

    assert await club.group.until(saying("Ben's turn"), timeout=7)
    await asyncio.sleep(30)
    assert served >= set(busy_topics)
    for task in playing:
        task.cancel()


async def test_the_mention_comes_while_24_people_wait_for_replies(party):
    club = await with_ben_playing_here(party(1))
    crowd = [newcomer(club, name, started=False) for name in members(24)]
    for person in crowd:
        person.say(club.group, "/stats")
    await asyncio.sleep(1)

    await club.people[0].tap(club.people[0].private, "3️⃣")

    assert await club.group.until(mention_of(club.people[1]), timeout=20)
    assert await club.group.until(saying(f"📊 {crowd[-1].name}"), timeout=120)


async def test_one_reply_does_for_all_who_wait_for_the_same(party):
    club = party(*members(24))
    for person in club.people:
        last = person.say(club.group, "/top")

    await asyncio.sleep(15)

    answers = [message for message in club.group.messages if message.from_bot]
    assert 1 <= len(answers) <= 4
    assert answers[-1].id > last.id
    assert not await club.host.has_unsent_replies()


async def test_at_the_deal_of_24_the_table_of_somebody_who_plays_here_comes_first(party, host):
    club = await party(*members(23)).open()
    ben = newcomer(club, "Ben", started=False)
    await ben.press(club.lobby, f"here:{club.id}")
    for person in club.people:
        person.say(club.group, "/stats")
    start = monotonic()

    await club.people[0].press(club.lobby, f"s:{club.id}")

    await club.group.until(lambda message: " Ben · " in message.text, timeout=7)
    for number in range(1, 5):
        await club.group.until(saying(f"Table {number} ·"), timeout=start + 26 - monotonic())


@pytest.mark.settings(LAMA_TURN_SECONDS="20")
@pytest.mark.parametrize("how", ["plays here", "has blocked the bot"])
async def test_no_clock_runs_until_the_group_shows_the_turn_of_somebody_with_no_hand(
    party, host, telegram, how
):
    if how == "plays here":
        club = await with_ben_playing_here(party(1))
    else:
        club = await party(2).deal()
        club.people[1].block()
        await club.rig((3, 6), (4, 5))
    telegram.fail(chat=club.group, retry_after=50)

    await club.people[0].tap(club.people[0].private, "3️⃣")

    await asyncio.sleep(65)
    assert len((await club.table()).game.moves) == 1
    await club.until(lambda table: len(table.game.moves) == 2)
