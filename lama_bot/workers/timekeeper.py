"""A table's next alarm, whatever the wall clock does, and only while taps are heard."""

from lama_bot.outside import monotonic
from lama_bot.tables import clock
from lama_bot.tables.clock import SECOND_GRACE, Alarm, Stopwatch
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import IDLE_GAME, Table
from lama_bot.tables.room import Room
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.layout import turn_message
from lama_bot.workers.jobs import Tools

LEAST_STEP = 0.2  # Less is the jitter between two clocks' readings.


class Timekeeper:
    def __init__(self, tools: Tools) -> None:
        self._now, self._pause, self._intake_health = (
            tools.outside.now,
            tools.pause,
            tools.intake_health,
        )
        self._offset = self._now() - monotonic()
        self._stored_since = 0.0
        self._since = 0.0  # The same moment, by the wall clock as it is set now.

    def next_alarm(self, room: Room, courier: Courier) -> Alarm | None:
        now = self._now()
        self._follow_step(now, courier.shown.watch)
        if room.since != self._stored_since:
            self._stored_since, self._since = room.since, min(room.since, now)
        watch = self._stopwatch(room, courier, now) if isinstance(room, Table) else None
        if self._since != room.since:
            room = room.model_copy(update={"since": self._since})
        return clock.next_alarm(room, watch, self._pause)

    def may_ring(self, alarm: Alarm) -> bool:
        return alarm.ring is not turns.time_out or self._intake_health.is_sure()

    def _follow_step(self, now: float, watch: Stopwatch | None) -> None:
        step = now - monotonic() - self._offset
        if abs(step) < LEAST_STEP:
            return
        self._offset += step
        self._since += step
        if watch:
            watch.started += step

    def _stopwatch(self, table: Table, courier: Courier, now: float) -> Stopwatch | None:
        """It starts once the turn is shown, and sending the message again does not stop it."""
        if not (message := turn_message(table)):
            return None
        watch = courier.shown.watch
        if not watch or watch.turn != table.turn.number:
            if not courier.shows(message):
                return None
            watch = courier.shown.watch = Stopwatch(turn=table.turn.number, started=now)
        # After a gap in hearing, a short clock starts afresh, and a long one has some time left.
        outage_at = now - (monotonic() - self._intake_health.outage_at)
        used_up = max(0, (table.time_allowed or IDLE_GAME) - SECOND_GRACE)
        watch.started = max(watch.started, outage_at - used_up)
        clock.forgive_lateness(table, watch, now)
        return watch
