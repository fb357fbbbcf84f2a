import asyncio
import math
from io import BytesIO

import pytest
from PIL import Image

from lama_bot.store.keys import BACKED_UP
from lama_bot.tables.model import DAY, HOUR
from tests.support.backups import bodies, restore
from tests.support.chatting import as_read, saying
from tests.support.owned import give_owner, hears, reply_to, texts
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


def take_redis_away(host, away=True):
    host.redis.connection_pool.connection_kwargs["server"].connected = not away


async def test_status_shows_who_plays_and_what_is_left(host, party, telegram):
    owner = await give_owner(host, LAMA_REDIS_QUOTA="500000")
    club = party(2, title="<b>Chess</b> & co")
    telegram.fail("sendMessage", club.group, retry_after=2)
    await (await club.deal()).finish(3, 45)
    await party(3).deal()
    await party(1).open()
    await host.restart()

    status, chart = await hears(host, owner, "/status")

    assert Image.open(BytesIO(chart.photo)).format == "PNG"
    assert "1 in 28 days" in chart.text
    for figure in (
        "lama-bot 0.",
        "Groups: 3 · Players: 6",
        "Games today: 1",
        "Open tables: 1 · Lobbies: 1",
        "429s this month: 1",
        "of 500,000 (0%)",
        f"1 · <b>Chess</b> & co ({club.group.id})",
        f"1 · Ben ({club.people[1].id})",
    ):
        assert figure in as_read(status)


async def test_with_no_owner_status_says_how_to_become_one(host, telegram):
    ana = telegram.person("Ana")

    assert f"LAMA_OWNER={ana.id}" in (await reply_to(host, ana, "/status")).text


@pytest.mark.parametrize("command", ["/status", "/ban 12", "/unban 12", "/allow 12"])
async def test_an_owners_command_is_unknown_to_others_and_in_a_group(host, telegram, command):
    owner, ana = await give_owner(host), telegram.person("Ana")
    group, name, *argument = telegram.group("Club", [owner]), *command.split()

    assert "do not know that command" in (await reply_to(host, ana, command)).text
    in_group = await reply_to(host, owner, " ".join([f"{name}@lama_bot", *argument]), group)
    assert "do not know that command" in in_group.text


async def test_the_owner_hears_once_that_redis_fails_and_that_it_is_back(host, expect_log):
    expect_log("Redis does not answer")
    owner = await give_owner(host)

    take_redis_away(host)
    await asyncio.sleep(600)
    status = await reply_to_status(owner)
    take_redis_away(host, False)
    await asyncio.sleep(120)

    alarm, _, back = texts(owner.private)
    assert "Redis has been failing" in alarm
    assert "check REDIS_URL" in alarm
    assert "no figures" in status.text
    assert "Redis is back" in back


async def reply_to_status(owner):
    owner.say(owner.private, "/status")
    return await owner.private.until(saying("lama-bot"))


async def test_a_short_outage_wakes_nobody(host, telegram, expect_log):
    expect_log("Redis does not answer")
    owner, ana = await give_owner(host), telegram.person("Ana")
    await hears(host, ana, "/help")

    take_redis_away(host)
    ana.say(ana.private, "/rules")
    await asyncio.sleep(45)
    take_redis_away(host, False)
    await asyncio.sleep(300)

    assert texts(owner.private) == []


@pytest.mark.parametrize("method", [None, "sendMessage", "getUpdates"])
async def test_the_owner_hears_once_that_delivery_fails_and_that_it_is_back(
    host, telegram, expect_log, method
):
    expect_log("keeps failing")
    owner, ana = await give_owner(host), telegram.person("Ana")
    ana.say(ana.private, "/help")
    outage = telegram.fail(method, ana.private if method == "sendMessage" else None, math.inf)

    await asyncio.sleep(240)
    assert len(texts(owner.private)) == (1 if method else 0)
    outage.mend()
    await asyncio.sleep(120)

    alarm, back = texts(owner.private)
    assert "Delivery through Telegram has been failing" in alarm
    assert "Delivery is back" in back


async def test_a_weekly_backup_comes_if_records_changed_and_holds_no_game(host, party):
    owner = await give_owner(host)

    async def a_week_later():
        host.step_clock(7 * DAY)
        await host.restart()
        await asyncio.sleep(60)
        return [message.document for message in owner.private.messages]

    club, running = await party(2).deal(), await party(2).deal()
    await club.finish(3, 45)
    seed = (await running.table()).game.seed

    [file] = await a_week_later()
    assert await a_week_later() == [file]
    assert {key.partition(":")[0] for key in bodies(file)} <= set(BACKED_UP) - {"table"}
    assert seed.encode() not in file
    assert running.id.encode() not in file

    await host.redis.flushall()
    await restore(host.connection, file, host.now())
    await quiet(host)
    assert (await club.stats(club.people[0])).wins == 1
    assert (await club.ranking())[club.people[0].id].wins == 1


async def test_an_owner_who_has_not_started_the_bot_gets_the_backup_once_they_do(
    host, party, telegram, expect_log
):
    expect_log("The owner cannot be written to .* press Start")
    await (await party(2).deal()).finish(3, 45)
    owner = telegram.person("Olga", started=False)
    await host.restart(LAMA_OWNER=str(owner.id))
    await asyncio.sleep(60)

    owner.say(owner.private, "/start")

    assert await owner.private.until(lambda message: message.document, timeout=2 * HOUR)
