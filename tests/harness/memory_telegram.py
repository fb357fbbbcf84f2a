"""python-telegram-bot's `Bot`, calling the sandbox in memory."""

import asyncio
from typing import Any
from urllib.parse import unquote

from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import RequestData

from lama_bot.botapi.client import CONNECT_SECONDS, READ_SECONDS, Client, new_bot
from lama_bot.sandbox import Response, Sandbox
from lama_bot.sandbox.wire import Json


class MemoryRequest(Client):
    """Fails with the same errors, after the same time, as the bot's own client."""

    def __init__(self, telegram: Sandbox) -> None:
        self.telegram = telegram
        self._calls: set[asyncio.Task[Response]] = set()

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """There is nothing to open."""

    async def shutdown(self) -> None:
        """There is nothing to close."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        token, _, api_method = url.partition("/bot")[2].partition("/")
        if method == "GET":
            return self.telegram.download(unquote(token), api_method.removeprefix("documents/"))[:2]
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        try:
            async with asyncio.timeout(CONNECT_SECONDS + seconds):
                response = await self.exchange(token, api_method, _fields(request_data))
        except TimeoutError:
            raise TimedOut from None
        if not response.status:
            raise NetworkError("ServerDisconnectedError")
        if response.status >= 500 or not response.body.startswith(b"{"):
            raise NetworkError(f"HTTP {response.status}")
        self.note_date(self.telegram.date)
        return response.status, response.body

    async def exchange(self, token: str, method: str, fields: Json) -> Response:
        """A call that has left takes effect even if its caller stops waiting."""
        call = asyncio.create_task(self.telegram.call(token, method, fields))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        return await asyncio.shield(call)


def memory_bot(request: MemoryRequest, token: str | None = None) -> Bot:
    telegram = request.telegram
    return new_bot(token or telegram.token, telegram.url, request)


def _fields(request: RequestData | None) -> Json:
    if request is None:
        return {}
    if not request.contains_files:
        return request.parameters
    files = {name: content for name, (_, content, _) in request.multipart_data.items()}
    return {**request.parameters, **files}
