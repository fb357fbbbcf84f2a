"""Backs up all long-lived data to a file, and restores it, without holding it all in memory."""

import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from hashlib import blake2b
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import RoomDocument
from lama_bot.outside import off_the_loop
from lama_bot.store import formats, keys
from lama_bot.store.admin import backup_file, bulk, census, snapshot
from lama_bot.store.admin.backup_file import MOST_ENTRIES, BadBackup, encode
from lama_bot.store.admin.bulk import Row
from lama_bot.store.admin.draft import Draft
from lama_bot.store.admin.replaced import Replaced
from lama_bot.store.formats import D, LaterRelease
from lama_bot.store.keys import BACKED_UP, PREFIX, WAKE
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.reader import LiveTable
from lama_bot.tables.access import ALL, Access
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.model import Document, Model
from lama_bot.tables.people import Group, Person
from lama_bot.tables.records.erasures import Erasures

MOST_OBJECTS = 27_000  # In one entry. Real ones reach the limit on values first.
MOST_GROWTH = 5000  # The bytes that migrations may add to a small document.
EXPORT_TRIES = 5
ROWS_AT_ONCE = 50  # On one core, even a thread holds up the event loop until it is done.
_NAMED = ("table", "person", "group", "ranking")
_CURE = "use another copy, or an earlier backup"
_ERASURES, _ACCESS = keys.key(Erasures, ALL), keys.key(Access, ALL)
_TOO_MANY = f"a backup holds {MOST_ENTRIES:,} entries at most"

Amend = Callable[[Draft, Replaced], Awaitable[None]]
Progress = Callable[[int, int], None]  # Called with the entries done, and the total if known.


class Entry(Model):
    key: str
    body: dict[str, Any]
    shown: dict[str, Any] | None = None


@dataclass
class Contents:
    counts: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)  # Keys that were left out.
    rooms: set[str] = field(default_factory=set)  # Their ids.
    taken_at: int | None = None  # The first releases wrote no date.
    last_game_at: float = 0
    digest: int = 0  # The same for the same entries, in any order.

    def count(self, key: str) -> None:
        kind, _, id = key.partition(":")
        self.counts[kind] += 1
        if BACKED_UP.get(kind) is RoomDocument:
            self.rooms.add(id)

    def lacks(self, rooms: list[census.OpenRoom]) -> list[census.OpenRoom]:
        """The rooms that a restore ends. The others go on from where the backup has them."""
        return [room for room in rooms if room.id not in self.rooms]

    @property
    def date(self) -> str:
        """When it was taken, or else when its last game ended. Empty if neither is known."""
        at = self.taken_at or self.last_game_at
        return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC" if at else ""

    def name(self) -> str:
        if self.taken_at:
            return f"the backup of {self.date}"
        return (
            f"the backup whose last game is of {self.date}"
            if self.date
            else "a backup with no date"
        )

    def summary(self) -> str:
        named = {f"{kind}s": self.counts[kind] for kind in _NAMED}
        named["other entries"] = self.counts.total() - sum(named.values())
        return ", ".join(f"{name}: {count}" for name, count in named.items())


class Checked(NamedTuple):
    """A valid backup."""

    contents: Contents
    draft: Draft

    async def amend(self, change: Amend, replaced: Replaced) -> None:
        await change(self.draft, replaced)
        self.contents.counts = self.draft.counts()


async def export(
    connection: Connection,
    file: IO[bytes],
    progress: Progress | None = None,
    with_tables: bool = True,
    now: Callable[[], float] = time.time,
) -> Contents:
    """`file` must be empty, and able to seek.

    An erasure during an export could leave a name in a document that was read before it, and take
    away the person's own document, by which a restore finds that name. So the export starts again.
    """
    for _ in range(EXPORT_TRIES):
        erasures = await bulk.read(connection, [_ERASURES])
        contents = await _export_once(connection, file, progress, with_tables, now())
        if await bulk.read(connection, [_ERASURES]) == erasures:
            return contents
        file.seek(0)
        file.truncate()
    raise BadBackup(f"somebody was erased during each of {EXPORT_TRIES} tries: try again")


async def _export_once(
    connection: Connection,
    file: IO[bytes],
    progress: Progress | None,
    with_tables: bool,
    now: float,
) -> Contents:
    listed = await snapshot.list_keys(connection)
    size = sum(map(len, listed.values())) - (0 if with_tables else len(listed[RoomDocument]))
    if size > MOST_ENTRIES:
        raise BadBackup(f"{_TOO_MANY}, and Redis has {size:,}: use your provider's backups")
    contents, writer = Contents(), backup_file.Writer(file, now)

    def write(rows: list[Row]) -> None:
        for row in (row for row in rows if with_tables or not _is_a_room(row.key)):
            try:
                entry = _entry_of(row, with_tables)
            except (ValueError, RecursionError):
                contents.unreadable.append(row.key)
            else:
                writer.add(entry)
                contents.count(row.key.removeprefix(PREFIX))
                contents.digest ^= int.from_bytes(blake2b(entry, digest_size=8).digest())

    async for rows in snapshot.read(connection, listed):
        for some in bulk.pieces(rows, ROWS_AT_ONCE):
            await off_the_loop(partial(write, some))  # A running bot must go on answering.
        if progress:
            progress(contents.counts.total() + len(contents.unreadable), size)
    writer.end(contents.unreadable)
    return contents


