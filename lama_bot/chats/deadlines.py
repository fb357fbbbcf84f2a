"""The one rule for deadlines: none counts against somebody who was not called.

A person is called once a message that rings has been delivered to them, or once they have shown
that they are there, as by a touch on the page. Until then their time stands still, and the others
wait for the wait's `patience` at most. Time in which the bot could not hear them does not count.
"""

import math
from collections.abc import Collection
from enum import Enum, auto
from operator import attrgetter

from lama_bot.chats import calling
from lama_bot.chats.messages import Stopwatch
from lama_bot.chats.state import ChatState
from lama_bot.tables.clock import Alarm, Due
from lama_bot.tables.model import DAY, MINUTE
from lama_bot.tables.options import LONG_CLOCK
from lama_bot.tables.room import Room
from lama_bot.tables.waits import Kind, Wait

LATE_SECONDS = 2
SHORT_GRACE = 15 * MINUTE
WARNING_SHARE = 1 / 8  # A long turn gets a warning when this share of it is left: 3 h of 24.
STALLED_SECONDS = MINUTE  # A message that has not arrived by then may never arrive.


class Nudge(Enum):
    CALL = auto()
    WARNING = auto()
    NOT_REACHED = auto()  # Tell the others that the player cannot be called.
    REACHED = auto()
    CLOSE_OPTIONS = auto()


def note_calls(
    watch: Stopwatch, wait: Wait, chat: ChatState, called: Collection[int], now: float
) -> None:
    """Stop the watch while a call is on its way, and let it go on from there once all have come."""
    watch.called = [user for user in wait.people if user in called or user in watch.called]
    not_sent = calling.yet_to_call(chat, wait)
    is_calling = any(user not in not_sent for user in uncalled(watch, wait))
    if is_calling and watch.stopped_after is None:
        watch.stopped_after = min(now - watch.started, wait.seconds / 2, MINUTE)
    elif not is_calling and watch.stopped_after is not None:
        watch.started, watch.stopped_after = now - watch.stopped_after, None


def uncalled(watch: Stopwatch, wait: Wait) -> list[int]:
    return [user for user in wait.people if user not in watch.called]


def give_back(watch: Stopwatch, wait: Wait, until: float, lost: float = math.inf) -> None:
    """The bot heard nobody for `lost` seconds before `until`.

    A short wait gets all of them back. A long one gets enough to leave it `SHORT_GRACE`, or a
    daily restart would keep a 24 h turn from ever ending.
    """
    used_up = max(0, _length(watch, wait) - SHORT_GRACE)
    watch.started = max(watch.started, min(watch.started + lost, until - used_up))


def note_warning(watch: Stopwatch, wait: Wait, warned_at: float) -> None:
    """A warning that comes late still leaves the player time to move."""
    length = _length(watch, wait)
    left = min(WARNING_SHARE * length, SHORT_GRACE if watch.restarted else math.inf)
    watch.started = max(watch.started, warned_at + left - length)


def forgive_lateness(watch: Stopwatch, wait: Wait, now: float) -> None:
    """Restart a wait whose deadline passed while the bot was not running.

    The second restart gives `SHORT_GRACE` at most. Otherwise, on a host that sleeps, a 24 h clock
    would restart for ever.
    """
    length = _length(watch, wait)
    if now > watch.started + length + LATE_SECONDS:
        grace = min(length, SHORT_GRACE) if watch.restarted else min(length, DAY)
        watch.started = now + grace - length
        watch.restarted = True


def next_alarm(room: Room, chat: ChatState, wait: Wait, watch: Stopwatch, due: Enum) -> Alarm:
    """The next call or notice, or else the deadline. `due` is what happens at the deadline."""
    end = Alarm(min(watch.started + _length(watch, wait), wait.latest), due)
    alarms = [_call(room, chat, wait, watch, user) for user in calling.yet_to_call(chat, wait)]
    if wait.kind is Kind.TURN:
        alarms += [_notice(chat, wait, watch), _warning(chat, wait, watch)]
        end = end._replace(what=Due.UNREACHED) if uncalled(watch, wait) else end
    return min([*filter(None, alarms), end], key=attrgetter("at"))


def _length(watch: Stopwatch, wait: Wait) -> float:
    return wait.patience if uncalled(watch, wait) else wait.seconds


def _call(room: Room, chat: ChatState, wait: Wait, watch: Stopwatch, user: int) -> Alarm | None:
    if user in watch.called and (chat.is_on_page(user) or not chat.can_be_called(user)):
        return None
    delay = calling.delay(room, chat, wait, user) if watch.is_shown else STALLED_SECONDS
    return Alarm(watch.started + delay, Nudge.CALL, user)


def _notice(chat: ChatState, wait: Wait, watch: Stopwatch) -> Alarm | None:
    if chat.turn.is_unreached:
        return None if uncalled(watch, wait) else Alarm(watch.started, Nudge.REACHED)
    if watch.stopped_after is None:
        return None
    seconds = STALLED_SECONDS if chat.can_be_called(wait.people[0]) else 0
    return Alarm(watch.started + watch.stopped_after + seconds, Nudge.NOT_REACHED)


def _warning(chat: ChatState, wait: Wait, watch: Stopwatch) -> Alarm | None:
    """For somebody who has not been reached, the warning is a second try."""
    length = _length(watch, wait)
    if length <= LONG_CLOCK or chat.turn.warned_at is not None:
        return None
    return Alarm(watch.started + (1 - WARNING_SHARE) * length, Nudge.WARNING, wait.people[0])
