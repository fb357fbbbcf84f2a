"""What the bot remembers of its own chores, so that several processes do each one once."""

from typing import Any

from lama_bot.store.admin.usage import MONTH_LIFE
from lama_bot.store.keys import HOST, IDLE_LIFE
from lama_bot.store.link.connection import Connection, translated

CLAIM_SECONDS = 900  # A chore whose process died is taken up again after this.
_DONE = b"done"
_NOTES = f"{HOST}notes"


class Chores:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection.redis
        self._done: set[str] = set()

    async def claim(self, chore: str) -> bool:
        """True if it is this process's to do."""
        if chore in self._done:
            return False
        with translated():
            if await self._redis.set(_key(chore), "", nx=True, ex=CLAIM_SECONDS):
                return True
            if await self._redis.get(_key(chore)) == _DONE:
                self._done.add(chore)
        return False

    async def finish(self, chore: str) -> None:
        self._done.add(chore)
        with translated():
            await self._redis.set(_key(chore), _DONE, ex=MONTH_LIFE)

    async def notes(self) -> dict[str, str]:
        with translated():
            notes: Any = await self._redis.hgetall(_NOTES)
            await self._redis.expire(_NOTES, IDLE_LIFE)
        return {name.decode(): note.decode() for name, note in notes.items()}

    async def note(self, notes: dict[Any, Any]) -> None:
        with translated():
            await self._redis.hset(_NOTES, mapping=notes)
            await self._redis.expire(_NOTES, IDLE_LIFE)


def _key(chore: str) -> str:
    return f"{HOST}chore:{chore}"
