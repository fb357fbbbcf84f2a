import asyncio
import math
import re
from urllib.parse import unquote

import pytest

from lama_bot.admin.access_list import REQUESTS_AN_HOUR
from lama_bot.offers.actions import Admit
from lama_bot.tables.access import Verdict
from tests.support.backups import export, restore
from tests.support.chatting import as_read, saying
from tests.support.host import Host
from tests.support.owned import give_owner, hears, reply_to, texts
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time

INVITATION = r"https://t\.me/lama_bot\?start=\w+"
PRIVATE = "This bot is private"


@pytest.fixture
async def owner(host):
    return await give_owner(host, LAMA_ACCESS="approved")


async def is_served(host, person, chat=None):
    return any("The goal" in m.text for m in await hears(host, person, "/rules@lama_bot", chat))


async def test_a_stranger_gets_one_line_and_plays_once_allowed(host, telegram, owner):
    zoe = telegram.person("Zoé <i>", "fr")

    assert "Ce bot est privé" in (await reply_to(host, zoe, "/start")).text
    await host.restart()
    assert await hears(host, zoe, "/lama") == []
    [request] = owner.private.messages
    assert f"Zoé <i> ({zoe.id}) would like to play" in request.text

    await asyncio.gather(owner.tap(owner.private, "Allow"), owner.tap(owner.private, "Allow"))
    await zoe.tap(zoe.private, "Jouer")

    assert await zoe.private.until(saying("Tes cartes"))
    assert sum("Bonne nouvelle" in text for text in texts(zoe.private)) == 1
    assert await owner.private.until(lambda message: message.button("✓ Allow"))


async def test_a_group_waits_for_the_owner_and_then_its_members_are_let_in(host, telegram, owner):
    ana, ben = telegram.person("Ana"), telegram.person("Ben")
    group = telegram.group("<a href='x'>Club</a>", [ana, ben], with_bot=False)

    ana.follow("https://t.me/lama_bot?startgroup=lama", group)
    await hears(host, ben, "/lama@lama_bot", group)

    [line], [request] = texts(group), owner.private.messages
    assert PRIVATE in line
    assert f"<a href='x'>Club</a> ({group.id})" in as_read(request)
    assert request.entities == []
    await owner.tap(owner.private, "Allow")
    assert await is_served(host, ben)
    assert await is_served(host, ana, group)
    group.migrate()
    await asyncio.sleep(5)
    assert await is_served(host, ana, group)
    assert len(owner.private.messages) == 1


async def test_a_group_that_becomes_a_supergroup_while_it_waits_can_be_allowed(
    host, telegram, owner
):
    ana = telegram.person("Ana")
    group = telegram.group("Club", [ana])
    await reply_to(host, ana, "/lama@lama_bot", group)

    group.migrate()
    await owner.private.until(saying(str(group.id)))
    await owner.tap(owner.private, "Allow")

    assert await is_served(host, ana, group)


async def test_those_who_already_play_and_the_owners_groups_are_let_in(host, party, telegram):
    club, sol = await party(2).deal(), telegram.person("Sol")
    lurker = telegram.person("Lurker")
    club.group.join(lurker)
    await hears(host, sol, "/lama")

    owner = await give_owner(host, LAMA_ACCESS="approved")
    family = telegram.group("Family", [owner], with_bot=False)
    family.add_bot(owner)

    assert (await club.finish(3, 45)).game.winners
    assert await is_served(host, club.people[0], club.group)
    assert await is_served(host, sol)
    assert await is_served(host, lurker)
    assert await is_served(host, lurker, family)
    assert not any(message.buttons for message in owner.private.messages)


