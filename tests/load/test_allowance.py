"""Only a flood meets the allowance. Whoever floods is told so once, and costs the host little."""

import asyncio
import re

import pytest

from lama_bot.handlers.gates.allowance import PER_DAY, PER_MINUTE
from lama_bot.handlers.gates.gates import ERASURE_SECONDS
from lama_bot.sandbox import Limits, Sandbox
from lama_bot.tables.model import DAY, HOUR
from tests.harness.neighbour import Neighbour
from tests.support.chatting import from_bot, replies, saying
from tests.support.party import solo
from tests.support.waiting import quiet

pytestmark = [pytest.mark.virtual_time, pytest.mark.telegram(limits=Limits(), latency=0.04)]


@pytest.fixture
async def club(party):
    club = await (await party(2).deal()).rig((3, 3, 5), (4, 6))
    await asyncio.sleep(5)
    return club


async def flood(person):
    """With taps, whose answers take none of their chat's budget."""
    [message, *_] = from_bot(person.private)
    taps = [person.press_nowait(message, "u:") for _ in range(PER_MINUTE + 1)]
    assert "Slow down" in (await taps[-1].wait()).text


def warnings(chat):
    return [message for message in from_bot(chat) if "Slow down" in message.text]


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_flood_is_told_once_how_long_to_wait_and_is_then_served(party, in_group):
    club = party(1)
    [mal] = club.people
    chat = club.group if in_group else mal.private

    for _ in range(3 * PER_MINUTE):
        mal.say(chat, "/rules")
    warning = await chat.until(saying("Slow down"), timeout=5)
    await asyncio.sleep(int(re.search(r"(\d+) s", warning.text)[1]))
    mal.say(chat, "/stats")

    assert await chat.until(saying("No finished game"), timeout=60)
    assert len(warnings(chat)) == 1
    assert ("Ana" in warning.text) is in_group


async def test_past_the_allowance_a_tap_is_told_the_wait_and_later_works(club):
    ana, board = club.people[0], await club.board()
    await flood(ana)

    refusal = (await ana.press(board, f"p:{club.id}")).text
    await asyncio.sleep(int(re.search(r"(\d+) s", refusal)[1]))

    assert "Your cards" in (await ana.press(board, f"p:{club.id}")).text


async def test_the_days_allowance_ends_and_comes_back_the_next_day(host, telegram, monkeypatch):
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.PER_DAY", 10)
    mal = telegram.person("Mal")
    for _ in range(50):
        mal.say(mal.private, "/rules")
        await asyncio.sleep(10)

    *answers, warning = from_bot(mal.private)
    assert (len(answers), "24 h" in warning.text) == (40, True)
    await asyncio.sleep(DAY - 499)
    mal.say(mal.private, "/stats")
    assert await mal.private.until(saying("No finished game"))


@pytest.mark.parametrize("resting", [False, True])
@pytest.mark.settings(LAMA_TURN_SECONDS="0")
async def test_a_legal_move_is_never_refused(club, host, resting):
    ana, hand = club.people[0], await club.hand(club.people[0])
    await asyncio.sleep(100)
    if not resting:
        await club.repost()
    await flood(ana)
    assert bool(host.parts.supervisor.jobs.get(f"lama:table:{club.id}")) is not resting
    three = hand.button("3").data

    taps = [ana.press_nowait(hand, data) for data in [three[:-1] + "6"] * 30 + [three] * 2]

    *_, illegal, legal, repeated = [(await tap.wait()).text for tap in taps]
    assert "You played" in legal
    assert "Slow down" in illegal
    assert "Slow down" in repeated


@pytest.mark.settings(LAMA_TURN_SECONDS="0")
async def test_a_typed_move_at_a_resting_table_is_never_refused(party, host):
    club = party(2)
    ana = club.people[0]
    await club.tap(ana, "Words only", await club.ask(ana, "/settings", ana.private))
    await (await club.deal()).rig((3, 3, 5), (4, 6))
    await asyncio.sleep(100)
    await flood(ana)

    ana.say(ana.private, "three")

    assert await club.until(lambda table: table.game.moves)


async def test_a_solo_game_is_played_to_its_end_past_the_allowance(host, telegram, monkeypatch):
    game = await solo(host, telegram.person("Ana"))
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.PER_DAY", 0.5)
    await game.rig((3,), scores=(20, 20, 20))
    assert "Slow down" in (await game.people[0].tap(game.group, "Hint")).text

    assert len((await game.play_out(timeout=60)).game.sheets) > 2


async def test_moves_do_not_use_up_the_allowance(party, monkeypatch):
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.PER_DAY", 4)
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.PER_MINUTE", 4)
    club = await party(2).deal()
    await club.play_out(timeout=60)

    assert "The goal" in (await club.ask(club.people[1], "/rules", club.people[1].private)).text


async def test_erasure_is_never_refused_and_cannot_be_used_to_flood(club, host, commands):
    ana = club.people[0]
    await flood(ana)

    question = await club.ask(ana, "/forgetme", ana.private)
    yes = question.button("Yes").data
    assert "erased" in (await ana.press(question, yes)).text
    await quiet(host)
    assert not await host.redis.exists(f"lama:person:{ana.id}")
    commands.clear()
    for _ in range(50):
        ana.say(ana.private, "/forgetme")
        assert "erased" in (await ana.press(question, yes)).text
    assert commands.total() < 15


async def test_a_request_to_erase_that_is_delivered_again_silences_no_later_one(
    club, host, telegram
):
    ana = club.people[0]
    [question] = await replies(host, ana, ana.private, "/forgetme")
    request = telegram.updates.recent[-1]
    await asyncio.sleep(ERASURE_SECONDS + 1)
    await flood(ana)
    telegram.redeliver(request)
    await asyncio.sleep(1)

    [answer] = await replies(host, ana, ana.private, "/forgetme")

    assert answer.text == question.text


@pytest.mark.parametrize("way", Neighbour(Sandbox()).ways)
async def test_a_flood_costs_a_share_of_50000_commands_for_its_share_of_the_day(
    host, telegram, commands, monkeypatch, size, way
):
    """A part of the day's allowance. The benchmark `allowance` runs whole days."""
    share = size(full=0.1, short=0.05)
    monkeypatch.setattr("lama_bot.handlers.gates.allowance.PER_DAY", share * PER_DAY)
    flooding = asyncio.create_task(Neighbour(telegram, per_second=2).ways[way]())
    await asyncio.sleep(share * 2.5 * HOUR)
    spent = commands.total()
    await asyncio.sleep(HOUR / 12)
    flooding.cancel()

    assert spent <= share * 50_000
    assert commands.total() - spent <= 30  # Erasure is still served, once a minute.
