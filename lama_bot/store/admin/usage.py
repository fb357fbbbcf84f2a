"""What the bot's processes record about themselves: each month's usage, and chores done."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any

from lama_bot.store.keys import HOST, IDLE_LIFE
from lama_bot.store.link.connection import Connection, translated
from lama_bot.tables.model import DAY

MONTH_LIFE = 70 * DAY

# ARGV: the key's life, the commands to add, then other fields and what to add to each.
_ADD = """
for i = 3, #ARGV, 2 do redis.call('HINCRBY', KEYS[1], ARGV[i], ARGV[i + 1]) end
local commands = redis.call('HINCRBY', KEYS[1], 'commands', ARGV[2])
if commands == tonumber(ARGV[2]) then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return commands
"""
CLAIM_SECONDS = 900  # If its process dies, a chore can be claimed again after this time.
_DONE = b"done"
_NOTES = f"{HOST}notes"


@dataclass
class Usage:
    commands: int = 0
    floods: int = 0  # Telegram's 429s.
    games: Counter[date] = field(default_factory=Counter)  # Games that ended, by day.


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def month_of(now: float) -> date:
    return day_of(now).replace(day=1)


class StoredUsage:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection.redis
        self._add = connection.redis.register_script(_ADD)

    async def add(self, now: float, usage: Usage) -> int:
        """Add to this month's usage, and return the month's total of commands."""
        fields: list[str | int] = ["floods", usage.floods] if usage.floods else []
        for day, games in usage.games.items():
            fields += [day.isoformat(), games]
        with translated():
            return int(
                await self._add([_month_key(month_of(now))], [MONTH_LIFE, usage.commands, *fields])
            )

    async def read(self, month: date) -> Usage:
        with translated():
            stored: Any = await self._redis.hgetall(_month_key(month))
        figures = {name.decode(): int(value) for name, value in stored.items()}
        games = {date.fromisoformat(name): n for name, n in figures.items() if name[0].isdigit()}
        return Usage(figures.get("commands", 0), figures.get("floods", 0), Counter(games))


def _month_key(month: date) -> str:
    return f"{HOST}month:{month:%Y-%m}"


class Chores:
    def __init__(self, connection: Connection) -> None:
        self._redis = connection.redis
        self._done: set[str] = set()

    async def claim(self, chore: str) -> bool:
        """True if this process should do the chore: it is not done, and not claimed already."""
        if chore in self._done:
            return False
        with translated():
            if await self._redis.set(_chore_key(chore), "", nx=True, ex=CLAIM_SECONDS):
                return True
            if await self._redis.get(_chore_key(chore)) == _DONE:
                self._done.add(chore)
        return False

    async def finish(self, chore: str) -> None:
        self._done.add(chore)
        with translated():
            await self._redis.set(_chore_key(chore), _DONE, ex=MONTH_LIFE)

    async def notes(self) -> dict[str, str]:
        with translated():
            notes: Any = await self._redis.hgetall(_NOTES)
            await self._redis.expire(_NOTES, IDLE_LIFE)
        return {name.decode(): note.decode() for name, note in notes.items()}

    async def note(self, notes: dict[Any, Any]) -> None:
        with translated():
            await self._redis.hset(_NOTES, mapping=notes)
            await self._redis.expire(_NOTES, IDLE_LIFE)


def _chore_key(chore: str) -> str:
    return f"{HOST}chore:{chore}"
