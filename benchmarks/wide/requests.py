"""Times each route on a bot that has just started, with the same data each time."""

import asyncio
import gc
import logging
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from time import perf_counter, process_time
from typing import Any, NamedTuple

from telegram import Bot
from tqdm import tqdm

from benchmarks.wide.stored import Club, Size, store_crowd
from engine import Move
from lama_bot import app
from lama_bot.handlers import routes
from lama_bot.handlers.updates import BotStatus, Departure, Migration
from lama_bot.offers.button_data import AboutTable, Action
from lama_bot.offers.surfaces import Surface
from lama_bot.outside import Outside
from lama_bot.sandbox import Sandbox
from lama_bot.sandbox.chats import Chat
from lama_bot.sandbox.mini_apps import launch_data
from lama_bot.screens.buttons import Link
from lama_bot.settings import Settings
from lama_bot.store import keys
from lama_bot.store.link.connection import Connection
from tests.harness.every_action import example
from tests.harness.memory_telegram import MemoryRequest, memory_bot
from tests.harness.pages import MemorySocket, PageReader, serve
from tests.harness.processes import NO_BUDGETS, RedisServer

TICK = 0.001
DOUBTED_STALL = 0.01  # A longer one may be the machine's own, so the better of two runs counts.
QUIET_SECONDS = 0.02  # With no call, command or work for this long, a request is over.


class Cost(NamedTuple):
    stall: float  # The longest that the event loop was held up.
    seconds: float
    commands: int

    def columns(self, size: str) -> dict[str, object]:
        return {
            f"{size}: time": f"{1000 * self.seconds:.0f} ms",
            f"{size}: stall": f"{1000 * self.stall:.0f} ms" if self.stall else "",
            f"{size}: commands": self.commands,
        }


class Case(NamedTuple):
    name: str
    send: Callable[[PageReader], object]  # It is given Ana's page, which shows her games.


async def measure(size: Size) -> dict[str, Cost]:
    """Each route is tried in every kind of room and on every surface. The worst counts."""
    logging.getLogger("lama_bot").setLevel(logging.ERROR)
    telegram = Sandbox(None)
    club, costs = Club(telegram, size), dict[str, Cost]()
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        async with memory_bot(MemoryRequest(telegram)) as bot:
            bench = _Bench(club, bot, Connection.to(server.url))
            await bench.prepare()
            for case in tqdm(list(cases(club)), "routes", leave=False, disable=None):
                cost = await bench.run(case)
                worst = costs[case.name].stall if case.name in costs else 0
                if cost.stall > max(worst, DOUBTED_STALL) and case.name != Migration.__name__:
                    cost = min(cost, await bench.run(case))
                costs[case.name] = max(cost, costs.get(case.name, cost))
            await bench.connection.close()
    return costs


def cases(club: Club) -> Iterator[Case]:
    ana, group = club.ana, club.group
    others: dict[object, Callable[[], object]] = {
        routes.FILE: partial(ana.say, ana.private, "", file=b"{}"),
        routes.TYPED_MOVE: partial(ana.say, ana.private, "draw"),
        routes.OTHER_TEXT: partial(ana.say, ana.private, "hello"),
        routes.ADDED_BY_LINK: partial(ana.say, group, "/start play"),
        BotStatus: group.remove_bot,
        Departure: partial(group.leave, ana),
        Migration: group.migrate,  # It cannot be undone, and is the last route.
    }
    for key, route in routes.ROUTES.items():
        chats = [(Surface.PRIVATE, ana.private), (Surface.GROUP, group)]
        usable: list[Chat] = [chat for surface, chat in chats if surface in route.where]
        if isinstance(key, type) and issubclass(key, Action):
            for data in _buttons(club, key):
                for chat in usable:
                    yield _in_a_chat(key.__name__, partial(_press, club, chat, data))
                if Surface.PAGE in route.where:
                    yield Case(key.__name__, partial(PageReader.press, data=data))
        elif isinstance(key, Link):
            for id in club.rooms.values():
                link = partial(ana.say, ana.private, f"/start {key}_{id}")
                yield _in_a_chat(f"link to {key}", link)
        elif isinstance(key, str) and key.startswith("/"):
            yield from (_in_a_chat(key, partial(ana.say, chat, key)) for chat in usable)
        else:
            yield _in_a_chat(getattr(key, "__name__", str(key)), others[key])


