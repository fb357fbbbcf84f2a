"""One table or lobby: deliver what differs, run its clock, and put it off once it is quiet."""

import logging
import math
from collections.abc import Awaitable, Callable

from lama_bot.botapi.errors import Fault, fault
from lama_bot.outside import monotonic
from lama_bot.store import formats, keys
from lama_bot.store.delivery import Shown
from lama_bot.store.live import LiveTable
from lama_bot.store.schedule import Attendance
from lama_bot.store.transaction import Transaction
from lama_bot.store.wake_ups import StaleMessage, WakeUp
from lama_bot.tables.clock import Alarm
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Room
from lama_bot.workers.agenda import Priority
from lama_bot.workers.delivery import stale
from lama_bot.workers.delivery.closed_chats import give_way
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.layout import layout
from lama_bot.workers.delivery.waiting import Urgency
from lama_bot.workers.jobs import Job, Tools
from lama_bot.workers.timekeeper import Timekeeper

log = logging.getLogger(__name__)

# Putting a table off and taking it up again costs more than these waits.
LINGER_SECONDS = 8
LINGER_AFTER_A_MOVE = 30
NEAR_ALARM = 70
NEAR_BULK_ALARM = 2  # Others are waiting for its place.
ABANDONED_SECONDS = 600
RIDE_SECONDS = 6
INTAKE_CHECK_SECONDS = 0.05


