"""The WebSocket itself, over real TCP."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from websockets.frames import Frame, Opcode

from lama_bot.page.web_socket import MOST_FRAMES, WebSocket

HANDSHAKE = (
    b"GET /live HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Page:
    """Both ends of one connection."""

    def __init__(self):
        self.heard, self.closed = asyncio.Queue(), asyncio.Event()
        self.on_message, self.on_closed = self.heard.put_nowait, self.closed.set

    async def accept(self, request):
        self.transport = request.transport
        self.socket = WebSocket.take_over(request)
        self.socket.listener = self
        return web.Response()

    def send(self, *frames):
        self.writer.write(b"".join(frame.serialize(mask=True) for frame in frames))


@pytest.fixture
async def page(monkeypatch):
    monkeypatch.setattr("lama_bot.page.web_socket.CLOSE_SECONDS", 0)
    page, app = Page(), web.Application()
    app.router.add_get("/live", page.accept)
    async with TestServer(app) as page.server:
        page.reader, page.writer = await asyncio.open_connection(page.server.host, page.server.port)
        page.writer.write(HANDSHAKE)
        assert b" 101 " in await page.reader.readuntil(b"\r\n\r\n")
        yield page
        page.writer.transport.abort()
        page.socket.close()
        await asyncio.sleep(0.01)


async def test_a_message_may_come_in_pieces_and_a_ping_is_answered(page):
    ping = Frame(Opcode.PING, b"p")
    page.send(Frame(Opcode.TEXT, b"a" * 2000, fin=False), ping, Frame(Opcode.CONT, b"b"))

    assert await page.heard.get() == b"a" * 2000 + b"b"
    assert await page.reader.readexactly(3) == Frame(Opcode.PONG, b"p").serialize(mask=False)


@pytest.mark.parametrize(
    "frames",
    [
        [Frame(Opcode.BINARY, b"{}")],
        [Frame(Opcode.PING, b"")] * (MOST_FRAMES + 1),
        [Frame(Opcode.CONT, b"{}")],
        [Frame(Opcode.CLOSE, b"")],
    ],
)
async def test_what_no_page_sends_closes_it(page, frames):
    page.send(*frames, Frame(Opcode.TEXT, b"{}"))

    await asyncio.wait_for(page.closed.wait(), 5)
    assert page.heard.empty()


async def test_while_it_is_held_messages_and_the_end_wait_in_order(page):
    page.socket.hold()
    page.send(*(Frame(Opcode.TEXT, b"%d" % number) for number in range(500)))
    await asyncio.sleep(0.05)
    assert page.heard.empty()

    page.socket.release()
    assert [int(await page.heard.get()) for _ in range(500)] == list(range(500))

    page.socket.hold()
    page.writer.close()
    await asyncio.sleep(0.05)
    assert not page.closed.is_set()
    page.socket.release()
    assert page.closed.is_set()


async def test_a_flood_is_left_in_the_network_while_it_is_held(page):
    page.socket.hold()

    page.send(*[Frame(Opcode.TEXT, b"x" * 8000)] * 100)
    await asyncio.sleep(0.1)

    assert not page.transport.is_reading()


async def test_a_reader_who_takes_nothing_is_cut_off_before_it_costs_memory(page):
    for _ in range(400):
        page.socket.send(b"x" * 100_000)

    await asyncio.wait_for(page.closed.wait(), 5)


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        (b"Host: x", "Host: x\r\nX-City: Москва".encode(), b"101"),
        (b"Connection: Upgrade", b"Connection: keep-alive, Upgrade", b"101"),
        (b"Version: 13", b"Version: 12", b"400"),
        (b"AA==", b"\xff", b"400"),
        (b"Sec-WebSocket-Key", b"Other", b"400"),
    ],
)
async def test_a_handshake_is_judged_by_its_own_headers(page, old, new, status):
    page.socket.cut()
    reader, writer = await asyncio.open_connection(page.server.host, page.server.port)

    writer.write(HANDSHAKE.replace(old, new))

    assert (await reader.readline()).split()[1] == status
    writer.transport.abort()
