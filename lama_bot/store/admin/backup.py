"""Backs up all long-lived data to a file, and restores it, without holding it all in memory."""

import json
import pickle
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from io import BufferedReader
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.outside import off_the_loop
from lama_bot.store import formats, keys
from lama_bot.store.admin import backup_file, bulk, census
from lama_bot.store.admin.backup_file import BadBackup, encode
from lama_bot.store.admin.bulk import Command, Row
from lama_bot.store.formats import LaterRelease
from lama_bot.store.keys import BACKED_UP, DUE, HOST, LEASE, PREFIX, UNREADABLE, WAKE
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.migrations import RankingPart
from lama_bot.tables.model import Document, Model
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.champions import Champions
from lama_bot.tables.records.daily import Attempts
from lama_bot.tables.records.leaderboards import Ranking, Standings

MOST_ENTRIES = 300_000  # A restore blocks Redis for all other clients.
KEYS_AT_ONCE = 250
TABLES_AT_ONCE = 25
_NAMED = ("table", "person", "group", "ranking")
_TOO_MANY = f"a backup holds {MOST_ENTRIES:,} entries at most"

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

Progress = Callable[[int, int], None]  # Called with the entries done, and the total.


class Entry(Model):
    key: str
    body: dict[str, Any]
    shown: dict[str, Any] | None = None


@dataclass
class Contents:
    counts: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)  # Keys that were left out.
    rooms: set[str] = field(default_factory=set)  # Their ids.
    digest: int = 0  # The same for the same entries, in any order.

    def count(self, key: str) -> None:
        kind, _, id = key.partition(":")
        self.counts[kind] += 1
        if BACKED_UP.get(kind) is RoomDocument:
            self.rooms.add(id)

    def lacks(self, rooms: list[census.OpenRoom]) -> list[census.OpenRoom]:
        """The rooms that a restore ends. The others go on from where the backup has them."""
        return [room for room in rooms if room.id not in self.rooms]

    def summary(self) -> str:
        named = {f"{kind}s": self.counts[kind] for kind in _NAMED}
        named["other entries"] = self.counts.total() - sum(named.values())
        return ", ".join(f"{name}: {count}" for name, count in named.items())


class Checked(NamedTuple):
    """A valid backup. `spool` is a file of the Redis commands that restore it."""

    contents: Contents
    spool: IO[bytes]


async def export(
    connection: Connection,
    file: IO[bytes],
    progress: Progress | None = None,
    with_tables: bool = True,
) -> Contents:
    kinds = [kind for kind in BACKED_UP.values() if with_tables or kind is not RoomDocument]
    wanted = {key async for key in bulk.all_keys(connection) if keys.kind_of(key) in kinds}
    if (size := len(wanted)) > MOST_ENTRIES:
        raise BadBackup(f"{_TOO_MANY}, and Redis has {size:,}: use your provider's backups")
    contents, writer = Contents(), backup_file.Writer(file, time.time())

    def write(rows: list[Row]) -> None:
        for row in rows:
            try:
                entry = _entry_of(row, with_tables)
            except (ValueError, RecursionError):
                contents.unreadable.append(row.key)
            else:
                writer.add(entry)
                contents.count(row.key.removeprefix(PREFIX))
                contents.digest ^= int.from_bytes(blake2b(entry, digest_size=8).digest())

    async for rows in _read_in_pieces(connection, wanted):
        await off_the_loop(partial(write, rows))  # A running bot must go on answering.
        if progress:
            progress(contents.counts.total() + len(contents.unreadable), size)
    writer.end(contents.unreadable)
    return contents


@contextmanager
def checked(file: BufferedReader, now: float) -> Iterator[Checked]:
    """Validate the whole file. This needs no Redis."""
    contents, seen = Contents(), set[str]()
    with tempfile.TemporaryFile() as spool:
        for fields in backup_file.Reader(file).entries():
            key, commands = _check(fields, len(seen) + 1, now)
            if key in seen:
                raise BadBackup(f"the backup has {key!r} twice")
            seen.add(key)
            if len(seen) > MOST_ENTRIES:
                raise BadBackup(_TOO_MANY)
            contents.count(key)
            pickle.dump(commands, spool)
        seen.clear()
        yield Checked(contents, spool)


async def restore(
    connection: Connection, backup: Checked, overwrite: bool, progress: Progress | None = None
) -> None:
    """Replace what is stored, in one write."""
    old = [key async for key in bulk.all_keys(connection) if _is_replaced(key)]
    if not overwrite and any(map(_kind, old)):
        running = len(backup.contents.lacks((await census.take(connection)).open_rooms))
        cost = f", which ends {running} open games and lobbies" if running else ""
        raise BadBackup(
            f"Redis already holds games or records: add --overwrite to replace them{cost}"
        )
    size = backup.contents.counts.total()
    backup.spool.seek(0)
    async with bulk.transaction(connection) as write:
        try:
            for piece in bulk.pieces(old, KEYS_AT_ONCE):
                await write.add(("DEL", *piece))
            await write.add(("EVAL", _DELETE_THE_REST, 0, f"{PREFIX}*", LEASE, UNREADABLE, HOST))
            for done in range(1, size + 1):
                for command in pickle.load(backup.spool):
                    await write.add(command)
                if progress:
                    progress(done, size)
            await write.add(("PUBLISH", WAKE, ""))
            await write.run()
        except Unavailable as trouble:
            if not write.exec_was_sent:
                raise BadBackup(f"{trouble}. Redis holds what it held") from None
            raise Unavailable(
                f"{trouble}. It holds either what it held or the whole backup: import it again"
            ) from None


