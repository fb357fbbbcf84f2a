"""What it costs in Redis commands to be told something, on a bot that was idle."""

import asyncio
from functools import partial

import pytest

from lama_bot.sandbox import Player
from tests.harness.processes import NO_BUDGETS
from tests.support.commands import PLAYER_COMMANDS

pytestmark = [pytest.mark.virtual_time, pytest.mark.settings(**NO_BUDGETS)]


@pytest.fixture
async def regular(party):
    """People with a dozen games behind them."""
    club = party(2)
    for _ in range(12):
        club.id = None
        await (await club.deal()).finish(3, 45)
    return club


async def cost_of(act, commands):
    """Between two of the idle bot's scans, with the lease lapsed."""
    await asyncio.sleep(100)
    commands.clear()
    while not commands.total():  # noqa: ASYNC110
        await asyncio.sleep(1)
    commands.clear()
    act()
    await asyncio.sleep(50)
    return commands.total()


async def test_a_command_that_changes_nothing_costs_at_most_6_commands(regular, commands):
    ana = regular.people[0]
    ana.say(ana.private, "/daily")
    await Player(ana).play()
    for chat in (ana.private, regular.group):
        for name in sorted(
            {*PLAYER_COMMANDS, "nonsense@lama_bot"} - {"lama", "notify", "championship"}
        ):
            cost = await cost_of(partial(ana.say, chat, f"/{name}"), commands)

            assert chat.messages[-1].from_bot, name
            assert cost <= 6, (name, chat, commands)


async def test_a_page_turn_costs_at_most_6_commands(regular, host, commands):
    ana = regular.people[0]
    top = await regular.ask(ana, "/top")
    games = await regular.ask(ana, "/games", ana.private)
    settings = await regular.ask(ana, "/settings", ana.private)
    turns = [(top, "Last 12"), (top, "Rating"), (games, "2"), (games, "Journal"), (games, "Review")]
    turns += [(settings, "Language")]

    for message, label in turns:
        before = message.chat.transcript()
        cost = await cost_of(
            partial(ana.press_nowait, message, message.button(label).data), commands
        )

        assert message.chat.transcript() != before, label
        assert cost <= 6, (label, commands)
