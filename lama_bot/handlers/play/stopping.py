"""Stopping a game early. Rights and stakes are checked again when the stop is confirmed."""

from lama_bot.chats.messages import Answer, Reply, dotted
from lama_bot.handlers.club import managing
from lama_bot.handlers.context import Context
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import AskOthers, End, KeepPlaying
from lama_bot.screens.buttons import button
from lama_bot.screens.game_names import game_name
from lama_bot.screens.names import label, seat_name, table_name
from lama_bot.service import rooms
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.play import stopping
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.stopping import Stakes
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def ask(context: Context, room: Room) -> None:
    if isinstance(room, Championship):
        await managing.ask_to_end(context, room)
        return
    await rooms.wish_to_stop(context.tx, context.actor, room)
    say, user, stakes = context.say_to_chat, context.user.id, stopping.stakes(room, context.user.id)
    if isinstance(room, Table) and room.solo:
        question = say("ask-stop-solo")
    elif context.in_private:
        question = dotted(say("ask-stop"), context.game_name(room))
    else:
        question = dotted(say("ask-stop"), table_name(say, _number(room)))
    lines = [
        question,
        say(f"stakes-{stakes}", name=name_of_asker(context, room)),
    ]
    # In private, other players cannot see the question, so offer a button to ask them.
    ask_others = [button(say("button-ask-others"), AskOthers(room.id))]
    more = ask_others if context.in_private and stakes is Stakes.LOSS else []
    await context.ask(replies.ask_stop(say, lines, End(room.id, user, stakes), more))


async def on_end(context: Context, room: Room, tap: End) -> Answer:
    user, say, name = context.user.id, context.say_to_chat, name_of_asker(context, room)
    if isinstance(room, Championship):  # The question was about its lobby.
        await rooms.require_right_to_stop(context.tx, context.actor, room)
        return await context.settle(say("question-outdated"))
    is_own = tap.asker == user
    if isinstance(room, Table) and not is_own and all(map(room.holds_seat, (user, tap.asker))):
        # Yes on another player's question is an agreement, and never a loss for whoever taps.
        if not rooms.agree_to_stop(context.tx, context.actor, room, tap.asker):
            return await context.settle(say("question-outdated"))
        return await _tell(context, room, say("told-agreed", name=name))
    if room.is_open or not room.seat_of(user):
        await rooms.require_right_to_stop(context.tx, context.actor, room)
    if not room.is_open:
        return await context.settle(say("already-over"))
    stakes, personal = stopping.stakes(room, user), (Stakes.LOSS, Stakes.LAST)
    is_as_asked = stakes == tap.stakes and (is_own or stakes not in personal)
    never_sat = not (isinstance(room, Table) and room.has_sat(user))
    if not is_as_asked and not (never_sat and tap.stakes in personal):
        answer = await context.settle(say("question-outdated"))
        await ask(context, room)
        return answer
    await rooms.stop(context.tx, context.actor, room)
    return await _tell(context, room, say("told-stopped", name=name))


async def on_keep_playing(context: Context, room: Room, _: KeepPlaying) -> Answer:
    if not room.seat_of(context.user.id):
        await rooms.require_right_to_stop(context.tx, context.actor, room)
    if not room.is_open:
        return await context.settle(context.say_to_chat("already-over"))
    chat = context.tx.chat_state(room)
    for index in chat.stop_wishes if context.in_private else ():  # Tell whoever asked to stop.
        asker = room.seats[index].user
        if asker and asker != context.user.id and chat.contact(asker).reachable:
            news = replies.line(Voice(chat.contact(asker).language)("done-play-on"))
            context.tx.post(Reply(chat=asker, screen=news))
    chat.stop_wishes = {}
    return await context.settle(context.say_to_chat("done-play-on"))


async def on_ask_others(context: Context, room: Room, _: AskOthers) -> Answer:
    table, chat = require_table(room), context.tx.chat_state(room)
    asker = table.require_seat(context.user.id)
    await rooms.wish_to_stop(context.tx, context.actor, table)
    others = [seat.user for seat in table.players if seat.user and seat is not asker]
    others = [user for user in others if chat.contact(user).reachable]
    if chat.turn.stop_asked or not others:
        raise Refusal(Why.CANNOT_ASK)
    chat.turn.stop_asked = True
    yes = End(table.id, context.user.id, stopping.stakes(table, None))
    for user in others:
        say = Voice(chat.contact(user).language)
        wish = say("ask-to-agree", name=seat_name(say, asker))
        lines = [dotted(wish, game_name(say, PublicTable(table), chat.place, user))]
        lines.append(say(f"stakes-{yes.stakes}", name=""))
        await context.post(Reply(chat=user, screen=replies.ask_stop(say, lines, yes)), say)
    return Answer(context.say("done-asked"))


def name_of_asker(context: Context, room: Room) -> str:
    seat = room.seat_of(context.user.id)
    return (
        seat_name(context.say_to_chat, seat)
        if seat
        else label(context.say_to_chat, context.user.name)
    )


async def _tell(context: Context, room: Room, news: str) -> Answer:
    if context.in_private:
        return await context.settle(context.say("closed-stopped"))
    return await context.settle(dotted(news, table_name(context.say_to_chat, _number(room))))


def _number(room: Room) -> int | None:
    return room.number if isinstance(room, Table) else None
