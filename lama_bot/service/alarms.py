"""What a room's alarm does."""

from enum import Enum

from lama_bot.chats import alarms
from lama_bot.service.club import championships, nights
from lama_bot.store.transaction import Transaction
from lama_bot.tables.clock import Organised
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Room


async def ring(tx: Transaction, room: Room, what: Enum) -> None:
    if isinstance(what, Organised) and isinstance(room, Championship):
        await championships.deal_next(tx, room)
    elif isinstance(what, Organised) and isinstance(room, Lobby):
        await nights.ring(tx, room, what)
    else:
        alarms.ring(room, tx.chat_state(room), what, tx.now)
