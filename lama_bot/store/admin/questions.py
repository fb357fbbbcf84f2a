"""What the bot told the owner when it asked whether to restore a file.

A restore deletes these notes with the rest of the store, so no earlier question outlasts it.
"""

from typing import Any

from lama_bot.store.keys import QUESTION
from lama_bot.store.link.connection import Connection, translated
from lama_bot.tables.model import DAY


class Questions:
    """`file` is the id of the message that holds the file."""

    def __init__(self, connection: Connection) -> None:
        self._redis = connection.redis

    async def open(self, file: int, digest: str) -> None:
        with translated():
            await self._redis.set(f"{QUESTION}{file}", digest, ex=DAY)

    async def is_open(self, file: int, digest: str) -> bool:
        with translated():
            stored: Any = await self._redis.get(f"{QUESTION}{file}")
        return bool(stored == digest.encode())

    async def close(self, file: int) -> None:
        with translated():
            await self._redis.delete(f"{QUESTION}{file}")
