"""Finds in Redis the work that no wake-up has told of: due tables, and replies that wait."""

from collections.abc import Callable, Collection

from lama_bot.chats.messages import Reply
from lama_bot.outside import monotonic
from lama_bot.store import keys, wake_ups
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.wake_ups import WakeUp
from lama_bot.workers.agenda import Agenda
from lama_bot.workers.jobs import Tools

RESCAN_SECONDS = 60
FRUGAL_RESCAN_SECONDS = 900  # Idle scans alone would spend what is left of a plan.
OVERLAP_SECONDS = 10
SCAN_LIMIT = 500  # Beyond what is known already.


class Scanner:
    def __init__(
        self,
        tools: Tools,
        agenda: Agenda,
        wake: Callable[[WakeUp], None],
        is_frugal: Callable[[], bool],
    ) -> None:
        self.scan_at = 0.0
        self.more_is_due = False  # The last scan met its limit.
        self.outbox_is_unread = True
        self._tools, self._agenda = tools, agenda
        self._wake, self._is_frugal = wake, is_frugal
        self._horizon = RESCAN_SECONDS + OVERLAP_SECONDS

    @property
    def is_time_to_scan(self) -> bool:
        return self.scan_at <= monotonic() or (self.more_is_due and not self._agenda.has_backlog)

    def look_again(self, at: float = 0) -> None:
        """At the due set and at the outbox."""
        self.scan_at = min(at, monotonic() + RESCAN_SECONDS)
        self.more_is_due, self.outbox_is_unread = False, True

    def expect(self, key: str, at: float) -> None:
        wait = at - self._tools.outside.now()
        if wait < self._horizon:  # A later scan finds the others.
            self._agenda.set_alarm(key, wait)

    async def scan(self, running: Collection[str], skipped: int) -> None:
        """`running` are the keys that have a job. `skipped` more are due, and left alone."""
        self.more_is_due = False
        period = FRUGAL_RESCAN_SECONDS if self._is_frugal() else RESCAN_SECONDS
        self.scan_at, self._horizon = monotonic() + period, period + OVERLAP_SECONDS
        limit = SCAN_LIMIT + len(running) + self._agenda.alarms + skipped
        until = self._tools.outside.now() + self._horizon
        try:
            due = await self._tools.schedule.due_before(until, limit)
            self.more_is_due = len(due) == limit
            for key in [key for key in running if key not in due and not self.more_is_due]:
                self._wake(WakeUp(key))
            await self._plan({key: at for key, at in due.items() if key not in running})
        except Unavailable:
            self.scan_at = 0
            raise
        self.outbox_is_unread |= self._tools.store.outbox.needs_cleaning
        self._tools.budget.forget_quiet_chats()

    async def read_outbox(self) -> None:
        self.outbox_is_unread = False
        try:
            unsent = await self._tools.store.outbox.read(self._tools.outside.now())
        except Unavailable:
            self.outbox_is_unread = True
            raise
        for one in unsent:
            self._wake(wake_ups.for_reply(one))

    async def _plan(self, due: dict[str, float]) -> None:
        for key, at in due.items():
            if keys.kind_of(key) is Reply:
                self.outbox_is_unread = True
                await self._tools.store.outbox.adopt(key)
            elif at == keys.BULK:
                self._agenda.add(WakeUp(key, is_bulk=True))
            elif at <= self._tools.outside.now():
                self._agenda.add_late(key)
            else:
                self.expect(key, at)
