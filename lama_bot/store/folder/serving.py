"""Connects clients to the built-in store: this process, and other commands through a socket."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool
from redis.asyncio.connection import UnixDomainSocketConnection

from lama_bot.store.folder import files, resp
from lama_bot.store.folder.built_in import BuiltInStore
from lama_bot.store.folder.files import BadFolder
from lama_bot.store.link.client import Client
from lama_bot.store.link.connection import MAX_CONNECTIONS, Connection

log = logging.getLogger(__name__)

CLEAN_UP_SECONDS = 60


@asynccontextmanager
async def connected(folder: Path, is_shared: bool) -> AsyncIterator[Connection]:
    """Open the folder's SQLite file. The caller must hold the store lock."""
    async with AsyncExitStack() as stack:
        store = stack.enter_context(closing(BuiltInStore(folder / files.DATABASE)))
        server = _Server(store)
        stack.push_async_callback(server.disconnect_all)
        stack.callback(asyncio.create_task(_keep_clean(store)).cancel)
        if is_shared and hasattr(socket, "AF_UNIX"):
            await _listen(server, folder, stack)
        # No timeouts: the store runs in this event loop, so it cannot be away.
        pool = BlockingConnectionPool(
            connection_class=_OwnLink,
            max_connections=MAX_CONNECTIONS,
            timeout=None,
            socket_timeout=None,
            protocol=2,
            server=server,
        )
        connection = Connection(Client(pool))
        stack.push_async_callback(connection.close)
        yield connection


async def _keep_clean(store: BuiltInStore) -> None:
    while True:
        with suppress(BadFolder):  # The next save reports a disk that fails.
            store.clean_up()
        await asyncio.sleep(CLEAN_UP_SECONDS)


async def _listen(server: "_Server", folder: Path, stack: AsyncExitStack) -> None:
    path = folder / files.BOT_SOCKET
    listener = stack.enter_context(socket.socket(socket.AF_UNIX))
    try:
        path.unlink(missing_ok=True)
        listener.bind(files.socket_path(folder, files.BOT_SOCKET))
        path.chmod(files.PRIVATE)
    except OSError as error:  # Some disks cannot hold a socket. The bot itself needs none.
        log.warning(
            "%s cannot be made (%s): stop the bot before you run export, import or doctor",
            *(path.absolute(), error.strerror),
        )
        return
    stack.callback(path.unlink, missing_ok=True)
    loop = asyncio.get_running_loop()
    stack.callback((await loop.create_unix_server(partial(_Peer, server), sock=listener)).close)


class _Server:
    def __init__(self, store: BuiltInStore) -> None:
        self.store = store
        self.transports: set[asyncio.Transport] = set()

    async def disconnect_all(self) -> None:
        for transport in self.transports:
            transport.abort()
        await asyncio.sleep(0)  # A transport closes its socket in the loop's next round.


class _Peer(asyncio.Protocol):
    """The store's end of one connection."""

    def __init__(self, server: _Server) -> None:
        self._server = server
        self._session = server.store.new_session(self._send)
        self._received = bytearray()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._server.transports.add(self._transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.transports.discard(self._transport)
        self._session.close()

    def data_received(self, data: bytes) -> None:
        self._received += data
        try:
            while self._received:
                command, size = resp.read_command(self._received, 0)
                del self._received[:size]
                self._server.store.run(self._session, command, self._send)
        except resp.Unfinished:
            pass
        except resp.Malformed:
            self._transport.close()

    def _send(self, reply: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(reply)


class _OwnLink(UnixDomainSocketConnection):
    """This process's end of a connection. It uses a pair of sockets, which Windows has too."""

    def __init__(self, server: _Server, **options: Any) -> None:
        super().__init__(**options)
        self._server = server

    async def _connect(self) -> None:
        ours, theirs = socket.socketpair()
        loop = asyncio.get_running_loop()
        try:
            await loop.connect_accepted_socket(partial(_Peer, self._server), theirs)
        except BaseException:
            ours.close()
            raise
        self._reader, self._writer = await asyncio.open_connection(sock=ours)
