"""The lease in Redis: which process may run the workers. It expires by Redis's own clock."""

from typing import NamedTuple

from lama_bot.store import keys
from lama_bot.store.keys import LAST_LEASE, LEASE, PROCESSES, WAKE
from lama_bot.store.link.connection import Connection

# ARGV: holder, milliseconds, now, the life of the last holder's name, the channel to tell of a new
# holder. Returns the milliseconds to wait, and the last holder. A process of format 1 holds its
# lease by `until`, in the second key.
_CLAIM = """
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return {math.max(1, redis.call('PTTL', KEYS[1])), holder} end
local last = redis.call('HMGET', KEYS[2], 'holder', 'until')
local wait = math.ceil(1000 * (tonumber(last[2] or '0') - tonumber(ARGV[3])))
if wait > 0 then return {wait, last[1]} end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
if last[1] ~= ARGV[1] then
  redis.call('HSET', KEYS[2], 'holder', ARGV[1], 'until', '0')
  redis.call('EXPIRE', KEYS[2], ARGV[4])
  redis.call('PUBLISH', ARGV[5], KEYS[1] .. ' ' .. ARGV[1])
end
return {0, last[1] or ''}
"""

_RELEASE = """
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
redis.call('PUBLISH', ARGV[2], '')
"""


class Claim(NamedTuple):
    wait: float  # Seconds until another process's lease ends. None are left if it is granted.
    last_holder: str  # Empty if no process has had it.

    @property
    def granted(self) -> bool:
        return not self.wait


class StoredLease:
    def __init__(self, connection: Connection, holder: str) -> None:
        self.holder = holder
        self._connection = connection
        self._claim = connection.redis.register_script(_CLAIM)
        self._release = connection.redis.register_script(_RELEASE)

    async def claim(self, seconds: float, now: float) -> Claim:
        arguments: list[str | float] = [self.holder, round(1000 * seconds), now, keys.IDLE_LIFE]
        with self._connection.watched():
            wait, last_holder = await self._claim([LEASE, LAST_LEASE], [*arguments, PROCESSES])
        return Claim(wait / 1000, last_holder.decode())

    async def take_again(self, seconds: float) -> bool:
        """One command, for the last holder of a lease that has lapsed. False if it is taken."""
        milliseconds = round(1000 * seconds)
        with self._connection.watched():
            return bool(
                await self._connection.redis.set(LEASE, self.holder, nx=True, px=milliseconds)
            )

    async def extend(self, seconds: float) -> bool:
        """One command, where a claim takes four. It extends the lease whoever holds it."""
        with self._connection.watched():
            return bool(await self._connection.redis.pexpire(LEASE, round(1000 * seconds)))

    async def release(self) -> None:
        """Give the lease up, and wake whichever process stands by."""
        with self._connection.watched():
            await self._release([LEASE], [self.holder, WAKE])
