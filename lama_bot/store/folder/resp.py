"""RESP, the format of Redis's commands and replies, on a socket and in an append-only file."""

import re

Command = list[bytes]

_HEADER = re.compile(rb"([*$])(\d{1,10})\r\n")
_START_OF_HEADER = re.compile(rb"(?:([*$])(?:\d{1,10}\r?)?)?")


class Unfinished(Exception):
    """The bytes end before the command does."""


class Malformed(Exception):
    """The bytes are not a command."""


def read_command(source: bytes | bytearray, position: int) -> tuple[Command, int]:
    """The command that starts at `position`, and the position after it."""
    count, position = _read_header(source, position, b"*")
    if not count:
        raise Malformed
    command = []
    for _ in range(count):
        size, start = _read_header(source, position, b"$")
        position = start + size + 2
        if not b"\r\n".startswith(source[start + size : position]):
            raise Malformed
        if position > len(source):
            raise Unfinished
        command.append(bytes(source[start : start + size]))
    return command, position


def _read_header(source: bytes | bytearray, position: int, sign: bytes) -> tuple[int, int]:
    if (header := _HEADER.match(source, position)) and header[1] == sign:
        return int(header[2]), header.end()
    if (start := _START_OF_HEADER.fullmatch(source, position)) and start[1] in (None, sign):
        raise Unfinished
    raise Malformed


def error(text: str) -> bytes:
    return b"-%s\r\n" % " ".join(text.splitlines()).encode(errors="replace")


def string(value: bytes) -> bytes:
    return b"$%d\r\n%s\r\n" % (len(value), value)
