"""Giving up a seat."""

from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import starting
from lama_bot.handlers.play import stopping
from lama_bot.screens import replies
from lama_bot.screens.actions import Leave
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room


async def on_leave(context: Context, room: Room, _: Leave) -> Answer:
    """The button is the lobby's, and whoever taps it does not mean to lose a game."""
    if isinstance(room, Table) and room.holds_seat(context.user.id):
        raise Refusal(Why.LEAVE_BY_COMMAND)
    await _get_up(context, room)
    return Answer(context.say("done-left"))


async def leave(context: Context, room: Room) -> None:
    in_a_game = isinstance(room, Table)
    if in_a_game and len(room.players) == 1:  # Without them it would end.
        await stopping.ask(context, room)
        return
    say, name = context.aloud, stopping.name_of_asker(context, room)
    await _get_up(context, room)
    room.questions_settled += 1
    context.allow_asking_again(room)
    news = say("done-left") if context.in_private else say("told-left", name=name)
    await context.reply(replies.line(f"{news} {say('leaving-costs')}" if in_a_game else news))


async def _get_up(context: Context, room: Room) -> None:
    presence.leave(room, context.user.id, context.now)
    if isinstance(room, Lobby):
        await starting.deal_if_all_are_back(context, room)
