"""Filling the lobby with computer players, and dealing."""

from lama_bot.handlers.context import Context
from lama_bot.screens.actions import AddBot, RemoveBot
from lama_bot.tables.lobby import dealing
from lama_bot.tables.lobby.lobby import Lobby, require_lobby
from lama_bot.tables.place import MAX_TABLES
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer
from lama_bot.tables.room import Room


async def on_add_bot(context: Context, room: Room, _: AddBot) -> Answer:
    lobby = require_lobby(room)
    lobby.require_say(context.user.id)
    return Answer(context.say("done-bot-added", name=lobby.add_computer(context.now).name))


async def on_remove_bot(context: Context, room: Room, _: RemoveBot) -> Answer:
    lobby = require_lobby(room)
    lobby.require_say(context.user.id)
    return Answer(context.say("done-bot-removed", name=lobby.remove_computer(context.now).name))


async def deal_if_all_are_back(context: Context, lobby: Lobby) -> Answer | None:
    """A rematch also waits for those who had asked to be told of the next game."""
    if not dealing.all_are_back(lobby):
        return None
    if lobby.place and (await context.tx.group(lobby.place.chat)).told:
        return None
    if not await has_enough_tables(context, lobby):  # Another lobby has taken the last one.
        return None
    return await deal(context, lobby)


async def deal(context: Context, lobby: Lobby) -> Answer:
    tables = dealing.deal(lobby, context.tx.random_hex, context.now)
    if place := lobby.place:
        dealing.number([*await _running_beside(context, lobby), *tables])
        group = await context.tx.group(place.chat)
        group.note_deal()
        group.forget_slow_clock(lobby.options)
    for table in tables:
        await context.tx.put(table)
    seat = lobby.seat_of(context.user.id)
    return Answer(context.say("done-started" if seat and seat.reachable else "done-started-here"))


async def has_enough_tables(context: Context, lobby: Lobby) -> bool:
    return lobby.table_count + len(await _running_beside(context, lobby)) <= MAX_TABLES


async def _running_beside(context: Context, lobby: Lobby) -> list[Table]:
    listed = await context.tx.open_in(lobby.place.chat, lobby.place.topic) if lobby.place else []
    return [table for table in listed if isinstance(table, Table)]