class TableJob(Job):
    def __init__(
        self, key: str, tools: Tools, priority: Priority, on_going_live: Callable[[], None]
    ) -> None:
        super().__init__(key, f"table {key.rpartition(':')[2]}", tools, priority)
        self._on_going_live = on_going_live
        self._live: LiveTable | None = None
        self._courier = Courier(tools, Shown(), self.subject, self._attention.set)
        self._timekeeper = Timekeeper(tools)
        self._shown_body = formats.Body()
        self._aimed_at = 0  # The version that the courier is delivering.
        self._linger_until = self._save_at = 0.0
        self._latest_heard = 0  # The highest version that a wake-up has told of.
        self._doubts = 0  # Wake-ups that told of none, since the table was last read.
        self._stale_messages: list[StaleMessage] = []

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            self._courier.cancel()
            if self._tools.store.live.get(self.key) is self._live:
                self._tools.store.live.pop(self.key, None)

    def wake(self, wake_up: WakeUp) -> None:
        if wake_up.stale_message:
            self._stale_messages.append(wake_up.stale_message)
        elif wake_up.version is not None:
            self._latest_heard = max(self._latest_heard, wake_up.version)
        else:
            self._doubts += 1
        self._attention.set()

    async def hand_over(self) -> None:
        if live := self._live:
            await self._put_off(live, until=self._due_at_once())

    async def _step(self) -> float | None:
        live = self._live
        if not live or self._may_be_behind(live):
            await self._attend()
            return 0
        room = live.latest.document
        assert room
        self._aim(room, live.latest.version)
        if self._courier.refusals:
            await self._take_refusal(room)
            return 0
        alarm = self._timekeeper.next_alarm(room, self._courier)
        until_alarm = alarm.at - self._tools.outside.now() if alarm else math.inf
        if alarm and until_alarm <= 0:
            if self._timekeeper.may_ring(alarm):
                await self._ring(room, live.latest.version, alarm)
                return 0
            until_alarm = INTAKE_CHECK_SECONDS
        linger = self._linger_until - monotonic() if alarm else 0
        if linger <= 0 and self._may_rest(until_alarm):
            await self._rest(live, alarm.at if alarm else None)
            return 0
        until_save = self._until_save(live, room, until_alarm)
        if until_save <= 0:
            await self._save_shown(live)
            return 0
        until_recheck = stale.until_recheck(self._courier)
        return min(until_alarm, until_save, until_recheck, linger if linger > 0 else NEAR_ALARM)

    def _may_be_behind(self, live: LiveTable) -> bool:
        return live.in_doubt or self._doubts > 0 or live.latest.version < self._latest_heard

    def _may_rest(self, until_alarm: float) -> bool:
        near = NEAR_ALARM if self.priority is Priority.LIVE else NEAR_BULK_ALARM
        return self._courier.is_idle and not self._courier.recheck_at and until_alarm > near

    async def _attend(self) -> None:
        tools, heard, doubts = self._tools, self._latest_heard, self._doubts
        if self._live:
            self._live.in_doubt = True  # Its ticket may be replaced, even if no answer comes.
        found = await tools.schedule.attend(self.key, self._due_at_once())
        self._doubts -= doubts
        if self._latest_heard == heard:
            self._latest_heard = 0  # After a restore, versions may have gone back.
        if found.stored.document is None:
            self._is_done = await tools.schedule.discard(self.key, 0)
            return
        if not self._live or found.unfinished_by != tools.schedule.holder:
            self._start_from(found)
        if not self._live and not heard and self._is_abandoned(found.stored.document):
            self._courier.shown.bulk_version = found.stored.version
        if self._live and self._live.rider:
            self._courier.changes += 1
        self._live = LiveTable(found.stored, found.ticket, self._attention.set)
        self._aimed_at = 0
        tools.store.live[self.key] = self._live

    def _start_from(self, found: Attendance) -> None:
        shown, self._shown_body = found.shown
        if found.unfinished_by:
            shown.doubt()  # That worker may have shown something that no digest tells of.
        self._courier.cancel()
        self._courier = Courier(self._tools, shown, self.subject, self._attention.set)

    def _is_abandoned(self, room: Room) -> bool:
        is_quiet = self._tools.outside.now() - room.since > ABANDONED_SECONDS
        return self.priority is Priority.BULK or (self.priority is Priority.LATE and is_quiet)

    def _aim(self, room: Room, version: int) -> None:
        courier = self._courier
        if not (stale.recheck(courier) or self._stale_messages) and version == self._aimed_at:
            courier.carry_on()
            return
        # A table is bulk work until a person changes it, or taps it.
        if self._stale_messages or courier.shown.bulk_version != version:
            courier.shown.bulk_version = None
        while self._stale_messages:
            stale.heed(courier, self._stale_messages.pop())
        messages = layout(room, courier.shown, self._tools.bot.username)
        if courier.shown.bulk_version is None:
            self._go_live(room)
        else:
            self.priority = Priority.BULK
            messages = {n: w and w._replace(urgency=Urgency.BULK) for n, w in messages.items()}
        self._aimed_at = version
        courier.aim(messages)

    def _go_live(self, room: Room) -> None:
        is_in_play = isinstance(room, Table) and room.game.history
        self._linger_until = monotonic() + (LINGER_AFTER_A_MOVE if is_in_play else LINGER_SECONDS)
        if self.priority is not Priority.LIVE:
            self.priority = Priority.LIVE
            self._on_going_live()

    async def _ring(self, seen: Room, version: int, alarm: Alarm) -> None:
        async def ring(tx: Transaction) -> None:
            # A tap that came first wins, and the alarm is worked out again.
            room = await tx.find(seen.id)
            if room and tx.version_of(room) == version:
                alarm.ring(room, tx.now)

        await self._change(seen.id, ring)

    async def _take_refusal(self, room: Room) -> None:
        name, (wanted, error) = next(iter(self._courier.refusals.items()))
        await self._change(room.id, lambda tx: give_way(tx, room.id, wanted, error))
        level = logging.ERROR if fault(error) is Fault.REJECTED else logging.INFO
        where = "a private chat" if wanted.chat > 0 else "the group"
        log.log(level, "%s: %s refused a message (%s)", self.subject, where, error)
        del self._courier.refusals[name]

    async def _change(self, id: str, work: Callable[[Transaction], Awaitable[None]]) -> None:
        """A change of the worker's own is no sign that anybody plays."""

        async def work_from(tx: Transaction) -> int:
            await work(tx)
            room = await tx.find(id)
            return tx.version_of(room) if room else 0

        shown, version = self._courier.shown, await self._tools.store.change(work_from)
        if self._live and version == shown.bulk_version:
            shown.bulk_version = min(version + 1, self._live.latest.version)

    def _until_save(self, live: LiveTable, room: Room, until_alarm: float) -> float:
        """A reminder's id waits a little for the move that it calls for, to be saved with it."""
        courier = self._courier
        if courier.must_be_saved:
            is_reminded = isinstance(room, Table) and room.turn.reminded
            if not (is_reminded and until_alarm < NEAR_ALARM):
                return 0
            if not live.rider:
                self._save_at = monotonic() + RIDE_SECONDS
            live.rider, courier.saved = self._shown_json(), courier.changes
        return self._save_at - monotonic() if live.rider else math.inf

    async def _save_shown(self, live: LiveTable) -> None:
        """Lost ids would mean messages sent twice. Lost digests cost only a needless edit."""
        self._courier.changes += 1  # So that it is tried again if it fails.
        changes, live.rider = self._courier.changes, b""
        await self._tools.schedule.save_shown(self.key, live.worker, self._shown_json())
        self._courier.saved = changes

    async def _rest(self, live: LiveTable, until: float | None) -> None:
        version = live.latest.version
        live.in_doubt = True  # Unless this succeeds, the table is read again.
        if await self._put_off(live, until):
            self.next_due = until
            has_changed = max(live.latest.version, self._latest_heard) > version
            self._is_done = not has_changed and not self._stale_messages

    async def _put_off(self, live: LiveTable, until: float | None) -> bool:
        schedule, version = self._tools.schedule, live.latest.version
        return await schedule.put_off(self.key, live.worker, self._shown_json(), version, until)

    def _due_at_once(self) -> float:
        is_bulk = self.priority is Priority.BULK
        return keys.BULK if is_bulk else keys.at_once(self._tools.outside.now())

    def _shown_json(self) -> bytes:
        return formats.write(self._courier.shown, self._shown_body).whole
