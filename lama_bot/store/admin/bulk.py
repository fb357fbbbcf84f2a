"""Reading many documents in pieces, and writing many in one transaction."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from redis import ResponseError, exceptions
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

Command = tuple[str | bytes | int | float, ...]


class Row(NamedTuple):
    key: str
    body: bytes  # Empty if the key holds something other than a document.
    shown: bytes | None


async def read(connection: Connection, keys: list[str]) -> list[Row]:
    """Read these keys, atomically unless they hold megabytes. Missing keys are left out."""
    script, rows = connection.redis.register_script(_READ), list[Row]()
    while left := keys[len(rows) :]:
        with translated():
            found = await script(left, [REPLY_BYTES])
        rows += (Row(key, *fields) for key, fields in zip(left, found, strict=False))
    return [row for row in rows if row.body is not None]


def pieces(keys: list[str], size: int) -> Iterator[list[str]]:
    return (keys[start : start + size] for start in range(0, len(keys), size))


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

    async def add(self, command: Command) -> None:
        size = sum(len(part) if isinstance(part, str | bytes) else 8 for part in command)
        if self._bytes + size > PIECE_BYTES:
            await self._send_waiting()
        self._waiting.append(command)
        self._bytes += size

    async def run(self) -> None:
        await self._send_waiting()
        with translated():
            self.exec_was_sent = True
            await self._link.send_command("EXEC")
            for outcome in await _answer(self._link):
                if isinstance(outcome, ResponseError):
                    raise outcome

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
    if (answer := await link.read_response(timeout=MAX_WAIT_SECONDS)) is None:
        raise exceptions.TimeoutError
    return answer
