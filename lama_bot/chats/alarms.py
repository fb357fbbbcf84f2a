"""A room's next alarm, given how its people are reached, and what the chats' own alarms do."""

from lama_bot.chats import calling, deadlines, sounds
from lama_bot.chats.deadlines import Nudge
from lama_bot.chats.messages import Stopwatch
from lama_bot.chats.state import ChatState
from lama_bot.tables import clock, waits
from lama_bot.tables.clock import IDLE_GAME, Alarm, Due
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Phase, Room
from lama_bot.tables.waits import Wait

IDLE_OPTIONS_SECONDS = 60


def next_alarm(
    room: Room, chat: ChatState, earliest: Alarm | None, wait: Wait | None, watch: Stopwatch | None
) -> Alarm | None:
    """`earliest` is the room's own next alarm. `watch` is that of its present `wait`."""
    if isinstance(room, Table) and waits_at_score_sheet(room, chat):
        return Alarm(room.since + IDLE_GAME, Due.IDLE_CLOSE)
    alarm = earliest
    if alarm and wait and watch:
        alarm = deadlines.next_alarm(room, chat, wait, watch, alarm.what)
    if alarm and chat.menus and (close_at := room.since + IDLE_OPTIONS_SECONDS) < alarm.at:
        return Alarm(close_at, Nudge.CLOSE_OPTIONS)
    return alarm


def ring(room: Room, chat: ChatState, alarm: Alarm, now: float) -> None:
    match alarm.what:
        case Due() as due:
            sounds.follow(room, chat, clock.ring(room, due, now), now)
        case Nudge.CLOSE_OPTIONS:
            chat.menus = {}
        case Nudge.NOT_REACHED:
            chat.turn.is_unreached = True
        case Nudge.REACHED:
            chat.turn.is_unreached, chat.turn.warned_at = False, None
            room.since = now  # The time that is shown counts from here.
        case Nudge.CALL | Nudge.WARNING if wait := waits.of(room):
            calling.call(chat, wait, alarm.user, now)
            if alarm.what is Nudge.WARNING:
                chat.turn.warned_at = now


def waits_at_score_sheet(table: Table, chat: ChatState) -> bool:
    """True if a solo game waits for Next round. Words-only mode puts the scores in the turn."""
    is_at_sheet = table.solo and table.phase is Phase.BREAK
    return is_at_sheet and not any(contact.words_only for contact in chat.contacts.values())
