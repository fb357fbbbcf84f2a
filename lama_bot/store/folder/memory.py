"""A Redis in this process's memory that notes what each command changes.

fakeredis runs the commands and scripts. It has no public way to watch changes, so this file, and
no other, uses its private parts. That is why pyproject.toml pins its version.
"""

from collections.abc import Callable, Iterable
from typing import Any

from fakeredis import FakeServer
from fakeredis._core._database import Database, Item
from fakeredis._helpers import SimpleError, SimpleString
from fakeredis._socket import FakeSocket
from fakeredis.model import Hash, ZSet
from redis import Redis

from lama_bot.store.folder import resp
from lama_bot.store.folder.resp import Command
from lama_bot.store.folder.sqlite_file import Change, Entry

# For each command, the arguments that name the fields it can change. Naming too many is harmless.
# After a command that is not listed, the whole key is written, which is slower but always right.
_FIELDS = {
    "hset": slice(1, None, 2),
    "hsetnx": slice(1, 2),
    "hincrby": slice(1, 2),
    "hdel": slice(1, None),
    "zadd": slice(2, None),
    "zrem": slice(1, None),
    "expire": slice(0),
    "pexpire": slice(0),
    "persist": slice(0),
}


class UnsupportedType(Exception):
    """A key holds a list, a set or another type that the store has no use for."""


class Memory(Database):
    def __init__(self) -> None:
        self.server = FakeServer()
        self.changed: dict[bytes, set[bytes] | None] = {}  # The fields of each key. None for all.
        self.expired_keys: set[bytes] = set()
        self.expires_keys = True
        self._just_changed: set[bytes] = set()
        super().__init__(self.server.lock, on_expired=self.expired_keys.add)
        self.server.dbs[0] = self

    @property
    def time(self) -> float:
        """The time by which keys expire. fakeredis sets it before each command."""
        return self._time if self.expires_keys else 0

    @time.setter
    def time(self, now: float) -> None:
        self._time = now

    def notify_watch(self, key: bytes) -> None:
        """fakeredis calls this for each key that a command changes."""
        self._just_changed.add(key)
        super().notify_watch(key)

    def note_changes(self, name: str, arguments: list[bytes]) -> None:
        """Call this after each command, also inside a script or a transaction."""
        while self._just_changed:
            key = self._just_changed.pop()
            if name not in _FIELDS:
                self.changed[key] = None
            elif (fields := self.changed.setdefault(key, set())) is not None:
                fields.update(arguments[_FIELDS[name]])

    def change_of(self, key: bytes, fields: Iterable[bytes] | None = None) -> Change:
        """What the key holds now: in these fields, or in all."""
        if (item := self.get(key)) is None:
            return Change(key, None, is_whole=True)
        value = item.value
        if isinstance(value, bytes):
            return Change(key, Entry("string", item.expireat, {b"": value}), is_whole=True)
        if not isinstance(value, Hash | ZSet):
            raise UnsupportedType
        values = {field: value.get(field) for field in (value if fields is None else fields)}
        entry = Entry("hash" if isinstance(value, Hash) else "zset", item.expireat, values)
        return Change(key, entry, is_whole=fields is None)

    def load(self, key: bytes, entry: Entry | None) -> None:
        """Set a key to what the file holds. This does not count as a change."""
        if entry is None:
            self.pop(key, None)
            return
        item: Any = Item(entry.fields.get(b""))
        if entry.type != "string":
            item.value = Hash() if entry.type == "hash" else ZSet()
            for field, value in entry.fields.items():
                item.value[field] = value
        item.expireat = entry.expires_at
        self[key] = item


class Session(FakeSocket):
    """One client's transaction and subscriptions. `send` gets its replies and messages, as RESP."""

    def __init__(self, memory: Memory, send: Callable[[bytes], None]) -> None:
        super().__init__(memory.server, 0, client_class=Redis)
        self._memory, self._send = memory, send

    def run(self, command: Command) -> None:
        self._process_command(command)

    def put_response(self, msg: Any) -> None:
        self._send(_encode(msg))

    def _run_command(self, func: Any, sig: Any, args: list[Any], from_script: bool) -> Any:
        try:
            return super()._run_command(func, sig, args, from_script)
        finally:
            self._memory.note_changes(sig.name, args)

    def _decode_result(self, result: Any) -> Any:
        """Leave errors and status replies as they are, for `_encode`."""
        return result


def _encode(reply: Any) -> bytes:
    match reply:
        case None:
            return b"$-1\r\n"
        case bytes():
            return resp.string(reply)
        case int():
            return b":%d\r\n" % reply
        case SimpleString():
            return b"+%s\r\n" % reply.value
        case SimpleError():
            return resp.error(reply.value)
        case list():
            return b"*%d\r\n%s" % (len(reply), b"".join(map(_encode, reply)))
    return resp.string(str(reply).encode())