def _in_a_chat(name: str, send: Callable[[], object]) -> Case:
    return Case(name, lambda _: send())


def _buttons(club: Club, kind: type[Action]) -> Iterator[str]:
    for id in club.rooms.values() if issubclass(kind, AboutTable) else [""]:
        turn, move = club.turn_by_room.get(id, 1), club.move_by_room.get(id, Move.DRAW)
        yield example(kind, table=id, turn=turn, move=move, agreed=True, key="").data


def _press(club: Club, chat: Chat, data: str) -> None:
    club.ana.press_nowait(next(one for one in reversed(chat.messages) if one.from_bot), data, "id")


class _Bench:
    def __init__(self, club: Club, bot: Bot, connection: Connection) -> None:
        self.connection, self._club, self._bot = connection, club, bot
        own = {"LAMA_APP_URL": "https://cards.example", "LAMA_OWNER": str(club.ana.id)}
        self._settings = Settings.of(NO_BUDGETS | own)
        self._snapshot: dict[Any, Any] = {}

    async def prepare(self) -> None:
        club, redis = self._club, self.connection.redis
        await club.store(self._wire().runtime.store, self.connection)
        self._snapshot = {key: await redis.dump(key) for key in await redis.keys()}
        await store_crowd(self.connection, club.size.people)
        await self._bot.send_message(club.group.id, "Something to tap")
        await self._bot.send_message(club.ana.id, "Something to tap")
        app.shorten_pauses()

    async def run(self, case: Case) -> Cost:
        await self._restore()
        gc.collect()  # The earlier bots' garbage, and the sandbox's objects, are not this bot's.
        gc.freeze()
        async with self._running() as page:
            await self._until_quiet()
            before = self.connection.meter.spent
            case.send(page)
            stall, seconds = await self._until_quiet()
            return Cost(stall, seconds, self.connection.meter.spent - before)

    def _wire(self) -> app.Parts:
        return app.wire(self._settings, self._bot, self.connection, Outside())

    async def _restore(self) -> None:
        club = self._club
        if not club.group.has_bot:
            club.group.add_bot(announce=False)
        club.group.promote(club.ana)
        async with self.connection.redis.pipeline(transaction=False) as pipeline:
            pipeline.delete(keys.DUE, keys.OUTBOX, keys.LAST_LEASE)
            for key, value in self._snapshot.items():
                pipeline.restore(key, 0, value, replace=True)
            await pipeline.execute()

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[PageReader]:
        parts, page = self._wire(), PageReader(launch_data(self._club.telegram, self._club.ana))
        theirs, ours = MemorySocket.pair()
        works = (
            parts.supervisor.run(),
            parts.runtime.store.audience.run(),
            app.poller(parts).run(),
            serve(parts.sessions, ours),
            page.run(theirs.send, theirs.receive),
        )
        tasks = [asyncio.create_task(work) for work in works]
        try:
            await page.until(lambda _: True)
            yield page
        finally:
            for task in tasks:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task

    async def _until_quiet(self) -> tuple[float, float]:
        """Return the longest stall, and the seconds until the last sign of work."""
        calls, meter = self._club.telegram.calls, self.connection.meter
        start = worked_at = now = perf_counter()
        stall, seen = 0.0, (len(calls), meter.spent)
        while now - worked_at < QUIET_SECONDS:
            before, cpu = now, process_time()
            await asyncio.sleep(TICK)
            now = perf_counter()
            stall = max(stall, now - before - TICK)
            if seen != (len(calls), meter.spent) or process_time() - cpu > TICK / 2:
                worked_at, seen = now, (len(calls), meter.spent)
        return stall, worked_at - start
