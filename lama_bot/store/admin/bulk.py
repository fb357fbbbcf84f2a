"""Reading many documents in pieces, and writing many in one transaction."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeVar

from redis import ResponseError
from redis.asyncio.connection import AbstractConnection

from lama_bot.store.keys import PREFIX
from lama_bot.store.link.connection import Connection, translated

PIECE_BYTES = 128 * 1024
MAX_WAIT_SECONDS = 120  # Seconds for one piece, or for the server to run the whole transaction.

REPLY_BYTES = 2 * 2**20  # Upstash refuses a reply of over 10 MB.

# It stops once it has ARGV[1] bytes. It writes nothing, so it also works on a server that is full.
_READ = """
local rows, size = {}, 0
for n, key in ipairs(KEYS) do
  local fields = redis.pcall('HMGET', key, 'body', 'shown')
  rows[n] = fields.err and {'', false} or fields
  size = size + #(rows[n][1] or '') + #(rows[n][2] or '')
  if size > tonumber(ARGV[1]) then break end
end
return rows
"""

T = TypeVar("T")
Command = tuple[str | bytes | int | float, ...]


class Row(NamedTuple):
    key: str
    body: bytes  # Empty if the key holds something other than a document.
    shown: bytes | None


async def read(connection: Connection, keys: list[str], most_bytes: int = REPLY_BYTES) -> list[Row]:
    """Read these keys, at one instant unless they hold over `most_bytes`. Skip missing keys."""
    script, rows = connection.redis.register_script(_READ), list[Row]()
    while left := keys[len(rows) :]:
        with translated():
            found = await script(left, [most_bytes])
        rows += (Row(key, *fields) for key, fields in zip(left, found, strict=False))
    return [row for row in rows if row.body is not None]


def pieces(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


async def all_keys(connection: Connection, pattern: str = f"{PREFIX}*") -> AsyncIterator[str]:
    """Yield the keys that match. SCAN may return a key twice."""
    with translated():
        async for key in connection.redis.scan_iter(pattern, count=1000):
            yield key.decode(errors="replace")


class BulkWrite:
    """One transaction. Redis runs it only at EXEC, and discards it if the link breaks before."""

    def __init__(self, connection: Connection, link: AbstractConnection) -> None:
        self.exec_was_sent = False  # Once EXEC is sent, Redis may run it even if the link breaks.
        self._meter, self._link = connection.meter, link
        self._waiting: list[Command] = [("MULTI",)]
        self._bytes = 0

    async def watch(self, *keys: str) -> None:
        """Have `run` do nothing if one of these keys changes from now on. Call this first."""
        with translated():
            await self._link.send_command("WATCH", *keys)
            await _answer(self._link)
        self._meter.add(1)

    async def add(self, command: Command) -> None:
        size = sum(len(part) if isinstance(part, str | bytes) else 8 for part in command)
        if self._bytes + size > PIECE_BYTES:
            await self._send_waiting()
        self._waiting.append(command)
        self._bytes += size

    async def run(self) -> bool:
        """False if a watched key has changed."""
        await self._send_waiting()
        with translated():
            self.exec_was_sent = True
            await self._link.send_command("EXEC")
            outcomes = await _answer(self._link)
            for outcome in outcomes or ():
                if isinstance(outcome, ResponseError):
                    raise outcome
        return outcomes is not None

    async def _send_waiting(self) -> None:
        commands, self._waiting, self._bytes = self._waiting, [], 0
        with translated():
            await self._link.send_packed_command(self._link.pack_commands(commands))
            for _ in commands:
                await _answer(self._link)
        self._meter.add(len(commands))


@asynccontextmanager
async def transaction(connection: Connection) -> AsyncIterator[BulkWrite]:
    """Yield a bulk write, then close its connection, which may still be inside a MULTI."""
    pool: Any = connection.redis.connection_pool
    with translated():
        link = await pool.get_connection()
    try:
        yield BulkWrite(connection, link)
    finally:
        await link.disconnect(nowait=True)
        await pool.release(link)


async def _answer(link: AbstractConnection) -> Any:
    # The library's own timeout would return None, which is also EXEC's answer after a change.
    async with asyncio.timeout(MAX_WAIT_SECONDS):
        return await link.read_response(timeout=2 * MAX_WAIT_SECONDS)
