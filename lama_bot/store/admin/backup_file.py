"""A backup's file: one JSON object, written and read an entry at a time."""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from itertools import chain
from typing import IO, Any

import ijson

APP = "lama-bot"
FORMAT = 1
CHUNK_BYTES = 64 * 1024
LARGEST_ENTRY = 8 * 2**20
_ENTRIES = re.compile(r'"entries"\s*:\s*\[')
_GZIP = b"\x1f\x8b"

NOT_A_BACKUP = f"this is not a {APP} backup"
TOO_NEW = f"the backup is from a newer release: upgrade {APP}"
DAMAGED = "the backup is cut short or damaged"


class BadBackup(Exception):
    """The file is refused, and nothing has changed."""


class Writer:
    """Writes a backup in ASCII, which no terminal or pipe corrupts."""

    def __init__(self, file: IO[bytes], now: float) -> None:
        self._file = file
        self._separator = b""
        file.write(
            b'{"format":%d,"app":"%b","taken_at":%d,"entries":[' % (FORMAT, APP.encode(), now)
        )

    def add(self, entry: bytes) -> None:
        self._file.write(self._separator + entry)
        self._separator = b",\n"

    def end(self, unreadable: list[str]) -> None:
        self._file.write(b'],"unreadable":%b}\n' % encode(unreadable))


def encode(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), allow_nan=False).encode()


class Reader:
    def __init__(self, file: BufferedReader) -> None:
        self.taken_at: int | None = None  # Known once `entries` has ended. Old backups have none.
        self._file = file

    def entries(self) -> Iterator[Any]:
        return _entries(self._file)


def _entries(file: BufferedReader) -> Iterator[Any]:
    """Yield the entries. The file is known to be valid only when the iteration ends."""
    found: dict[str, list[Any]] = {
        path: ijson.sendable_list() for path in ("app", "format", "entries.item")
    }
    parsers = [ijson.items_coro(into, path, use_float=True) for path, into in found.items()]
    since_an_entry = count = 0
    try:
        for chunk in _in_utf8(file):
            for parser in parsers:
                parser.send(chunk)
            _check_outline(found["app"], found["format"])
            batch = found["entries.item"]
            since_an_entry = 0 if batch else since_an_entry + len(chunk)
            if since_an_entry > LARGEST_ENTRY:
                raise BadBackup(f"{NOT_A_BACKUP}, or it has an entry of over 8 MB")
            yield from batch
            count += len(batch)
            batch.clear()
        for parser in parsers:
            parser.close()
    except (ijson.JSONError, ValueError, EOFError, gzip.BadGzipFile, zlib.error):
        count += len(found["entries.item"])
        raise BadBackup(f"{DAMAGED} after {count} entries") from None
    if not found["app"]:
        raise BadBackup(NOT_A_BACKUP)


def _check_outline(apps: list[Any], formats: list[Any]) -> None:
    if any(app != APP for app in apps):
        raise BadBackup(NOT_A_BACKUP)
    for format in formats:
        if format != FORMAT:
            raise BadBackup(TOO_NEW if isinstance(format, int) and format > FORMAT else DAMAGED)


def _in_utf8(file: BufferedReader) -> Iterator[bytes]:
    """Yield UTF-8 chunks. The file may be gzipped, or in UTF-16, as PowerShell's > writes it."""
    source = gzip.GzipFile(fileobj=file) if file.peek(len(_GZIP)).startswith(_GZIP) else file
    first = source.read(CHUNK_BYTES)
    encoding = json.detect_encoding(first)
    if not (start := first.decode(encoding, "replace").strip()):
        raise BadBackup("the file is empty")
    if not (start.startswith("{") and f'"{APP}"' in start and _ENTRIES.search(start)):
        raise BadBackup(NOT_A_BACKUP)
    chunks = chain([first], iter(partial(source.read, CHUNK_BYTES), b""))
    return (text.encode() for text in codecs.iterdecode(chunks, encoding))
