"""The work that waits for a job, and the scan of Redis for work whose wake-up was missed."""

import asyncio
from collections.abc import Callable, Collection, Iterator

from lama_bot.chats.state import RoomDocument
from lama_bot.outside import monotonic
from lama_bot.store import keys, wake_ups
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.wake_ups import WakeUp
from lama_bot.workers.jobs import Priority, Runtime

BULK_JOBS = 8
RESCAN_SECONDS = 60
FRUGAL_RESCAN_SECONDS = 900  # Scan less often when the Redis quota is nearly spent.
OVERLAP_SECONDS = 10
SCAN_LIMIT = 500  # New keys in one scan.


class Agenda:
    """Live work starts at once, and the rest a few jobs at a time."""

    def __init__(self, on_alarm: Callable[[WakeUp], None]) -> None:
        self._on_alarm = on_alarm
        self._timers: dict[str, asyncio.TimerHandle] = {}
        # Three queues of keys, each in order of arrival.
        self._live: dict[str, list[WakeUp]] = {}
        self._late: dict[str, None] = {}
        self._bulk: dict[str, list[WakeUp]] = {}

    @property
    def has_backlog(self) -> bool:
        return bool(self._late or self._bulk)

    @property
    def has_work(self) -> bool:
        return bool(self._live) or self.has_backlog

    @property
    def alarms(self) -> int:
        return len(self._timers)

    def add(self, wake_up: WakeUp) -> None:
        if wake_up.is_bulk:
            self._bulk.setdefault(wake_up.key, []).extend([wake_up] if wake_up.unsent else [])
        else:
            self._live.setdefault(wake_up.key, []).append(wake_up)

    def add_late(self, key: str) -> None:
        self._late[key] = None

    def drop_replies(self) -> None:
        for waiting in (self._live, self._bulk):
            for key in [key for key, its in waiting.items() if any(one.unsent for one in its)]:
                del waiting[key]

    def set_alarm(self, key: str, seconds: float) -> None:
        self._cancel_alarm(key)
        loop = asyncio.get_running_loop()
        self._timers[key] = loop.call_later(seconds, self._ring, key)

    def take(self, bulk_jobs: int) -> Iterator[tuple[str, Priority, list[WakeUp]]]:
        """Remove and yield the work that may start now, given how many bulk jobs are running."""
        for key, received in list(self._live.items()):
            yield self._remove(key), Priority.LIVE, received
        # Late tables have a higher limit, so that many notices cannot block a running game.
        while self._late and bulk_jobs < 2 * BULK_JOBS:
            bulk_jobs += 1
            yield self._remove(next(iter(self._late))), Priority.LATE, []
        while self._bulk and bulk_jobs < BULK_JOBS:
            bulk_jobs += 1
            key, received = next(iter(self._bulk.items()))
            yield self._remove(key), Priority.BULK, received

    def clear(self) -> None:
        for key in [*self._timers, *self._live, *self._late, *self._bulk]:
            self._remove(key)

    def _ring(self, key: str) -> None:
        del self._timers[key]
        self._on_alarm(WakeUp(key))

    def _remove(self, key: str) -> str:
        self._cancel_alarm(key)
        for waiting in (self._live, self._late, self._bulk):
            waiting.pop(key, None)
        return key

    def _cancel_alarm(self, key: str) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()


class Scanner:
    def __init__(
        self,
        runtime: Runtime,
        agenda: Agenda,
        wake: Callable[[WakeUp], None],
        is_frugal: Callable[[], bool],
    ) -> None:
        self.scan_at = 0.0
        self.more_is_due = False  # The last scan reached its limit.
        self.outbox_is_unread = True
        self._runtime, self._agenda = runtime, agenda
        self._wake, self._is_frugal = wake, is_frugal
        self._horizon = RESCAN_SECONDS + OVERLAP_SECONDS

    @property
    def is_time_to_scan(self) -> bool:
        return self.scan_at <= monotonic() or (self.more_is_due and not self._agenda.has_backlog)

    def look_again(self, at: float = 0) -> None:
        """Schedule a new scan of the due set, and a new read of the outbox."""
        self.scan_at = min(at, monotonic() + RESCAN_SECONDS)
        self.more_is_due, self.outbox_is_unread = False, True

    def expect(self, key: str, at: float) -> None:
        wait = at - self._runtime.outside.now()
        if wait < self._horizon:  # A later scan finds keys that are due after the horizon.
            self._agenda.set_alarm(key, wait)

    async def scan(self, running: Collection[str], skipped: int) -> None:
        """Scan the due set. `running` keys have a job; `skipped` counts keys whose job failed."""
        self.more_is_due = False
        period = FRUGAL_RESCAN_SECONDS if self._is_frugal() else RESCAN_SECONDS
        self.scan_at, self._horizon = monotonic() + period, period + OVERLAP_SECONDS
        limit = SCAN_LIMIT + len(running) + self._agenda.alarms + skipped
        until = self._runtime.outside.now() + self._horizon
        try:
            due = await self._runtime.schedule.due_before(until, limit)
            self.more_is_due = len(due) == limit
            for key in [key for key in running if key not in due and not self.more_is_due]:
                self._wake(WakeUp(key))
            await self._plan({key: at for key, at in due.items() if key not in running})
        except Unavailable:
            self.scan_at = 0
            raise
        self.outbox_is_unread |= self._runtime.store.outbox.needs_cleaning
        self._runtime.budget.forget_quiet_chats()

    async def read_outbox(self) -> None:
        self.outbox_is_unread = False
        try:
            unsent = await self._runtime.store.outbox.read(self._runtime.outside.now())
        except Unavailable:
            self.outbox_is_unread = True
            raise
        for one in unsent:
            self._wake(wake_ups.for_reply(one))

    async def _plan(self, due: dict[str, float]) -> None:
        for key, at in due.items():
            if keys.kind_of(key) is not RoomDocument:  # Only a room has a job.
                await self._runtime.schedule.give_up(key)
            elif at == keys.BULK:
                self._agenda.add(WakeUp(key, is_bulk=True))
            elif at <= self._runtime.outside.now():
                self._agenda.add_late(key)
            else:
                self.expect(key, at)
