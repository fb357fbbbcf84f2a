"""Chat events from Telegram: a member left, the bot's rights changed, a group has a new id."""

from lama_bot.handlers import welcome
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import BotStatus, Departure, Migration
from lama_bot.service import people, rooms
from lama_bot.tables.play import stopping
from lama_bot.tables.room import Ending, Room
from lama_bot.workers.delivery import closed_chats


async def on_bot_status(context: Context, status: BotStatus) -> None:
    tx = context.tx
    if context.in_private:  # The person has blocked the bot, or now lets it write.
        for room in await tx.rooms((await context.person()).tables):
            if status.is_in:
                closed_chats.regain_touch(room, tx.chat_state(room), context.user.id, tx.now)
            else:
                closed_chats.lose_touch(room, tx.chat_state(room), context.user.id)
        return
    for room in await _open_in_group(context):
        if status.is_in:
            tx.chat_state(room).set_muted(not status.may_write)
        else:  # Removing the bot counts as stopping the game, so a player cannot avoid a loss.
            rooms.report(tx, room, stopping.stop(room, context.user.id, tx.now, Ending.REMOVED))
    if status.is_in and not status.was_in:
        await welcome.greet(context, status)


async def on_departure(context: Context, departure: Departure) -> None:
    await people.leave_group(context.tx, departure.user, context.chat)


async def on_migration(context: Context, migration: Migration) -> None:
    await people.move_group(context.tx, migration.old, migration.new)
    # Telegram also reports the bot as added to the new group. Mark it as already greeted.
    await welcome.claim_greeting(context, migration.new)


async def _open_in_group(context: Context) -> list[Room]:
    # A late event for a group's old id must not affect the supergroup that it has become.
    group = await context.tx.group(context.chat, follow=False)
    return [listed for listed in await context.tx.rooms(group.open) if listed.is_open]
