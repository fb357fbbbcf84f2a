"""A slow game for two, played from the private chats, and the messages that ring in it."""

import asyncio
from random import Random

import engine
from engine import Game, Level, Move, View
from lama_bot.offers.actions import Join, Play
from lama_bot.sandbox import Sandbox
from lama_bot.tables.model import DAY
from lama_bot.tables.play.table import Table
from tests.harness.clubs import offered
from tests.harness.in_memory import running_bot
from tests.harness.wall_clock import WallClock
from tests.simulation import bot_state
from tests.simulation.redis_server import RedisServer

THINK_SECONDS = 7  # Long enough for a round's break, and for every call to arrive.


async def calls_and_game(deal: int, auto_play: bool) -> tuple[int, Game]:
    """Count every message that rings in the private chats, from the deal to the result."""
    telegram, server = Sandbox(None, now=WallClock().now), RedisServer()
    people = [telegram.person(name) for name in ("Ana", "Ben")]
    group, rings = telegram.group("Family", people), []
    async with running_bot(telegram, server, deal, LAMA_TURN_SECONDS=str(DAY)):
        people[0].say(group, "/lama")
        join = offered(await group.until(lambda message: message.button("Join")), Join)
        assert join
        await people[1].tap(group, "Join")
        await asyncio.sleep(THINK_SECONDS)
        for person in people:
            person.private.watch(lambda how, one: rings.append(how == "send" and not one.silent))
        await people[0].tap(group, "Start")
        for person in people if auto_play else ():
            await person.tap(person.private, "Auto-play")
        while True:
            await asyncio.sleep(THINK_SECONDS)
            table = bot_state.document_of(server, join.table).room
            assert isinstance(table, Table)
            if not table.is_open:
                return sum(rings), table.game
            if table.waits_on_a_person:
                person = people[table.game.turn]
                move = _choose(table.view(table.game.turn), len(table.game.history))
                hand = await person.private.until(lambda message: message.button("Fold"))
                await person.press(hand, Play(table.id, table.turn, move).data)


def _choose(view: View, seed: int) -> Move:
    """As the `normal` computer does, but always the only card that fits."""
    cards = [move for move in view.legal if move.card]
    return cards[0] if len(cards) == 1 else engine.computer(Level.NORMAL).choose(view, Random(seed))
