"""Loading a document, and saving several in one atomic compare-and-set."""

import asyncio
import logging
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain
from typing import Any, Generic, NamedTuple, cast

from redis import ResponseError

from lama_bot.chats.only_moves import Setup
from lama_bot.store import formats, keys
from lama_bot.store.formats import D, LaterRelease
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import Document

log = logging.getLogger(__name__)

MOST_SIDE_BY_SIDE = 4  # Parallel reads. More would use up the connection pool.

_NEWER_DATA = (
    "Redis holds data of a newer release, which this one leaves alone: upgrade lama-bot, or "
    "restore a backup that this release made"
)

Fields = tuple[bytes | None, bytes | None]  # A document's version and body, as Redis has them.

# KEYS: the due set, the outbox, the documents, and then their copies. ARGV: the wake-up channel,
# the number of documents, seven values for each, and then the outbox's new fields and values.
# A table whose worker runs in this process is already in the due set, so it is not added again.
_SAVE = """
local count, workers = tonumber(ARGV[2]), {}
for n = 1, count do
  local stored = redis.call('HMGET', KEYS[n + 2], 'version', 'worker')
  if (stored[1] or '0') ~= ARGV[7 * n - 4] then return 0 end
  workers[n] = stored[2]
end
local first = 7 * count + 3
if ARGV[first] and redis.call('HSETNX', KEYS[2], ARGV[first], ARGV[first + 1]) == 0 then
  return 2
end
for i = first + 2, #ARGV, 2 do redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 1]) end
for n = 1, count do
  local key = KEYS[n + 2]
  local old, body, life, due, worker, shown, copy = unpack(ARGV, 7 * n - 4, 7 * n + 2)
  local version = string.format('%d', old + 1)
  if body == '' then redis.call('DEL', key)
  elseif shown ~= '' and worker == workers[n] then
    redis.call('HSET', key, 'version', version, 'body', body, 'shown', shown)
  else redis.call('HSET', key, 'version', version, 'body', body) end
  if copy ~= '' and body == '' then redis.call('DEL', copy)
  elseif copy ~= '' then redis.call('SET', copy, body, 'EX', life) end
  if body ~= '' and (worker == '' or worker ~= workers[n]) then
    if life == '0' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, life) end
    if due ~= '' then
      redis.call('ZADD', KEYS[1], due, key)
      redis.call('PUBLISH', ARGV[1], key .. ' ' .. version .. (due == '0' and ' bulk' or ''))
    end
  end
end
return 1
"""

_LOAD_MANY = """
local found = {}
for n, key in ipairs(KEYS) do
  local fields = redis.pcall('HMGET', key, 'version', 'body')
  found[n] = fields.err and {'', ''} or fields
end
return found
"""

_SET_ASIDE = """
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('RENAME', KEYS[1], KEYS[2])
  redis.call('EXPIRE', KEYS[2], ARGV[1])
end
"""


@dataclass(slots=True)
class Stored(Generic[D]):
    document: D | None = None
    version: int = 0
    body: bytes = b""  # Its JSON in the latest format, to tell whether it has changed.
    setup: Setup = field(default_factory=Setup, compare=False)  # Only of use for a table.


class OwnWorker(NamedTuple):
    """A table's worker, if it runs in this process."""

    token: str = ""
    shown: bytes = b""  # Saved with the table, unless another worker has taken over.


class Write(NamedTuple):
    key: str
    version: int  # The version that was read.
    document: Document | None  # None to delete it.
    body: bytes
    is_bulk: bool = False  # Nobody waits for the chats to show it.

    @property
    def is_due(self) -> bool:
        return self.document is not None and keys.needs_a_worker(self.document)


class Saved(IntEnum):
    CONFLICT = 0  # A document has changed since it was read.
    DONE = 1
    REPEAT = 2  # This update has been handled before, so nothing was written.


class Documents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._save = connection.redis.register_script(_SAVE)
        self._load_many = connection.redis.register_script(_LOAD_MANY)
        self._set_aside = connection.redis.register_script(_SET_ASIDE)

    async def load(self, kind: type[D], key: str) -> Stored[D]:
        return await self.open(kind, key, *await self._fetch_one(key))

    async def fetch(self, wanted: list[str]) -> list[Fields]:
        """Read in one round trip. A few keys are read in parallel: a script costs a command."""
        if len(wanted) > MOST_SIDE_BY_SIDE:
            with self._connection.watched():
                return [(version, body) for version, body in await self._load_many(wanted)]
        found = await asyncio.gather(*map(self._fetch_one, wanted), return_exceptions=True)
        for outcome in found:
            if isinstance(outcome, BaseException):
                raise outcome
        return cast(list[Fields], found)

    async def fetch_copies(self, wanted: list[str]) -> list[bytes | None]:
        names = [keys.copy_of(key) or key for key in wanted]
        with self._connection.watched():
            copies: Any = await self._connection.redis.mget(names)
        return list(copies)

    async def _fetch_one(self, key: str) -> Fields:
        with self._connection.watched():
            try:
                fields: Any = await self._connection.redis.hmget(key, ["version", "body"])
            except ResponseError as error:
                if "WRONGTYPE" not in str(error):
                    raise
                fields = [b"", b""]
        return fields[0], fields[1]

    async def open(
        self, kind: type[D], key: str, version: bytes | None, body: bytes | None
    ) -> Stored[D]:
        """Parse a document. If damaged, it is renamed for the host and counts as missing."""
        if version is None and body is None:
            return Stored()
        try:
            document = formats.read(kind, body or b"")
            return Stored(document, int(version or ""), formats.as_written(document, body or b""))
        except LaterRelease:
            self._connection.warn(_NEWER_DATA)
            raise
        except ValueError:
            aside = keys.UNREADABLE + key.removeprefix(keys.PREFIX)
            with self._connection.watched():
                await self._set_aside([key, aside], [keys.UNREADABLE_LIFE])
            log.warning("%s cannot be read, and is kept aside as %s", key, aside)
            return Stored()

    async def save(
        self, writes: list[Write], workers: dict[str, OwnWorker], outbox: dict[str, str], now: float
    ) -> Saved:
        """Write all or nothing. The first field of `outbox` must be the update's id."""
        with self._connection.watched():
            if not writes and len(outbox) == 1:  # Only an outbox field: no script is needed.
                [(name, value)] = outbox.items()
                is_new = await self._connection.redis.hsetnx(keys.OUTBOX, name, value)
                return Saved.DONE if is_new else Saved.REPEAT
            arguments: list[float | str | bytes] = [keys.WAKE, len(writes)]
            for write in writes:
                life = keys.life(write.document, now) if write.document else ""
                when = keys.BULK if write.is_bulk else keys.at_once(now)
                due = when if write.is_due else ""
                arguments += [write.version, write.body, life, due]
                arguments += [*workers.get(write.key, OwnWorker()), keys.copy_of(write.key) or ""]
            arguments += chain.from_iterable(outbox.items())
            written = [write.key for write in writes]
            copies = filter(None, map(keys.copy_of, written))
            named = [keys.DUE, keys.OUTBOX, *written, *copies]
            return Saved(await self._save(named, arguments) or 0)
