"""A month in virtual time, in which clubs want to play more than the Redis plan allows."""

import asyncio
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from random import Random

from lama_bot import app
from lama_bot.outside import Outside
from lama_bot.sandbox import Group, Limits, Message, Person, Player, Sandbox
from lama_bot.service import restores
from lama_bot.settings import Settings
from lama_bot.store import keys
from lama_bot.store.admin import backup
from lama_bot.store.admin.usage import StoredUsage, Usage
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY
from tests.harness.memory_redis import memory_connection
from tests.harness.memory_telegram import MemoryRequest, memory_bot
from tests.harness.virtual_time import VirtualLoop
from tests.harness.wall_clock import WallClock
from tests.simulation.network import Route
from tests.simulation.redis_link import RedisLink
from tests.simulation.redis_server import RedisServer

MONTHS_END = datetime(2027, 4, 1, tzinfo=UTC).timestamp()
REFUSAL = "no new game can begin"
# What a backup without tables says differently.
# A backup for the owner has no tables, and a restore into an empty store drops `seen_in`.
_NOT_RESTORED = ("tables", "past_tables", "open", "seen_in")


@dataclass
class Month:
    by_the_bot: int = 0
    by_the_server: int = 0
    begun: int = 0
    ended: int = 0
    refused: int = 0
    warnings: int = 0
    backups: int = 0
    records: int = 0
    restored: int = 0  # Records that the last backup brings back as they are.
    plays_next_month: bool = False


def simulate_month(
    quota: int, days: float, clubs: int, games_a_day: float, spent: int = 0
) -> Month:
    """The last `days` of a month, with `spent` gone before. The bot restarts each day."""

    async def run() -> Month:
        return await _Story(quota, days).tell(clubs, DAY * clubs / games_a_day, spent)

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(run())


class _Story:
    def __init__(self, quota: int, days: float) -> None:
        self._clock, self._month, self._server = WallClock(), Month(), RedisServer()
        self._clock.step(MONTHS_END - days * DAY - self._clock.now())
        self._telegram = Sandbox(Limits(), name="Lama", username="lama_bot", now=self._clock.now)
        self._owner = self._telegram.person("Olga")
        self._settings = Settings.of(
            {"LAMA_OWNER": str(self._owner.id), "LAMA_REDIS_QUOTA": str(quota)}
        )

    async def tell(self, clubs: int, seconds_between_games: float, spent: int) -> Month:
        await StoredUsage(self._connect()).add(self._clock.now(), Usage(commands=spent))
        self._server.commands = spent
        groups = [self._club(number) for number in range(clubs)]
        bot = asyncio.create_task(self._host())
        await asyncio.gather(*(self._meet(*club, seconds_between_games) for club in groups))
        await asyncio.sleep(MONTHS_END - 1 - self._clock.now())
        await self._take_stock()
        await asyncio.sleep(60)
        self._month.plays_next_month = bool(await self._open(*groups[0]))
        bot.cancel()
        await asyncio.gather(bot, return_exceptions=True)
        return self._month

    def _club(self, number: int) -> tuple[Group, list[Person]]:
        people = [self._telegram.person(name) for name in ("Ana", "Ben", "Cyd", "Dee")]
        return self._telegram.group(f"Club {number}", people), people

    def _connect(self) -> Connection:
        return Connection(RedisLink(self._server, Route(Random(0), 0.002, 0, 0)))

    async def _host(self) -> None:
        while True:
            async with memory_bot(MemoryRequest(self._telegram)) as bot:
                outside = Outside(self._clock.now, draw_chart=_no_chart)
                self._parts = app.wire(self._settings, bot, self._connect(), outside)
                try:
                    await asyncio.wait_for(app.serve(self._settings, self._parts), DAY + 1000)
                except TimeoutError:
                    self._telegram.calls.clear()

    async def _meet(self, group: Group, people: list[Person], every: float) -> None:
        rng = Random(group.id)
        while self._clock.now() < MONTHS_END - 2 * every - 3600:
            next_time = self._clock.now() + every * rng.uniform(0.5, 1.5)
            if await self._play(group, people):
                for chat in (group, *(person.private for person in people)):
                    for message in chat.messages:
                        chat.delete(message)
            else:
                self._month.refused += 1
            await asyncio.sleep(max(40, next_time - self._clock.now()))

    async def _play(self, group: Group, people: list[Person]) -> bool:
        if not (lobby := await self._open(group, people)):
            return False
        players = [Player(person, think=(2, 6), seed=self._month.begun) for person in people]
        for person in people[1:]:
            await person.tap(group, "Join")
        if REFUSAL in (await people[0].tap(group, "Start")).text:
            group.delete(lobby)
            return False
        self._month.begun += 1
        await asyncio.gather(*(player.play(timeout=600) for player in players))
        self._month.ended += 1
        await asyncio.sleep(30)
        return True

    async def _open(self, group: Group, people: list[Person]) -> Message | None:
        typed = people[0].say(group, "/lama@lama_bot")
        reply = await group.until(lambda message: message.id > typed.id, timeout=60)
        return None if REFUSAL in reply.text else reply

    async def _take_stock(self) -> None:
        month, told = self._month, self._owner.private.messages
        month.by_the_bot = self._parts.admin.quota.spent
        month.by_the_server = self._server.commands
        month.warnings = sum("commands are spent" in message.text for message in told)
        files = [message.document for message in told if message.document]
        month.backups = len(files)
        restored, stored = await _restored(files[-1]), self._records()
        month.records = len(stored)
        month.restored = sum(restored.get(key) == body for key, body in stored.items())

    def _records(self) -> dict[str, object]:
        kinds = [kind for kind in keys.BACKED_UP if kind != "table"]
        found = [key for kind in kinds for key in self._server.run([b"KEYS", _pattern(kind)])]
        return {key.decode(): _record(self._server.peek(key)[b"body"]) for key in found}


async def _restored(file: bytes) -> dict[str, object]:
    connection = memory_connection()
    with backup.checked(BytesIO(file), MONTHS_END) as checked:
        await backup.restore(connection, checked, restores.amend, overwrite=False)
    found = [key async for key in connection.redis.scan_iter(_pattern("*"), _type="hash")]
    bodies = [await connection.redis.hget(key, "body") for key in found]
    await connection.close()
    return {key.decode(): _record(body) for key, body in zip(found, bodies, strict=True) if body}


def _pattern(kind: str) -> bytes:
    return f"{keys.PREFIX}{kind}:*".encode()


def _record(body: bytes | str) -> object:
    return {name: value for name, value in json.loads(body).items() if name not in _NOT_RESTORED}


async def _no_chart(chart: object) -> bytes:
    return b"\x89PNG"
