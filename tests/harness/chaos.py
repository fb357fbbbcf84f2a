"""Games played while the bot and Redis are killed and Telegram fails."""

import asyncio
import random
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

from tqdm import tqdm

import engine
from lama_bot.chats.messages import Screen
from lama_bot.chats.state import ChatState
from lama_bot.chats.table_view import TableView
from lama_bot.sandbox import Chat, Sandbox, markup
from lama_bot.screens.play import scores
from lama_bot.store.folder import opening
from lama_bot.store.folder.files import FOLDER
from lama_bot.store.link.connection import Connection
from lama_bot.store.transaction import Transaction
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending
from tests.harness.clubs import Club, move_of
from tests.harness.processes import (
    HOST,
    LAMA_BOT,
    NO_BUDGETS,
    Process,
    RedisServer,
    free_port,
    settings_for,
)
from tests.harness.stores import plain_store

FAILING_SHARE = 0.05
KILLS_A_RESTART = 10
SETTLE_SECONDS = 60


async def chaos(
    seconds: int = 0, games: int = 200, kills: int = 100, seed: int = 1
) -> list[Mapping[str, object]]:
    """Raises AssertionError unless every game ends right, in the store and in the chats."""
    rng, ports = random.Random(seed), [free_port(), free_port()]
    async with Sandbox(limits=None) as telegram:
        telegram.fail_randomly(FAILING_SHARE, seed)
        telegram.deliver_to(*(f"http://{HOST}:{port}/telegram" for port in ports), copies=2)
        telegram.webhook.retry_seconds = 0.5
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            redis = stack.enter_context(RedisServer(folder, "--appendonly", "yes"))
            # With no timeout, every move is a tap, so the taps can be replayed as a check.
            settings = settings_for(telegram, redis.url, **NO_BUDGETS, LAMA_TURN_SECONDS="3000")
            settings["WEBHOOK_URL"] = f"http://{HOST}:{ports[0]}"
            bots = [
                stack.enter_context(Process([LAMA_BOT, "run"], folder, settings | {"PORT": str(p)}))
                for p in ports
            ]
            await telegram.until(lambda: all("Running" in bot.log for bot in bots), 60)
            clubs = [Club(telegram, rng.randint(2, 6), think=(0, 0.3)) for _ in range(games)]
            restarts = await _play_through(clubs, bots, redis, kills, rng)
            connection = Connection.to(redis.url)
            try:
                finished = await _check(telegram, clubs, connection)
            finally:
                await connection.close()
            errors = [line for bot in bots for line in bot.errors]
            assert not errors, errors[0]
    return [
        {
            "games finished": f"{finished} of {games}",
            "moves": sum(len(set(_taps(club))) for club in clubs),
            "kill -9": kills,
            "Redis restarts": restarts,
            "calls failed": f"{sum(c.injected for c in telegram.calls)} of {len(telegram.calls)}",
            "taps repeated on request": sum(len(c.moves) - len(set(_taps(c))) for c in clubs),
            "taps unanswered": f"{len(telegram.unanswered)} of {len(telegram.taps)}",
        }
    ]


async def kills_on_the_built_in_store(
    games: int, kills: int, seed: int = 1
) -> Mapping[str, object]:
    """With no Redis installed. Raises AssertionError unless every game ends as it was tapped."""
    rng = random.Random(seed)
    async with Sandbox(limits=None) as telegram:
        settings = settings_for(telegram, "", **NO_BUDGETS, LAMA_TURN_SECONDS="3000", PATH="")
        with (
            tempfile.TemporaryDirectory() as folder,
            Process([LAMA_BOT, "run"], Path(folder), settings) as bot,
        ):
            clubs = [Club(telegram, rng.randint(2, 4), think=(0, 0.05)) for _ in range(games)]
            async with asyncio.TaskGroup() as tasks:
                for kill in tqdm(range(kills), "kills", leave=False, disable=None):
                    for club in clubs[kill::kills]:
                        tasks.create_task(_game(club))
                    await _wait_for_moves(telegram, clubs[kill % games], rng.randint(1, 8))
                    await asyncio.sleep(rng.uniform(0, 0.05))  # To hit any part of a move.
                    bot.kill()
                    bot.start()
            async with opening.connected(Path(folder, FOLDER)) as connection:
                finished = await _check(telegram, clubs, connection)
            assert not bot.errors, bot.errors[0]
    return {
        "games finished": f"{finished} of {games}",
        "moves, all as tapped": sum(len(set(_taps(club))) for club in clubs),
        "kill -9": kills,
    }