async def test_an_invited_friend_plays_as_a_guest_and_opens_nothing(host, telegram, owner):
    zoe, eve = telegram.person("Zoé"), telegram.person("Eve")
    await hears(host, owner, "/start")
    await owner.tap(owner.private, "Invite")
    lobby = await owner.private.until(lambda message: message.button("Start"))
    [link] = {m[0] for b in lobby.buttons if (m := re.search(INVITATION, unquote(b.url or "")))}

    zoe.follow(link)
    assert await owner.private.until(saying(f"Zoé ({zoe.id}) was invited"))
    await owner.tap(owner.private, "Start")
    assert await zoe.private.until(saying("Your cards"))
    await host.restart()

    assert any("As a guest" in message.text for message in await hears(host, zoe, "/lama"))
    assert PRIVATE in (await reply_to(host, eve, "/start join_0123456789")).text
    await hears(host, owner, f"/allow {zoe.id}")
    await hears(host, zoe, "/lama")
    assert len((await host.read(lambda tx: tx.person(zoe.id))).tables) == 2


async def test_a_refused_stranger_costs_next_to_nothing(host, telegram, owner):
    eve = telegram.person("Eve")
    line = await reply_to(host, eve, "/start")
    await owner.tap(owner.private, "Refuse")
    await quiet(host)
    before = host.connection.meter.spent

    for number in range(100):
        eve.say(eve.private, ["/lama", "hello", f"/start join_{number}"][number % 3])
        assert "not opened" in (await eve.press(line, "n:")).text
        eve.block()
        await asyncio.sleep(0.3)

    assert host.connection.meter.spent - before < 10
    assert texts(eve.private) == [line.text]


async def test_a_crowd_of_strangers_floods_neither_the_owner_nor_redis(host, telegram, owner):
    crowd = [telegram.person(f"Stranger {number}") for number in range(100)]
    before = host.connection.meter.spent

    for person in crowd:
        person.say(person.private, "/start")
    await asyncio.sleep(90)

    assert [len(texts(person.private)) for person in crowd] == [1] * 100
    assert len(owner.private.messages) == REQUESTS_AN_HOUR
    assert host.connection.meter.spent - before < 3 * len(crowd)
    assert telegram.refused == []


async def test_only_the_owner_can_use_the_buttons(host, telegram, owner):
    eve = telegram.person("Eve")
    line = await reply_to(host, eve, "/start")

    answer = await eve.press(line, Admit(eve.id, True, "en").data)

    assert "do not know that button" in answer.text
    assert not await is_served(host, eve)


@pytest.mark.parametrize("mode", ["open", "approved"])
async def test_a_person_is_banned_everywhere_until_unbanned(host, party, mode):
    club = await party(2).deal()
    ana, ben = club.people
    owner = await give_owner(host, LAMA_ACCESS=mode)

    assert "is banned" in (await reply_to(host, owner, f"/ban {ana.id}")).text
    saved = await export(host.connection)
    await host.redis.flushall()
    await restore(host.connection, saved, host.now())
    await host.restart()

    assert "not opened" in (await ana.tap(club.group, "My cards")).text
    assert not await is_served(host, ana)
    assert not await is_served(host, ana, club.group)
    assert await is_served(host, ben, club.group)
    assert any(message.button("Yes") for message in await hears(host, ana, "/forgetme"))
    assert "no longer" in (await reply_to(host, owner, f"/unban {ana.id}")).text
    assert await is_served(host, ana)


async def test_verdicts_sent_in_a_rush_count_in_their_order(host, owner):
    for typed in ("/ban 77", "/ban 77", "/unban 77"):
        owner.say(owner.private, typed)
    await asyncio.sleep(10)

    assert texts(owner.private)[-1] == "77 is no longer kept out."
    assert (await host.read(lambda tx: tx.access())).verdicts == {}


async def test_a_banned_group_opens_no_table_by_any_way(host, party):
    club = await party(2).deal()
    await club.finish(3, 45)
    ana, owner = club.people[0], await give_owner(host)

    await reply_to(host, owner, f"/ban (–{-club.group.id})")

    assert "not opened" in (await reply_to(host, ana, "/lama", club.group)).text
    assert "not opened" in (await ana.tap(ana.private, "Rematch")).text
    club.group.migrate()
    await asyncio.sleep(5)
    assert not await is_served(host, ana, club.group)
    assert await is_served(host, ana)


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("/ban", "Add the id"),
        ("/ban @ana", "Add the id"),
        ("/allow 0", "Add the id"),
        ("/unban 12", "is not banned"),
        ("/ban {owner}", "That is you"),
    ],
)
async def test_a_verdict_that_cannot_be_is_explained(host, owner, typed, reply):
    assert reply in (await reply_to(host, owner, typed.format(owner=owner.id))).text
    assert (await host.read(lambda tx: tx.access())).verdicts == {}