@contextmanager
def checked(file: IO[bytes], now: float, progress: Progress | None = None) -> Iterator[Checked]:
    """Validate the whole file. This needs no Redis."""
    contents, reader = Contents(), backup_file.Reader(file)
    with closing(Draft(now)) as draft:
        try:
            for number, fields in enumerate(reader.entries(), 1):
                key, document, shown = _check(fields, number)
                if PREFIX + key in draft:
                    raise BadBackup(f"the backup has {key!r:.80} twice: {_CURE}")
                draft.put(PREFIX + key, document, shown)
                contents.count(key)
                if progress:
                    progress(number, 0)
                if isinstance(document, KeptGame):
                    contents.last_game_at = max(contents.last_game_at, min(document.ended_at, now))
        except draft.DiskError as error:
            raise BadBackup(f"there is no room to check it ({error}): free some disk") from None
        contents.taken_at = reader.taken_at
        yield Checked(contents, draft)


async def restore(
    connection: Connection,
    backup: Checked,
    amend: Amend,
    overwrite: bool,
    progress: Progress | None = None,
    live: Mapping[str, LiveTable] | None = None,
) -> None:
    """Replace what is stored, in one write. `amend` first changes the backup."""
    old = await Replaced.now(connection, live)
    if not overwrite and any(_kind(key) not in (None, Erasures) for key in old.keys):
        running = len(backup.contents.lacks((await census.take(connection)).open_rooms))
        cost = f", which ends {census.count_of_rooms(running)}" if running else ""
        raise BadBackup(
            "the bot already holds games or records: add --overwrite to replace them with "
            f"{backup.contents.name()}{cost}"
        )
    async with bulk.transaction(connection) as write:
        try:
            await write.watch(_ERASURES, _ACCESS)
            await backup.amend(amend, old)
            await _queue_replacement(write, old, backup.draft, progress)
            is_written = await write.run()
        except Unavailable as trouble:
            if not write.exec_was_sent:
                raise BadBackup(f"{trouble}. Redis holds what it held") from None
            raise Unavailable(
                f"{trouble}. It holds either what it held or the whole backup: import it again"
            ) from None
    if not is_written:
        raise BadBackup("somebody was erased or banned at that very moment: try again")


async def _queue_replacement(
    write: bulk.BulkWrite, old: Replaced, draft: Draft, progress: Progress | None
) -> None:
    for command in old.deletions():
        await write.add(command)
    size = len(draft)
    for done, commands in enumerate(draft.commands(), 1):
        for command in commands:
            await write.add(command)
        if progress:
            progress(done, size)
    for command in draft.commands_for_messages():
        await write.add(command)
    await write.add(("PUBLISH", WAKE, ""))


def _is_a_room(key: str) -> bool:
    return _kind(key) is RoomDocument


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


def _check(fields: Any, number: int) -> tuple[str, Document, Shown | None]:
    where = f"entry {number}"
    try:
        entry = Entry.model_validate(fields)
        where = f"{entry.key!r:.80}"
        document, shown = _open(entry)
    except LaterRelease:
        raise BadBackup(backup_file.TOO_NEW) from None
    except (ValueError, RecursionError) as error:
        if isinstance(error, ValidationError) and (path := error.errors()[0]["loc"]):
            where += f", field {'.'.join(map(str, path)):.80}"
        raise BadBackup(f"the backup is damaged at {where}: {_CURE}") from None
    if shown:
        shown.forget_contents()  # The messages may have been edited since the backup.
        shown.watch = None  # The turn's clock starts again.
    return entry.key, document, shown


def _kind(key: str) -> type[Document] | None:
    return BACKED_UP.get(key.removeprefix(PREFIX).partition(":")[0])


def _open(entry: Entry) -> tuple[Document, Shown | None]:
    kind = _kind(entry.key)
    if not kind or PREFIX + entry.key != keys.key(kind, entry.body.get("id", "")):
        raise ValueError("unknown key")
    return _parse(kind, entry.body), _parse(Shown, entry.shown) if entry.shown else None


def _parse(kind: type[D], fields: dict[str, Any]) -> D:
    """A release writes every field. `{}` in place of a full object would grow a hundred times."""
    given = encode(fields)
    if given.count(b"{") > MOST_OBJECTS:
        raise ValueError("too many objects")
    written = formats.write(formats.read(kind, given))
    if len(written) > 2 * len(given) + MOST_GROWTH:
        raise ValueError("too many fields are missing")
    return formats.read(kind, written)  # Again: "NaN" parses as a number, but is saved as null.
