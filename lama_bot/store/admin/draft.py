"""A checked backup, on disk, where it can still be changed before it is written to Redis."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lama_bot.chats.messages import Shown
from lama_bot.outside import Outside
from lama_bot.store import formats, keys
from lama_bot.store.admin.bulk import Command
from lama_bot.store.documents import Stored
from lama_bot.store.formats import D
from lama_bot.store.transaction import Transaction
from lama_bot.tables.model import Document
from lama_bot.tables.people import Person

_CREATE = "CREATE TABLE entries (key TEXT PRIMARY KEY, body BLOB, life INT, is_due INT, shown BLOB)"
_PUT = """
INSERT INTO entries VALUES (:key, :body, :life, :is_due, :shown)
ON CONFLICT (key) DO UPDATE SET body = :body, life = :life
"""


class Draft:
    def __init__(self, now: float) -> None:
        self._now = now
        # With no name, SQLite uses a private temporary file. It is filled by another thread.
        self._entries = sqlite3.connect("", check_same_thread=False)
        self._entries.execute(_CREATE)

    def close(self) -> None:
        self._entries.close()

    def __len__(self) -> int:
        return int(self._entries.execute("SELECT count(*) FROM entries").fetchone()[0])

    def __contains__(self, key: str) -> bool:
        return self._body(key) is not None

    def put(self, key: str, document: Document, shown: Shown | None = None) -> None:
        """An entry that is replaced keeps what it shows."""
        entry = {
            "key": key,
            "body": formats.write(document),
            "life": keys.life(document, self._now),
            "is_due": keys.needs_a_worker(document),
            "shown": shown and formats.write(shown),
        }
        self._entries.execute(_PUT, entry)

    def people(self) -> list[int]:
        pattern = keys.key(Person, "*")
        found = self._entries.execute("SELECT key FROM entries WHERE key GLOB ?", [pattern])
        return [int(keys.id_of(key)) for [key] in found]

    def commands(self) -> Iterator[list[Command]]:
        """For each entry, the commands that store it."""
        for key, body, life, is_due, shown in self._entries.execute("SELECT * FROM entries"):
            # The time is used as the version, so a save that began before the restore fails.
            write: Command = ("HSET", key, "version", int(self._now), "body", body)
            commands = [(*write, "shown", shown) if shown else write]
            if life:
                commands.append(("EXPIRE", key, life))
            if copy := keys.copy_of(key):
                commands.append(("SET", copy, body, "EX", life))
            if is_due:
                commands.append(("ZADD", keys.DUE, keys.BULK, key))
            yield commands

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Change the backup with the same code that changes Redis."""
        tx = Transaction(self, Outside(lambda: self._now), 0, on_page=lambda _: frozenset())
        yield tx
        for write in tx.writes():
            if write.document:
                self.put(write.key, write.document)
            else:
                self._entries.execute("DELETE FROM entries WHERE key = ?", [write.key])

    async def prefetch(self, keys: list[str]) -> None:
        """There is no round trip to save."""

    async def load(self, kind: type[Any], key: str) -> Stored[Any]:
        body = self._body(key)
        return Stored(formats.read(kind, body), 1, body) if body else Stored()

    async def copies(self, kind: type[D], keys: list[str]) -> dict[str, D]:
        return {}

    def _body(self, key: str) -> bytes | None:
        found = self._entries.execute("SELECT body FROM entries WHERE key = ?", [key]).fetchone()
        return found[0] if found else None
