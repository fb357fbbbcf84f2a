"""The built-in store's file: Redis's strings, hashes and sorted sets, as rows of SQLite."""

import os
import sqlite3
import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from lama_bot.store.folder import files
from lama_bot.store.folder.files import RESTORE, BadFolder

APPLICATION_ID = int.from_bytes(b"LAMA")
VERSION = 1

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE keys (key BLOB PRIMARY KEY, type TEXT NOT NULL, expires_at REAL) WITHOUT ROWID;
CREATE TABLE fields (key BLOB, field BLOB, value NOT NULL, PRIMARY KEY (key, field));
"""
_SETTINGS = """
PRAGMA locking_mode = EXCLUSIVE;  -- Then WAL needs no shared memory, which some disks lack.
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;  -- What a person asks to erase must not stay in free pages.
"""
_SET_KEY = """
INSERT INTO keys VALUES (?1, ?2, ?3) ON CONFLICT (key) DO UPDATE SET type = ?2, expires_at = ?3
WHERE type IS NOT ?2 OR expires_at IS NOT ?3
"""
_SET_FIELD = """
INSERT INTO fields VALUES (?1, ?2, ?3) ON CONFLICT (key, field) DO UPDATE SET value = ?3
"""
_READ = "SELECT key, type, expires_at, field, value FROM keys JOIN fields USING (key)"

# From SQLite's header: its signature, the page size, user_version and application_id.
_HEADER = struct.Struct(">16sH42xI4xI")
_CURES = {
    sqlite3.SQLITE_FULL: files.FREE_SPACE,
    sqlite3.SQLITE_IOERR: f"{files.FREE_SPACE}, or check it for faults",
    sqlite3.SQLITE_READONLY: files.GIVE_ACCESS,
    sqlite3.SQLITE_CANTOPEN: f"{files.GIVE_ACCESS}, and keep its path under 500 bytes",
    sqlite3.SQLITE_BUSY: "close the program that has it open",
}

Value = bytes | float  # A sorted set's members are its fields, and their scores are floats.


class Entry(NamedTuple):
    """What a key holds. A string has one field, whose name is empty."""

    type: str
    expires_at: float | None
    fields: Mapping[bytes, Value | None]  # In a change, None deletes the field.


class Change(NamedTuple):
    key: bytes
    entry: Entry | None  # None deletes the key.
    is_whole: bool  # Otherwise the fields that `entry` does not name stay as they are.


class SqliteFile:
    """The caller must hold the folder's store lock."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        with _explained(self._path):
            _check(self._path)
            self._identity = self._path.stat()
            self._sqlite = _connect(self._path, "rw")
            try:
                self._sqlite.executescript(_SETTINGS)
            except sqlite3.Error:
                self._sqlite.close()
                raise

    def close(self) -> None:
        self._sqlite.close()

    def size(self) -> int:
        with _explained(self._path):
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return int(self._sqlite.execute(query).fetchone()[0])

    def read_all(self) -> dict[bytes, Entry]:
        with _explained(self._path):
            return _entries(self._sqlite.execute(_READ))

    def read(self, key: bytes) -> Entry | None:
        with _explained(self._path):
            return _entries(self._sqlite.execute(f"{_READ} WHERE key = ?", [key])).get(key)

    def write(self, changes: Iterable[Change]) -> None:
        """Write all or nothing. When this returns, the changes are on the disk."""
        with _explained(self._path):
            # SQLite would go on writing to a deleted file, and all would be lost at the next stop.
            if not (self._path.exists() and os.path.samestat(self._identity, self._path.stat())):
                raise BadFolder(
                    f"{self._path} was moved or deleted while the bot ran: put it back, or send "
                    "the bot /backup before you restart it"
                )
            _write(self._sqlite, changes)

    def empty_the_log(self) -> None:
        """Move the write-ahead log into the file. Until then, the log still holds erased data."""
        with _explained(self._path):
            self._sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def create(path: Path, contents: Iterable[Change] = ()) -> None:
    """Create the file in one step, so that an empty or short one always means damage."""
    draft = path.with_name(f"{path.name}.draft")
    with _explained(path.absolute()):
        try:
            draft.unlink(missing_ok=True)
            draft.touch(files.PRIVATE)
            with closing(_connect(draft, "rw")) as sqlite:
                sqlite.executescript(f"PRAGMA journal_mode = MEMORY; {_SCHEMA}")
                _write(sqlite, contents)
            files.rename(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log. It holds the latest changes, and remains after a crash."""
    return path.with_name(f"{path.name}-wal")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode={options}", uri=True, timeout=0)


def _check(path: Path) -> None:
    """Raise BadFolder unless this is a whole store. The file and its log are not changed."""
    with path.open("r+b") as file:
        header = file.read(_HEADER.size)
    if len(header) < _HEADER.size:  # SQLite would take it for a new database, and delete its log.
        raise BadFolder(f"{path} is empty or cut short: {RESTORE}")
    signature, page_size, _, application = _HEADER.unpack(header)
    if (signature, application) != (b"SQLite format 3\0", APPLICATION_ID) or not page_size:
        raise BadFolder(f"{path} is damaged, or is not lama-bot's: {RESTORE}")
    if has_log := log_of(path).exists():
        log_of(path).open("r+b").close()  # The system's error is clearer than SQLite's.
    elif path.stat().st_size % page_size:
        raise BadFolder(f"{path} is cut short: {RESTORE}")
    # Read-only, because a connection that can write moves the log into the file as it closes.
    try:
        with closing(_connect(path, "ro" if has_log else "ro&immutable=1")) as sqlite:
            if sqlite.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise BadFolder(f"{path} was written by a later release: upgrade lama-bot")
            if sqlite.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise BadFolder(f"{path} is damaged: {RESTORE}")
    finally:
        path.with_name(f"{path.name}-shm").unlink(missing_ok=True)  # Made by that connection.


def _entries(rows: sqlite3.Cursor) -> dict[bytes, Entry]:
    entries, fields = dict[bytes, Entry](), dict[bytes, dict[bytes, Value | None]]()
    for key, type, expires_at, field, value in rows:
        if key not in entries:
            entries[key] = Entry(type, expires_at, fields.setdefault(key, {}))
        fields[key][field] = value
    return entries


def _write(sqlite: sqlite3.Connection, changes: Iterable[Change]) -> None:
    with sqlite:  # One transaction.
        for key, entry, is_whole in changes:
            if is_whole or not entry:
                sqlite.execute("DELETE FROM fields WHERE key = ?", [key])
            if not entry:
                sqlite.execute("DELETE FROM keys WHERE key = ?", [key])
                continue
            sqlite.execute(_SET_KEY, [key, entry.type, entry.expires_at])
            for field, value in entry.fields.items():
                if value is None:
                    sqlite.execute("DELETE FROM fields WHERE key = ? AND field = ?", [key, field])
                else:
                    sqlite.execute(_SET_FIELD, [key, field, value])


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        with files.explained(path):
            yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The other bits only add detail.
        raise BadFolder(f"{path} cannot be used ({error}): {_CURES.get(code, RESTORE)}") from None
