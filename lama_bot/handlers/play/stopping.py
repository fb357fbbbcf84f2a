"""Ending a game before its time. Rights, and what is at stake, are checked again at the tap."""

from lama_bot.handlers.context import Context
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import AskOthers, End, KeepPlaying
from lama_bot.screens.buttons import button
from lama_bot.screens.names import label, seat_name, table_name, whereabouts
from lama_bot.screens.play import questions
from lama_bot.screens.screen import dotted
from lama_bot.store.delivery import Reply
from lama_bot.tables.phases import Ending
from lama_bot.tables.play import stopping
from lama_bot.tables.play.stopping import Stakes
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room


async def ask(context: Context, room: Room) -> None:
    await _require_right_to_stop(context, room)
    say, user = context.aloud, context.user.id
    stakes, table = stopping.stakes(room, user), _as_table(room)
    if table and table.holds_seat(user):
        stopping.note_wish(table, user, context.now)
    number = table.number if table else None
    where = whereabouts(say, room.place if context.in_private else None, number)
    question = say("ask-stop-solo" if table and table.solo else "ask-stop")
    lines = [
        dotted(question, where),
        say(f"stakes-{stakes}", name=name_of_asker(context, room)),
    ]
    # In private, the others cannot see the question, and so cannot agree to it.
    ask_others = [button(say("button-ask-others"), AskOthers(room.id))]
    more = ask_others if context.in_private and stakes is Stakes.LOSS else []
    context.allow_asking_again(room)
    await context.reply(questions.stop(say, lines, End(room.id, user, stakes), more))


async def on_end(context: Context, room: Room, tap: End) -> Answer:
    user, table = context.user.id, _as_table(room)
    if table and tap.asker != user and table.holds_seat(user) and table.holds_seat(tap.asker):
        return await _agree(context, table, tap)
    if room.is_open or not room.seat_of(user):
        await _require_right_to_stop(context, room)
    if not room.is_open:
        return await context.settle(context.aloud("already-over"))
    stopper = user if room.holds_seat(user) else None
    stakes = stopping.stakes(room, stopper)
    spares_a_player = not stopper and tap.stakes in (Stakes.LOSS, Stakes.LAST)
    if stakes != tap.stakes and not spares_a_player:
        room.questions_settled += 1
        await ask(context, room)
        return await context.settle(context.aloud("question-outdated"))
    news = context.aloud("told-stopped", name=name_of_asker(context, room))
    stopping.stop(room, stopper, Ending.STOPPED, context.now)
    return await _tell(context, room, news)


async def on_stop(context: Context, room: Room, tap: KeepPlaying) -> Answer:
    user = context.user.id
    if tap.agreed or not room.seat_of(user):
        await _require_right_to_stop(context, room)
    if not room.is_open:
        return await context.settle(context.aloud("already-over"))
    if tap.agreed:
        return await _stop_as_in_format_1(context, room)
    room.questions_settled += 1
    if isinstance(room, Table):
        await _refuse_wishes(context, room)
    return await context.settle(context.aloud("done-play-on"))


async def on_ask_others(context: Context, room: Room, _: AskOthers) -> Answer:
    table, user = require_table(room), context.user.id
    asker = table.require_seat(user)
    await _require_right_to_stop(context, table)
    others = [seat for seat in table.players if seat.user and seat is not asker and seat.reachable]
    if table.turn.stop_asked or not others:
        raise Refusal(Why.CANNOT_ASK)
    table.turn.stop_asked = True
    stopping.note_wish(table, user, context.now)
    yes = End(table.id, user, stopping.stakes(table, None))
    for seat in others:
        assert seat.user
        say = Voice(seat.language)
        wish = say("ask-to-agree", name=seat_name(say, asker))
        lines = [dotted(wish, whereabouts(say, table.place, table.number))]
        lines.append(say(f"stakes-{yes.stakes}", name=""))
        await context.post(Reply(chat=seat.user, screen=questions.stop(say, lines, yes)), say)
    return Answer(context.say("done-asked"))


def name_of_asker(context: Context, room: Room) -> str:
    seat = room.seat_of(context.user.id)
    return seat_name(context.aloud, seat) if seat else label(context.aloud, context.user.name)


async def _stop_as_in_format_1(context: Context, room: Room) -> Answer:
    """That question warned of no loss, so there is none."""
    if isinstance(room, Table) and not room.from_format_1:
        return await context.settle(context.aloud("question-outdated"))
    user = context.user.id
    is_last = stopping.stakes(room, user) is Stakes.LAST
    stopping.stop(room, user if is_last else None, Ending.STOPPED, context.now)
    return await context.settle(context.aloud("closed-stopped"))


async def _agree(context: Context, table: Table, tap: End) -> Answer:
    """Yes on another player's question never costs the one who taps it."""
    if not stopping.wishes_to_stop(table, tap.asker, context.now):
        table.questions_settled += 1
        return await context.settle(context.aloud("question-outdated"))
    news = context.aloud("told-agreed", name=name_of_asker(context, table))
    stopping.stop(table, None, Ending.STOPPED, context.now)
    return await _tell(context, table, news)


async def _refuse_wishes(context: Context, table: Table) -> None:
    """Whoever asked in private cannot see this answer, so they are sent it."""
    for index in table.stop_wishes if context.in_private else ():
        asker = table.seats[index]
        if asker.user and asker.user != context.user.id and asker.reachable:
            news = replies.line(Voice(asker.language)("done-play-on"))
            context.tx.post(Reply(chat=asker.user, screen=news))
    table.stop_wishes = {}


async def _tell(context: Context, room: Room, news: str) -> Answer:
    if context.in_private:
        return await context.settle(context.say("closed-stopped"))
    number = room.number if isinstance(room, Table) else None
    return await context.settle(dotted(news, table_name(context.aloud, number)))


def _as_table(room: Room) -> Table | None:
    return room if isinstance(room, Table) else None


async def _require_right_to_stop(context: Context, room: Room) -> None:
    if not room.may_stop(context.user.id) and not await context.is_admin(room.place):
        raise Refusal(Why.CANNOT_STOP)
