"""Everything that lasts, to a file and back. Neither way holds the documents in memory."""

import json
import pickle
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from lama_bot.store import formats, keys
from lama_bot.store.admin import backup_file, bulk
from lama_bot.store.admin.backup_file import BadBackup, encode
from lama_bot.store.admin.bulk import Command, Row
from lama_bot.store.delivery import Shown
from lama_bot.store.formats import LaterRelease, Opened
from lama_bot.store.keys import ASIDE, DUE, HOST, LASTING, LEASE, PREFIX, WAKE
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.tables.model import Document, Model
from lama_bot.tables.people import Group, Person
from lama_bot.tables.room import Room

MOST_ENTRIES = 300_000  # Redis serves nobody else while it reads or writes them.
KEYS_AT_ONCE = 1000
_NAMED = ("table", "person", "group", "ranking")
_TOO_MANY = f"a backup holds {MOST_ENTRIES:,} entries at most"

Progress = Callable[[int, int], None]  # Told how many entries are done, of how many.


class Entry(Model):
    key: str
    body: dict[str, Any]
    shown: dict[str, Any] | None = None


@dataclass
class Contents:
    counts: Counter[str] = field(default_factory=Counter)
    unreadable: list[str] = field(default_factory=list)  # Keys that were left out.
    digest: int = 0  # The same for the same entries, in any order.

    def count(self, key: str) -> None:
        self.counts[key.partition(":")[0]] += 1

    def summary(self) -> str:
        named = {f"{kind}s": self.counts[kind] for kind in _NAMED}
        named["other entries"] = self.counts.total() - sum(named.values())
        return ", ".join(f"{name}: {count}" for name, count in named.items())


class Checked(NamedTuple):
    """A backup that is sound, as the commands that restore each of its entries."""

    contents: Contents
    spool: IO[bytes]


async def export(
    connection: Connection,
    file: IO[bytes],
    progress: Progress | None = None,
    with_tables: bool = True,
) -> Contents:
    """It is read at one instant, so that a game and its records agree."""
    kinds = [name for name, kind in LASTING.items() if with_tables or kind is not Room]
    contents = Contents()
    async with bulk.snapshot(connection, kinds, MOST_ENTRIES) as (size, rows):
        if size > MOST_ENTRIES:
            raise BadBackup(f"{_TOO_MANY}, and Redis has {size:,}: use your provider's backups")
        writer, done = backup_file.Writer(file), 0
        async for row in rows:
            try:
                entry = _entry_of(row, with_tables)
            except (ValueError, RecursionError):
                contents.unreadable.append(row.key)
            else:
                writer.add(entry)
                contents.count(row.key.removeprefix(PREFIX))
                contents.digest ^= int.from_bytes(blake2b(entry, digest_size=8).digest())
            done += 1
            if progress:
                progress(done, size)
    writer.end(contents.unreadable)
    return contents


@contextmanager
def checked(file: IO[bytes], now: float) -> Iterator[Checked]:
    """Check the whole file, which needs no Redis."""
    contents, seen = Contents(), set[str]()
    with tempfile.TemporaryFile() as spool:
        for fields in backup_file.entries(file):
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
    """Replace what is stored, in one step."""
    old = [key async for key in bulk.all_keys(connection) if _is_replaced(key)]
    if not overwrite and any(map(_kind, old)):
        raise BadBackup("Redis already holds games or records: add --overwrite to replace them")
    size = backup.contents.counts.total()
    backup.spool.seek(0)
    async with bulk.one_step(connection) as step:
        try:
            while old:
                await step.add(("DEL", *old[-KEYS_AT_ONCE:]))
                del old[-KEYS_AT_ONCE:]
            for done in range(1, size + 1):
                for command in pickle.load(backup.spool):
                    await step.add(command)
                if progress:
                    progress(done, size)
            await step.add(("PUBLISH", WAKE, ""))
            await step.run()
        except Unavailable as trouble:
            if not step.is_ordered:
                raise BadBackup(f"{trouble}. Redis holds what it held") from None
            raise Unavailable(
                f"{trouble}. It holds either what it held or the whole backup: import it again"
            ) from None


def _is_replaced(key: str) -> bool:
    return key != LEASE and not key.startswith((ASIDE, HOST))


def _entry_of(row: Row, with_tables: bool) -> bytes:
    body, shown = json.loads(row.body), json.loads(row.shown or "null")
    entry = Entry(key=row.key.removeprefix(PREFIX), body=body, shown=shown)
    with suppress(LaterRelease):  # That release can restore it.
        (document, stored), _ = _open(entry)
        if not with_tables:
            _forget_tables(document)
            body = json.loads(formats.write(document, stored).whole)
    return encode({"key": entry.key, "body": body, "shown": shown})


def _forget_tables(document: Document) -> None:
    match document:
        case Person():
            document.tables, document.past_tables = [], {}
        case Group():
            document.open = {}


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
    (document, body), shown = _open(entry)
    # A version that no change already under way can have read.
    write: Command = ("HSET", key, "version", int(now), "body", body.whole)
    if shown:
        shown.document.doubt()  # The chats may have moved on since the backup,
        shown.document.watch = None  # and nobody loses a turn to the time between.
        write += ("shown", formats.write(*shown).whole)
    commands = [write]
    if life := keys.life(document, now):
        commands.append(("EXPIRE", key, life))
    if copy := keys.copy_of(key):
        commands.append(("SET", copy, body.whole, "EX", life))
    if keys.needs_a_worker(document):
        commands.append(("ZADD", DUE, keys.BULK, key))
    return commands


def _kind(key: str) -> type[Document] | None:
    return LASTING.get(key.removeprefix(PREFIX).partition(":")[0])


def _open(entry: Entry) -> tuple[Opened[Document], Opened[Shown] | None]:
    kind = _kind(entry.key)
    if not kind or PREFIX + entry.key != keys.key(kind, entry.body.get("id", "")):
        raise ValueError("unknown key")
    shown = formats.read(Shown, encode(entry.shown)) if entry.shown else None
    opened = formats.read(kind, encode(entry.body))
    # The text "NaN" reads as a number, which the next save would write as null and so lose.
    formats.parse(kind, opened.body.known)
    return opened, shown
