"""A TCP proxy on loopback, to put a Redis some way off, or another behind the same address."""

import asyncio
import math
from contextlib import suppress
from typing import Self

from lama_bot.outside import monotonic
from tests.harness.processes import HOST


class Proxy:
    def __init__(self, port: int, latency: float = 0, speed: float = math.inf) -> None:
        """`latency` is each way, and so is `speed`, in bytes a second."""
        self.target = port  # For new connections.
        self._latency, self._speed = latency, speed
        self._connections: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, HOST, 0)
        self.url = f"redis://{HOST}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._server.close()
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)
        await self._server.wait_closed()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = asyncio.create_task(self._connect(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            far_reader, far_writer = await asyncio.open_connection(HOST, self.target)
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        except ConnectionRefusedError:
            pass  # The server is down, and the client sees its connection close.
        finally:
            writer.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take_in() -> None:
            with suppress(OSError):
                while chunk := await reader.read(2**16):
                    on_the_way.put_nowait((monotonic() + self._latency, chunk))
            on_the_way.put_nowait((0, b""))

        taking_in = asyncio.create_task(take_in())
        try:
            while True:
                arrival, chunk = await on_the_way.get()
                if not chunk or writer.is_closing():
                    return
                await asyncio.sleep(max(arrival - monotonic(), len(chunk) / self._speed))
                writer.write(chunk)
        finally:
            taking_in.cancel()
            writer.close()
