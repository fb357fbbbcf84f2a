"""Whatever one person sends or taps, the others play on and the host's quota lasts."""

import asyncio
import math
from contextlib import asynccontextmanager

import pytest
from redis import ResponseError

from lama_bot.outside import monotonic
from lama_bot.sandbox import Limits, Sandbox
from tests.harness.neighbour import Neighbour
from tests.support.chatting import from_bot, saying

pytestmark = [pytest.mark.virtual_time, pytest.mark.telegram(limits=Limits(), latency=0.04)]


@pytest.fixture
async def club(party):
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    await asyncio.sleep(5)
    return club


async def wait_after_a_move(club):
    """From Ana's tap until Ben has his buttons."""
    (ana, ben), start = club.people, monotonic()
    assert "You played" in (await ana.tap(ana.private, "3️⃣")).text
    await ben.private.until(saying("Your turn"), timeout=60)
    return monotonic() - start


@asynccontextmanager
async def meanwhile(work):
    task = asyncio.create_task(work)
    yield
    task.cancel()


async def test_a_heap_of_commands_holds_up_no_other_chat(club, telegram, distance):
    distance(0.005)
    mal = telegram.person("Mal")
    for _ in range(500):
        mal.say(mal.private, "/rules")

    assert await wait_after_a_move(club) < 1


async def test_joins_that_wait_for_telegram_hold_up_nobody(club, party, telegram):
    lobby = await party(1).open()
    telegram.fail("sendChatAction", times=math.inf, retry_after=2)
    for number in range(5):
        telegram.person(f"Guest {number}").press_nowait(lobby.lobby, f"j:{lobby.id}")
    for _ in range(100):
        lobby.people[0].say(lobby.group, "/start@other_bot")

    assert await wait_after_a_move(club) < 1


async def test_a_slow_look_up_does_not_hold_up_its_own_lobby(party, telegram):
    lobby = await party(1).open()
    telegram.hang("sendChatAction", None, 4)
    joining = telegram.person("Ben").press_nowait(lobby.lobby, f"j:{lobby.id}")

    await lobby.people[0].press(lobby.lobby, f"a:{lobby.id}")

    assert not joining.answer
    await joining.wait()
    assert "Ben" in [seat.name for seat in (await lobby.table()).seats]


@pytest.mark.parametrize("way", Neighbour(Sandbox()).ways)
async def test_a_flood_holds_up_no_table_and_meets_no_429(club, telegram, way):
    async with meanwhile(Neighbour(telegram).ways[way]()):
        await asyncio.sleep(10)
        assert await wait_after_a_move(club) < 0.3

    assert not [call for call in telegram.calls if call.status == 429]


async def test_forwarded_messages_get_one_reply(host, telegram, commands):
    ana = telegram.person("Ana")
    for number in range(100):
        ana.say(ana.private, f"/lama is joke {number}", forwarded=True)
    await asyncio.sleep(60)

    assert len(from_bot(ana.private)) == 1
    assert commands.total() <= 100


async def test_without_redis_taps_and_commands_are_told_so(
    club, telegram, connection, monkeypatch, expect_log
):
    expect_log("quota is spent")
    ana, cy = club.people[0], telegram.person("Cy")

    async def refuse(*arguments, **options):
        raise ResponseError("max requests limit exceeded")

    with monkeypatch.context() as patch:
        patch.setattr(connection.redis, "execute_command", refuse)
        cy.say(cy.private, "/start")
        for number in range(100):
            telegram.person(f"Guest {number}").say(club.group, "/top")
        answer = await ana.tap(ana.private, "3️⃣", timeout=5)
        await asyncio.sleep(30)

    assert "cannot save" in answer.text
    for chat in (cy.private, club.group):
        assert len([m for m in from_bot(chat) if "cannot save" in m.text]) == 1
    assert await cy.private.until(lambda message: message.keyboard)
