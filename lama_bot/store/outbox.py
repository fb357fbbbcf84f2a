"""Replies that wait to be sent, and the updates that have been handled. Both are in one hash.

An update's field holds its first reply, and after sending, a timestamp. So one HSETNX stores
a reply and also notices an update that Telegram has delivered twice. For a new private message
about games, the timestamp is followed by the chat's and the message's ids.
"""

import math
import re
from typing import Any, NamedTuple

from cachetools import TTLCache

from lama_bot.chats.messages import Reply
from lama_bot.outside import expiring, monotonic
from lama_bot.store import formats
from lama_bot.store.keys import OUTBOX, WAKE
from lama_bot.store.link.connection import Connection
from lama_bot.store.sent import Sent, SentReplies
from lama_bot.tables.model import DAY

REPLY_SECONDS = 600  # A reply that could not be sent in this time is dropped.
HANDLED_SECONDS = 1200  # Remember a handled update for longer than a repeat is accepted.
CLEAN_EVERY = 200  # Updates.
LIFE = 2 * DAY  # The hash's expiry. Each cleaning renews it, at least once a day.
_NO_UPDATE = "0"
_FINISHED = re.compile(rb"(\d+)(?: (\d+) (\d+))?")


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
        self.sent: TTLCache[str, Sent | None] = expiring(REPLY_SECONDS)
        self._earlier = SentReplies(connection)

    @property
    def needs_cleaning(self) -> bool:
        return self.updates_since_cleaning >= CLEAN_EVERY or monotonic() > self._cleaned_at + DAY

    async def read(self, now: float) -> list[Unsent]:
        unsent, outdated = [], {}
        for field, value in (await self._fields()).items():
            if reply := value.startswith(b"{") and formats.read_or_none(Reply, value):
                unsent.append(Unsent(field.decode(), reply))
            elif (finished := _finished(value)).at < now - HANDLED_SECONDS:
                outdated[field] = finished.sent
        if self.needs_cleaning:
            await self._clean(outdated, now)
        return unsent

    async def finish(self, ids: list[str], now: float) -> None:
        """Drop these replies, but remember that their updates were handled."""
        values: dict[Any, str] = {
            id: f"{_time(now)} {self.sent.get(id) or ''}".strip() for id in ids
        }
        with self._connection.watched():
            await self._redis.hset(OUTBOX, mapping=values)

    async def sent_in(self, chat: int, now: float) -> list[int]:
        """The ids of the messages that were lately sent as replies in a private chat."""
        latest = (await self._finished_in(chat)).values()
        return sorted({sent.message for sent in [*await self._earlier.in_chat(chat, now), *latest]})

    async def all_sent(self, now: float) -> list[Sent]:
        latest = (_finished(value).sent for value in (await self._fields()).values())
        return [*await self._earlier.in_chat(None, now), *filter(None, latest)]

    async def forget_sent_in(self, chat: int, now: float) -> None:
        await self._earlier.forget(chat, now)
        if fields := await self._finished_in(chat):
            with self._connection.watched():
                await self._redis.hset(OUTBOX, mapping=dict.fromkeys(fields, _time(now)))

    async def announce(self) -> None:
        """Have the process that holds the lease read the outbox."""
        with self._connection.watched():
            await self._redis.publish(WAKE, OUTBOX)

    async def _fields(self) -> dict[bytes, bytes]:
        with self._connection.watched():
            stored: Any = await self._redis.hgetall(OUTBOX)
        return dict(stored)

    async def _finished_in(self, chat: int) -> dict[Any, Sent]:
        sent = {field: _finished(value).sent for field, value in (await self._fields()).items()}
        return {field: one for field, one in sent.items() if one and one.chat == chat}

    async def _clean(self, outdated: dict[bytes, Sent | None], now: float) -> None:
        if sent := [one for one in outdated.values() if one]:
            await self._earlier.add(sent, now)
        with self._connection.watched():
            if outdated:
                await self._redis.hdel(OUTBOX, *outdated)
            # Redis cannot expire a hash that is empty.
            await self._redis.hset(OUTBOX, _NO_UPDATE, _time(now))
            await self._redis.expire(OUTBOX, LIFE)
        self.updates_since_cleaning, self._cleaned_at = 0, monotonic()


class _Finished(NamedTuple):
    at: int = 0
    sent: Sent | None = None


def _finished(value: bytes) -> _Finished:
    """Read a field's value. Anything but a finished reply counts as finished long ago."""
    if not (found := _FINISHED.fullmatch(value)):
        return _Finished()
    return _Finished(int(found[1]), Sent(int(found[2]), int(found[3])) if found[2] else None)


def _time(now: float) -> str:
    return str(int(now))
