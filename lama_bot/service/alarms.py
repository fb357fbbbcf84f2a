"""What a room's alarm does."""

from collections.abc import Awaitable, Callable

from lama_bot.chats import alarms
from lama_bot.service import dealing
from lama_bot.service.actor import Restrictions
from lama_bot.service.club import nights
from lama_bot.store.transaction import Transaction
from lama_bot.tables.clock import IDLE_PAUSE, Alarm, Organised
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.refusals import Refusal
from lama_bot.tables.room import Ending, Room


async def ring(
    tx: Transaction, room: Room, alarm: Alarm, is_quota_spent: Callable[[], Awaitable[bool]]
) -> None:
    if not isinstance(what := alarm.what, Organised):
        alarms.ring(room, tx.chat_state(room), alarm, tx.now)
        return
    restrictions = Restrictions(await tx.access(), is_quota_spent=await is_quota_spent())
    match room:
        case Lobby():
            await nights.ring(tx, room, what, restrictions)
        case Championship():
            await _deal_or_wait(tx, room, restrictions)


async def _deal_or_wait(
    tx: Transaction, championship: Championship, restrictions: Restrictions
) -> None:
    """A championship that cannot be dealt tries again for a day, and then ends with no champion."""
    try:
        await dealing.deal_next_game(tx, championship, restrictions)
    except Refusal as refusal:
        championship.obstacle, championship.retried_at = refusal.why, tx.now
        if tx.now - championship.since >= IDLE_PAUSE:
            championship.close(Ending.IDLE, tx.now)
