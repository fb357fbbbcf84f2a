"""What Telegram tells of chats: who has left, what the bot may do, and new ids."""

from lama_bot.handlers import welcome
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import BotStatus, Departure, Migration
from lama_bot.store import bookkeeping
from lama_bot.tables.play import presence
from lama_bot.tables.room import Room


async def on_block_or_unblock(context: Context, status: BotStatus) -> None:
    touch = presence.regain_touch if status.is_in else presence.lose_touch
    for room in await context.own_rooms():
        touch(room, context.user.id)


async def on_bot_status(context: Context, status: BotStatus) -> None:
    for room in await _open_in_group(context):
        if status.is_in:
            room.set_muted(not status.may_write)
        else:
            presence.close_removed(room, context.now)
    if status.is_in and not status.was_in:
        await welcome.greet(context)


async def on_departure(context: Context, departure: Departure) -> None:
    """Leaving the group is leaving its games."""
    user = departure.user
    (await context.tx.group(context.chat, follow=False)).stop_waiting(user)
    for room in await _open_in_group(context):
        if presence.may_leave(room, user):
            presence.leave(room, user, context.now)
    for ended in await context.tx.rooms((await context.tx.person(user)).past_tables):
        if ended.place and ended.place.chat == context.chat and (seat := ended.seat_of(user)):
            seat.left_group = True


async def on_migration(context: Context, migration: Migration) -> None:
    await bookkeeping.move_group(context.tx, migration.old, migration.new)
    # Telegram also says that the bot was added.
    await welcome.claim_greeting(context, migration.new)


async def _open_in_group(context: Context) -> list[Room]:
    # Late news of a group's old id says nothing about the supergroup that it has become.
    group = await context.tx.group(context.chat, follow=False)
    return [listed for listed in await context.tx.rooms(group.open) if listed.is_open]
