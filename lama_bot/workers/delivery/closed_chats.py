"""What a table does about a chat that has refused one of its messages."""

from telegram.error import ChatMigrated, TelegramError

from lama_bot.botapi.errors import Fault, fault
from lama_bot.store import bookkeeping
from lama_bot.store.transaction import Transaction
from lama_bot.tables.play import presence
from lama_bot.workers.delivery.layout import Wanted


async def give_way(tx: Transaction, id: str, wanted: Wanted, error: TelegramError) -> None:
    """Follow a chat that has moved, and leave alone one that will not be written to."""
    if not (room := await tx.find(id)):
        return
    place = room.place
    if wanted.chat > 0:
        has_come_back = wanted.resends not in (None, room.resends.get(wanted.chat, 0))
        if not has_come_back:
            presence.lose_touch(room, wanted.chat)
    elif not place or place.chat != wanted.chat:
        return
    elif isinstance(error, ChatMigrated):
        await bookkeeping.move_group(tx, wanted.chat, error.new_chat_id)
        place.move_to(error.new_chat_id)  # A table that has ended is off the group's list.
    elif fault(error) is Fault.REMOVED and room.is_open:
        presence.close_removed(room, tx.now)
    else:
        place.muted = True
