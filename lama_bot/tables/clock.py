"""What happens to a table when nobody does anything, and when."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.model import Model
from lama_bot.tables.options import LONG_CLOCK
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import IDLE_GAME, Table
from lama_bot.tables.room import Room

HOUR = 3600
DAY = 24 * HOUR

REMINDER_SECONDS = 8
PAUSES_IN_A_BREAK = 4
IDLE_LOBBY = HOUR
IDLE_SLOW_LOBBY = 3 * DAY
IDLE_PAGE = 60
IDLE_PAUSE = DAY
WARNING_SHARE = 1 / 8  # Of a long wait is left when its warning comes: 3 hours of 24.
LATE_SECONDS = 2
SECOND_GRACE = 15 * 60


class Stopwatch(Model):
    """Runs from the moment when a turn was shown to its player."""

    turn: int
    started: float
    restarted: bool = False


class Alarm(NamedTuple):
    at: float
    ring: Callable[[Any, float], None]  # Takes the lobby or table that it was worked out for.


def next_alarm(room: Room, watch: Stopwatch | None, pause: float) -> Alarm | None:
    """`watch` is None while the player on turn cannot see that it is their turn."""
    if not room.is_open:
        return None
    if isinstance(room, Lobby):
        return _of_lobby(room)
    assert isinstance(room, Table)
    table = room
    if table.phase is Phase.PAUSED:
        return Alarm(table.since + IDLE_PAUSE, close_idle)
    if table.phase is Phase.BREAK and not table.waits_at_a_sheet:
        return Alarm(table.since + PAUSES_IN_A_BREAK * pause, turns.begin_turn)
    if table.phase is Phase.PLAYING and not table.waits_on_a_person:
        return Alarm(table.since + pause, turns.move_for_computer)
    if not watch or (table.solo and not table.time_allowed):
        return Alarm(table.since + IDLE_GAME, close_idle)
    return _of_turn(table, watch)


def forgive_lateness(table: Table, watch: Stopwatch, now: float) -> None:
    """A deadline found late means that the bot was away, so the turn starts afresh.

    A second time, it gets a quarter of an hour at most: on a host that sleeps, a day-long clock
    would otherwise start afresh for ever.
    """
    allowed = table.time_allowed
    if allowed and now > watch.started + allowed + LATE_SECONDS:
        grace = min(allowed, SECOND_GRACE) if watch.restarted else allowed
        watch.started = now + grace - allowed
        watch.restarted = True


def close_idle(room: Room, now: float) -> None:
    room.close(Ending.IDLE, now)


def close_pages(lobby: Lobby, now: float) -> None:
    """Start is on the first page only."""
    lobby.pages = {}


def _of_lobby(lobby: Lobby) -> Alarm:
    if lobby.pages:
        return Alarm(lobby.since + IDLE_PAGE, close_pages)
    idle = IDLE_SLOW_LOBBY if lobby.options.is_slow else IDLE_LOBBY
    return Alarm(lobby.since + idle, close_idle)


def _of_turn(table: Table, watch: Stopwatch) -> Alarm:
    """A reminder, for a long wait a warning, and then the end."""
    turn, allowed = table.turn, table.time_allowed or IDLE_GAME
    end = watch.started + allowed
    can_be_told = table.on_turn.reachable or table.on_turn.group_only or table.shown_in_group
    if can_be_told and not turn.reminded and allowed > REMINDER_SECONDS:
        return Alarm(watch.started + REMINDER_SECONDS, turns.remind)
    if can_be_told and turn.warned_at is None and allowed > LONG_CLOCK:
        return Alarm(end - WARNING_SHARE * allowed, turns.warn)
    if turn.warned_at is not None:  # A warning that came late still leaves time to act on it.
        end = max(end, turn.warned_at + min(SECOND_GRACE, WARNING_SHARE * allowed))
    return Alarm(end, turns.time_out if table.time_allowed else close_idle)
