"""A WebSocket with no task of its own. With aiohttp's, tasks are most of a page's memory."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from typing import Self, cast

from aiohttp import web
from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from lama_bot.page.link import Listener
from lama_bot.page.requests import LARGEST_MESSAGE

HANDSHAKE_HEADERS = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
BYTES_AT_ONCE = 1024  # That are parsed. The rest waits while the listener is busy.
MOST_FRAMES = 20  # For one message, with any pings before it.
MOST_UNSENT = 256 * 1024  # Bytes that the network has not taken.
CLOSE_SECONDS = 1


class WebSocket(asyncio.Protocol):
    """See `link.Socket`."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.listener: Listener | None = None
        self._transport = transport
        self._protocol = ServerProtocol(state=State.OPEN, max_size=LARGEST_MESSAGE)
        self._unparsed = self._message = b""
        self._frames: list[Frame] = []
        self._frames_read = 0
        self._is_held = False

    @classmethod
    def take_over(cls, request: web.Request) -> Self:
        """Answer the handshake, and take the connection away from aiohttp."""
        # Only these are read. A proxy may add others, with text that the library would refuse.
        given = {name: request.headers.get(name, "") for name in HANDSHAKE_HEADERS}
        headers = Headers({name: text for name, text in given.items() if text.isascii()})
        answer = ServerProtocol().accept(Request(request.raw_path, headers))
        is_accepted = answer.status_code == HTTPStatus.SWITCHING_PROTOCOLS
        if not (is_accepted and (transport := request.transport)):
            raise web.HTTPBadRequest
        request.protocol.transport = None  # Or aiohttp would close it.
        request.protocol.connection_lost(None)
        transport.set_protocol(socket := cls(transport))
        transport.write(answer.serialize())
        return socket

    @property
    def is_congested(self) -> bool:
        return self._transport.get_write_buffer_size() > 0

    def send(self, *texts: bytes) -> None:
        if self._transport.get_write_buffer_size() > MOST_UNSENT:
            self._transport.abort()
        elif self._protocol.state is State.OPEN:
            for text in texts:
                self._protocol.send_text(text)
            self._write()

    def hold(self) -> None:
        self._is_held = True

    def release(self) -> None:
        self._is_held = False
        if not self._transport.is_closing():
            self._transport.resume_reading()
        self._read()

    def close(self) -> None:
        if not self.listener:
            return
        listener, self.listener = self.listener, None
        if self._protocol.state is State.OPEN:
            self._protocol.send_close()
            self._write()
        self._protocol.parser.close()  # It refers to its protocol, which would keep both in memory.
        with suppress(OSError, RuntimeError):  # The connection may be lost already.
            self._transport.write_eof()
        # Closing at once could lose the last message, if the page has sent something meanwhile.
        asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._transport.abort)
        listener.on_closed()

    def cut(self) -> None:
        self.close()
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if self.listener:
            self._unparsed += data
            self._read()
        if self._unparsed and self.listener:
            self._transport.pause_reading()

    def connection_lost(self, exception: Exception | None) -> None:
        if not self._is_held:  # Otherwise a tap is being saved, and `release` follows.
            self.close()

    def _write(self) -> None:
        if (parts := self._protocol.data_to_send()) and not self._transport.is_closing():
            self._transport.write(b"".join(parts))

    def _read(self) -> None:
        while self.listener and not self._is_held:
            if self._frames:
                self._take(self._frames.pop(0), self.listener)
            elif self._protocol.state is not State.OPEN or self._protocol.parser_exc:
                self.close()
            elif self._unparsed:
                self._protocol.receive_data(self._unparsed[:BYTES_AT_ONCE])
                self._unparsed = self._unparsed[BYTES_AT_ONCE:]
                # The only other event is the handshake, which is over.
                self._frames = cast("list[Frame]", self._protocol.events_received())
                self._write()
            elif self._transport.is_closing():
                self.close()
            else:
                return

    def _take(self, frame: Frame, listener: Listener) -> None:
        self._frames_read += 1
        if frame.opcode is Opcode.BINARY or self._frames_read > MOST_FRAMES:
            self.close()
        elif frame.opcode in (Opcode.TEXT, Opcode.CONT):
            self._message += frame.data
            if frame.fin:
                message, self._message, self._frames_read = self._message, b"", 0
                listener.on_message(message)
