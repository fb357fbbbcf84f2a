"""A backup's file: one JSON object, written and read an entry at a time."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from typing import IO, Any

from lama_bot.store.admin import limited_json, refusals, unpacking
from lama_bot.store.admin.limited_json import Cursor, Meter
from lama_bot.store.admin.refusals import TOO_NEW, BadBackup, OverLimit

__all__ = ["MOST_ENTRIES", "TOO_NEW", "BadBackup", "Reader", "Writer", "encode"]

APP = "lama-bot"
FORMAT = 1
MOST_ENTRIES = 300_000  # A restore blocks Redis for all other clients.
MOST_FIELDS = 16  # Of the outer object. A backup has five.
LONGEST_FIELD = 1000  # In bytes: a field's name, and the value of `app`, `format` or `taken_at`.
MOST_UNREADABLE_NAMED = 1000
LONGEST_KEY_NAMED = 80
LATEST_TIME = 32_503_680_000  # The year 3000. A time in milliseconds is far above it.


def encode(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()


class Writer:
    """Writes a backup in ASCII, which no terminal or pipe corrupts.

    Raises BadBackup rather than write what `Reader` would refuse. Discard the file after that.
    """

    def __init__(self, file: IO[bytes], now: float) -> None:
        if not _is_a_time(now):
            raise BadBackup("this computer's clock is wrong: set it, and try again")
        self._file, self._meter = file, Meter()
        self._entries = self._size = 0
        self._write(
            b'{"format":%d,"app":"%b","taken_at":%d,"entries":[' % (FORMAT, APP.encode(), now)
        )

    def add(self, entry: bytes) -> None:
        with _refusing_to_write():
            _check_count(self._entries + 1)
            self._measure(piece := b",\n" + entry if self._entries else entry)
            limited_json.check_entry(entry)
        self._file.write(piece)
        self._entries += 1

    def end(self, unreadable: list[str]) -> None:
        # The list is only a note for the host, so it is shortened rather than refused.
        named = [key[:LONGEST_KEY_NAMED] for key in unreadable[:MOST_UNREADABLE_NAMED]]
        self._write(b'],"unreadable":%b}\n' % encode(named))

    def _write(self, piece: bytes) -> None:
        with _refusing_to_write():
            self._measure(piece)
        self._file.write(piece)

    def _measure(self, piece: bytes) -> None:
        self._size += len(piece)
        unpacking.check_file_size(self._size)
        self._meter.add(piece)


@contextmanager
def _refusing_to_write() -> Iterator[None]:
    try:
        yield
    except OverLimit as excess:
        raise refusals.too_much_to_write(excess) from None


class Reader:
    """Reads a backup, however it was packed or saved. `file` may be a pipe."""

    def __init__(self, file: IO[bytes]) -> None:
        self.taken_at: int | None = None  # Known before the first entry. Old backups have none.
        self._file = file

    def entries(self) -> Iterator[Any]:
        """Yield the entries, or raise BadBackup before the first one."""
        try:
            with unpacking.unpacked(self._file) as file:
                encoding = json.detect_encoding(file.read(4))
                with TextIOWrapper(file, encoding, newline="") as text:
                    # The caller takes long to validate an entry, so check the whole file first.
                    for _ in self._read(text):
                        pass
                    yield from map(json.loads, self._read(text))
        except OverLimit as excess:
            raise refusals.too_much_to_read(excess) from None
        except UnicodeDecodeError as error:
            is_cut = error.reason in ("truncated data", "unexpected end of data")
            raise BadBackup(refusals.DAMAGED if is_cut else refusals.NOT_UNICODE) from None
        except ValueError:
            raise BadBackup(refusals.DAMAGED) from None

    def _read(self, text: IO[str]) -> Iterator[bytes]:
        text.seek(0)
        cursor = Cursor(text)
        if (first := cursor.peek()) != "{":
            raise BadBackup(refusals.NOT_A_BACKUP if first else refusals.EMPTY)
        fields: dict[str, Any] = {}
        has_entries = False
        for count in cursor.items("{", "}"):
            if count > MOST_FIELDS:
                raise OverLimit(f"over {MOST_FIELDS} top-level fields")
            name = _short_value(cursor)
            if not isinstance(name, str) or name in fields:
                raise BadBackup(refusals.DAMAGED)
            cursor.take(":")
            fields[name] = None
            if name == "entries" and cursor.peek() == "[":
                has_entries = True
                for number in cursor.items("[", "]"):
                    _check_count(number)
                    yield cursor.value()
            elif name in ("app", "format", "taken_at"):
                fields[name] = _short_value(cursor)
            else:
                cursor.value()
        self._check_fields(fields, has_entries)
        if cursor.peek():
            raise BadBackup(refusals.TEXT_AFTER_THE_END)

    def _check_fields(self, fields: dict[str, Any], has_entries: bool) -> None:
        format, taken_at = fields.get("format"), fields.get("taken_at")
        if fields.get("app") != APP:
            raise BadBackup(refusals.NOT_A_BACKUP)
        if type(format) is int and format > FORMAT:
            raise BadBackup(TOO_NEW)
        if not has_entries:
            raise BadBackup(refusals.NOT_A_BACKUP)
        if format != FORMAT or isinstance(format, bool):
            raise BadBackup(refusals.DAMAGED)
        if taken_at is not None:
            if not _is_a_time(taken_at):
                raise BadBackup(refusals.BAD_TIME)
            self.taken_at = int(taken_at)


def _short_value(cursor: Cursor) -> Any:
    if len(value := cursor.value()) > LONGEST_FIELD:
        raise BadBackup(refusals.NOT_A_BACKUP)
    return json.loads(value)


def _is_a_time(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < LATEST_TIME


def _check_count(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise OverLimit(f"over {MOST_ENTRIES:,} entries")
