"""`/daily`: in private, today's deal. In a group, its members' scores."""

from lama_bot.chats.messages import Answer, Screen
from lama_bot.handlers.context import Context
from lama_bot.handlers.play import hands
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import Daily, ShowDailyScores
from lama_bot.screens import daily
from lama_bot.screens.buttons import Link, link
from lama_bot.screens.page import games
from lama_bot.service import dailies, people
from lama_bot.tables.records.daily import day_of


async def on_command(context: Context, _: Text) -> None:
    if context.in_private:
        await _play(context)
    else:
        await context.reply(await _ranking(context, part=0))


async def on_button(context: Context, _: Daily) -> Answer:
    if not context.in_group:
        return await _play(context)
    await _enter_in_group(context)
    return Answer(url=link(context.bot, Link.DAILY, "today"))


async def on_scores(context: Context, tap: ShowDailyScores) -> Answer:
    await context.replace_tapped(await _ranking(context, tap.part))
    return Answer()


async def _play(context: Context) -> Answer:
    """Deal today's game, or show it again. There is no second try."""
    tx, say = context.tx, context.say
    attempt = await dailies.todays_attempt(tx, context.user.id)
    if not attempt:
        table = await dailies.play(tx, context.actor, secret=context.runtime.bot.token)
        tx.chat_state(table).thread = context.origin.topic
        context.next_page.room = table.id
    elif attempt.score is None and (room := await tx.find(attempt.table)) and room.is_open:
        await hands.return_to(context, room)
    elif context.on_page:
        context.next_page.content = games.notice(say, "\n".join(daily.played(say, attempt)))
    else:
        await context.reply(daily.already_played(say, attempt, context.runtime.links))
    return Answer()


async def _ranking(context: Context, part: int) -> Screen:
    await _enter_in_group(context)
    ranking = await context.tx.daily_ranking(context.chat)
    banned = context.admin.access_list.access.banned
    return daily.ranking(context.say_to_chat, ranking, day_of(context.tx.now), part, banned)


async def _enter_in_group(context: Context) -> None:
    group = await context.tx.group(context.chat)
    if not context.user.is_anonymous and context.user.id not in group.names:
        await dailies.enter_in_group(context.tx, context.actor, group.id)
        await people.keep_lists_short(context.tx, await context.person())
