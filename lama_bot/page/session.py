"""One open page: reads its requests one at a time, and sends it whatever it should show."""

import asyncio
from collections import deque
from hashlib import blake2b
from typing import Protocol

from pydantic_core import to_json

from lama_bot.admin.access_list import AccessList
from lama_bot.handlers.context import voice
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.taps import TapOutcome
from lama_bot.handlers.updates import Origin, Tap
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.page.launch import Launch
from lama_bot.page.requests import Request, action_for
from lama_bot.page.room_view import RoomView
from lama_bot.screens import actions
from lama_bot.screens.actions import Action, Play
from lama_bot.screens.page import games, parts
from lama_bot.screens.page.parts import REACTIONS, Json
from lama_bot.store.audience import Reaction
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.access import Verdict
from lama_bot.tables.refusals import Why
from lama_bot.workers.delivery.budget import Bucket
from lama_bot.workers.jobs import Tools

SILENCE_SECONDS = 8  # A page says something at least every 5 s.
QUIET_SECONDS = 4  # A page that was sent something this lately knows that it is connected.
SEND_SECONDS = 5
MOST_UNSENT = 50  # Messages.
MESSAGES_A_SECOND = 25  # Further ones wait.
REACTION_SECONDS = 1  # Further ones are dropped.


class Socket(Protocol):
    async def receive(self) -> str:
        """Raises ConnectionError once the page has gone."""

    async def send(self, text: str) -> None: ...


class Dropped(Exception):
    """The session ends. With a `text`, the page shows it and does not reconnect."""

    def __init__(self, text: str = "") -> None:
        self.text = text


