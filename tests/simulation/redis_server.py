"""fakeredis's commands and scripts, without the wire protocol that costs most of its time."""

from collections.abc import Callable
from typing import Any

from fakeredis._helpers import NoResponse
from fakeredis._socket._fakesocket import FakeSocket
from fakeredis._socket._resp import extract_command
from fakeredis.commands_mixins.scripting_mixin import _convert_redis_arg
from redis import Redis

from tests.harness.memory_redis import clocked_server


class Session(FakeSocket):
    """One client's connection, as the server sees it."""

    def __init__(self, server: "RedisServer", on_reply: Callable[[Any], object]) -> None:
        self._number = len(server.sessions)
        self._on_reply = on_reply
        self._host = server
        self._compiled: dict[bytes, Any] = {}
        super().__init__(server.fake, 0, client_class=Redis)
        server.sessions.append(self)

    def __hash__(self) -> int:
        """Subscribers are kept in a set, whose order must not depend on their addresses."""
        return self._number

    def run(self, fields: list[bytes]) -> None:
        self._host.commands += 1
        name, arguments = extract_command(fields)
        function, signature = self._name_to_func(name)
        with self._server.lock:
            reply = self._run_command(function, signature, arguments, False)
        if not isinstance(reply, NoResponse):
            self.put_response(self._decode_result(reply))

    def put_response(self, msg: Any) -> None:
        self._on_reply(msg)

    def evalsha(self, sha1: bytes, numkeys: Any, *arguments: bytes) -> Any:
        """fakeredis would compile the script and collect Lua's garbage on every call."""
        server: Any = self._server
        if sha1 not in server.script_cache:
            return super().evalsha(sha1, numkeys, *arguments)
        lua = self._get_server_runtime(server)
        if sha1 not in self._compiled:
            self._compiled[sha1] = lua.compile(server.script_cache[sha1])
        server._lua_current_socket[0] = self
        key_count = int(numkeys)
        keys, values = arguments[:key_count], arguments[key_count:]
        server._lua_set_keys_argv(lua.table_from(keys), lua.table_from(values))
        self._script_resp = 2
        try:
            result = self._compiled[sha1]()
        finally:
            self._script_resp = None
        return self._convert_lua_result(result, nested=False)

    def _keyspace_notifications(self, *arguments: Any) -> None:
        """Nobody listens to them."""

    def _lua_redis_call(
        self, lua_runtime: Any, expected_globals: Any, op: bytes, *args: Any
    ) -> Any:
        """fakeredis would also list Lua's globals on every call."""
        self._host.commands += 1
        function, signature = self._name_to_func(op.decode().lower())
        arguments = [_convert_redis_arg(argument) for argument in args]
        result = self._run_command(function, signature, arguments, True)
        return self._convert_redis_result(lua_runtime, result)


class RedisServer:
    def __init__(self) -> None:
        self.fake = clocked_server()
        self.commands = 0  # As a provider bills them: the calls inside scripts too.
        self.sessions: list[Session] = []
        self.watchers: list[Callable[[list[bytes]], None]] = []
        self._replies: list[Any] = []
        self._session = Session(self, self._replies.append)

    def run(self, fields: list[bytes]) -> Any:
        """Run a command, show it to the watchers, and give its reply or its error."""
        if fields[0] == b"INFO":  # fakeredis lacks it.
            return b""
        self._session.run(fields)
        for watcher in self.watchers:
            watcher(fields)
        return self._replies.pop()

    def peek(self, key: bytes) -> Any:
        """A key's value, or None."""
        item = self.fake.dbs[0].get(key)
        return item.value if item else None
