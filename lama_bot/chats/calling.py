"""Calling the people whom a room waits for. A call is a new message, which rings."""

from lama_bot.chats.state import ChatState, Contact
from lama_bot.tables import waits
from lama_bot.tables.model import MINUTE
from lama_bot.tables.room import Room
from lama_bot.tables.waits import Kind, Wait

REMINDER_SECONDS = 8  # In a chat, a quick turn is first shown by an edit.
# An open page shows no more than that somebody may be there. It puts off their call by this much.
DELAY_ON_PAGE = {
    Kind.TURN: MINUTE,
    Kind.INVITATION: 10 * MINUTE,
    Kind.ROLL_CALL: 0,
    Kind.RE_ENTRY: 0,
}


def delay(room: Room, chat: ChatState, wait: Wait, user: int) -> float:
    """Seconds from when the wait is shown until this person is called."""
    contact = chat.contact(user)
    if chat.is_on_page(user):
        return _on_page(wait)
    is_watching = not room.options.is_slow or contact.touched_at >= room.since
    sees_edits = is_watching and chat.can_be_called(user) and not contact.words_only
    return min(REMINDER_SECONDS, wait.seconds / 2) if wait.kind is Kind.TURN and sees_edits else 0


def earliest_on_page(room: Room) -> float:
    """Seconds from when a turn is shown on a page until its player is called. 0 for no turn."""
    wait = waits.of(room)
    return _on_page(wait) if wait and wait.kind is Kind.TURN else 0


def _on_page(wait: Wait) -> float:
    return min(DELAY_ON_PAGE[wait.kind], wait.seconds / 2)


def yet_to_call(chat: ChatState, wait: Wait) -> list[int]:
    return [user for user in wait.people if chat.contact(user).called_for != wait.name]


def call_those_due(room: Room, chat: ChatState, now: float) -> None:
    """Call the people whose call has no delay. The workers call the others when it is time."""
    if wait := waits.of(room):
        for user in yet_to_call(chat, wait):
            if not delay(room, chat, wait, user):
                call(chat, wait, user, now)


def call(chat: ChatState, wait: Wait, user: int, now: float) -> None:
    contact = chat.contacts.setdefault(user, Contact())
    contact.called_for = wait.name
    chat.send_anew(user, now, even_on_page=True)
    if contact.group_only:
        chat.set_muted(False)  # They have no private chat, so try the group again.