async def test_a_groups_join_link_makes_nobody_a_guest(host, party, telegram):
    club, eve = await party(2).open(), telegram.person("Eve")
    await give_owner(host, LAMA_ACCESS="approved")
    said = await hears(host, eve, f"/start join_{club.id}")
    assert "This bot is private" in said[0].text


async def invitation(host, owner):
    await hears(host, owner, "/start")
    await owner.tap(owner.private, "Invite")
    lobby = await owner.private.until(lambda message: message.button("Start"))
    return re.search(INVITATION, lobby.text)[0]


async def test_a_guest_cannot_let_their_own_group_in_by_asking_for_a_notice(host, telegram, owner):
    zoe, eve = telegram.person("Zoe"), telegram.person("Eve")
    zoe.follow(await invitation(host, owner))
    group = telegram.group("Never allowed", [zoe, eve])
    assert not await is_served(host, eve, group)

    await hears(host, zoe, f"/start notify_{group.id}")
    await host.restart()
    await asyncio.sleep(3700)

    assert not await is_served(host, eve, group)


async def test_a_forwarded_invitation_does_not_flood_the_owner(host, telegram, owner):
    link = await invitation(host, owner)

    for number in range(250):
        telegram.person(f"Stranger {number}").follow(link)
    await asyncio.sleep(600)

    assert 0 < sum("🔔" in text for text in texts(owner.private)) <= REQUESTS_AN_HOUR


async def test_a_failed_look_up_is_not_remembered_as_an_answer(host, telegram, owner):
    ana = telegram.person("Ana")
    assert await is_served(host, owner, telegram.group("Club", [owner, ana]))
    fault = telegram.fail("getChatMember", times=math.inf)

    assert "try again" in (await reply_to(host, ana, "/start")).text

    fault.mend()
    assert await is_served(host, ana)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_request_waits_until_the_owner_can_be_written_to(
    host, telegram, owner, expect_log, restarts
):
    expect_log("The owner cannot be written to")
    owner.private.started = False
    zoe = telegram.person("Zoe")
    assert PRIVATE in (await reply_to(host, zoe, "/start")).text
    if restarts:
        await host.restart()

    await hears(host, owner, "/start")

    assert sum("would like to play" in text for text in texts(owner.private)) == 1


async def test_the_owner_keeps_their_commands_after_choosing_a_language(host, telegram, owner):
    await reply_to(host, owner, "/language")

    await owner.tap(owner.private, "Deutsch")
    await asyncio.sleep(10)

    menu = telegram.menus.shown(owner.id, owner.id, "en", False)
    assert "status" in [entry["command"] for entry in menu]


@pytest.mark.settings(LAMA_RATE_PRIVATE="60")
async def test_a_line_to_a_stranger_is_retried_within_the_budget(host, telegram, owner):
    zoe = telegram.person("Zoe")
    telegram.fail("sendMessage", chat=zoe.private, times=4)

    assert PRIVATE in (await reply_to(host, zoe, "/start")).text

    times = [call.time for call in telegram.calls if call.chat is zoe.private]
    assert times[-1] - times[0] > 2


async def test_a_verdict_reaches_another_process_at_once(
    host, telegram, owner, wall_clock, monkeypatch
):
    zoe = telegram.person("Zoé")
    monkeypatch.setattr("lama_bot.app.Poller.run", lambda _: asyncio.Future())
    other = Host(telegram, host.connection, wall_clock, seed=1, **host.settings)
    other.start()
    await asyncio.sleep(5)

    owner.say(owner.private, f"/allow {zoe.id}")
    await asyncio.sleep(1)
    await other.parts.admin.access_list.refresh()  # As it does for every update.

    verdict = other.parts.admin.access_list.verdict(zoe.id)
    await other.stop()
    assert verdict is Verdict.ALLOWED
