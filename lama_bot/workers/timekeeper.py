"""A table's next alarm. Nobody loses a turn if the wall clock jumps or taps do not arrive."""

from lama_bot.chats import alarms
from lama_bot.chats.state import ChatState, RoomDocument
from lama_bot.outside import monotonic
from lama_bot.tables import clock
from lama_bot.tables.clock import IDLE_GAME, SHORT_GRACE, Alarm, Due, Organised, Stopwatch
from lama_bot.tables.play.table import Table
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.layout import turn_message
from lama_bot.workers.jobs import Runtime

LEAST_STEP = 0.2  # Seconds. A smaller jump of the wall clock is only jitter.


class Timekeeper:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._now = runtime, runtime.outside.now
        self._offset = self._now() - monotonic()
        self._stored_since = 0.0
        self._since = 0.0  # `room.since`, corrected for any jump of the wall clock.

    def next_alarm(self, document: RoomDocument, courier: Courier) -> Alarm | None:
        room, chat, now = document.room, document.chat, self._now()
        self._follow_clock_step(now, courier.shown.watch)
        if room.since != self._stored_since:
            self._stored_since, self._since = room.since, min(room.since, now)
        watch = self._stopwatch(room, chat, courier) if isinstance(room, Table) else None
        if self._since != room.since:
            room = room.model_copy(update={"since": self._since})
        return alarms.next_alarm(room, chat, watch, self._runtime.pause)

    def may_ring(self, alarm: Alarm) -> bool:
        """A turn runs out only when it is certain that its player's tap is not delayed."""
        return (
            alarm.what not in (Due.TIMEOUT, Organised.END_OF_ROLL_CALL)
            or self._runtime.intake_health.is_sure()
        )

    def _follow_clock_step(self, now: float, watch: Stopwatch | None) -> None:
        step = now - monotonic() - self._offset
        if abs(step) < LEAST_STEP:
            return
        self._offset += step
        self._since += step
        if watch:
            watch.started += step

    def _stopwatch(self, table: Table, chat: ChatState, courier: Courier) -> Stopwatch | None:
        """The turn's stopwatch. It starts when the turn is shown; a resend does not stop it."""
        if not (message := turn_message(table, chat)):
            return None
        watch, now, allowed = courier.shown.watch, self._now(), chat.time_allowed(table)
        if not watch or watch.turn != table.turn:
            is_in_a_chat = courier.shows(message) and not chat.is_on_page(table.on_turn.user)
            if not is_in_a_chat and self._runtime.store.audience.shown_turn(table.id) != table.turn:
                return None
            watch = courier.shown.watch = Stopwatch(turn=table.turn, started=now)
        # After a time when taps did not get through, a short clock restarts, and a long one gets
        # at least `SHORT_GRACE`.
        outage_at = now - (monotonic() - self._runtime.intake_health.outage_at)
        used_up = max(0, (allowed or IDLE_GAME) - SHORT_GRACE)
        watch.started = max(watch.started, outage_at - used_up)
        clock.forgive_lateness(watch, allowed, now)
        return watch
