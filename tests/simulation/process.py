"""One life of the bot, from its start until it is stopped or killed."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, TypeVar

from lama_bot import app
from lama_bot.botapi.calls import insist
from lama_bot.outside import Outside
from lama_bot.settings import Settings
from lama_bot.store.link.connection import Connection
from tests.harness.memory_telegram import memory_bot
from tests.harness.pages import MemorySocket, serve
from tests.simulation.checks.calls import CallChecks
from tests.simulation.redis_link import RedisLink
from tests.simulation.scheduler import Owner
from tests.simulation.stage import CARD_TABLE, Machine, Stage
from tests.simulation.telegram_link import TelegramLink

CHART = b"\x89PNG"

T = TypeVar("T")


class Process(Owner):
    def __init__(self, stage: Stage, machine: Machine, number: int) -> None:
        super().__init__(f"{machine.name}{number}")
        self.machine = machine
        self.port = 8000 + number
        self.is_dead = False
        self.parts: app.Parts | None = None
        self._sockets: list[MemorySocket] = []  # Of its pages.
        self._stage = stage
        self._rng = stage.chance(f"ids of {self.name}")
        self._ids: list[str] = []
        self.checks = CallChecks(stage, self.name, self._ids)
        self.redis = RedisLink(stage.redis, machine.to_redis)
        self._telegram = TelegramLink(
            stage.telegram, machine.to_telegram, self.checks.on_call, self.checks.on_response
        )
        self._remains: set[asyncio.Task[Any]] = set()
        self._main = self.spawn(self._serve())
        stage.trace.note(self.name, "starts")

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        return asyncio.create_task(work, context=self.context())

    def accept_page(self) -> MemorySocket:
        """Give the page's end of a new connection."""
        theirs, ours = MemorySocket.pair()
        self._sockets.append(ours)

        async def serve_page() -> None:
            assert self.parts
            try:
                await serve(self.parts.sessions, ours)
            except Exception as error:
                self._stage.trace.fail(f"crash: a page's session ended with {error!r}")
            ours.close()

        self.spawn(serve_page())
        return theirs

    def stop(self) -> None:
        """As SIGTERM does."""
        if not self._main.cancelling():
            self._stage.trace.note(self.name, "is told to stop")
            self._main.cancel()

    def kill(self) -> None:
        """No callback of its own runs again, so no `finally` does either."""
        if self.is_dead:
            return
        self._stage.trace.note(self.name, "is gone")
        self.is_dead = self.is_halted = True
        self.redis.is_cut = self._telegram.is_cut = True
        self.redis.drop_subscriptions()
        for socket in self._sockets:
            Context().run(socket.close)
        self._remains = asyncio.all_tasks()  # To collect a task would run its `finally`.

    def freeze(self) -> None:
        self._stage.trace.note(self.name, "freezes")
        self.is_halted = True

    def thaw(self) -> None:
        if self.is_halted and not self.is_dead:
            self._stage.trace.note(self.name, "thaws")
            self.resume()

    async def _serve(self) -> None:
        bot = memory_bot(self._telegram)
        outside = Outside(self.machine.clock.now, self._random_hex, _draw_chart)
        try:
            await insist(bot.initialize, math.inf)
            settings = self._settings()
            self.parts = app.wire(settings, bot, Connection(self.redis), outside)
            await app.serve(settings, self.parts)
        except Exception as error:
            self._stage.trace.fail(f"crash: {self.name} ended with {error!r}")
        finally:
            self.kill()

    def _settings(self) -> Settings:
        stage = self._stage
        values = {
            "TELEGRAM_BOT_TOKEN": stage.telegram.token,
            "LAMA_TURN_SECONDS": str(stage.turn_seconds),
            "LAMA_PAUSE_SECONDS": str(stage.pause_seconds),
        }
        if stage.by_webhook:
            values |= {"WEBHOOK_URL": "http://127.0.0.1", "PORT": str(self.port)}
        if stage.links.page:
            values |= {"LAMA_APP_URL": CARD_TABLE, "PORT": str(self.port)}
        if stage.owner:
            values |= {"LAMA_OWNER": str(stage.owner.id), "LAMA_REDIS_QUOTA": "500000"}
            values["LAMA_ACCESS"] = "approved" if stage.needs_approval else "open"
        return Settings.of(values)

    def _random_hex(self, size: int) -> str:
        self._ids.append(self._rng.randbytes(size).hex())
        return self._ids[-1]


async def _draw_chart(draw: Callable[[], bytes]) -> bytes:
    await asyncio.sleep(0.05)
    return CHART
