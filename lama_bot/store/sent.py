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
        key, life = todays_key(now)
        with self._connection.watched():
            await self._redis.zadd(key, {str(reply): reply.chat for reply in replies})
            await self._redis.expire(key, life)

    async def in_chat(self, chat: int | None, now: float) -> list[Sent]:
        """With `chat` as None, this covers every chat."""
        found: list[Any] = []
        with self._connection.watched():
            for key in _keys(now):
                found += await self._redis.zrangebyscore(key, chat or "-inf", chat or "+inf")
        return [Sent(*map(int, one.split())) for one in found]

    async def forget(self, chat: int, now: float) -> None:
        with self._connection.watched():
            for key in _keys(now):
                await self._redis.zremrangebyscore(key, chat, chat)


def todays_key(now: float) -> tuple[str, int]:
    """The key, and the seconds to keep it."""
    return _keys(now)[0], round(DAYS_KEPT * DAY - now % DAY)


def _keys(now: float) -> list[str]:
    """Today's first."""
    return [f"{HOST}sent:{int(now // DAY) - ago}" for ago in range(DAYS_KEPT)]