class Session:
    def __init__(
        self,
        socket: Socket,
        launch: Launch,
        tools: Tools,
        dispatcher: Dispatcher,
        access_list: AccessList,
    ) -> None:
        self._socket, self._user = socket, launch.user
        self._ends_at = monotonic() + launch.seconds_left
        self._tools, self._dispatcher, self._access_list = tools, dispatcher, access_list
        self._say = voice(launch.user, tools.defaults)
        self._language_sent = ""
        self._sent_at = 0.0
        self._room: RoomView | None = None
        self._is_room_unsent = False
        self._turn_sent: tuple[str, int] | None = None  # Its clock starts at the page's next word.
        self._unsent: deque[Json] = deque()
        self._dropped: Dropped | None = None
        self._attention = asyncio.Event()

    async def run(self, target: str) -> None:
        """Serve the page until it goes, or raise `Dropped`."""
        reading = asyncio.create_task(self._read(target))
        reading.add_done_callback(lambda _: self._attention.set())
        try:
            while not reading.done():
                await self._attention.wait()
                self._attention.clear()
                await self._write()
            reading.result()
        finally:
            reading.cancel()
            self._leave_room()
            await asyncio.gather(reading, return_exceptions=True)

    def make_room(self) -> None:
        """End this session, since its person has opened too many others."""
        say = self._say
        self._dropped = Dropped(say("page-too-many"))
        self._attention.set()

    async def _read(self, target: str) -> None:
        pace = Bucket(1 / MESSAGES_A_SECOND, burst=2 * MESSAGES_A_SECOND)
        await self._show(target)
        while True:
            async with asyncio.timeout(SILENCE_SECONDS):
                request = Request.model_validate_json(await self._socket.receive())
            if self._turn_sent:
                self._tools.store.audience.note_turn_shown(*self._turn_sent)
                self._turn_sent = None
            await self._handle(request)
            pace.take(monotonic())
            if (wait := pace.ready_at() - monotonic()) > 0:
                await asyncio.sleep(wait)

    async def _handle(self, request: Request) -> None:
        if request.show is not None:
            await self._show(request.show)
        elif request.tap is not None:
            await self._tap(request.tap, request.id)
        elif request.react is not None:
            self._react(request.react)
        else:
            self._tools.check_subscription()
            if monotonic() - self._sent_at > QUIET_SECONDS:
                self._queue({"type": "pong"})

    async def _show(self, target: str) -> None:
        try:
            outcome = await self._ask(action_for(target), self._tools.outside.random_hex(8))
        except Unavailable:
            raise Dropped from None
        if outcome.refusal is Why.TRY_AGAIN:
            raise Dropped
        if outcome.refusal:
            self._leave_room()
            self._queue(games.notice(self._say, outcome.answer.text))

    async def _tap(self, data: str, id: str) -> None:
        try:
            outcome = await self._ask(actions.read(data), id)
            text = outcome.answer.text if outcome.refusal or outcome.answer.alert else ""
            is_refused = outcome.refusal is not None
        except Unavailable:
            text, is_refused = voice(self._user, self._tools.defaults)("cannot-save-tap"), True
        self._queue({"type": "answer", "id": id, "text": text, "refused": is_refused})

    async def _ask(self, action: Action | None, id: str) -> TapOutcome:
        """Send a request the way that a tap in a chat goes, and follow where it leads."""
        user, data = self._user, action.data if action else ""
        # Telegram's update ids are positive. A tap that is sent again gets the same id.
        update = -int.from_bytes(blake2b(f"{user.id} {id} {data}".encode(), digest_size=6).digest())
        is_at_this_table = isinstance(action, Play) and self._room and action.table == self._room.id
        origin = Origin(update, user, user.id, on_page=True)
        tap = Tap(origin, id, action, None, buttons=(data,) if is_at_this_table else ())
        outcome = await self._dispatcher.handle_page(tap)
        if next_page := outcome.next_page:
            self._say = outcome.say
            if next_page.room:
                self._enter_room(next_page.room, next_page.is_watching)
            elif next_page.content:
                self._leave_room()
                self._queue(next_page.content)
        return outcome

    def _react(self, number: int) -> None:
        user, room = self._user, self._room
        is_banned = self._access_list.verdict(user.id) is Verdict.BANNED
        if not (room and room.was_drawn and 0 <= number < len(REACTIONS)) or is_banned:
            return
        if self._tools.cooldowns.start((user.id, "reaction"), REACTION_SECONDS):
            self._tools.store.audience.react(
                Reaction(room.id, user.id, user.name, REACTIONS[number])
            )

    def _enter_room(self, id: str, may_watch: bool) -> None:
        """The old room is left afterwards, so that the chat never wakes for the same room."""
        new = RoomView(self._tools, id, self._user, may_watch, self._on_change, self._on_reaction)
        self._leave_room()
        self._room, self._is_room_unsent = new, True
        self._attention.set()

    def _leave_room(self) -> None:
        if self._room:
            self._room.close()
        self._room = self._turn_sent = None

    def _on_change(self) -> None:
        self._is_room_unsent = True
        self._attention.set()

    def _on_reaction(self, reaction: Reaction) -> None:
        if self._room and len(self._unsent) < MOST_UNSENT / 2:
            self._queue(self._room.draw_reaction(self._say, reaction))

    def _queue(self, message: Json) -> None:
        self._unsent.append(message)
        if len(self._unsent) > MOST_UNSENT:
            self._dropped = Dropped()
        self._attention.set()

    async def _write(self) -> None:
        """Send the room's latest state, however many saves it has had, and then the rest."""
        if self._dropped:
            raise self._dropped
        if monotonic() >= self._ends_at:
            raise Dropped(open_again(self._say))
        if (room := self._room) and room.document and self._is_room_unsent:
            self._is_room_unsent = False
            if room.next_table:
                await self._show(f"table_{room.next_table}")
            elif room.needs_a_check or self._access_list.verdict(self._user.id) is Verdict.BANNED:
                await self._show(f"table_{room.id}")
            else:
                await self._send_room(room)
        while self._unsent:
            await self._send(self._unsent.popleft(), self._say)

    async def _send_room(self, room: RoomView) -> None:
        self._say, turn = room.voice(self._say), room.own_turn
        is_first = not room.was_drawn
        await self._send(room.draw(self._say), self._say)
        self._turn_sent = (room.id, turn) if turn else None
        if turn and is_first:  # The page has just asked for it, so it is there to see it.
            self._tools.store.audience.note_turn_shown(room.id, turn)

    async def _send(self, message: Json, say: Voice) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            if say.language != self._language_sent:
                self._language_sent = say.language
                await self._socket.send(encode(parts.words(say)))
            await self._socket.send(encode(message))
        self._sent_at = monotonic()


def open_again(say: Voice) -> str:
    return say("page-open-again")


def encode(message: Json) -> str:
    return to_json(message).decode()
