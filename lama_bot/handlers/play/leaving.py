"""Giving up a seat, and taking one away from somebody."""

from lama_bot.chats.messages import Answer, Reply
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import seating
from lama_bot.handlers.play import stopping
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import Leave, Unseat
from lama_bot.screens.names import seat_name
from lama_bot.service import lobbies, rooms
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_leave(context: Context, room: Room, _: Leave) -> Answer:
    """The lobby's Leave button. After the deal it is refused, since leaving is then a loss."""
    is_at_a_table = isinstance(room, Championship) and room.table_of(context.user.id)
    if (isinstance(room, Table) or is_at_a_table) and room.holds_seat(context.user.id):
        raise Refusal(Why.LEAVE_BY_COMMAND)
    rooms.withdraw(context.tx, context.user.id, room)
    await seating.deal_if_ready(context, room)
    return Answer(context.say("done-left"))


async def leave(context: Context, room: Room) -> None:
    in_a_game = isinstance(room, Table)
    if in_a_game and len(room.players) == 1:  # The last player's leaving would end the game.
        await stopping.ask(context, room)
        return
    say, name = context.say_to_chat, stopping.name_of_asker(context, room)
    rooms.withdraw(context.tx, context.user.id, room)
    await seating.deal_if_ready(context, room)
    context.subject = context.subject, context.origin.update  # Never skip this reply as a repeat.
    news = say("done-left") if context.in_private else say("told-left", name=name)
    await context.reply(replies.line(f"{news} {say('leaving-costs')}" if in_a_game else news))


async def ask_whom(context: Context, room: Room) -> None:
    """`/replace`."""
    await context.ask(
        replies.ask_unseat(context.say_to_chat, room, isinstance(room, Table), part=0)
    )


async def show_more_names(context: Context, lobby: Lobby, part: int) -> Answer:
    await context.actor.require_admin(context.tx.place(lobby))
    await context.replace_tapped(replies.ask_unseat(context.say_to_chat, lobby, False, part))
    return Answer()


async def on_unseat(context: Context, room: Room, tap: Unseat) -> Answer:
    if not (place := context.tx.place(room)):
        return await _unseat_friend(context, lobbies.require_lobby(context.tx, room), tap.user)
    await context.actor.require_admin(place)
    say, seat = context.say_to_chat, room.seat_of(tap.user)
    if not room.is_open:
        return await context.settle(say("already-over"))
    if not seat or tap.dealt != isinstance(room, Table) or isinstance(room, Championship):
        return await context.settle(say("question-outdated"))
    await rooms.unseat(context.tx, context.actor, room, tap.user)
    name = seat_name(say, seat)
    return await context.settle(say("done-replaced" if tap.dealt else "done-unseated", name=name))


async def _unseat_friend(context: Context, lobby: Lobby, user: int) -> Answer:
    """Remove a person from a private lobby. Its leader may, since a link can be forwarded."""
    chat = context.tx.chat_state(lobby)
    chat.pages.pop(context.user.id, None)
    if not (seat := lobby.seat_of(user)):
        return Answer(context.say("question-outdated"))
    await rooms.unseat(context.tx, context.actor, lobby, user)
    news = replies.line(Voice(chat.contact(user).language)("why-unseated"))
    context.tx.post(Reply(chat=user, screen=news))
    return Answer(context.say("done-unseated", name=seat_name(context.say, seat)))
