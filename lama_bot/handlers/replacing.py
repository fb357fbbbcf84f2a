"""Taking a seat from somebody: in a game a bot plays it, and in a lobby it is free again."""

from lama_bot.handlers.context import Context
from lama_bot.locales import Voice
from lama_bot.screens import questions, replies
from lama_bot.screens.actions import Replace, Unseat
from lama_bot.screens.names import seat_name
from lama_bot.store.delivery import Reply
from lama_bot.tables import presence
from lama_bot.tables.answers import Answer, Refusal, Why
from lama_bot.tables.gathering import Gathering
from lama_bot.tables.lobby import Lobby, require_lobby
from lama_bot.tables.table import Table


async def ask(context: Context, gathering: Gathering) -> None:
    context.allow_asking_again(gathering)
    dealt = isinstance(gathering, Table)
    await context.reply(questions.unseat(context.aloud, gathering, dealt, part=0))


async def show_more_names(context: Context, lobby: Lobby, part: int) -> Answer:
    await _require_admin(context, lobby)
    await context.replace_tapped(questions.unseat(context.aloud, lobby, False, part))
    return Answer()


async def on_unseat(context: Context, gathering: Gathering, tap: Unseat) -> Answer:
    if not gathering.place:
        return await _unseat_friend(context, require_lobby(gathering), tap.user)
    await _require_admin(context, gathering)
    say, seat = context.aloud, gathering.seat_of(tap.user)
    if not gathering.is_open:
        return await context.settle(say("already-over"))
    gathering.questions_settled += 1
    if not seat or tap.dealt != isinstance(gathering, Table):
        return await context.settle(say("question-outdated"))
    if isinstance(gathering, Table):
        presence.replace(gathering, gathering.index_of(tap.user), context.now)
        return await context.settle(say("done-replaced", name=seat_name(say, seat)))
    presence.leave(gathering, tap.user, context.now)
    return await context.settle(say("done-unseated", name=seat_name(say, seat)))


async def on_replace(context: Context, gathering: Gathering, tap: Replace) -> Answer:
    users = dict(enumerate(seat.user for seat in gathering.seats))
    if not (user := users.get(tap.seat)):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return await on_unseat(context, gathering, Unseat(tap.table, user, True))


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


async def _require_admin(context: Context, gathering: Gathering) -> None:
    if not await context.is_admin(gathering.place):
        raise Refusal(Why.ADMINS_ONLY)
