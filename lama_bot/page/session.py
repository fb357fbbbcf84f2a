"""One open page: handles its requests one at a time, and sends it what its reader may see.

A page that waits has no task. Tasks would be most of its memory.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from hashlib import blake2b
from typing import Any

from lama_bot.admin.access_list import AccessList
from lama_bot.handlers.context import voice
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.taps import TapOutcome
from lama_bot.handlers.updates import NO_CHAT, Origin, Tap
from lama_bot.offers import button_data
from lama_bot.offers.button_data import Action
from lama_bot.offers.page_actions import FollowCall, ShowRoom
from lama_bot.outside import monotonic
from lama_bot.page.display import Display
from lama_bot.page.launch import Launch
from lama_bot.page.link import Link, Socket, answer_to, close_with, farewell, open_again, refusal_of
from lama_bot.page.requests import PING, Request, action_for
from lama_bot.page.rights import CHECK_SECONDS, RightsCheck
from lama_bot.page.room_view import RoomView
from lama_bot.screens.page import games
from lama_bot.screens.page.parts import REACTIONS
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.watchers import Reaction
from lama_bot.tables.model import MINUTE
from lama_bot.tables.refusals import Why
from lama_bot.workers.jobs import Runtime

log = logging.getLogger(__name__)

UNATTENDED_SECONDS = 10 * MINUTE  # With no touch or key for this long, nobody is at the page.
REACTION_SECONDS = 1  # Further ones are dropped.


class Session:
    """It listens to its socket, and ends when that closes."""

    def __init__(
        self,
        socket: Socket,
        launch: Launch,
        runtime: Runtime,
        dispatcher: Dispatcher,
        access_list: AccessList,
        on_end: Callable[["Session"], None],
    ) -> None:
        self.user, self.link, self._on_end = launch.user, Link(socket), on_end
        self._runtime, self._dispatcher = runtime, dispatcher
        self._display = Display(self.link, runtime, launch.user, self._send_soon)
        self._rights = RightsCheck(runtime, access_list, launch.user.id)
        self._rights_timer = self._check_rights_later()
        self._touched_at, self._ends_at = monotonic(), monotonic() + launch.seconds_left
        self._payer = self._origin(update=0)
        self._tasks: list[asyncio.Task[None]] = []
        self._is_sending = False  # Or about to be, or checking rights in order to send.
        socket.listener = self

    def begin(self, target: str, hidden_for: int) -> None:
        self.link.hold()
        self._start(self._open(target, hidden_for), then=self.link.release)

    def on_message(self, text: bytes) -> None:
        self._pay()
        try:
            request = PING if text == b"{}" else Request.model_validate_json(text)
        except ValueError:  # No page sends this.
            self.close()
            return
        now = monotonic()
        if self._close_if_expired(now):
            return
        self._note(request, now)
        wait = self.link.note_heard(now)
        if wait or request is not PING:
            self.link.hold()
            self._start(self._handle(request, wait), then=self.link.release)

    def on_closed(self) -> None:
        self._pay()
        for task in self._tasks:
            task.cancel()
        self._rights_timer.cancel()
        self._rights.cancel()
        self._display.close()
        self._on_end(self)

    def close(self, reason: str = "") -> None:
        if reason:
            close_with(self.link.socket, farewell(reason))
        else:
            self.link.socket.close()

    def make_room(self) -> None:
        """End this session, since its person has opened too many others."""
        say = self._display.say
        self.close(say("page-too-many"))

    @property
    def _is_open(self) -> bool:
        return self.link.socket.listener is not None

    def _close_if_expired(self, now: float) -> bool:
        if is_expired := now >= self._ends_at:
            self.close(open_again(self._display.say))
        return is_expired

    def _pay(self) -> None:
        self._dispatcher.charge_to(self._payer)

    def _check_rights_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(CHECK_SECONDS, self._check_rights)

    def _check_rights(self) -> None:
        self._rights_timer = self._check_rights_later()
        if room := self._display.room:
            self._pay()
            self._rights.begin(room)

    def _start(self, work: Coroutine[Any, Any, None], then: Callable[[], None]) -> None:
        def on_done(task: asyncio.Task[None]) -> None:
            self._tasks.remove(task)
            if not task.cancelled() and (error := task.exception()):
                log.error("a page was dropped", exc_info=error)
                self.close()
            elif self._is_open:
                then()

        self._tasks.append(task := asyncio.create_task(work))
        task.add_done_callback(on_done)

    def _note(self, request: Request, now: float) -> None:
        self._display.note_received()
        if request is not PING:  # Anything but a ping comes from a person.
            self._touched_at = now
        else:
            self._runtime.check_subscription()
            if self.link.needs_a_pong(now):
                self._display.queue({"type": "pong"})
        if room := self._display.room:
            room.note_attended(now - self._touched_at < UNATTENDED_SECONDS)
            if request.touched:
                room.note_touch()

    async def _open(self, target: str, hidden_for: int) -> None:
        self._pay()
        if hidden_for:
            was_at = action_for(target)
            table = was_at.table if isinstance(was_at, ShowRoom) else ""
            await self._request(FollowCall(table, hidden_for))
        if self._is_open and not self._display.room:
            await self._request(action_for(target))

    async def _handle(self, request: Request, wait: float) -> None:
        if request.show is not None:
            await self._request(action_for(request.show))
        elif request.tap is not None:
            await self._tap(request.tap, request.id)
        elif request.react is not None:
            await self._react(request.react)
        if wait:
            await asyncio.sleep(wait)

    async def _request(self, action: Action, stays: bool = False) -> None:
        """Ask to see something. With `stays`, only a refusal changes what the page shows."""
        outcome = await self._ask(action, self._runtime.outside.random_hex(8))
        if not outcome or outcome.refusal is Why.TRY_AGAIN:
            self.close()  # The page reconnects, and asks again.
        elif outcome.refusal:
            self._display.show(games.notice(self._display.say, outcome.answer.text))
        elif not stays:
            self._follow(outcome)

    async def _tap(self, data: str, id: str) -> None:
        if outcome := await self._ask(button_data.read(data), id, data):
            self._follow(outcome)
            self._display.queue(answer_to(id, outcome))
        else:
            say = voice(self.user, self._runtime.defaults)
            self._display.queue(refusal_of(id, say("cannot-save-tap")))

    async def _ask(self, action: Action | None, id: str, data: str = "") -> TapOutcome | None:
        """Send a request the way that a tap in a chat goes. None if Redis is away."""
        subject = f"{self.user.id} {id} {data}".encode()
        # Telegram's update ids are positive. A tap that is sent again gets the same id.
        update = -int.from_bytes(blake2b(subject, digest_size=6).digest())
        try:
            return await self._dispatcher.handle_page(Tap(self._origin(update), id, action, None))
        except Unavailable:
            return None

    def _origin(self, update: int) -> Origin:
        return Origin(update, self.user, NO_CHAT)

    def _follow(self, outcome: TapOutcome) -> None:
        if outcome.next_page:
            self._display.say = outcome.say
            self._display.follow(outcome.next_page)

    async def _react(self, number: int) -> None:
        user, room = self.user, self._display.room
        if not (room and room.was_drawn and 0 <= number < len(REACTIONS)):
            return
        if self._dispatcher.has_spent_the_day(self._payer) or room.needs_a_check:
            return
        is_first = self._runtime.cooldowns.start((user.id, "reaction"), REACTION_SECONDS)
        if is_first and await self._may_see(room):
            reaction = Reaction(room.id, user.id, user.name, REACTIONS[number])
            self._runtime.store.audience.react(reaction)

    async def _may_see(self, room: RoomView) -> bool:
        """Check the rights again if they may have changed. If they have ended, leave the room."""
        if self._rights.are_in_doubt(room):
            room.must_check_rights = False
            await self._request(ShowRoom(room.id, is_exact=True), stays=True)
        return room is self._display.room

    def _send_soon(self) -> None:
        if not self._is_sending:
            self._is_sending = True
            asyncio.get_running_loop().call_soon(self._send)

    def _send(self) -> None:
        display = self._display
        if not self._is_open or self._close_if_expired(monotonic()):
            return
        if (room := display.room) and display.has_news_of_room:
            self._rights.has_news = True
            if room.next_target or room.needs_a_check or self._rights.are_in_doubt(room):
                self._start(self._check_and_send(room), then=self._send)
                return
        self._is_sending = False
        display.send()

    async def _check_and_send(self, room: RoomView) -> None:
        self._pay()
        if room.next_target or room.needs_a_check:
            self._display.drop_news_of_room()
            await self._request(action_for(room.next_target or f"table_{room.id}"))
        elif await self._may_see(room) and not room.needs_a_check:
            self._display.send()
