"""Admits pages: checks who opened each, and limits how many there are."""

import asyncio
from contextlib import suppress

from lama_bot.admin.access_list import AccessList
from lama_bot.botapi.client import telegram_time
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.locales import Voice, supported
from lama_bot.outside import monotonic
from lama_bot.page import files, launch
from lama_bot.page.link import Dropped, Socket, encode, open_again
from lama_bot.page.requests import PROTOCOL, Hello
from lama_bot.page.session import SEND_SECONDS, Session
from lama_bot.workers.jobs import Runtime

HELLO_SECONDS = 5
MOST_PAGES = 5000
# Connections that have not shown who they are count apart, and the oldest makes room for a new one.
MOST_UNIDENTIFIED = 2000
MOST_A_PERSON = 4  # The oldest is closed.


class Sessions:
    def __init__(self, runtime: Runtime, dispatcher: Dispatcher, access_list: AccessList) -> None:
        self._runtime, self._dispatcher, self._access_list = runtime, dispatcher, access_list
        self._by_person: dict[int, list[Session]] = {}  # The oldest first.
        self._pages = 0
        self._unidentified: dict[asyncio.Timeout, None] = {}  # Each one's wait, the oldest first.

    async def serve(self, socket: Socket) -> None:
        """Return when the page has gone, is slow or silent, or sends what no page sends."""
        # A validation error is a ValueError. It must not be logged, since it may quote launch data.
        with suppress(ConnectionError, TimeoutError, ValueError):
            try:
                await self._serve(socket)
            except Dropped as dropped:
                if dropped.text:
                    async with asyncio.timeout(SEND_SECONDS):
                        await socket.send(encode({"type": "closed", "text": dropped.text}))

    async def _serve(self, socket: Socket) -> None:
        runtime = self._runtime
        hello = await self._wait_for_hello(socket)
        if hello.protocol != PROTOCOL or hello.build not in (None, files.build()):
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send(encode({"type": "reload"}))
            return
        now = telegram_time(runtime.bot, runtime.outside.now())
        if not (signed := launch.read(hello.launch, runtime.bot.token, now)):
            raise Dropped(open_again(Voice(supported(hello.language) or runtime.defaults.language)))
        if self._pages >= MOST_PAGES and signed.user.id not in self._by_person:
            raise Dropped
        session = Session(socket, signed, runtime, self._dispatcher, self._access_list)
        own = self._by_person.setdefault(signed.user.id, [])
        own.append(session)
        for oldest in own[:-MOST_A_PERSON]:
            oldest.make_room()
        self._pages += 1
        try:
            await session.run(hello.show or signed.start, hello.hidden_for)
        finally:
            self._pages -= 1
            own.remove(session)
            if not own:
                del self._by_person[signed.user.id]

    async def _wait_for_hello(self, socket: Socket) -> Hello:
        if len(self._unidentified) >= MOST_UNIDENTIFIED:
            oldest = next(iter(self._unidentified))
            del self._unidentified[oldest]
            if not oldest.expired():
                oldest.reschedule(monotonic())
        async with asyncio.timeout(HELLO_SECONDS) as wait:
            self._unidentified[wait] = None
            try:
                return Hello.model_validate_json(await socket.receive())
            finally:
                self._unidentified.pop(wait, None)
