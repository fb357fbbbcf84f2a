"""The card table over HTTP: its files, and its WebSocket."""

import asyncio
import gzip
import json
from hashlib import blake2b
from importlib import resources
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from lama_bot.locales import LANGUAGES, Voice
from lama_bot.page.requests import LARGEST_MESSAGE
from lama_bot.page.sessions import Sessions

TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js"
MOST_SOCKETS = 5000
CLOSE_SECONDS = 1
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
# The hash of an empty style element, which Telegram's script adds inside an iframe.
_EMPTY_STYLE = "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"


class _File(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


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
        folder = resources.files(__package__) / "static"
        found = {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
        for file in (folder / "styles").iterdir():
            found[f"styles/{file.name}"] = file.read_bytes()
        found["index.html"] = found["index.html"].replace(b"{}", _settings(script))
        self._files = {
            name: _File(
                content, gzip.compress(content), blake2b(content, digest_size=8).hexdigest()
            )
            for name, content in found.items()
            if PurePath(name).suffix in CONTENT_TYPES
        }

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """Only the path's end counts, since a proxy in front may or may not strip a prefix."""
        if request.path.endswith("/live"):
            return await self._serve_socket(request)
        if request.path.endswith("/"):
            return self._serve_file(request, "index.html")
        if (name := request.path.rpartition("/static/")[2]) in self._files:
            return self._serve_file(request, name)
        raise web.HTTPNotFound

    def close(self) -> None:
        """Cut every page off. Each then reconnects, to whichever process is running."""
        for socket in self._sockets:
            socket.cut()

    def _serve_file(self, request: web.Request, name: str) -> web.Response:
        file, content_type = self._files[name], CONTENT_TYPES[PurePath(name).suffix]
        headers = self._headers | {"ETag": f'W/"{file.etag}"', "Content-Type": content_type}
        if any(tag.value == file.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.plain, headers=headers)

    async def _serve_socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._sockets) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable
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
