"""The sandbox as the bot meets it: an HTTP server with latency, flood control and faults."""

import asyncio
import inspect
import json
import math
import sys
import time
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from email.utils import formatdate
from typing import NamedTuple, Self

from aiohttp import web

from .chats import Chat
from .clock import monotonic
from .faults import Fault, Faults
from .flood import FloodControl, Limits
from .methods import Methods
from .page import Page
from .updates import Update
from .webhook import Webhook
from .wire import ApiError, Json, Params, bad_request, too_many_requests
from .world import World

HOST = "127.0.0.1"
TELEGRAM_LIMITS = Limits()
COUNTED = ("sendMessage", "sendPhoto", "sendDocument", "editMessage")
# A call sent this soon after a 429 may have left before the bot read the refusal.
REACTION_SECONDS = 0.25


@dataclass(slots=True)
class Call:
    """One call of the bot's. `time` is its arrival, by the event loop's clock."""

    method: str
    chat: Chat | None
    time: float = field(default_factory=monotonic)
    status: int = 200
    description: str = ""
    injected: bool = False
    ignored_wait: bool = False


class Response(NamedTuple):
    """What goes back to the bot. With status 0 the connection is dropped instead."""

    status: int
    body: bytes
    content_type: str = "application/json"


class Sandbox(World):
    """Telegram on loopback, for as long as an `async with` block lasts.

    With `page=True` it also serves a chat app at its `url`. Outside such a block it opens no
    socket, and takes the bot's calls through `call`.
    """

    def __init__(
        self,
        limits: Limits | None = TELEGRAM_LIMITS,
        latency: float = 0,
        port: int = 0,
        *,
        name: str = "Bot",
        username: str = "sandbox_bot",
        page: bool = False,
        now: Callable[[], float] = time.time,
    ) -> None:
        super().__init__(name, username, now)
        self.port = port
        self.latency = latency
        self.calls: list[Call] = []
        self.webhook = Webhook(self.updates, latency, now)
        self._methods = Methods(self, self.webhook).by_name
        self._flood = FloodControl(limits) if limits else None
        self._faults = Faults()
        self._waits: dict[Hashable, tuple[float, float]] = {}
        self.app = app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        app.router.add_get("/file/bot{token}/documents/{id}", self._serve_file)
        self.page = Page(self, app) if page else None
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port, backlog=1024).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.updates.end_poll()
        await self._runner.cleanup()
        await self.webhook.close()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def date(self) -> str:
        """Its clock, as each answer's header shows it."""
        return formatdate(self.now(), usegmt=True)

    @property
    def refused(self) -> list[Call]:
        return [call for call in self.calls if call.status != 200]

    @property
    def impatient(self) -> list[Call]:
        """The calls that ignored the wait of a 429."""
        return [call for call in self.calls if call.ignored_wait]

    def fail(
        self,
        method: str | None = None,
        chat: Chat | None = None,
        times: float = 1,
        *,
        status: int | None = None,
        description: str = "",
        retry_after: int | None = None,
        after_effect: bool = False,
    ) -> Fault:
        """Fail the next calls that match; with `times=math.inf`, until the fault is mended.

        Unless a status is given, it is 429 with `retry_after`, 400 with a description,
        a dropped connection with `after_effect`, and otherwise 502.
        """
        if method and method not in self._methods:
            raise ValueError(f"The sandbox has no method {method}.")
        if status is None:
            status = 429 if retry_after else 400 if description else 0 if after_effect else 502
        fault = Fault(method, chat, times, status, description, retry_after or 1, after_effect)
        self._faults.ordered.append(fault)
        return fault

    def hang(self, method: str, chat: Chat | None, seconds: float) -> Fault:
        """Hold the next call that matches, and then run it, though its caller may be long gone."""
        fault = self.fail(method, chat)
        fault.hangs_for = seconds
        return fault

    def fail_randomly(self, share: float, seed: int = 0, spare: Collection[str] = ()) -> None:
        """Fail a share of calls by 429, by 502, or by losing the answer after the effect."""
        self._faults.share, self._faults.spared = share, spare
        self._faults.rng.seed(seed)

    def redeliver(self, update: Update | None = None) -> None:
        """Deliver one of `updates.recent` again: by default the last."""
        self.updates.repeat(update or self.updates.recent[-1])

    def deliver_to(self, *urls: str, copies: int = 1) -> None:
        """Stand in for a host's router: post each webhook update to all of these at once."""
        self.webhook.route(urls, copies)

    async def call(self, token: str, method: str, fields: Json) -> Response:
        """Take one call of the Bot API. A file is a field that holds bytes."""
        params = Params(fields)
        await self._travel()
        call = Call(sys.intern(method), self.chats.get(params.number("chat_id")))
        self.calls.append(call)
        try:
            if token != self.token:
                raise ApiError(401, "Unauthorized")
            result = await self._admit(call, params)
        except ApiError as error:
            call.status, call.description = error.status, error.description
            await self._travel()
            return _refusal(error)
        await self._travel()
        return Response(200, json.dumps({"ok": True, "result": result}).encode())

    def download(self, token: str, id: str) -> Response:
        if token != self.token or id not in self.files:
            return _refusal(ApiError(404, "Not Found"))
        return Response(200, self.files[id].content, "application/octet-stream")

    async def _serve_file(self, request: web.Request) -> web.Response:
        status, body, content_type = self.download(
            request.match_info["token"], request.match_info["id"]
        )
        return web.Response(status=status, body=body, content_type=content_type)

    async def _serve(self, request: web.Request) -> web.Response:
        try:
            params = await _read_params(request)
        except (ValueError, TypeError, ConnectionError):
            response = _refusal(bad_request("can't parse the request"))
        else:
            path = request.match_info
            response = await self.call(path["token"], path["method"], params)
        if not response.status and request.transport:
            request.transport.abort()
        status = response.status or 502
        headers = {"Date": self.date, "Content-Type": response.content_type}
        return web.Response(status=status, body=response.body, headers=headers)

    async def _travel(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency)

    async def _admit(self, call: Call, params: Params) -> object:
        """Run a call unless a 429 holds it back, and remember the wait of a new one."""
        counted = call.method.startswith(COUNTED)
        target = params.text("chat_id") or params.text("callback_query_id")
        lane = target if counted else (call.method, target)
        since, until = self._waits.get(lane, (0, 0))
        if call.time < until:
            call.ignored_wait = call.time > since + 2 * self.latency + REACTION_SECONDS
            raise too_many_requests(math.ceil(until - call.time))
        try:
            if counted and self._flood:
                self._flood.admit(params.number("chat_id"), call.time)
            return await self._run_or_fail(call, params)
        except ApiError as error:
            if error.status == 429:
                self._waits[lane] = (call.time, call.time + error.parameters["retry_after"])
            raise

    async def _run_or_fail(self, call: Call, params: Params) -> object:
        if not (fault := self._faults.next_for(call.method, call.chat)):
            return await self._run(call.method, params)
        if fault.hangs_for:
            await asyncio.sleep(fault.hangs_for)
            return await self._run(call.method, params)
        if fault.after_effect:
            await self._run(call.method, params)
        call.injected = True
        raise fault.error()

    async def _run(self, method: str, params: Params) -> object:
        if method not in self._methods:
            raise ApiError(404, "Not Found")
        try:
            result = self._methods[method](params)
            return await result if inspect.isawaitable(result) else result
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise bad_request(f"can't parse the parameters: {error!r}") from error


async def _read_params(request: web.Request) -> Params:
    params = Params(request.query)
    if request.content_type == "application/json":
        params.update(await request.json() if request.can_read_body else {})
        return params
    for name, value in (await request.post()).items():
        if isinstance(value, web.FileField):
            with value.file as file:
                params[name] = file.read()
        else:
            params[name] = value
    return params


def _refusal(error: ApiError) -> Response:
    if not error.status or error.status >= 502:
        page = f"<html><body><h1>{error.status} {error.description}</h1></body></html>"
        return Response(error.status, page.encode(), "text/html")
    return Response(error.status, json.dumps(error.to_json()).encode())
