"""Which message calls a person: their private one, or else a mention in the group."""

from typing import NamedTuple

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import ChatState
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Room
from lama_bot.workers.delivery.wanted import hand_name


class Mention(NamedTuple):
    name: str
    resends: int  # It changes whenever one of the people whom it names is to be called.


def chat_of(chat: ChatState, user: int) -> int:
    return chat.place.chat if chat.place and not chat.contact(user).reachable else user


def mention_of(room: Room, chat: ChatState, user: int) -> Mention:
    """At a table each person has their own. Elsewhere one message names everybody."""
    if isinstance(room, Table):
        name = f"call:{room.turn}" if room.waits_on(user) else f"away:{room.index_of(user)}"
        return Mention(name, chat.resends.get(user, 0))
    unreachable = (other for other, contact in chat.contacts.items() if not contact.reachable)
    return Mention("call", sum(chat.resends.get(other, 0) for other in unreachable))


def has_rung(room: Room, chat: ChatState, shown: Shown, user: int) -> bool:
    """Whether the call for the present wait has been delivered to this person."""
    contact = chat.contact(user)
    in_private = hand_name(user), chat.resends.get(user, 0)
    name, resends = in_private if contact.reachable else mention_of(room, chat, user)
    posted = shown.messages.get(name)
    return bool(contact.called_for and posted and posted.resends == resends)
