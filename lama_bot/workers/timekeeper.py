"""A room's next alarm. It tells `chats/deadlines.py` of delivered calls, and of outages."""

import math

from lama_bot.chats import alarms, deadlines
from lama_bot.chats.deadlines import Nudge
from lama_bot.chats.messages import Shown, Stopwatch
from lama_bot.chats.state import ChatState, RoomDocument
from lama_bot.outside import monotonic
from lama_bot.tables import clock, waits
from lama_bot.tables.clock import Alarm
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Room
from lama_bot.tables.waits import Kind, Wait
from lama_bot.workers.delivery import ringing
from lama_bot.workers.delivery.courier import Courier
from lama_bot.workers.delivery.layout import turn_message
from lama_bot.workers.delivery.wanted import hand_name
from lama_bot.workers.jobs import Runtime

LEAST_STEP = 0.2  # Seconds. A smaller jump of the wall clock is only jitter.


class Timekeeper:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._now = runtime, runtime.outside.now
        self._offset = self._now() - monotonic()
        self._stored_since = 0.0
        self._since = 0.0  # `room.since`, corrected for any jump of the wall clock.
        self._awaits_people = False
        self._was_cut_off = False
        self._unseen_move_at = math.inf

    def note_unseen_move(self) -> None:
        """A move was saved now, which the job will look at later. No clock starts before now."""
        self._unseen_move_at = monotonic()

    def forget_unseen_move(self) -> None:
        self._unseen_move_at = math.inf

    def next_alarm(self, document: RoomDocument, courier: Courier) -> Alarm | None:
        room, chat, now = document.room, document.chat, self._now()
        self._follow_clock_step(now, courier.shown.watch)
        if room.since != self._stored_since:
            self._stored_since, self._since = room.since, min(room.since, now)
        if self._since != room.since:
            room = room.model_copy(update={"since": self._since})
        pause, watch = self._runtime.pause, None
        wait, earliest = waits.of(room, pause), clock.next_alarm(room, pause)
        if wait and earliest:
            watch = self._stopwatch(room, chat, courier, wait, earliest.at)
        courier.shown.watch = watch
        self._awaits_people = watch is not None
        self.forget_unseen_move()
        return alarms.next_alarm(room, chat, earliest, wait, watch)

    def may_ring(self, alarm: Alarm) -> bool:
        """A deadline passes only when it is certain that nobody's tap is delayed."""
        is_a_deadline = self._awaits_people and not isinstance(alarm.what, Nudge)
        return not is_a_deadline or self._runtime.intake_health.is_sure()

    def _follow_clock_step(self, now: float, watch: Stopwatch | None) -> None:
        step = now - monotonic() - self._offset
        if abs(step) < LEAST_STEP:
            return
        self._offset += step
        self._since += step
        if watch:
            watch.started += step
            watch.read_at += step

    def _stopwatch(
        self, room: Room, chat: ChatState, courier: Courier, wait: Wait, earliest_end: float
    ) -> Stopwatch:
        watch, now = courier.shown.watch, self._now()
        if not watch or watch.wait != wait.name:
            watch = Stopwatch(wait=wait.name, started=now, read_at=now)
            if wait.kind is Kind.TURN:
                watch.resends_before = chat.resends.get(wait.people[0], 0)
        if not watch.is_shown and (ago := self._shown_for(room, chat, courier, wait)) is not None:
            watch.is_shown, watch.started = True, now - ago
        watch.started = max(watch.started, earliest_end - wait.seconds)
        called = [user for user in wait.people if ringing.has_rung(room, chat, courier.shown, user)]
        knows = self._knows_of_turn(room, courier.shown, watch, wait)
        deadlines.note_calls(watch, wait, chat, wait.people if knows else called, now)
        if wait.kind is Kind.TURN and chat.turn.warned_at is not None:
            deadlines.note_warning(watch, wait, chat.turn.warned_at)
        self._discount_outages(watch, wait, now)
        self._discount_failed_sends(watch, wait, chat, courier, now)
        watch.read_at = now
        return watch

    def _shown_for(self, room: Room, chat: ChatState, courier: Courier, wait: Wait) -> float | None:
        """The seconds since the wait was shown, or None if it has not been yet."""
        if not (isinstance(room, Table) and (message := turn_message(room, chat))):
            return 0
        on_page = self._runtime.store.audience.turns.shown_for(room.id, room.turn)
        if on_page is not None:
            return max(0, min(on_page, monotonic() - self._unseen_move_at))
        return 0 if courier.shows(message) and not chat.is_on_page(wait.people[0]) else None

    def _knows_of_turn(self, room: Room, shown: Shown, watch: Stopwatch, wait: Wait) -> bool:
        """Whether the player has touched their page, or got a new hand, as they do by `/hand`.

        The command alone shows nothing: it may have been typed long before it was handled.
        """
        if not (turn := room.turn_of(wait.people[0])):
            return False
        hand = shown.messages.get(hand_name(wait.people[0]))
        has_a_new_hand = hand is not None and hand.resends > watch.resends_before
        return has_a_new_hand or self._runtime.store.audience.turns.was_touched(room.id, turn)

    def _discount_outages(self, watch: Stopwatch, wait: Wait, now: float) -> None:
        health, offset = self._runtime.intake_health, now - monotonic()
        deadlines.give_back(watch, wait, until=health.outage_at + offset)
        deadlines.forgive_lateness(watch, wait, now)
        # The bot may have been down since an earlier process last looked.
        started_at = health.started_at + offset
        deadlines.give_back(watch, wait, until=started_at, lost=started_at - watch.read_at)

    def _discount_failed_sends(
        self, watch: Stopwatch, wait: Wait, chat: ChatState, courier: Courier, now: float
    ) -> None:
        """Nobody is given up on while other chats get nothing either: the fault is the bot's."""
        if not (courier.failing_chats or self._was_cut_off):
            return
        theirs = {ringing.chat_of(chat, user) for user in deadlines.uncalled(watch, wait)}
        is_cut_off = bool(courier.failing_chats - theirs)
        if theirs and (is_cut_off or self._was_cut_off):
            deadlines.give_back(watch, wait, until=now)
        self._was_cut_off = is_cut_off
