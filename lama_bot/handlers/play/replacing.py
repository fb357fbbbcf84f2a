"""Taking a seat from somebody: in a game a bot plays it, and in a lobby it is free again."""

from lama_bot.handlers.context import Context
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import Replace, Unseat
from lama_bot.screens.names import seat_name
from lama_bot.screens.play import questions
from lama_bot.store.delivery import Reply
from lama_bot.tables.lobby.lobby import Lobby, require_lobby
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room


async def ask(context: Context, room: Room) -> None:
    context.allow_asking_again(room)
    dealt = isinstance(room, Table)
    await context.reply(questions.unseat(context.aloud, room, dealt, part=0))


async def show_more_names(context: Context, lobby: Lobby, part: int) -> Answer:
    await _require_admin(context, lobby)
    await context.replace_tapped(questions.unseat(context.aloud, lobby, False, part))
    return Answer()


async def on_unseat(context: Context, room: Room, tap: Unseat) -> Answer:
    if not room.place:
        return await _unseat_friend(context, require_lobby(room), tap.user)
    await _require_admin(context, room)
    say, seat = context.aloud, room.seat_of(tap.user)
    if not room.is_open:
        return await context.settle(say("already-over"))
    room.questions_settled += 1
    if not seat or tap.dealt != isinstance(room, Table):
        return await context.settle(say("question-outdated"))
    if isinstance(room, Table):
        presence.replace(room, room.index_of(tap.user), context.now)
        return await context.settle(say("done-replaced", name=seat_name(say, seat)))
    presence.leave(room, tap.user, context.now)
    return await context.settle(say("done-unseated", name=seat_name(say, seat)))


async def on_replace(context: Context, room: Room, tap: Replace) -> Answer:
    users = dict(enumerate(seat.user for seat in room.seats))
    if not (user := users.get(tap.seat)):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return await on_unseat(context, room, Unseat(tap.table, user, True))


async def _unseat_friend(context: Context, lobby: Lobby, user: int) -> Answer:
    """A link can be passed on, so whoever sent it chooses who stays."""
    if context.user.id != lobby.leader or user == lobby.leader:
        raise Refusal(Why.OPENER_ONLY)
    lobby.turn_to("", context.user.id, context.now)
    if not (seat := lobby.seat_of(user)):
        return Answer(context.say("question-outdated"))
    lobby.bar(user)
    news = replies.line(Voice(seat.language)("why-unseated"))
    context.tx.post(Reply(chat=user, screen=news))
    return Answer(context.say("done-unseated", name=seat_name(context.say, seat)))


async def _require_admin(context: Context, room: Room) -> None:
    if not await context.is_admin(room.place):
        raise Refusal(Why.ADMINS_ONLY)
