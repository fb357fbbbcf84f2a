"""What to change when a chat refuses a message permanently."""

from telegram.error import ChatMigrated, TelegramError

from lama_bot.botapi.errors import Fault, fault
from lama_bot.chats.state import ChatState
from lama_bot.service import people, rooms
from lama_bot.store.transaction import Transaction
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Ending, Room
from lama_bot.workers.delivery.wanted import Wanted


async def on_refusal(tx: Transaction, chat: int, error: TelegramError) -> None:
    """Follow a group to its new id, and erase somebody whose account is deleted."""
    if isinstance(error, ChatMigrated):
        await people.move_group(tx, chat, error.new_chat_id)
    elif fault(error) is Fault.DELETED and chat > 0:
        await people.erase(tx, chat)


async def on_refusal_in_room(
    tx: Transaction, id: str, wanted: Wanted, error: TelegramError
) -> None:
    """Do `on_refusal`, and stop the room from writing to that chat."""
    await on_refusal(tx, wanted.chat, error)
    if not (room := await tx.find(id)):
        return
    chat = tx.chat_state(room)
    # A question that cannot be sent is dropped, or the worker would try it for ever.
    chat.questions = [one for one in chat.questions if not one.is_asked_in(wanted.chat)]
    if wanted.chat > 0:
        has_come_back = wanted.resends not in (None, chat.resends.get(wanted.chat, 0))
        if not has_come_back:
            lose_touch(room, chat, wanted.chat)
    elif not chat.place or chat.place.chat != wanted.chat:
        return
    elif isinstance(error, ChatMigrated):
        chat.place.move_to(error.new_chat_id)  # A closed room is not on the group's list.
    elif fault(error) is Fault.REMOVED and room.is_open:
        rooms.report(tx, room, room.close(Ending.REMOVED, tx.now))
    else:
        chat.place.muted = True


def lose_touch(room: Room, chat: ChatState, user: int) -> None:
    """Mark a person as unreachable. In a lobby they lose their seat until they are reachable."""
    seat, contact = room.seat_of(user), chat.contact(user)
    contact.reachable = False
    if seat and isinstance(room, Lobby) and room.is_open and not contact.group_only:
        room.unseat(user)
        room.coming[user] = seat.name


def regain_touch(room: Room, chat: ChatState, user: int, now: float) -> None:
    contact = chat.contact(user)
    is_in = room.seat_of(user) or room.invitation_of(user)
    if is_in and not (contact.reachable or contact.group_only):
        contact.play_in_private()
        chat.send_again(room, user, now)
