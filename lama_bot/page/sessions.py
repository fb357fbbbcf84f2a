"""Admits pages: checks who opened each, limits how many there are, and drops the silent."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

from lama_bot.admin.access_list import AccessList
from lama_bot.botapi.client import telegram_time
from lama_bot.handlers.context import voice
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.locales import Voice, supported
from lama_bot.outside import expiring, monotonic
from lama_bot.page import files, launch
from lama_bot.page.link import Link, Socket, close_with, farewell, open_again
from lama_bot.page.requests import PROTOCOL, Hello
from lama_bot.page.session import Session
from lama_bot.tables.model import MINUTE
from lama_bot.workers.jobs import Runtime

HELLO_SECONDS = 5
SWEEP_SECONDS = 1
MOST_PAGES = 8000  # Past this, a newcomer is told to play in the chat.
MOST_RETURNING = 800  # Further places, for people whose page was open a short while ago.
RETURN_SECONDS = 10 * MINUTE
# Connections that have not shown who they are count apart, and the oldest makes room for a new one.
MOST_UNIDENTIFIED = 2000
MOST_A_PERSON = 4  # The oldest is closed.


class _Unidentified(NamedTuple):
    """Listens for a connection's first message."""

    on_message: Callable[[bytes], None]
    on_closed: Callable[[], None]


class Sessions:
    def __init__(self, runtime: Runtime, dispatcher: Dispatcher, access_list: AccessList) -> None:
        self._runtime, self._dispatcher, self._access_list = runtime, dispatcher, access_list
        self._by_person: dict[int, list[Session]] = {}  # The oldest first.
        self._links: dict[Link, None] = {}  # One for each page, in the order of opening.
        self._just_left: TTLCache[int, bool] = expiring(RETURN_SECONDS, MOST_PAGES)
        self._unidentified: dict[Socket, float] = {}  # With its deadline. The oldest first.
        self._sweep_timer: asyncio.TimerHandle | None = None

    def admit(self, socket: Socket) -> None:
        """Serve a new connection until it closes, is too slow, or sends what no page sends."""

        def forget() -> None:
            del self._unidentified[socket]

        def on_hello(text: bytes) -> None:
            self._greet(socket, text)
            self._unidentified.pop(socket, None)

        if len(self._unidentified) >= MOST_UNIDENTIFIED:
            next(iter(self._unidentified)).close()
        self._unidentified[socket] = monotonic() + HELLO_SECONDS
        socket.listener = _Unidentified(on_hello, forget)
        self._sweep_soon()

    def _greet(self, socket: Socket, text: bytes) -> None:
        runtime = self._runtime
        try:
            hello = Hello.model_validate_json(text)
        except ValueError:  # It must not be logged, since it may quote launch data.
            socket.close()
            return
        now = telegram_time(runtime.bot, runtime.outside.now())
        if hello.protocol != PROTOCOL or hello.build not in (None, files.build()):
            close_with(socket, {"type": "reload"})
        elif not (signed := launch.read(hello.launch, runtime.bot.token, now)):
            say = Voice(supported(hello.language) or runtime.defaults.language)
            close_with(socket, farewell(open_again(say)))
        elif not self._has_room_for(signed.user.id):
            say = voice(signed.user, runtime.defaults)
            close_with(socket, farewell(say("page-full")))
        else:
            self._open(socket, signed).begin(hello.show or signed.start, hello.hidden_for)

    def _has_room_for(self, user: int) -> bool:
        is_returning = user in self._by_person or user in self._just_left
        return len(self._links) < MOST_PAGES + (MOST_RETURNING if is_returning else 0)

    def _open(self, socket: Socket, signed: launch.Launch) -> Session:
        session = Session(
            socket, signed, self._runtime, self._dispatcher, self._access_list, self._forget
        )
        own = self._by_person.setdefault(signed.user.id, [])
        own.append(session)
        self._links[session.link] = None
        for oldest in own[:-MOST_A_PERSON]:
            oldest.make_room()
        return session

    def _forget(self, session: Session) -> None:
        user = session.user.id
        del self._links[session.link]
        self._just_left[user] = True
        self._by_person[user].remove(session)
        if not self._by_person[user]:
            del self._by_person[user]

    def _sweep_soon(self) -> None:
        if not self._sweep_timer and (self._links or self._unidentified):
            at = monotonic() + SWEEP_SECONDS
            self._sweep_timer = asyncio.get_running_loop().call_at(at, self._sweep, at)

    def _sweep(self, now: float) -> None:
        """Close whatever is silent or slow. A timer for each would cost more.

        `now` is when this was due. If the process was held up, the pages' messages are unread.
        """
        self._sweep_timer = None
        self._sweep_soon()
        for socket in [one for one, deadline in self._unidentified.items() if now > deadline]:
            socket.close()
        for link in [one for one in self._links if one.is_overdue(now)]:
            link.socket.close()
