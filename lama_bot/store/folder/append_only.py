"""Reads Redis's append-only files, and tells a torn end from damage.

A power failure can leave the last file with a torn end: an unfinished command or transaction, or
zeros, or both. Nothing complete is in it, so it can be dropped. Anything else is damage, and
cutting the file there would lose all that follows.
"""

import logging
import os
import re
import time
from collections.abc import Callable
from pathlib import Path

from lama_bot.store.folder import files, resp
from lama_bot.store.folder.files import RESTORE, BadFolder
from lama_bot.store.folder.resp import Command

log = logging.getLogger(__name__)

MANIFEST = f"{files.REDIS_FILE}.manifest"

_MANIFEST_LINE = re.compile(r"file (?P<name>[\w.]+) seq (?P<number>\d+) type (?P<type>[bih])\b.*")
_INCREMENT_NAME = re.compile(rf"{files.REDIS_FILE}\.(\d+)\.incr\.aof")
# The store's values are JSON or numbers, so they never hold the line breaks that this needs.
_START_OF_COMMAND = re.compile(rb"\*\d+\r\n\$\d+\r\n")
# Any other name in an unfinished transaction may be a damaged EXEC.
_WRITES = re.compile(
    rb"select|set|incrby|del|unlink|rename|persist|pexpireat|hset|hsetnx|hincrby|hdel|zadd|zrem",
    re.IGNORECASE,
)


def place_of_data(folder: Path) -> Path | None:
    """The folder or the file in which Redis has left data, if it has."""
    inner, single = folder / files.REDIS_FOLDER, folder / files.REDIS_FILE
    if not (inner.exists() and any(file.stat().st_size for file in inner.iterdir())):
        return single if single.exists() else None
    if single.exists() and single.stat().st_size:
        raise BadFolder(
            f"{folder.absolute()} holds the data of two Redis servers, {inner.name} and "
            f"{single.name}: move away the one that you do not want"
        )
    return inner


def list_files(folder: Path) -> list[Path]:
    """The files in the order of loading. With some missing, Redis itself might start empty."""
    if (place := place_of_data(folder)) is None:
        return []
    if place.is_file():
        return [place]
    manifest = place / MANIFEST
    if not manifest.exists():
        raise BadFolder(f"{manifest.absolute()} is missing: {RESTORE}")
    lines = manifest.read_text("ascii", errors="replace").splitlines()
    entries = [entry for line in lines if (entry := _MANIFEST_LINE.fullmatch(line))]
    last = max((int(entry["number"]) for entry in entries if entry["type"] == "i"), default=0)
    if not entries or len(entries) < len(lines) or _has_increment_after(last, place):
        raise BadFolder(f"{manifest.absolute()} is damaged: {RESTORE}")
    listed = [place / e["name"] for kind in "bi" for e in entries if e["type"] == kind]
    if missing := [file for file in listed if not file.exists()]:
        raise BadFolder(f"{missing[0].absolute()} is missing: {RESTORE}")
    return listed


def _has_increment_after(number: int, place: Path) -> bool:
    return any(
        (name := _INCREMENT_NAME.fullmatch(file.name))
        and int(name[1]) > number
        and file.stat().st_size
        for file in place.iterdir()
    )


def is_snapshot(file: Path) -> bool:
    """Whether the file is in Redis's binary format, RDB, which only Redis can read."""
    with file.open("rb") as source:
        return source.read(6).startswith((b"REDIS", b"VALKEY"))


def read(listed: list[Path], run: Callable[[Command], None] = lambda _: None) -> int:
    """Give each complete command to `run`. Return the size of the last file's torn end."""
    torn = 0
    for file in listed:
        content = file.read_bytes()
        whole, is_damaged = _read_commands(content.rstrip(b"\0"), run)
        torn = len(content) - whole
        if is_damaged or (torn and file != listed[-1]):
            raise BadFolder(
                f"{file.absolute()} is damaged after byte {whole:,} of {len(content):,}, and was "
                f"left as it is: {RESTORE}. To keep only what comes before the damage, run "
                "`redis-check-aof --fix` on that file"
            )
    return torn


def _read_commands(content: bytes, run: Callable[[Command], None]) -> tuple[int, bool]:
    """Return how many bytes are whole, and whether the rest is more than a torn end."""
    whole = position = 0
    transaction: list[Command] | None = None
    while position < len(content):
        try:
            command, position = resp.read_command(content, position)
        except resp.Malformed:
            return whole, True
        except resp.Unfinished:
            # A damaged length can reach past the end of the file, over later commands.
            if _START_OF_COMMAND.search(content, position + 1):
                return whole, True
            break
        name = command[0].lower()
        if transaction is None and name == b"multi":
            transaction = []
        elif transaction is not None and name != b"exec":
            transaction.append(command)
        else:
            for complete in [command] if transaction is None else transaction:
                run(complete)
            whole, transaction = position, None
    return whole, not all(_WRITES.fullmatch(command[0]) for command in transaction or [])


def drop_torn_end(folder: Path) -> bool:
    """Keep a copy of the last file, and cut its torn end off. False if it has none."""
    listed = list_files(folder)
    if not listed or is_snapshot(listed[-1]):
        return False
    if not (torn := read([file for file in listed if not is_snapshot(file)])):
        return False
    last, content = listed[-1], listed[-1].read_bytes()
    copy = folder / f"{last.name}.torn-{time.time_ns()}"
    copy.touch(files.PRIVATE)
    try:
        with copy.open("wb") as target:
            target.write(content)
            target.flush()
            os.fsync(target.fileno())
    except OSError:
        copy.unlink()
        raise
    files.sync(folder)
    os.truncate(last, len(content) - torn)
    log.warning(
        "%s ended in an unfinished write, as after a power failure. Its last %d bytes were "
        "dropped. Once all is well, delete the copy of the whole file, %s",
        *(last.absolute(), torn, copy.absolute()),
    )
    return True
