"""One open page: reads its requests one at a time, and sends it whatever it should show."""

import asyncio
from contextlib import suppress
from hashlib import blake2b

from lama_bot.admin.access_list import FRESH_SECONDS, AccessList
from lama_bot.handlers.context import voice
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.taps import TapOutcome
from lama_bot.handlers.updates import NO_CHAT, Origin, Tap
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.offers.actions import Action
from lama_bot.offers.page_actions import FollowCall, ShowRoom
from lama_bot.outside import monotonic
from lama_bot.page import rights
from lama_bot.page.launch import Launch
from lama_bot.page.link import Dropped, Socket, answer_to, encode, open_again, refusal_of
from lama_bot.page.other_games import OtherGames
from lama_bot.page.requests import Request, action_for
from lama_bot.page.room_view import RoomView
from lama_bot.page.time_limit import TimeLimit
from lama_bot.screens.page import games, parts
from lama_bot.screens.page.parts import REACTIONS, Json
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.seen_turns import Seen
from lama_bot.store.watchers import Reaction
from lama_bot.tables.model import DAY, MINUTE
from lama_bot.tables.refusals import Why
from lama_bot.workers.delivery.budget import Bucket
from lama_bot.workers.jobs import Runtime

SILENCE_SECONDS = 8  # A page says something at least every 5 s.
QUIET_SECONDS = 4  # A page that was sent something this lately knows that it is connected.
SEND_SECONDS = 5
MOST_UNSENT = 50  # Messages.
MOST_REACTIONS = 25  # That wait to be sent. The oldest are dropped.
MESSAGES_A_SECOND = 25  # Further ones wait.
UNATTENDED_SECONDS = 10 * MINUTE  # With no touch or key for this long, nobody is at the page.
REACTION_SECONDS = 1  # Further ones are dropped.

PING = Request()


