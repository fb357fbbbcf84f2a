"""Alarms in addition to a room's clock: reminders, and closing a lobby's idle options."""

from enum import Enum, auto

from lama_bot.chats import sounds
from lama_bot.chats.state import ChatState
from lama_bot.tables import clock
from lama_bot.tables.clock import IDLE_GAME, SHORT_GRACE, Alarm, Due, Stopwatch
from lama_bot.tables.options import LONG_CLOCK
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.room import Phase, Room

REMINDER_SECONDS = 8
WARNING_SHARE = 1 / 8  # A long turn gets a warning when this share of it is left: 3 h of 24.
IDLE_OPTIONS_SECONDS = 60


class Nudge(Enum):
    REMINDER = auto()
    WARNING = auto()
    CLOSE_OPTIONS = auto()


def next_alarm(room: Room, chat: ChatState, watch: Stopwatch | None, pause: float) -> Alarm | None:
    if not isinstance(room, Table):
        own = clock.next_alarm(room, None, 0, pause)
        close_options = Alarm(room.since + IDLE_OPTIONS_SECONDS, Nudge.CLOSE_OPTIONS)
        return close_options if own and chat.menus and close_options.at < own.at else own
    if waits_at_score_sheet(room, chat):
        return Alarm(room.since + IDLE_GAME, Due.IDLE_CLOSE)
    allowed = chat.time_allowed(room)
    alarm = clock.next_alarm(room, watch, allowed, pause)
    if alarm and watch and room.waits_on_a_person and (allowed or not room.solo):
        return _with_reminders(room, chat, watch, alarm)
    return alarm


def ring(room: Room, chat: ChatState, what: Enum, now: float) -> None:
    if isinstance(what, Due):
        sounds.follow(room, chat, clock.ring(room, what, now), now)
    elif what is Nudge.CLOSE_OPTIONS:
        chat.menus = {}
    else:
        if what is Nudge.WARNING:
            chat.turn.warned_at = now
        else:
            chat.turn.reminded = True
        sounds.call_player(require_table(room), chat, now)


def waits_at_score_sheet(table: Table, chat: ChatState) -> bool:
    """True if a solo game waits for Next round. Words-only mode puts the scores in the turn."""
    in_words = any(contact.words_only for contact in chat.contacts.values())
    return table.phase is Phase.BREAK and table.solo and not in_words


def _with_reminders(table: Table, chat: ChatState, watch: Stopwatch, end: Alarm) -> Alarm:
    """Return the next alarm: a reminder, then a warning if the turn is long, then `end`."""
    allowed, contact = chat.time_allowed(table) or IDLE_GAME, chat.contact(table.on_turn.user)
    has_a_chat = contact.reachable or contact.group_only or chat.shown_in_group
    can_be_told = has_a_chat and not chat.is_on_page(table.on_turn.user)
    if can_be_told and not chat.turn.reminded and allowed > REMINDER_SECONDS:
        return Alarm(watch.started + REMINDER_SECONDS, Nudge.REMINDER)
    if chat.turn.warned_at is not None:  # After a late warning, leave the player time to move.
        earliest = chat.turn.warned_at + min(SHORT_GRACE, WARNING_SHARE * allowed)
        return Alarm(max(end.at, earliest), end.what)
    if can_be_told and allowed > LONG_CLOCK:
        return Alarm(end.at - WARNING_SHARE * allowed, Nudge.WARNING)
    return end
