"""Slow updates that polling has confirmed to Telegram, kept until they have been handled."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from lama_bot.store.keys import HOST
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY

Json = dict[str, Any]

_KEY = f"{HOST}inbox"
# ARGV: the key's life, then each update's id and its JSON.
_PUT = """
redis.call('HSET', KEYS[1], unpack(ARGV, 2))
redis.call('EXPIRE', KEYS[1], ARGV[1])
"""


class Kept(NamedTuple):
    at: float
    update: Json


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._put = connection.redis.register_script(_PUT)

    async def put(self, updates: dict[int, Json], now: float) -> None:
        fields = [part for id, one in updates.items() for part in (id, json.dumps(Kept(now, one)))]
        with self._connection.watched():
            await self._put([_KEY], [DAY, *fields])

    async def remove(self, ids: Collection[int]) -> None:
        with self._connection.watched():
            await self._connection.redis.hdel(_KEY, *map(str, ids))

    async def read(self) -> dict[int, Kept]:
        """By update id, the oldest first."""
        with self._connection.watched():
            stored: Any = await self._connection.redis.hgetall(_KEY)
        kept = {}
        for id, value in stored.items():
            with suppress(ValueError, TypeError):
                kept[int(id)] = Kept(*json.loads(value))
        return dict(sorted(kept.items()))
