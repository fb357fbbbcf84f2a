"""Reading all documents at one instant, and writing many in one step, a piece at a time."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing, asynccontextmanager
from typing import Any, NamedTuple

from redis import ResponseError, exceptions
from redis.asyncio import BlockingConnectionPool
from redis.asyncio.connection import AbstractConnection

from lama_bot.store.keys import PREFIX
from lama_bot.store.link.connection import Connection, translated

PIECE_BYTES = 128 * 1024
PATIENCE = 120  # For one piece, or for the server to run the whole step.

# A script is the only way to list keys and read them at the same instant, and this one writes
# nothing, so it works on a server that is full. ARGV: the prefix, the size of a piece, the most
# keys to read, then the kinds. It answers with its counts, and then with the pieces.
_SNAPSHOT = """
local wanted, seen, keys, cursor, calls = {}, {}, {}, '0', 0
for i = 4, #ARGV do wanted[ARGV[i]] = true end
repeat
  local page = redis.call('SCAN', cursor, 'MATCH', ARGV[1] .. '*', 'COUNT', 1000)
  cursor, calls = tostring(page[1]), calls + 1
  for _, key in ipairs(page[2]) do
    if wanted[string.match(key, '^[^:]*', #ARGV[1] + 1)] and not seen[key] then
      seen[key] = true
      keys[#keys + 1] = key
    end
  end
until cursor == '0'
if #keys > tonumber(ARGV[3]) then return {{#keys, calls}} end
local pieces, size = {{#keys, calls + #keys}}, math.huge
for _, key in ipairs(keys) do
  local fields = redis.pcall('HMGET', key, 'body', 'shown')
  if size > tonumber(ARGV[2]) then pieces[#pieces + 1], size = {}, 0 end
  local piece, body, shown = pieces[#pieces], fields[1] or '', fields[2] or ''
  piece[#piece + 1] = key
  piece[#piece + 1] = body
  piece[#piece + 1] = shown
  size = size + #key + #body + #shown
end
return pieces
"""

Command = tuple[str | bytes | int | float, ...]


class Row(NamedTuple):
    key: str
    body: bytes  # Empty if the key holds no document.
    shown: bytes


class Snapshot(NamedTuple):
    size: int
    rows: AsyncIterator[Row]  # None come if there are more than were asked for.


@asynccontextmanager
async def snapshot(
    connection: Connection, kinds: Iterable[str], most: int
) -> AsyncIterator[Snapshot]:
    command: Command = ("EVAL", _SNAPSHOT, 0, PREFIX, PIECE_BYTES, most, *kinds)
    async with aclosing(_items_of_answer(connection, command)) as pieces:

        async def rows() -> AsyncGenerator[Row, None]:
            async for piece in pieces:
                for start in range(0, len(piece), 3):
                    key, body, shown = piece[start : start + 3]
                    yield Row(key.decode(errors="replace"), body, shown)

        size, calls = await anext(pieces)
        connection.meter.add(calls)
        async with aclosing(rows()) as all_rows:
            yield Snapshot(size, all_rows)


async def all_keys(connection: Connection, pattern: str = f"{PREFIX}*") -> AsyncIterator[str]:
    """A key may come twice."""
    with translated():
        async for key in connection.redis.scan_iter(pattern, count=1000):
            yield key.decode(errors="replace")


class Step:
    """One transaction. Redis runs nothing of it until its end, and forgets one that is cut off."""

    def __init__(self, connection: Connection, link: AbstractConnection) -> None:
        self.is_ordered = False  # From then on, Redis may have run it whatever becomes of the link.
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
            self.is_ordered = True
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
async def one_step(connection: Connection) -> AsyncIterator[Step]:
    async with _own_link(connection) as link:
        yield Step(connection, link)


@asynccontextmanager
async def _own_link(connection: Connection) -> AsyncIterator[AbstractConnection]:
    """It is closed after use, as it may be left in the middle of an answer or a transaction."""
    pool: Any = connection.redis.connection_pool
    with translated():
        link = await pool.get_connection()
    try:
        yield link
    finally:
        await link.disconnect(nowait=True)
        await pool.release(link)


async def _items_of_answer(connection: Connection, command: Command) -> AsyncGenerator[Any, None]:
    """The items of a list, as they arrive. The client itself would hold all of it, twice."""
    if not isinstance(connection.redis.connection_pool, BlockingConnectionPool):
        with translated():  # A Redis in this process's memory.
            items = await connection.redis.execute_command(*command)  # type: ignore[no-untyped-call]
        for item in items:
            yield item
        return
    async with _own_link(connection) as link:
        with translated():
            await link.send_command(*command)
            length = await _length_of_list(link)
        for _ in range(length):
            with translated():
                item = await _answer(link)
            yield item


async def _length_of_list(link: AbstractConnection) -> int:
    assert link._reader  # The client has no public way to read the start of an answer alone.
    async with asyncio.timeout(PATIENCE):
        line = (await link._reader.readline()).decode(errors="replace")
    if line.startswith("-"):
        raise ResponseError(line[1:].strip())
    if not (line.startswith("*") and line.endswith("\n")):
        raise exceptions.ConnectionError
    return int(line[1:])


async def _answer(link: AbstractConnection) -> Any:
    if (answer := await link.read_response(timeout=PATIENCE)) is None:
        raise exceptions.TimeoutError
    return answer
