"""What each heavy user has cost today, so that a restart or a second process gives no new day."""

from math import ceil

from lama_bot.store.keys import HOST
from lama_bot.store.link.connection import Connection

# ARGV: the commands to add, and the key's life if it is new. Returns the total and its life.
_ADD = """
local total = redis.call('INCRBY', KEYS[1], ARGV[1])
if total == tonumber(ARGV[1]) then redis.call('EXPIRE', KEYS[1], ARGV[2]) end
return {total, redis.call('TTL', KEYS[1])}
"""


class StoredSpending:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._add = connection.redis.register_script(_ADD)

    async def add(self, account: str, commands: int, seconds_left: float) -> tuple[int, int]:
        """Return what all processes have counted, and the seconds until that day ends."""
        with self._connection.watched():
            arguments = [commands, max(1, ceil(seconds_left))]
            total, life = await self._add([f"{HOST}spent:{account}"], arguments)
        return total, life