class Session:
    def __init__(
        self,
        socket: Socket,
        launch: Launch,
        runtime: Runtime,
        dispatcher: Dispatcher,
        access_list: AccessList,
    ) -> None:
        self._socket, self._user = socket, launch.user
        self._ends_at = monotonic() + launch.seconds_left
        self._runtime, self._dispatcher, self._access_list = runtime, dispatcher, access_list
        self._say = voice(launch.user, runtime.defaults)
        self._language_sent = ""
        self._sent_at, self._touched_at = 0.0, monotonic()
        self._room: RoomView | None = None
        self._other_games = OtherGames(runtime.store.audience, launch.user.id, self._on_other_turn)
        self._is_room_unsent = False
        self._turn_sent: tuple[str, Seen] | None = None  # Its clock starts at the page's next word.
        self._unsent: list[Json] = []
        self._reactions: list[Reaction] = []
        self._has_news = False  # Whether the room has had any since the rights were last checked.
        self._dropped: Dropped | None = None
        self._attention = asyncio.Event()
        self._life = asyncio.timeout(None)  # It is cut short if the page is too slow.
        self._reading = TimeLimit(SILENCE_SECONDS, self._give_up)
        self._sending = TimeLimit(SEND_SECONDS, self._give_up)

    async def run(self, target: str, hidden_for: int) -> None:
        """Serve the page until it goes, or raise `Dropped`."""
        self._dispatcher.charge_to(self._origin(update=0))
        works = self._read(target, hidden_for), self._check_rights()
        tasks = [asyncio.create_task(work) for work in works]
        for task in tasks:
            task.add_done_callback(lambda _: self._attention.set())
        try:
            async with self._life:
                while not (ended := [task for task in tasks if task.done()]):
                    await self._attention.wait()
                    self._attention.clear()
                    await self._write()
            ended[0].result()
        finally:
            self._reading.close()
            self._sending.close()
            for task in tasks:
                task.cancel()
            self._leave_room()
            self._other_games.close()
            await asyncio.gather(*tasks, return_exceptions=True)

    def make_room(self) -> None:
        """End this session, since its person has opened too many others."""
        say = self._say
        self._dropped = Dropped(say("page-too-many"))
        self._attention.set()

    def _give_up(self) -> None:
        if not self._life.expired():
            self._life.reschedule(monotonic())

    async def _read(self, target: str, hidden_for: int) -> None:
        pace = Bucket(1 / MESSAGES_A_SECOND, burst=2 * MESSAGES_A_SECOND)
        if hidden_for:
            was_at = action_for(target)
            await self._request(
                FollowCall(was_at.table if isinstance(was_at, ShowRoom) else "", hidden_for)
            )
        if not self._room:
            await self._show(target)
        while True:
            with self._reading:
                text = await self._socket.receive()
            request = PING if text == "{}" else Request.model_validate_json(text)
            if self._turn_sent:
                self._runtime.store.audience.note_seen(*self._turn_sent)
                self._turn_sent = None
            await self._handle(request)
            pace.take(monotonic())
            if (wait := pace.ready_at() - monotonic()) > 0:
                await asyncio.sleep(wait)

    async def _check_rights(self) -> None:
        """Telegram does not always tell the bot that somebody has been removed from a group."""
        user, access_list = self._user.id, self._access_list
        while True:
            self._has_news = False
            await asyncio.sleep(rights.CHECK_SECONDS)
            if not ((room := self._room) and room.document):
                continue
            with suppress(Unavailable):  # A page that only waits reads a new verdict if told to.
                await access_list.refresh(FRESH_SECONDS if self._has_news else DAY)
            await rights.look_again(self._runtime.bot, access_list, user, room)

    async def _may_see(self, room: RoomView) -> bool:
        """Check the rights again if they may have changed. If they have ended, leave the room."""
        document = room.document
        if room.must_check_rights or (
            document and rights.is_kept_out(self._access_list, self._user.id, document)
        ):
            room.must_check_rights = False
            await self._request(ShowRoom(room.id, is_exact=True), stays=True)
        return room is self._room

    async def _handle(self, request: Request) -> None:
        self._require_fresh_launch()
        if request.model_fields_set:  # Anything but a ping comes from a person.
            self._touched_at = monotonic()
        if self._room:
            self._room.note_attended(monotonic() - self._touched_at < UNATTENDED_SECONDS)
            if request.touched:
                self._room.note_touch()
        if request.show is not None:
            await self._show(request.show)
        elif request.tap is not None:
            await self._tap(request.tap, request.id)
        elif request.react is not None:
            await self._react(request.react)
        elif not request.touched:
            self._runtime.check_subscription()
            if monotonic() - self._sent_at > QUIET_SECONDS:
                self._queue({"type": "pong"})

    async def _show(self, target: str) -> None:
        await self._request(action_for(target))

    async def _request(self, action: Action, stays: bool = False) -> None:
        """Ask to see something. With `stays`, only a refusal changes what the page shows."""
        try:
            outcome = await self._ask(action, self._runtime.outside.random_hex(8))
        except Unavailable:
            raise Dropped from None
        if outcome.refusal is Why.TRY_AGAIN:
            raise Dropped
        if outcome.refusal:
            self._leave_room()
            self._queue(games.notice(self._say, outcome.answer.text))
        elif not stays:
            self._follow(outcome)

    async def _tap(self, data: str, id: str) -> None:
        try:
            outcome = await self._ask(actions.read(data), id)
            self._follow(outcome)
            self._queue(answer_to(id, outcome))
        except Unavailable:
            say = voice(self._user, self._runtime.defaults)
            self._queue(refusal_of(id, say("cannot-save-tap")))

    async def _ask(self, action: Action | None, id: str) -> TapOutcome:
        """Send a request the way that a tap in a chat goes."""
        subject = f"{self._user.id} {id} {action!r}".encode()
        # Telegram's update ids are positive. A tap that is sent again gets the same id.
        update = -int.from_bytes(blake2b(subject, digest_size=6).digest())
        return await self._dispatcher.handle_page(Tap(self._origin(update), id, action, None))

    def _origin(self, update: int) -> Origin:
        return Origin(update, self._user, NO_CHAT)

    def _follow(self, outcome: TapOutcome) -> None:
        if next_page := outcome.next_page:
            self._say = outcome.say
            if next_page.room:
                self._enter_room(next_page.room, next_page.may_watch, next_page.is_admin)
            elif next_page.content:
                self._leave_room()
                self._queue(next_page.content)

    async def _react(self, number: int) -> None:
        user, room = self._user, self._room
        if not (room and room.was_drawn and 0 <= number < len(REACTIONS)):
            return
        if self._dispatcher.has_spent_the_day(self._origin(update=0)) or room.needs_a_check:
            return
        is_first = self._runtime.cooldowns.start((user.id, "reaction"), REACTION_SECONDS)
        if is_first and await self._may_see(room):
            reaction = Reaction(room.id, user.id, user.name, REACTIONS[number])
            self._runtime.store.audience.react(reaction)

    def _enter_room(self, id: str, may_watch: bool, is_admin: bool) -> None:
        """The old room is left afterwards, so that the chat never wakes for the same room."""
        new = RoomView(
            self._runtime, id, self._user, may_watch, is_admin, self._on_change, self._on_reaction
        )
        self._leave_room()
        self._other_games.forget(id)
        self._room, self._is_room_unsent = new, True
        self._attention.set()

    def _leave_room(self) -> None:
        if self._room:
            if self._room.document:
                self._other_games.follow(self._room.document)
            self._room.close()
        self._room = self._turn_sent = None
        self._reactions.clear()

    def _on_change(self) -> None:
        self._is_room_unsent = True
        self._attention.set()

    def _on_other_turn(self) -> None:
        self._queue({"type": "other-turn"})

    def _on_reaction(self, reaction: Reaction) -> None:
        self._reactions = [*self._reactions, reaction][-MOST_REACTIONS:]
        self._attention.set()

    def _queue(self, message: Json) -> None:
        self._unsent.append(message)
        if len(self._unsent) > MOST_UNSENT:
            self._dropped = Dropped()
        self._attention.set()

    async def _write(self) -> None:
        """Send the room's latest state, however many saves it has had, and then the rest."""
        if self._dropped:
            raise self._dropped
        self._require_fresh_launch()
        if (room := self._room) and (self._is_room_unsent or self._reactions):
            await self._write_room(room)
        while self._unsent:
            await self._send(self._unsent.pop(0), self._say)

    async def _write_room(self, room: RoomView) -> None:
        self._has_news = True
        if room.next_target or room.needs_a_check:
            self._is_room_unsent = False
            await self._show(room.next_target or f"table_{room.id}")
        elif await self._may_see(room) and room.document and not room.needs_a_check:
            if self._is_room_unsent:
                self._is_room_unsent = False
                await self._send_room(room)
            while self._reactions:
                await self._send(room.draw_reaction(self._say, self._reactions.pop(0)), self._say)

    def _require_fresh_launch(self) -> None:
        if monotonic() >= self._ends_at:
            raise Dropped(open_again(self._say))

    async def _send_room(self, room: RoomView) -> None:
        self._say, turn = room.voice(self._say), room.own_turn
        is_first = not room.was_drawn
        await self._send(room.draw(self._say), self._say)
        self._turn_sent = (room.id, Seen(turn)) if turn else None
        if turn and is_first:  # The person has just opened the room, so they see the turn.
            self._runtime.store.audience.note_seen(room.id, Seen(turn))

    async def _send(self, message: Json, say: Voice) -> None:
        with self._sending:
            if say.language != self._language_sent:
                self._language_sent = say.language
                await self._socket.send(encode(parts.words(say)))
            await self._socket.send(encode(message))
        self._sent_at = monotonic()
