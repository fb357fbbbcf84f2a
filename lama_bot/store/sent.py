"""The ids of the last days' private replies about games, so that an erasure can delete them.

The outbox notes each id at no cost as it finishes the reply, and moves many here at once.
"""

from typing import Any, NamedTuple

from lama_bot.store.keys import HOST
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY

DAYS_KEPT = 2  # Telegram lets a bot delete a message for 48 hours.


class Sent(NamedTuple):
    chat: int
    message: int

    def __str__(self) -> str:
        return f"{self.chat} {self.message}"


class SentReplies:
    """One sorted set a day, with the chat as the score."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._redis = connection, connection.redis

    async def add(self, replies: list[Sent], now: float) -> None:
        key = _keys(now)[0]
        with self._connection.watched():
            await self._redis.zadd(key, {str(reply): reply.chat for reply in replies})
            await self._redis.expire(key, round(DAYS_KEPT * DAY - now % DAY))

    async def in_chat(self, chat: int, now: float) -> list[Sent]:
        found: list[Any] = []
        with self._connection.watched():
            for key in _keys(now):
                found += await self._redis.zrangebyscore(key, chat, chat)
        return [Sent(*map(int, one.split())) for one in found]

    async def forget(self, chat: int, now: float) -> None:
        with self._connection.watched():
            for key in _keys(now):
                await self._redis.zremrangebyscore(key, chat, chat)


def _keys(now: float) -> list[str]:
    """Today's first."""
    return [f"{HOST}sent:{int(now // DAY) - ago}" for ago in range(DAYS_KEPT)]
