"""Tells the owner, once, when Redis or Telegram has failed for a minute, and when it is back."""

import asyncio
from dataclasses import dataclass

from telegram.error import TelegramError

from lama_bot.admin.owner import Owner
from lama_bot.botapi.errors import fault
from lama_bot.outside import monotonic
from lama_bot.screens.admin import notices
from lama_bot.store.admin.checkup import try_to_write
from lama_bot.store.link.connection import Connection, Unavailable

LASTING_SECONDS = 60
PROBE_SECONDS = 5
FORGET_SECONDS = 300  # Whatever failed is no longer being tried.


class RedisAlarm:
    """It costs no command while all is well: it waits for some other part to meet trouble."""

    def __init__(self, connection: Connection, owner: Owner) -> None:
        self._connection, self._owner = connection, owner

    async def run(self) -> None:
        while True:
            await self._connection.had_trouble.wait()
            await self._follow_outage()
            self._connection.had_trouble.clear()

    async def _follow_outage(self) -> None:
        since, is_told = monotonic(), False
        while trouble := await self._probe():
            if not is_told and monotonic() - since >= LASTING_SECONDS:
                is_told = True
                self._owner.notify(notices.redis_fails(self._owner.say, str(trouble)))
        if is_told:
            self._owner.notify(notices.redis_is_back(self._owner.say, monotonic() - since))

    async def _probe(self) -> Unavailable | None:
        await asyncio.sleep(PROBE_SECONDS)
        try:
            await try_to_write(self._connection)
        except Unavailable as trouble:
            return trouble
        return None


@dataclass
class _Failing:
    since: float
    latest: float


class TelegramAlarm:
    """A way fails while none of its calls gets through. A chat that is closed is no failure."""

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._failing: dict[str, _Failing] = {}
        self._outage_since: float | None = None  # Set once the owner is told.

    def on_call(self, way: str, error: TelegramError | None) -> None:
        if not (error or self._failing):
            return
        now = monotonic()
        self._failing = {w: f for w, f in self._failing.items() if now - f.latest < FORGET_SECONDS}
        if error and fault(error).mends_with_time:
            failing = self._failing.setdefault(way, _Failing(now, now))
            failing.latest = now
            if self._outage_since is None and now - failing.since >= LASTING_SECONDS:
                self._outage_since = failing.since
                self._owner.notify(notices.delivery_fails(self._owner.say, str(error)))
            return
        self._failing.pop(way, None)
        if self._outage_since is not None and not self._failing:
            self._owner.notify(notices.delivery_is_back(self._owner.say, now - self._outage_since))
            self._outage_since = None
