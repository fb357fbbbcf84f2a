"""The card table over HTTP: its files, and its WebSocket."""

from urllib.parse import unquote, urlsplit
from weakref import WeakSet

from aiohttp import web

from lama_bot.page import files
from lama_bot.page.sessions import Sessions
from lama_bot.page.web_socket import WebSocket

FOR_EVER = "public, max-age=31536000, immutable"


class Site:
    def __init__(self, sessions: Sessions, address: str) -> None:
        self._sessions = sessions
        self._sockets = WeakSet[WebSocket]()
        self._path = urlsplit(address).path.rstrip("/")
        self._index = files.index(self._path)
        self._headers = {
            "Content-Security-Policy": _policy(address),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
        }

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """Only the path's end counts, since a proxy in front may or may not strip a prefix."""
        path = request.rel_url.raw_path
        if path.endswith("/live") and "Upgrade" in request.headers:
            self._sockets.add(socket := WebSocket.take_over(request))
            self._sessions.admit(socket)
            return web.Response()  # It is never sent.
        if path.endswith("/") or request.path == unquote(self._path):
            return self._answer(request, self._index, "no-store")
        if file := files.by_name().get(path.rpartition(f"/static/{files.build()}/")[2]):
            return self._answer(request, file, FOR_EVER)
        raise web.HTTPNotFound(headers={"Cache-Control": "no-store"})

    def close(self) -> None:
        """Cut every page off. Each then reconnects, to whichever process is running."""
        for socket in list(self._sockets):
            socket.cut()

    def _answer(self, request: web.Request, file: files.File, caching: str) -> web.Response:
        headers = self._headers | {"Content-Type": file.content_type, "Cache-Control": caching}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=file.body, headers=headers)


def _policy(address: str) -> str:
    """Any site may frame the page, as Telegram's web apps do. It has no cookie to misuse."""
    parts = urlsplit(address)
    socket = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}"  # For older Safari.
    return (
        f"default-src 'none'; script-src 'self' {files.first_script_hash()}; style-src 'self'; "
        f"img-src 'self'; connect-src 'self' {socket}; base-uri 'none'; form-action 'none'"
    )
