"""A group's tables are for its members, for as long as they are members."""

import asyncio
import math
from urllib.parse import unquote

import pytest

from lama_bot.screens.buttons import Link, link
from tests.support.chatting import from_bot, saying
from tests.support.club import newcomer
from tests.support.owned import give_owner, hears
from tests.support.waiting import quiet

pytestmark = [pytest.mark.virtual_time, pytest.mark.settings(LAMA_TURN_SECONDS="0")]


@pytest.fixture
async def club(party):
    return await (await party(2).deal(bots=1)).rig((3, 3, 5), (4, 6))


def forget_everybody(telegram):
    telegram.fail("getChatMember", description="Bad Request: user not found", times=math.inf)


def names_nobody(page):
    return not any("Ana" in text or "Friday" in text for text in page.received)


async def test_somebody_whom_telegram_does_not_know_is_shown_nothing(club, open_page, telegram):
    forget_everybody(telegram)
    eve = telegram.person("Eve")
    page = await open_page(eve, f"table_{club.id}")

    assert "Telegram will not tell me" in page.screen["text"]
    await page.show(f"games_{club.id}")
    assert (await page.press(f"take:{club.id}"))["refused"]
    assert names_nobody(page)
    eve.follow(link(telegram.username, Link.NOTIFY, club.group.id))
    assert await eve.private.until(saying("Telegram will not tell me"))


@pytest.mark.parametrize("proof", ["a refused tap", "a tap", "a command", "a refused command"])
async def test_one_use_in_the_group_proves_membership_for_good(club, host, open_page, proof):
    forget_everybody(host.telegram)
    wes, board = newcomer(club, "Wes"), await club.board()

    if "tap" in proof:
        await wes.press(board, f"p:{club.id}" if "refused" in proof else "u:")
    else:
        await club.ask(wes, "/leave" if "refused" in proof else "/help")
    await host.restart()

    assert (await open_page(wes, f"table_{club.id}")).screen["type"] == "table"


async def test_the_proof_follows_a_group_to_its_new_id_and_ends_with_leaving(party, open_page):
    club = await party(2, supergroup=False).deal()
    forget_everybody(club.telegram)
    wes = newcomer(club, "Wes")
    await club.ask(wes, "/help")
    club.group.migrate()
    await quiet(club.host)
    assert (await open_page(wes, f"table_{club.id}")).screen["type"] == "table"

    club.group.leave(wes)
    await quiet(club.host)

    assert (await open_page(wes, f"table_{club.id}")).screen["type"] == "notice"


async def test_a_shared_replay_does_not_name_the_group(party, open_page, telegram):
    club = await party(2).deal()
    await club.play_out()
    own = await open_page(club.people[0], f"replay_{club.id}")
    shared = unquote(own.button("Share")["url"]).partition("start=")[2].partition("&")[0]

    page = await open_page(telegram.person("Eve"), shared)

    assert "Friday" in own.screen["title"]
    assert page.screen["type"] == "replay"
    assert not any("Friday" in text for text in page.received)


@pytest.mark.parametrize("plays", [True, False], ids=["a player", "an onlooker"])
@pytest.mark.parametrize("way", ["banned", "banned silently", "removed silently", "unknown"])
async def test_whoever_is_kicked_gets_and_sends_nothing_a_minute_later(club, open_page, plays, way):
    ana = club.people[0]
    mal = club.people[1] if plays else newcomer(club, "Mal")
    await club.ask(mal, "/help")
    if way == "unknown":
        forget_everybody(club.telegram)
    theirs, anas = [await open_page(person, f"table_{club.id}") for person in (mal, ana)]

    kick = club.group.leave if way == "removed silently" else club.group.ban
    kick(mal, announce="silently" not in way)
    await asyncio.sleep(60)
    theirs.received.clear()
    theirs.send({"react": 1})
    await asyncio.sleep(1)
    assert not any('"reaction"' in text for text in anas.received)
    anas.send({"react": 2})
    await anas.tap("Play 3")
    await asyncio.sleep(1)

    assert theirs.screen["type"] == "notice"
    assert not any('"table"' in text or '"reaction"' in text for text in theirs.received)
    assert (await theirs.show(f"table_{club.id}"))["type"] == "notice"


@pytest.mark.parametrize("open_for", range(100, 160, 7))
async def test_a_silent_kick_is_noticed_within_a_minute_at_any_time(club, open_page, open_for):
    page = await open_page(club.people[1], f"table_{club.id}")
    await asyncio.sleep(open_for)

    club.group.ban(club.people[1], announce=False)

    # Ten seconds of that minute are for two look-ups that are slow.
    assert await page.until(lambda screen: screen["type"] == "notice", timeout=50)


async def test_a_kicked_players_page_closes_at_once_if_the_bot_is_told(club, open_page):
    page = await open_page(club.people[1], f"table_{club.id}")

    club.group.ban(club.people[1])

    assert await page.until(lambda screen: screen["type"] == "notice", timeout=2)


async def test_an_onlookers_idle_page_closes_when_the_group_is_banned(host, party, open_page):
    owner, club = await give_owner(host), await party(2).deal()
    page = await open_page(newcomer(club, "Wes"), f"table_{club.id}")

    await hears(host, owner, f"/ban {club.group.id}")

    await page.until(lambda screen: screen["type"] == "notice", timeout=29)


@pytest.mark.parametrize("trouble", ["does not know them", "does not answer"])
async def test_a_player_plays_on_if_telegram_cannot_say(club, open_page, telegram, trouble):
    if trouble == "does not answer":
        telegram.fail("getChatMember", times=math.inf)
    else:
        await club.host.redis.delete(f"lama:person:{club.people[0].id}")
        forget_everybody(telegram)
    page = await open_page(club.people[0], f"table_{club.id}")

    await asyncio.sleep(200)

    assert not (await page.tap("Play 3"))["refused"]


async def test_checking_an_idle_page_costs_no_redis_command(club, host, open_page):
    forget_everybody(host.telegram)
    await club.ask(wes := newcomer(club, "Wes"), "/help")
    pages = [await open_page(person, f"table_{club.id}") for person in (wes, *club.people)]
    await asyncio.sleep(800)  # By then the pages count as unattended.
    before = host.connection.meter.spent

    await asyncio.sleep(600)

    assert host.connection.meter.spent - before == 10  # The idle bot's own, one a minute.
    await pages[1].tap("Play 3")
    assert await pages[0].until(lambda screen: screen["seats"][0]["cards"] == 2)


async def test_a_friend_who_is_removed_no_longer_sees_the_lobby(friends, open_page):
    ana, ben = friends.people
    page = await open_page(ben, f"table_{friends.id}")

    await friends.more_options(ana, friends.lobby)
    for label in ("Remove somebody", ben.name):
        await friends.tap(ana, label, from_bot(ana.private)[-1])

    assert await page.until(lambda screen: screen["type"] == "notice")


async def test_somebody_who_plays_in_a_channels_comments_needs_no_membership(club, open_page):
    await club.chat_state(lambda chat: setattr(chat.place, "topic", -1))
    club.group.leave(ana := club.people[0], announce=False)

    assert (await open_page(ana, f"table_{club.id}")).screen["type"] == "table"


async def test_a_player_sees_how_it_ended_if_the_bot_is_removed(club, open_page):
    page = await open_page(club.people[0], f"table_{club.id}")

    club.group.remove_bot()
    await asyncio.sleep(100)

    assert "result" in page.screen
