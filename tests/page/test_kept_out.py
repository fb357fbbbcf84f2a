"""What a page may no longer do after a ban, or with launch data that is too old."""

import asyncio
from urllib.parse import unquote

import pytest

from lama_bot.sandbox.mini_apps import launch_data
from lama_bot.tables.model import DAY
from tests.support.club import newcomer
from tests.support.owned import give_owner, hears

pytestmark = pytest.mark.virtual_time


async def test_a_shared_replay_shows_nothing_while_its_sharer_is_banned(host, party, open_page):
    owner, club = await give_owner(host), await party(2).deal()
    await club.play_out()
    ana, eve = club.people[0], host.telegram.person("Eve")
    link = (await open_page(ana, f"replay_{club.id}")).button("Share")["url"]
    shared = unquote(link).partition("start=")[2].partition("&")[0]

    await hears(host, owner, f"/ban {ana.id}")

    page = await open_page(eve, shared)
    assert page.screen["type"] == "notice"
    assert not any("Ana" in text for text in page.received)
    await hears(host, owner, f"/unban {ana.id}")
    assert (await open_page(eve, shared)).screen["type"] == "replay"


async def test_a_banned_groups_table_cannot_be_watched_by_its_members(host, party, open_page):
    owner, club = await give_owner(host), await party(2).deal()
    wes, zed = newcomer(club, "Wes"), newcomer(club, "Zed")
    assert (await open_page(wes, f"watch_{club.id}")).screen["type"] == "table"

    await hears(host, owner, f"/ban {club.group.id}")

    page = await open_page(zed, f"watch_{club.id}")
    assert page.screen["type"] == "notice"
    assert "not opened this bot to you" in page.screen["text"]
    await page.show(f"games_{club.id}")
    assert not any("Ana" in text or "Friday" in text for text in page.received)


async def test_launch_data_that_is_too_old_closes_none_of_its_persons_pages(host, open_page):
    ana = host.telegram.person("Ana")
    page = await open_page(ana)
    old = launch_data(host.telegram, ana, age=DAY + 5)

    refused = await asyncio.gather(*(open_page(ana, launch=old) for _ in range(10)))

    assert {one.screen["type"] for one in refused} == {"closed"}
    assert (await page.show("games"))["type"] == "games"


async def test_launch_data_that_is_too_old_asks_the_owner_nothing(host, open_page):
    owner = await give_owner(host, LAMA_ACCESS="approved")
    zoe, yan = host.telegram.person("Zoe"), host.telegram.person("Yan")

    await open_page(zoe, launch=launch_data(host.telegram, zoe, age=DAY + 5))
    await open_page(yan)

    await owner.private.until(lambda message: "Yan" in message.text)
    assert not owner.private.newest(lambda message: "Zoe" in message.text)
