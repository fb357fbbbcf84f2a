"""While everybody at a table is on the page, the group's message changes only when it must."""

import asyncio

import pytest

from lama_bot.outside import monotonic
from tests.page.test_offers_and_questions import answer, ask
from tests.support.backups import export, restore
from tests.support.club import newcomer

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def club(party):
    return await (await party(2).deal(bots=1)).rig((3, 3, 5), (4, 6), (4, 4, 6))


@pytest.fixture
async def pages(club, open_page):
    opened = [await open_page(person, f"table_{club.id}") for person in club.people]
    await asyncio.sleep(10)
    return opened


async def test_moves_edit_nothing_until_somebody_is_back_in_the_chat(club, pages, telegram):
    board, before = await club.board(), len(telegram.calls)
    assert "They are playing on the card table" in board.text

    for page, label in zip(pages, ("Play 3", "Play 4"), strict=True):
        await page.tap(label)
        await asyncio.sleep(10)
    assert [call for call in telegram.calls[before:] if call.method.startswith("edit")] == []

    await pages[1].close()
    await asyncio.sleep(1)
    assert "Ben played 4" in board.text


async def test_the_group_sees_whose_turn_it_is_once_they_have_to_be_called(club, pages):
    pages[1].is_attended = False

    await pages[0].tap("Play 3")
    await asyncio.sleep(40)

    assert "Ben's turn" in (await club.board()).text


async def test_the_group_sees_a_new_player(club, pages, open_page):
    page = await open_page(newcomer(club, "Cy"), f"watch_{club.id}")

    await page.tap("Take a seat")
    await asyncio.sleep(10)

    assert "Cy" in (await club.board()).text


async def test_the_group_sees_that_somebody_has_left(club, pages):
    await ask(pages[1], "Leave")
    await answer(pages[1], "Yes")
    await asyncio.sleep(10)

    assert "Ben left" in (await club.board()).text


@pytest.mark.parametrize("think", [1, 7, 20])
async def test_a_turn_is_called_and_ends_on_time_after_quick_moves(party, open_page, think):
    club = await (await party(2).deal()).rig((3, 3, 3, 5), (3, 3, 3, 6))
    anas, bens = [await open_page(person, f"table_{club.id}") for person in club.people]
    for page in (anas, bens, anas):
        await asyncio.sleep(think)
        await page.tap("Play 3")
    anas.is_attended = False
    await bens.tap("Play 3")
    shown_at, chat = monotonic(), club.people[0].private
    earlier = chat.messages

    await chat.until(lambda message: message not in earlier, timeout=40)
    assert monotonic() - shown_at == pytest.approx(30, abs=1)
    await club.until(lambda table: table.seats[0].misses, timeout=40)
    assert monotonic() - shown_at == pytest.approx(60, abs=2)


async def test_a_restored_turn_has_its_whole_time_although_it_was_shown_before(club, pages, host):
    file = await export(host.connection)
    await asyncio.sleep(40)

    await restore(host.connection, file, host.now(), overwrite=True)
    await asyncio.sleep(55)

    assert (await club.table()).log == []


@pytest.mark.settings(LAMA_TURN_SECONDS="30")
async def test_a_call_is_not_late_because_the_last_player_needed_none(club, open_page):
    ben = club.people[1]
    anas, bens = [await open_page(person, f"table_{club.id}") for person in club.people]
    bens.is_attended = False
    await asyncio.sleep(1)
    await (await open_page(ben, f"table_{club.id}")).close()  # The worker now sees Ana's touch.
    await asyncio.sleep(9)
    earlier = ben.private.messages

    await anas.tap("Play 3")

    await ben.private.until(lambda message: message not in earlier, timeout=16)
