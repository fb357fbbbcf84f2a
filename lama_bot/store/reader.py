"""Reads for one attempt at a change: from memory where it can, and many documents at once."""

from contextlib import suppress
from typing import Any

from lama_bot.chats.state import RoomDocument
from lama_bot.store import formats
from lama_bot.store.documents import Documents, Fields, Stored, Write
from lama_bot.store.formats import D, LaterRelease
from lama_bot.store.live import LiveTable

MOST_AT_ONCE = 50  # Documents in one answer from Redis.


class Reader:
    def __init__(
        self, documents: Documents, live: dict[str, LiveTable], trusts_memory: bool
    ) -> None:
        self._documents = documents
        self._live = live
        self._trusts_memory = trusts_memory
        self._from_memory: dict[str, int] = {}  # The version of each table that was taken there.
        self._fetched: dict[str, Fields] = {}

    async def prefetch(self, keys: list[str]) -> None:
        """Spare `load` a round trip for each of these."""
        new = [key for key in keys if key not in self._fetched and not self._in_memory(key)]
        for start in range(0, len(new) if len(new) > 1 else 0, MOST_AT_ONCE):
            some = new[start : start + MOST_AT_ONCE]
            self._fetched.update(zip(some, await self._documents.fetch(some), strict=True))

    async def load(self, kind: type[Any], key: str) -> Stored[Any]:
        if table := self._in_memory(key):
            self._from_memory[key] = table.latest.version
            return table.copy()
        return await self._load_from_redis(kind, key)

    async def copies(self, kind: type[D], keys: list[str]) -> dict[str, D]:
        """Those of these documents that have a readable copy. They are not for changing."""
        found = {}
        for key, copy in zip(keys, await self._documents.fetch_copies(keys), strict=True):
            with suppress(ValueError, LaterRelease):
                found[key] = formats.read(kind, copy or b"").document
        return found

    async def was_right(self, checked_by_save: list[Write]) -> bool:
        """Whether memory was up to date, so that nothing is refused or told on a stale copy."""
        checked = {write.key for write in checked_by_save}
        for key, version in self._from_memory.items():
            if key in checked:
                continue
            self._fetched.pop(key, None)
            if (await self._load_from_redis(RoomDocument, key)).version != version:
                return False
        return True

    def _in_memory(self, key: str) -> LiveTable | None:
        table = self._live.get(key)
        return table if table and self._trusts_memory and not table.in_doubt else None

    async def _load_from_redis(self, kind: type[Any], key: str) -> Stored[Any]:
        if fields := self._fetched.pop(key, None):
            stored = await self._documents.open(kind, key, *fields)
        else:
            stored = await self._documents.load(kind, key)
        if (table := self._live.get(key)) and stored.version != table.latest.version:
            table.doubt()
        return stored
