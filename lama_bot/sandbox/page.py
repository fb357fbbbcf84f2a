"""A chat app in the browser, showing one group and each person's private chat with the bot."""

import asyncio
from importlib import resources
from pathlib import PurePath

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from .crowd import Crowd
from .people import Person
from .tabs import Tab, language_of
from .world import World

FIRST_NAME = "Alex"
CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; frame-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Page:
    def __init__(self, world: World, app: web.Application) -> None:
        self.group = world.group("Friday club", with_bot=False)
        self._crowd = Crowd(world, self.group)
        self._world = world
        self._tabs: dict[web.WebSocketResponse, Tab] = {}
        self._files = {
            file.name: file.read_bytes()
            for file in (resources.files(__package__) / "static").iterdir()
        }
        app.middlewares.append(_refuse_other_sites)
        app.on_shutdown.append(self._close_tabs)
        app.router.add_get("/", self._serve_file)
        app.router.add_get("/static/{name}", self._serve_file)
        app.router.add_get(r"/photos/{chat:-?\d+}/{message:\d+}", self._serve_photo)
        app.router.add_get("/live", self._serve_tab)

    async def _serve_file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        kind = CONTENT_TYPES[PurePath(name).suffix]
        return web.Response(body=self._files[name], content_type=kind, headers=HEADERS)

    async def _serve_photo(self, request: web.Request) -> web.Response:
        chat = self._world.chats.get(int(request.match_info["chat"]))
        message = chat.message(int(request.match_info["message"])) if chat else None
        if not message or not message.photo:
            raise web.HTTPNotFound
        # Browsers tell one image format from another by its bytes.
        return web.Response(body=message.photo, content_type="image/png", headers=HEADERS)

    async def _serve_tab(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=0.5, max_msg_size=2**16)
        await socket.prepare(request)
        tab = Tab(self._world, self._visitor(request), self.group, self._crowd, self._tabs.values())
        self._tabs[socket] = tab
        self._world.watchers.append(tab.on_change)
        sending = asyncio.create_task(_send_events(tab, socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    tab.act(frame.data)
        finally:
            self._world.watchers.remove(tab.on_change)
            del self._tabs[socket]
            tab.close()
            sending.cancel()
        return socket

    def _visitor(self, request: web.Request) -> Person:
        """The person that the address names, or else the first one."""
        people = {str(person.id): person for person in self._world.people.values()}
        if people:
            return people.get(request.query.get("as", ""), next(iter(people.values())))
        # The bot is added only now, so that it can greet in the visitor's language.
        first = self._world.person(FIRST_NAME, language_of(request.query.get("language", "")))
        self.group.promote(first)
        self.group.add_bot(first)
        first.say(first.private, "/start")  # Whose answer offers a first game, with tips.
        return first

    async def _close_tabs(self, app: web.Application) -> None:
        self._crowd.leave()
        await asyncio.gather(*(socket.close() for socket in self._tabs))


async def _send_events(tab: Tab, socket: web.WebSocketResponse) -> None:
    try:
        while True:
            await socket.send_json(await tab.events.get())
    except ConnectionError:
        await socket.close()


@web.middleware
async def _refuse_other_sites(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site can make a browser call loopback, by its address or by rebinding a name to it."""
    own_origin = f"http://{request.host}"
    from_elsewhere = request.headers.get("Sec-Fetch-Site", "").endswith("-site")
    if (
        request.host.partition(":")[0] not in ("127.0.0.1", "localhost")
        or request.headers.get("Origin", own_origin) != own_origin
        or (from_elsewhere and request.path != "/")
    ):
        raise web.HTTPForbidden(text="This page is served to its own machine only.")
    return await handler(request)
