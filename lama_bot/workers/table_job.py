"""The job of one room: deliver its messages, run its clock, and put it off once it is quiet."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from lama_bot.botapi.errors import Fault, fault
from lama_bot.chats import calling
from lama_bot.chats.messages import Shown
from lama_bot.chats.only_moves import Setup
from lama_bot.chats.state import RoomDocument
from lama_bot.outside import monotonic
from lama_bot.service import alarms
from lama_bot.store import formats, keys
from lama_bot.store.reader import LiveTable
from lama_bot.store.transaction import Transaction
from lama_bot.store.wake_ups import StaleMessage, WakeUp
from lama_bot.tables.clock import Alarm
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Room
from lama_bot.workers import catching_up
from lama_bot.workers.delivery import closed_chats, stale
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.layout import layout
from lama_bot.workers.delivery.wanted import as_bulk_work
from lama_bot.workers.jobs import Job, Priority, Runtime
from lama_bot.workers.table_steps import Situation, Step, next_step
from lama_bot.workers.timekeeper import Timekeeper

log = logging.getLogger(__name__)

LINGER_SECONDS = 8
LINGER_AFTER_A_MOVE = 30
ABANDONED_SECONDS = 600
DEFER_SECONDS = 6


class TableJob(Job):
    def __init__(
        self, key: str, runtime: Runtime, priority: Priority, on_going_live: Callable[[], None]
    ) -> None:
        super().__init__(key, runtime, priority, on_going_live)
        self.courier = Courier(runtime, Shown(), self.subject, self._attention.set)
        self._live: LiveTable | None = None
        self._timekeeper = Timekeeper(runtime)
        self._aimed_at = 0  # The version that the courier is delivering.
        self._setup_on_pages: Setup | None = None  # That version's, if nobody needed a chat.
        self._open_pages = frozenset[int]()  # The people who were on a page at that time.
        self._linger_until = self._save_at = 0.0
        self._must_catch_up = False
        self._unread: list[WakeUp] = []  # The wake-ups that have come since the room was read.
        self._stale_messages: list[StaleMessage] = []

    def is_idle_at(self, version: int) -> bool:
        """Whether the chats show this version, and the job only waits."""
        if not self._live or self._aimed_at != version or self._stale_messages:
            return False
        situation, alarm = self._situation(self._live)
        is_waiting = not isinstance(next_step(situation), Step) and situation.until_alarm > 0
        return is_waiting and situation.is_delivered and alarm is not None

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self.courier.cancel()
            if self._runtime.store.live.get(self.key) is self._live:
                self._runtime.store.live.pop(self.key, None)

    def wake(self, wake_up: WakeUp) -> None:
        if wake_up.stale_message:
            self._stale_messages.append(wake_up.stale_message)
        elif not wake_up.is_about_pages:  # Every step looks at the pages anyway.
            self._unread.append(wake_up)
        if not self._can_wait(wake_up):
            self._attention.set()

    def _can_wait(self, wake_up: WakeUp) -> bool:
        """A move among pages changes no chat, so one step a few moves later does for them all."""
        live = self._live
        if not live or self._aimed_at == live.latest.version:
            return False
        if wake_up.is_turn_seen:  # A step is to come, and will find when the turn was shown.
            return True
        if wake_up.version != live.latest.version or self._runtime.store.audience.has_peers:
            return False
        seconds = calling.earliest_on_page(live.document.room)
        if can_wait := bool(seconds) and self._has_same_layout(live):
            self._look_within(seconds)
            self._timekeeper.note_unseen_move()
        return can_wait

    def _has_same_layout(self, live: LiveTable) -> bool:
        return live.latest.setup is self._setup_on_pages

    async def hand_over(self) -> None:
        if self._live:
            await self._put_off(self._live, until=self._due_at_once())

    async def _step(self) -> float | None:
        live = self._live
        if not live or live.is_stale or self._has_news(live.latest.version):
            await self._read()
            return 0
        if self._must_catch_up:
            await self._change(live.document.id, partial(catching_up.run, id=live.document.id))
            self._must_catch_up = False
            return 0
        self._look_at_pages(live.document)
        self._aim(live)
        situation, alarm = self._situation(live)
        match next_step(situation):
            case Step.HANDLE_REFUSAL:
                await self._handle_refusal(live)
            case Step.RING_ALARM if alarm:
                await self._ring(live, alarm)
            case Step.PUT_OFF:
                room, now = live.document.room, self._runtime.outside.now()
                await self._end(live, alarm.at if alarm else catching_up.next_time(room, now))
            case Step.SAVE_SHOWN:
                await self._save_shown(live)
            case Step.DEFER_SAVE:
                if not live.unsaved_shown:
                    self._save_at = monotonic() + DEFER_SECONDS
                live.unsaved_shown, self.courier.saved = self._shown_json(), self.courier.changes
            case float() | int() as seconds:
                return seconds
        return 0

    def _situation(self, live: LiveTable) -> tuple[Situation, Alarm | None]:
        courier, alarm = self.courier, self._timekeeper.next_alarm(live.document, self.courier)
        until_alarm = alarm.at - self._runtime.outside.now() if alarm else math.inf
        situation = Situation(
            has_refusal=bool(courier.refusals),
            is_delivered=courier.is_idle,
            is_live=self.priority is Priority.LIVE,
            until_alarm=until_alarm,
            may_ring=alarm is not None and until_alarm <= 0 and self._timekeeper.may_ring(alarm),
            linger=self._linger_until - monotonic(),
            has_unsaved_ids=courier.must_be_saved,
            expects_a_move=courier.must_be_saved and _expects_a_move(live.document),
            until_deferred_save=self._save_at - monotonic() if live.unsaved_shown else math.inf,
            until_recheck=stale.until_recheck(courier),
        )
        return situation, alarm

    def _has_news(self, version: int) -> bool:
        """Whether a wake-up says that Redis has, or may have, a version after `version`."""
        self._unread = [one for one in self._unread if one.version is None or one.version > version]
        return bool(self._unread)

    async def _read(self) -> None:
        """Read the room, and become its worker."""
        runtime, earlier, heard = self._runtime, self._live, list(self._unread)
        if earlier:
            earlier.is_stale = True  # `attend` replaces the token, even if its answer is lost.
        found = await runtime.schedule.attend(self.key, self._due_at_once())
        del self._unread[: len(heard)]
        runtime.store.audience.note_version(keys.id_of(self.key), found.stored.version)
        if earlier and earlier.unsaved_shown and not found.unfinished_by:
            stale.delete_unsaved_hands(runtime, self.courier, found.shown)
        if found.stored.document is None:
            self._is_done = await runtime.schedule.discard(self.key, 0)
            return
        has_gone_back = earlier and found.stored.version < earlier.latest.version
        if not earlier or has_gone_back or found.unfinished_by != runtime.schedule.holder:
            shown = found.shown
            if found.unfinished_by or has_gone_back:
                shown.forget_contents()  # That worker may have sent something that it did not save.
            self.courier.cancel()
            self.courier = Courier(runtime, shown, self.subject, self._attention.set)
        has_changed = any(one.version for one in heard)
        room = found.stored.document.room
        if not earlier and not has_changed and self._is_abandoned(room):
            self.courier.shown.bulk_version = found.stored.version
        self._must_catch_up |= not has_changed and catching_up.is_needed(room)
        if earlier and earlier.unsaved_shown:
            self.courier.changes += 1
        self._live = LiveTable(found.stored, found.token, self._attention.set)
        self._aimed_at = 0
        self._timekeeper.forget_unseen_move()
        runtime.store.live[self.key] = self._live

    def _is_abandoned(self, room: Room) -> bool:
        is_a_night = isinstance(room, Lobby) and room.night is not None  # It is quiet on purpose.
        is_quiet = self._runtime.outside.now() - room.since > ABANDONED_SECONDS and not is_a_night
        return self.priority is Priority.BULK or (self.priority is Priority.LATE and is_quiet)

    def _look_at_pages(self, document: RoomDocument) -> None:
        document.chat.open_pages = self._runtime.store.audience.players_at(document.id)
        if document.chat.open_pages != self._open_pages:
            self._open_pages, self._aimed_at = document.chat.open_pages, 0

    def _aim(self, live: LiveTable) -> None:
        """Tell the courier what the chats should show now."""
        courier, version = self.courier, live.latest.version
        must_redraw = bool(stale.recheck(courier) or self._stale_messages or not self._aimed_at)
        if not must_redraw and version == self._aimed_at:
            courier.carry_on()
            return
        # A room is bulk work until a person changes it, or taps it.
        if self._stale_messages or courier.shown.bulk_version != version:
            courier.shown.bulk_version = None
        while self._stale_messages:
            stale.redraw(courier, self._stale_messages.pop())
        document, room = live.document, live.document.room
        is_bulk = courier.shown.bulk_version is not None
        must_redraw |= self.priority is not Priority.LIVE or not self._has_same_layout(live)
        self._aimed_at = version
        self._setup_on_pages = live.latest.setup if document.chat.is_played_on_pages(room) else None
        if is_bulk:
            self.priority = Priority.BULK
        else:
            self._go_live(room)
        for turn in filter(None, map(room.turn_of, self._open_pages)):
            self._runtime.store.audience.expect_turn_shown(room.id, turn)
        if must_redraw:
            messages = layout(document, courier.shown, self._runtime.links, live.latest.setup)
            courier.aim(as_bulk_work(messages) if is_bulk else messages)

    def _go_live(self, room: Room) -> None:
        seconds = LINGER_AFTER_A_MOVE if room.has_begun else LINGER_SECONDS
        self._linger_until = monotonic() + seconds
        if self.priority is not Priority.LIVE:
            self.priority = Priority.LIVE
            self._on_going_live()

    async def _ring(self, live: LiveTable, alarm: Alarm) -> None:
        id, version = live.document.id, live.latest.version

        async def ring(tx: Transaction) -> None:
            # A tap that was saved first wins, and the alarm is computed again.
            room = await tx.find(id)
            if room and tx.version_of(room) == version:
                await alarms.ring(tx, room, alarm, self._runtime.is_quota_spent)

        await self._change(id, ring)

    async def _handle_refusal(self, live: LiveTable) -> None:
        id, (name, (wanted, error)) = live.document.id, next(iter(self.courier.refusals.items()))
        await self._change(id, lambda tx: closed_chats.on_refusal_in_room(tx, id, wanted, error))
        level = logging.ERROR if fault(error) is Fault.REJECTED else logging.INFO
        where = "a private chat" if wanted.chat > 0 else "the group"
        log.log(level, "%s: %s refused a message (%s)", self.subject, where, error)
        del self.courier.refusals[name]

    async def _change(self, id: str, work: Callable[[Transaction], Awaitable[None]]) -> None:
        """Save a change made by the worker. Bulk work stays bulk, since nobody has played."""

        async def work_from(tx: Transaction) -> int:
            await work(tx)
            room = await tx.find(id)
            return tx.version_of(room) if room else 0

        shown, version = self.courier.shown, await self._runtime.store.change(work_from)
        if self._live and version == shown.bulk_version:
            shown.bulk_version = min(version + 1, self._live.latest.version)

    async def _save_shown(self, live: LiveTable) -> None:
        self.courier.changes += 1  # So that a failed save is retried.
        changes, live.unsaved_shown = self.courier.changes, b""
        await self._runtime.schedule.save_shown(self.key, live.token, self._shown_json())
        self.courier.saved = changes

    async def _end(self, live: LiveTable, until: float | None) -> None:
        version = live.latest.version
        live.is_stale = True  # Unless this succeeds, the room is read again.
        if await self._put_off(live, until):
            self.next_due = until
            latest = max(live.latest.version, *(one.version or 0 for one in self._unread), 0)
            has_same_pages = (
                self._runtime.store.audience.players_at(live.document.id) == self._open_pages
            )
            self._is_done = latest == version and has_same_pages and not self._stale_messages

    async def _put_off(self, live: LiveTable, until: float | None) -> bool:
        schedule, version = self._runtime.schedule, live.latest.version
        return await schedule.put_off(self.key, live.token, self._shown_json(), version, until)

    def _due_at_once(self) -> float:
        is_bulk = self.priority is Priority.BULK
        return keys.BULK if is_bulk else keys.at_once(self._runtime.outside.now())

    def _shown_json(self) -> bytes:
        return formats.write(self.courier.shown)


def _expects_a_move(document: RoomDocument) -> bool:
    room, chat = document.room, document.chat
    has_called = any(contact.called_for for contact in chat.contacts.values())
    return room.waits_on_a_person and (has_called or chat.is_played_on_pages(room))
