"""The owner's private chat, and the alarms that go there when Redis or Telegram fails.

These messages are sent directly, since Redis may be what is failing.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import fault
from lama_bot.chats.messages import Screen
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.screens import notices
from lama_bot.store.admin.checkup import try_to_write
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.workers.delivery.direct import DirectSender
from lama_bot.workers.delivery.waiting import Urgency

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 300
LASTING_SECONDS = 60
PROBE_SECONDS = 5
FORGET_SECONDS = 300  # Forget a failure after this long: the call is no longer being retried.


class Owner:
    def __init__(self, id: int | None, direct: DirectSender, say: Voice) -> None:
        self.id, self.say = id, say
        self._direct = direct
        self._in_order = asyncio.Lock()
        self._has_warned = False

    def notify(self, screen: Screen) -> None:
        self._direct.later(self.tell(screen))

    async def tell(
        self, screen: Screen, picture: bytes | None = None, quotes: int | None = None
    ) -> bool:
        """Send, retrying temporary errors. Return False if the owner cannot be messaged."""
        bot = self._direct.bot
        return await self._call(
            lambda chat: calls.send(bot, chat, None, screen, picture, quotes=quotes)
        )

    async def send_file(self, file: bytes, name: str, caption: str) -> bool:
        send = partial(self._direct.bot.send_document, filename=name, read_timeout=UPLOAD_SECONDS)
        return await self._call(lambda chat: send(chat, file, caption))

    async def is_reachable(self) -> bool:
        return await self._call(partial(calls.show_typing, self._direct.bot))

    async def _call(self, call: Callable[[int], Awaitable[object]]) -> bool:
        if not (chat := self.id):
            return False

        try:
            async with self._in_order:
                await self._direct.call(chat, call, math.inf, Urgency.TURN)
        except TelegramError as error:
            if not self._has_warned:
                cure = "check LAMA_OWNER, and press Start in the bot's private chat"
                log.warning("The owner cannot be written to (%s): %s", error, cure)
            self._has_warned = True
            return False
        self._has_warned = False
        return True


class RedisAlarm:
    """Tells the owner of a Redis outage. It probes Redis only after another part has failed."""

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
    """Tells the owner when a `way` (sending or polling) keeps failing. Closed chats don't count."""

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
