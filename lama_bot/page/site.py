"""The card table over HTTP: its files, and its WebSocket."""

import asyncio
import json
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from lama_bot.locales import LANGUAGES, Voice
from lama_bot.page.requests import LARGEST_MESSAGE
from lama_bot.page.sessions import Sessions

TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js"
CLOSE_SECONDS = 1
STATIC = Path(__file__).with_name("static")
CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The hash of an empty style element, which Telegram's script adds inside an iframe.
_EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"


class Site:
    def __init__(self, sessions: Sessions, address: str, loads_telegram: bool = True) -> None:
        """The demo has no network, and so does without Telegram's script."""
        self._sessions = sessions
        self._sockets: set[_Socket] = set()
        script = TELEGRAM_SCRIPT if loads_telegram else ""
        self._headers = {
            "Content-Security-Policy": _policy(address, script),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        self._index = (STATIC / "index.html").read_bytes().replace(b"{}", _settings(script))
        served = (file for file in STATIC.rglob("*") if file.suffix in CONTENT_TYPES)
        self._files = {file.relative_to(STATIC).as_posix(): file for file in served}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """Only the path's end counts, since a proxy in front may or may not strip a prefix."""
        if request.path.endswith("/live"):
            return await self._serve_socket(request)
        if request.path.endswith("/"):
            return self._finish(request, web.Response(body=self._index), "text/html")
        if file := self._files.get(request.path.rpartition("/static/")[2]):
            return self._finish(request, web.FileResponse(file), CONTENT_TYPES[file.suffix])
        raise web.HTTPNotFound

    def close(self) -> None:
        """Cut every page off. Each then reconnects, to whichever process is running."""
        for socket in self._sockets:
            socket.cut()

    def _finish(
        self, request: web.Request, response: web.StreamResponse, content_type: str
    ) -> web.StreamResponse:
        response.headers.update(self._headers | {"Content-Type": f"{content_type}; charset=utf-8"})
        # aiohttp would send a compressed body even with a 304, which breaks the connection.
        if not (request.if_none_match or request.if_modified_since):
            response.enable_compression()
        return response

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        # Compression would take 300 KB of memory for each page.
        response = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False)
        await response.prepare(request)
        self._sockets.add(socket := _Socket(request, response))
        try:
            await self._sessions.serve(socket)
            async with asyncio.timeout(CLOSE_SECONDS):
                await response.close()
        except TimeoutError:
            socket.cut()
        finally:
            self._sockets.discard(socket)
        return response


class _Socket:
    def __init__(self, request: web.Request, response: web.WebSocketResponse) -> None:
        self._request, self._response = request, response

    async def receive(self) -> str:
        frame = await self._response.receive()
        if frame.type is not WSMsgType.TEXT:
            raise ConnectionError
        return str(frame.data)

    async def send(self, text: str) -> None:
        await self._response.send_str(text)

    def cut(self) -> None:
        if self._request.transport:
            self._request.transport.abort()


def _policy(address: str, script: str) -> str:
    """Any site may frame the page, as Telegram's web apps do. It has no cookie to misuse."""
    parts = urlsplit(address)
    socket = (
        f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}"  # Older Safari needs it named.
    )
    return (
        f"default-src 'none'; script-src 'self' {script}; style-src 'self' {_EMPTY_STYLE}; "
        f"img-src 'self'; connect-src 'self' {socket}; base-uri 'none'; form-action 'none'"
    )


def _settings(script: str) -> bytes:
    """What the page must know before it has a connection."""
    offline = {language: Voice(language)("page-offline") for language in LANGUAGES}
    return json.dumps({"script": script, "offline": offline}).replace("<", "\\u003c").encode()
