"""The workers' side of the store: who holds the lease, what is due, and what has been shown."""

from itertools import count
from typing import Any, NamedTuple

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.store import formats, keys
from lama_bot.store.documents import Documents, Stored
from lama_bot.store.keys import BULK, DUE, LAST_LEASE, LEASE, WAKE
from lama_bot.store.link.connection import Connection

# KEYS: the lease, and its last holder. ARGV: holder, milliseconds, the second key's expiry, the
# channel that announces a new holder. Returns the milliseconds to wait, and the last holder.
_CLAIM = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return {math.max(1, redis.call('PTTL', KEYS[1])), holder} end
local last = redis.call('HGET', KEYS[2], 'holder')
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
if last ~= ARGV[1] then
  redis.call('HSET', KEYS[2], 'holder', ARGV[1])
  redis.call('EXPIRE', KEYS[2], ARGV[3])
  redis.call('PUBLISH', ARGV[4], KEYS[1] .. ' ' .. ARGV[1])
end
return {0, last or ''}
"""

_RELEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
redis.call('PUBLISH', ARGV[2], '')
"""
# KEYS: the table, the lease, the due set. ARGV: the lease's holder, the new token, when it is due.
_ATTEND = """
if redis.call('GET', KEYS[2]) ~= ARGV[1] then return false end
local stored = redis.pcall('HMGET', KEYS[1], 'version', 'body', 'shown', 'worker')
if stored.err then return {'', '', false, false} end
if stored[1] then
  redis.call('HSET', KEYS[1], 'worker', ARGV[2])
  redis.call('ZADD', KEYS[3], ARGV[3], KEYS[1])
end
return stored
"""

# KEYS: the table, the due set. ARGV: the token, shown; then, to put the table off, the version
# that is shown and when it is next due.
_SAVE_SHOWN = """
local stored = redis.call('HMGET', KEYS[1], 'version', 'worker')
if stored[2] ~= ARGV[1] then return -1 end
if stored[1] ~= ARGV[3] then
  redis.call('HSET', KEYS[1], 'shown', ARGV[2])
  return 0
end
redis.call('HSET', KEYS[1], 'shown', ARGV[2], 'worker', '')
if ARGV[4] == '' then redis.call('ZREM', KEYS[2], KEYS[1])
else redis.call('ZADD', KEYS[2], ARGV[4], KEYS[1]) end
return 1
"""

_DISCARD = """
if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 0 end
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], KEYS[1])
return 1
"""


class Claim(NamedTuple):
    wait: float  # Seconds until another process's lease ends; 0 if the lease is granted.
    last_holder: str  # Empty if no process has held the lease.

    @property
    def granted(self) -> bool:
        return not self.wait


class StoredLease:
    def __init__(self, connection: Connection, holder: str) -> None:
        self.holder = holder
        self._connection = connection
        self._claim = connection.redis.register_script(_CLAIM)
        self._release = connection.redis.register_script(_RELEASE)

    async def claim(self, seconds: float) -> Claim:
        arguments: list[str | float] = [self.holder, round(1000 * seconds), keys.IDLE_LIFE, WAKE]
        with self._connection.watched():
            wait, last_holder = await self._claim([LEASE, LAST_LEASE], arguments)
        return Claim(wait / 1000, last_holder.decode())

    async def take_again(self, seconds: float) -> bool:
        """Retake an expired lease in one command. False if another process has it."""
        milliseconds = round(1000 * seconds)
        with self._connection.watched():
            return bool(
                await self._connection.redis.set(LEASE, self.holder, nx=True, px=milliseconds)
            )

    async def extend(self, seconds: float) -> bool:
        """Extend the lease in one command, without checking who holds it."""
        with self._connection.watched():
            return bool(await self._connection.redis.pexpire(LEASE, round(1000 * seconds)))

    async def release(self) -> None:
        """Release the lease, and wake any process that is on standby."""
        with self._connection.watched():
            await self._release([LEASE], [self.holder, WAKE])


class Displaced(Exception):
    """The lease, or this table, has passed to another worker."""


class Attendance(NamedTuple):
    """What a worker reads when it takes over a table."""

    token: str  # The worker's saves are refused once another worker has stored a new token.
    stored: Stored[RoomDocument]
    shown: Shown
    unfinished_by: str  # The process of the previous worker. Empty if that worker ended cleanly.


class Schedule:
    def __init__(self, connection: Connection, holder: str) -> None:
        self.holder = holder
        self._connection = connection
        self._documents = Documents(connection)
        self._tokens = count(1)
        self._attend = connection.redis.register_script(_ATTEND)
        self._save_shown = connection.redis.register_script(_SAVE_SHOWN)
        self._discard = connection.redis.register_script(_DISCARD)

    async def due_before(self, time: float, limit: int = -1) -> dict[str, float]:
        """Due keys and their times, latest first, so that `limit` cuts off bulk work first."""
        with self._connection.watched():
            redis = self._connection.redis
            due: Any = await redis.zrevrangebyscore(DUE, time, "-inf", 0, limit, withscores=True)
        return {key.decode(): at for key, at in due}

    async def has_deadlines(self) -> bool:
        with self._connection.watched():
            return bool(await self._connection.redis.exists(DUE))

    async def attend(self, key: str, due: float = BULK) -> Attendance:
        """Read a table and become its worker. It stays in the due set until `put_off`."""
        token = f"{self.holder}/{next(self._tokens)}"
        with self._connection.watched():
            fields = await self._attend([key, LEASE, DUE], [self.holder, token, due])
        if not fields:
            raise Displaced
        version, body, shown, worker = fields
        stored = await self._documents.open(RoomDocument, key, version, body)
        last_worker = (worker or b"").decode().partition("/")[0]
        # If what is shown cannot be read, every message is sent again.
        return Attendance(token, stored, formats.read_or_none(Shown, shown) or Shown(), last_worker)

    async def save_shown(self, key: str, token: str, shown: bytes) -> None:
        await self._run_save_shown(key, [token, shown])

    async def put_off(
        self, key: str, token: str, shown: bytes, version: int, until: float | None
    ) -> bool:
        """Save what is shown and release the table. False if it has changed since `version`."""
        due = "" if until is None else until
        return await self._run_save_shown(key, [token, shown, version, due])

    async def discard(self, key: str, version: int) -> bool:
        """Drop a missing table from the due set. False if it has changed since `version`."""
        with self._connection.watched():
            return bool(await self._discard([key, DUE], [version]))

    async def give_up(self, key: str) -> None:
        """Remove a document from the due set. Its next change makes it due again."""
        with self._connection.watched():
            await self._connection.redis.zrem(DUE, key)

    async def _run_save_shown(self, key: str, arguments: list[str | bytes | float]) -> bool:
        with self._connection.watched():
            outcome: int = await self._save_shown([key, DUE], arguments)
        if outcome < 0:
            raise Displaced
        return bool(outcome)
