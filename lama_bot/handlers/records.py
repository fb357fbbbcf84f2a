"""A person's figures, and a group's rating and standings."""

from lama_bot.handlers.context import Context
from lama_bot.screens import records
from lama_bot.screens.actions import StandingsPage, TopPage
from lama_bot.screens.history import feats
from lama_bot.screens.names import label, looks, tidy
from lama_bot.screens.screen import Screen
from lama_bot.store import rankings
from lama_bot.tables.refusals import Answer


async def on_stats(context: Context) -> None:
    person, name, twin = await context.person(), context.user.name, 1
    if not context.in_private:
        known_as, number = (await context.tx.group(context.chat)).names.get(person.id, ("", 1))
        twin = number if known_as == looks(tidy(name)) else 1
    say = context.aloud
    done = feats.listed(say, person.feats, with_the_rest=context.in_private)
    await context.reply(records.stats(say, label(say, name, twin), person.stats, done))


async def on_top(context: Context) -> None:
    await context.reply(await _rating(context, page=0))


async def on_top_page(context: Context, tap: TopPage) -> Answer:
    await context.replace_tapped(await _rating(context, tap.page))
    return Answer()


async def on_standings_page(context: Context, tap: StandingsPage) -> Answer:
    context.require_group()
    page = (await context.tx.standings(context.chat)).page(tap.span, tap.page, context.now)
    await context.replace_tapped(records.top(context.aloud, page, tap.span))
    return Answer()


async def _rating(context: Context, page: int) -> Screen:
    context.require_group()
    return records.top(context.aloud, await rankings.page(context.tx, context.chat, page), None)