async def _read_in_pieces(connection: Connection, left: set[str]) -> AsyncIterator[list[Row]]:
    """Read the keys in batches. An open room is read atomically with the records it can change.

    So if the bot is running, a game that ends during the backup is neither lost nor counted twice.
    """
    # Read a ranking's old parts first: the running bot deletes them when it loads the ranking.
    for kind in (RankingPart, RoomDocument, None):
        of_kind = sorted(key for key in left if kind in (None, keys.kind_of(key)))
        for piece in bulk.pieces(of_kind, TABLES_AT_ONCE if kind is RoomDocument else KEYS_AT_ONCE):
            rows = await bulk.read(connection, piece)
            if records := sorted({key for row in rows for key in _records_of(row)} & left):
                rows = await bulk.read(connection, piece + records)
            left.difference_update(piece, records)
            yield rows


def _records_of(row: Row) -> Iterator[str]:
    """The keys that an open room may change."""
    if keys.kind_of(row.key) is not RoomDocument:
        return
    document = formats.read_or_none(RoomDocument, row.body)
    if document and document.room.is_open:
        yield from (keys.key(Person, user) for user in document.room.people)
        if isinstance(document.room, Table) and document.room.daily:
            yield from (keys.key(Attempts, user) for user in document.room.people)
        if place := document.chat.place:
            yield from (
                keys.key(kind, place.chat) for kind in (Group, Ranking, Standings, Champions)
            )


def _is_replaced(key: str) -> bool:
    return key != LEASE and not key.startswith((UNREADABLE, HOST))


def _entry_of(row: Row, with_tables: bool) -> bytes:
    body, shown = json.loads(row.body), json.loads(row.shown or "null")
    entry = Entry(key=row.key.removeprefix(PREFIX), body=body, shown=shown)
    with suppress(LaterRelease):  # Export it unchanged: the later release can restore it.
        document, _ = _open(entry)
        if not with_tables:
            _forget_tables(document)
            body = json.loads(formats.write(document))
    return encode({"key": entry.key, "body": body, "shown": shown})


def _forget_tables(document: Document) -> None:
    match document:
        case Person():
            document.tables, document.past_tables = [], {}
        case Group():
            document.open, document.scoreboards = {}, {}


def _check(fields: Any, number: int, now: float) -> tuple[str, list[Command]]:
    where = f"entry {number}"
    try:
        entry = Entry.model_validate(fields)
        where = f"{entry.key!r:.80}"
        return entry.key, _commands(entry, now)
    except LaterRelease:
        raise BadBackup(backup_file.TOO_NEW) from None
    except (ValueError, RecursionError) as error:
        if isinstance(error, ValidationError) and (path := error.errors()[0]["loc"]):
            where += f", field {'.'.join(map(str, path)):.80}"
        raise BadBackup(f"the backup is damaged at {where}") from None


def _commands(entry: Entry, now: float) -> list[Command]:
    key = PREFIX + entry.key
    document, shown = _open(entry)
    body = formats.write(document)
    # The time is used as the version, so a save that began before the restore fails.
    write: Command = ("HSET", key, "version", int(now), "body", body)
    if shown:
        shown.doubt()  # The messages may have been edited since the backup.
        shown.watch = None  # The turn's clock starts again.
        write += ("shown", formats.write(shown))
    commands = [write]
    if life := keys.life(document, now):
        commands.append(("EXPIRE", key, life))
    if copy := keys.copy_of(key):
        commands.append(("SET", copy, body, "EX", life))
    if keys.needs_a_worker(document):
        commands.append(("ZADD", DUE, keys.BULK, key))
    return commands


def _kind(key: str) -> type[Document] | None:
    return BACKED_UP.get(key.removeprefix(PREFIX).partition(":")[0])


def _open(entry: Entry) -> tuple[Document, Shown | None]:
    kind = _kind(entry.key)
    if not kind or PREFIX + entry.key != keys.key(kind, entry.body.get("id", "")):
        raise ValueError("unknown key")
    shown = formats.read(Shown, encode(entry.shown)) if entry.shown else None
    opened = formats.read(kind, encode(entry.body))
    # Check that it can be read after a save: "NaN" parses as a number, but is saved as null.
    formats.read(kind, formats.write(opened))
    return opened, shown
