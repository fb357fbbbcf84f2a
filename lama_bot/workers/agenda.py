"""What waits for a job. Live work starts at once, and the rest a few jobs at a time."""

import asyncio
from collections.abc import Callable, Iterator
from enum import Enum, auto

from lama_bot.store.wake_ups import WakeUp

BULK_JOBS = 8


class Priority(Enum):
    LIVE = auto()  # It has just changed, or its alarm is ringing.
    LATE = auto()  # It was found overdue, as after a restart. Only its job can tell if it is live.
    BULK = auto()  # A notice, or a restored table.


class Agenda:
    def __init__(self, on_alarm: Callable[[WakeUp], None]) -> None:
        self._on_alarm = on_alarm
        self._timers: dict[str, asyncio.TimerHandle] = {}
        # Each in the order in which its keys came.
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
        """What may start beside that many jobs of bulk work, and the wake-ups that it has had."""
        for key, wake_ups in list(self._live.items()):
            yield self._remove(key), Priority.LIVE, wake_ups
        # Room of its own, so that no number of notices keeps a live table from being found.
        while self._late and bulk_jobs < 2 * BULK_JOBS:
            bulk_jobs += 1
            yield self._remove(next(iter(self._late))), Priority.LATE, []
        while self._bulk and bulk_jobs < BULK_JOBS:
            bulk_jobs += 1
            key, wake_ups = next(iter(self._bulk.items()))
            yield self._remove(key), Priority.BULK, wake_ups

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
