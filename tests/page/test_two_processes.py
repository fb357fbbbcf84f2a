"""A page on one process, while another runs the table's worker."""

import asyncio
from random import Random

import pytest

from lama_bot.store.audience import ROLL_CALL_SECONDS
from tests.page.conftest import ADDRESS
from tests.support.chatting import move_buttons
from tests.support.club import newcomer
from tests.support.host import Host

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    return await (await party(2).deal(bots=1)).rig((3, 3, 5), (4, 6), (4, 5))


@pytest.fixture
async def standby(club, host, wall_clock, monkeypatch):
    monkeypatch.setattr("lama_bot.app.Poller.run", lambda _: asyncio.Future())
    standby = Host(host.telegram, host.connection, wall_clock, seed=1, LAMA_APP_URL=ADDRESS)
    standby.start()
    yield standby
    await standby.stop()


async def test_it_sees_every_move_and_its_chat_is_left_alone(club, standby, open_page):
    ana, ben = club.people
    hand = await club.hand(ben)
    text = hand.text
    page = await open_page(ben, f"table_{club.id}", on=standby)
    watcher = await open_page(newcomer(club, "Wes"), f"table_{club.id}")

    await ana.tap(ana.private, "3")
    await page.tap("Play 4")
    watcher.send({"react": 0})

    await page.until(lambda screen: screen["moveCount"] == 3, timeout=1)  # The computer's.
    await asyncio.sleep(20)
    assert any('"type":"reaction"' in message for message in page.received)
    assert hand.text == text
    await page.close()
    await ben.private.until(lambda message: message.text != text, timeout=2)


async def test_its_clock_starts_when_the_page_shows_the_turn(club, standby, open_page):
    ana, ben = club.people
    await open_page(ben, f"table_{club.id}", on=standby)

    await ana.tap(ana.private, "3")

    await club.until(lambda table: table.seats[1].misses, timeout=63)


async def test_the_chat_calls_if_the_pages_process_has_died(club, standby, open_page):
    ana, ben = club.people
    await open_page(ben, f"table_{club.id}", on=standby)
    await asyncio.sleep(3)
    await standby.stop()

    await ana.tap(ana.private, "3")

    assert await ben.private.until(move_buttons, timeout=10)


async def test_the_chat_follows_a_page_that_closed_while_its_process_seemed_alone(
    club, standby, open_page, monkeypatch
):
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}", on=standby)
    await ana.tap(ana.private, "3")
    await page.until(lambda _: page.moves, timeout=1)
    await asyncio.sleep(1)
    audience, publish = standby.parts.runtime.store.audience, club.host.redis.publish

    async def publish_late(*arguments):
        await asyncio.sleep(ROLL_CALL_SECONDS + 1)
        return await publish(*arguments)

    monkeypatch.setattr(club.host.redis, "publish", publish_late)
    audience.call_the_roll()
    await asyncio.sleep(ROLL_CALL_SECONDS + 0.5)
    assert not audience.has_peers
    await page.close()

    assert await ben.private.until(move_buttons, timeout=20)


async def test_both_serve_the_pages_of_the_same_tables_and_each_move_is_made_once(
    party, host, standby, open_page
):
    """Each person has a page on each process, and every move is sent from both at once."""

    async def play(club):
        seats = [[] for _ in club.people]
        for on in (host, standby):
            await asyncio.sleep(1)  # A page's taps are named by the time at which it opened.
            for pages, person in zip(seats, club.people, strict=True):
                pages.append(await open_page(person, f"table_{club.id}", on=on))
        rng, tapped = Random(club.id), []
        while "result" not in seats[0][0].screen:
            await asyncio.sleep(0.5)
            for pages in (pages for pages in seats if pages[0].moves):
                data = pages[0].choose(rng)
                answers = await asyncio.gather(*(page.press(data) for page in pages))
                assert [answer["refused"] for answer in answers].count(False) == 1
                tapped.append(data.rpartition(":")[2])
                break
        await asyncio.sleep(1)
        assert [moved.move for moved in (await club.table()).game.history] == tapped
        assert {page.screen["moveCount"] for pages in seats for page in pages} == {len(tapped)}

    await asyncio.gather(*[play(await party(people).deal()) for people in (2, 3, 4)])