async def _wait_for_moves(telegram: Sandbox, club: Club, moves: int) -> None:
    await telegram.until(lambda: len(_taps(club)) >= moves, SETTLE_SECONDS)


async def _game(club: Club) -> None:
    await club.deal()
    await club.play()


async def _play_through(
    clubs: list[Club], bots: list[Process], redis: Process, kills: int, rng: random.Random
) -> int:
    """New games start before each kill, so that every kill falls among games in play."""
    restarts = 0
    async with asyncio.TaskGroup() as tasks:
        for kill in tqdm(range(kills), "kills", leave=False, disable=None):
            for club in clubs[kill::kills]:
                tasks.create_task(_game(club))
            await asyncio.sleep(rng.uniform(1, 6))
            bot = rng.choice(bots)
            bot.kill()
            bot.start()
            if kill % KILLS_A_RESTART == 0:
                await asyncio.sleep(rng.uniform(1, 2))
                redis.kill()
                await asyncio.sleep(rng.uniform(0.5, 4))
                await asyncio.to_thread(redis.start)
                restarts += 1
    return restarts


async def _check(telegram: Sandbox, clubs: list[Club], connection: Connection) -> int:
    async def check(tx: Transaction) -> int:
        tables = [await _table(tx, club) for club in clubs]
        for club, table in zip(clubs, tables, strict=True):
            assert _replay(club, table) == table.game, f"table {table.id} is not what was tapped"
            for person in club.people:
                assert (await tx.person(person.id)).stats.games == 1, f"table {table.id} miscounts"
            for chat, screen in _final_screens(club, table, tx.chat_state(table)):
                await _wait_to_see(telegram, chat, screen)
        return sum(table.ending is Ending.FINISHED for table in tables)

    return await plain_store(connection).change(check)


async def _table(tx: Transaction, club: Club) -> Table:
    table = await tx.room(club.table)
    assert isinstance(table, Table), f"table {table.id} was never dealt"
    return table


def _taps(club: Club) -> list[tuple[int, int, str]]:
    club.note_taps()
    return [(move_of(t).turn, t.person.id, move_of(t).move) for t in club.moves]


def _replay(club: Club, table: Table) -> engine.Game:
    """The game that follows from making each tapped move exactly once."""
    taps = sorted(set(_taps(club)))
    assert [turn for turn, *_ in taps] == list(range(1, table.turn + 1))
    game = engine.new_game(len(table.seats), table.game.seed, table.game.rules)
    for _, user, move in taps:
        game, _ = engine.apply(game, table.index_of(user), engine.Move(move))
    return game


def _final_screens(club: Club, table: Table, chat: ChatState) -> Iterator[tuple[Chat, Screen]]:
    public = TableView(table, chat)
    yield club.group, scores.result(public)
    for person in club.people:
        yield person.private, scores.result(public, table.index_of(person.id))


async def _wait_to_see(telegram: Sandbox, chat: Chat, screen: Screen) -> None:
    """A send whose answer was lost leaves an older twin, so only what follows must be clean."""
    text, _ = markup.parse(screen.html, "HTML")
    final = await chat.until(lambda message: message.text == text, SETTLE_SECONDS)
    await telegram.until(
        lambda: not any(m.id > final.id and m.button("Fold") for m in chat.messages), SETTLE_SECONDS
    )
