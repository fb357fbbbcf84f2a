"""The stored data that a restore replaces: reading it first, and then deleting it."""

from collections.abc import AsyncIterator, Iterable, Mapping

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.store import formats, keys
from lama_bot.store.admin import bulk
from lama_bot.store.admin.bulk import Command
from lama_bot.store.formats import D
from lama_bot.store.link.connection import Connection
from lama_bot.store.reader import LiveTable
from lama_bot.tables.model import Document

KEYS_AT_ONCE = 250
# A restore leaves the keys that start so. They are the running bot's, and in no backup.
_SPARED = (keys.LEASE, keys.LAST_LEASE, keys.OUTBOX, keys.UNREADABLE, keys.HOST)

# A running bot may add keys after they were listed. ARGV: a pattern, then the prefixes to spare.
_DELETE_THE_REST = """
local cursor, found = '0', {}
repeat
  local page = redis.call('SCAN', cursor, 'MATCH', ARGV[1], 'COUNT', 1000)
  cursor = tostring(page[1])
  for _, key in ipairs(page[2]) do found[#found + 1] = key end
until cursor == '0'
for _, key in ipairs(found) do
  local is_spared = false
  for n = 2, #ARGV do is_spared = is_spared or key:sub(1, #ARGV[n]) == ARGV[n] end
  if not is_spared then redis.call('DEL', key) end
end
"""


class Replaced:
    def __init__(
        self, connection: Connection, listed: set[str], live: Mapping[str, LiveTable]
    ) -> None:
        self.keys = listed
        self._connection, self._live = connection, live

    @classmethod
    async def now(
        cls, connection: Connection, live: Mapping[str, LiveTable] | None = None
    ) -> "Replaced":
        """`live` has this process's tables, which may know of messages that are not saved yet."""
        listed = {key async for key in bulk.all_keys(connection) if not key.startswith(_SPARED)}
        return cls(connection, listed, live or {})

    def keys_of(self, kind: type[Document]) -> list[str]:
        return sorted(key for key in self.keys if keys.kind_of(key) is kind)

    async def document(self, kind: type[D], id: str | int) -> D | None:
        """Read a document, even one that was made after the keys were listed."""
        rows = await bulk.read(self._connection, [keys.key(kind, id)])
        return formats.read_or_none(kind, rows[0].body) if rows else None

    async def documents(self, kind: type[D], ids: Iterable[int]) -> list[D]:
        """Read those that are listed. The others cost no command."""
        wanted = [key for id in ids if (key := keys.key(kind, id)) in self.keys]
        rows = await bulk.read(self._connection, wanted)
        return [document for row in rows if (document := formats.read_or_none(kind, row.body))]

    async def rooms(self) -> AsyncIterator[tuple[RoomDocument, Shown]]:
        for piece in bulk.pieces(self.keys_of(RoomDocument), KEYS_AT_ONCE):
            for row in await bulk.read(self._connection, piece):
                if document := formats.read_or_none(RoomDocument, row.body):
                    unsaved = self._live[row.key].unsaved_shown if row.key in self._live else None
                    yield document, formats.read_or_none(Shown, unsaved or row.shown) or Shown()

    def deletions(self) -> Iterable[Command]:
        for piece in bulk.pieces(sorted(self.keys), KEYS_AT_ONCE):
            yield ("DEL", *piece)
        yield ("EVAL", _DELETE_THE_REST, 0, f"{keys.PREFIX}*", *_SPARED)
