"""Replies that wait to be sent, and the updates that have been handled. Both are in one hash.

An update's field holds its first reply, and after sending, a timestamp. So one HSETNX stores
a reply and also notices an update that Telegram has delivered twice.
"""

import math
from typing import Any, NamedTuple

from cachetools import TTLCache

from lama_bot.chats.messages import Reply
from lama_bot.outside import expiring, monotonic
from lama_bot.store import formats
from lama_bot.store.keys import OUTBOX, WAKE
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY

REPLY_SECONDS = 600  # A reply that could not be sent in this time is dropped.
HANDLED_SECONDS = 1200  # Remember a handled update for longer than a repeat is accepted.
CLEAN_EVERY = 200  # Updates.
LIFE = 2 * DAY  # The hash's expiry. Each cleaning renews it, at least once a day.
_NO_UPDATE = "0"


class Unsent(NamedTuple):
    id: str  # Its field: `<update>`, or `<update>.<number>` for an update's further replies.
    reply: Reply

    @property
    def order(self) -> tuple[bool, int, str]:
        update, _, number = self.id.partition(".")
        return not self.reply.goes_first, int(update), number


def number(update: int, replies: list[Reply]) -> list[Unsent]:
    ids = (f"{update}.{n:06}" if n else str(update) for n in range(len(replies)))
    return list(map(Unsent, ids, replies))


def fields_for(update: int, unsent: list[Unsent], now: float) -> dict[str, str]:
    """The outbox fields to store for an update. The field with the update's id is first."""
    return {one.id: one.reply.model_dump_json() for one in unsent} or {str(update): _time(now)}


class Outbox:
    def __init__(self, connection: Connection) -> None:
        self.updates_since_cleaning = 0
        self._connection, self._redis = connection, connection.redis
        self._cleaned_at = -math.inf
        # Replies that this process has sent. A read from Redis may still list them as unsent.
        self.sent: TTLCache[str, bool] = expiring(REPLY_SECONDS)

    @property
    def needs_cleaning(self) -> bool:
        return self.updates_since_cleaning >= CLEAN_EVERY or monotonic() > self._cleaned_at + DAY

    async def read(self, now: float) -> list[Unsent]:
        with self._connection.watched():
            stored: Any = await self._redis.hgetall(OUTBOX)
        unsent, outdated = [], []
        for field, value in stored.items():
            if reply := value.startswith(b"{") and formats.read_or_none(Reply, value):
                unsent.append(Unsent(field.decode(), reply))
            elif not value.isdigit() or int(value) < now - HANDLED_SECONDS:
                outdated.append(field)
        if self.needs_cleaning:
            await self._clean(outdated, now)
        return unsent

    async def finish(self, ids: list[str], now: float) -> None:
        """Delete these replies, but remember that their updates were handled."""
        first_replies: dict[Any, str] = {id: _time(now) for id in ids if "." not in id}
        others = [id for id in ids if "." in id]
        with self._connection.watched():
            if first_replies:
                await self._redis.hset(OUTBOX, mapping=first_replies)
            if others:
                await self._redis.hdel(OUTBOX, *others)

    async def announce(self) -> None:
        """Have the process that holds the lease read the outbox."""
        with self._connection.watched():
            await self._redis.publish(WAKE, OUTBOX)

    async def _clean(self, outdated: list[bytes], now: float) -> None:
        with self._connection.watched():
            if outdated:
                await self._redis.hdel(OUTBOX, *outdated)
            # Redis cannot expire a hash that is empty.
            await self._redis.hset(OUTBOX, _NO_UPDATE, _time(now))
            await self._redis.expire(OUTBOX, LIFE)
        self.updates_since_cleaning, self._cleaned_at = 0, monotonic()


def _time(now: float) -> str:
    return str(int(now))
