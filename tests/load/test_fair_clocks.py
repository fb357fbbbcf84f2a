"""A turn lasts as long as it should, whatever Telegram, the wall clock or the player does."""

import asyncio
import math

import pytest

from lama_bot.outside import monotonic
from lama_bot.store.seen_turns import Seen
from tests.support.chatting import from_bot, saying

pytestmark = [pytest.mark.virtual_time, pytest.mark.settings(LAMA_TURN_SECONDS="20")]


@pytest.fixture
async def club(party):
    """Ana's turn has just begun."""
    club = await party(2).deal()
    await asyncio.sleep(7)
    return await club.rig((3, 3, 5), (4, 6))


async def seconds_until_a_move(club):
    start, moves = monotonic(), (await club.table()).game.moves
    while (await club.table()).game.moves == moves and monotonic() < start + 200:  # noqa: ASYNC110
        await asyncio.sleep(0.25)
    return monotonic() - start


@pytest.mark.parametrize("method", [None, "getUpdates"])
@pytest.mark.parametrize(("start", "seconds"), [(0, 30), (15, 30), (9, 7)])
async def test_a_turn_starts_afresh_once_taps_are_heard_again(
    club, telegram, expect_log, method, start, seconds
):
    expect_log("keeps failing")
    await asyncio.sleep(start)
    outage = telegram.fail(method, times=math.inf)
    telegram.updates.end_poll()
    await asyncio.sleep(seconds)
    outage.mend()

    assert not (await club.table()).game.moves
    assert 20 <= await seconds_until_a_move(club) <= 26


async def test_no_turn_runs_out_while_its_tap_waits_at_telegram(club, telegram):
    ana = club.people[0]
    await asyncio.sleep(10)
    telegram.hang("getUpdates", None, 30)
    telegram.updates.end_poll()
    telegram.answer_seconds = 60
    await asyncio.sleep(1)

    assert "You played" in (await ana.tap(ana.private, "3️⃣", timeout=60)).text


async def test_one_failed_poll_does_not_restart_a_turn(club, telegram):
    await asyncio.sleep(15)
    telegram.fail("getUpdates")
    telegram.updates.end_poll()

    assert await seconds_until_a_move(club) < 6


@pytest.mark.settings(LAMA_TURN_SECONDS="3600")
async def test_a_short_outage_does_not_restart_a_long_turn(club, telegram):
    await asyncio.sleep(1000)
    outage = telegram.fail("getUpdates", times=math.inf)
    telegram.updates.end_poll()
    await asyncio.sleep(8)
    outage.mend()
    await asyncio.sleep(2560)

    assert 20 < await seconds_until_a_move(club) < 40


@pytest.mark.parametrize("step", [-30, 30])
async def test_a_step_of_the_wall_clock_changes_no_turn(club, host, step):
    await asyncio.sleep(5)

    host.step_clock(step)

    assert await seconds_until_a_move(club) == pytest.approx(15, abs=1)


@pytest.mark.settings(LAMA_PAUSE_SECONDS="1.5")
@pytest.mark.parametrize("restart", [False, True])
async def test_play_goes_on_when_the_wall_clock_steps_back(party, host, restart):
    club = await (await party(1).deal(bots=1)).rig((3, 3, 5), (4, 6))
    ana = club.people[0]
    await ana.tap(ana.private, "3️⃣")
    if restart:
        await host.stop()

    host.step_clock(-30)

    if restart:
        host.start()
    assert await seconds_until_a_move(club) < 2


@pytest.mark.telegram(latency=0.2)
@pytest.mark.settings(LAMA_TURN_SECONDS="20", LAMA_RATE_PRIVATE="120")
async def test_asking_for_ones_hand_does_not_stop_the_clock(club, monkeypatch):
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.Allowances.wait", lambda *_: 0)
    ana = club.people[0]

    for _ in range(4 * 22):
        ana.say(ana.private, "/hand")
        await asyncio.sleep(0.25)

    assert (await club.table()).game.moves


@pytest.mark.parametrize("step", [0, -30])
async def test_replies_that_wait_at_a_restart_keep_their_order(host, telegram, step):
    ana, ben = telegram.person("Ana"), telegram.person("Ben")
    commands = ("/rules", "/help", "/privacy", "/language", "/forgetme", "/start")
    telegram.fail("sendMessage", ana.private, retry_after=3)
    for command in commands:
        ana.say(ana.private, command)
        ben.say(ben.private, command)
    await asyncio.sleep(1)
    await host.stop()
    await asyncio.sleep(3)
    host.step_clock(step)

    host.start()

    await asyncio.sleep(10)
    assert len(from_bot(ana.private)) == len(commands)
    assert [m.text for m in from_bot(ana.private)] == [m.text for m in from_bot(ben.private)]
    assert ana.private.newest(saying("/forgetme"))


async def test_a_clock_also_starts_when_its_player_touches_a_page(host, party, telegram):
    club = await (await party(2).deal()).rig((3, 6), (4, 6))
    ana, ben = club.people
    fault = telegram.fail(chat=ben.private, times=math.inf, status=429, retry_after=600)
    await ana.tap(ana.private, "3")
    await asyncio.sleep(100)
    table = await club.table()
    assert table.on_turn.user == ben.id

    host.parts.runtime.store.audience.note_seen(club.id, Seen(table.turn, is_touched=True))

    await club.until(lambda table: table.seats[1].misses, timeout=65)
    fault.mend()
