"""A person's statistics, and a group's rating and standings."""

from lama_bot.chats.messages import Answer, Screen
from lama_bot.chats.state import Place
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import ShowChampions, ShowRating, ShowStandings
from lama_bot.screens import records
from lama_bot.screens.club.champions import champions
from lama_bot.screens.names import label
from lama_bot.service import rooms
from lama_bot.tables.names import looks, tidy
from lama_bot.tables.records.champions import month_of
from lama_bot.tables.records.leaderboards import Span, part_of


async def on_stats(context: Context, _: Text) -> None:
    person, name, twin = await context.person(), context.user.name, 1
    if not context.in_private:
        known_as, number = (await context.tx.group(context.chat)).names.get(person.id, ("", 1))
        twin = number if known_as == looks(tidy(name)) else 1
    say = context.say_to_chat
    done = records.feat_list(say, person.feats, with_the_rest=context.in_private)
    streak = person.daily_streak.on(context.tx.now)
    await context.reply(
        records.stats(
            say,
            label(say, name, twin),
            person.stats,
            done,
            streak,
            person.titles(month_of(context.tx.now)),
        )
    )


async def on_top(context: Context, _: Text) -> None:
    await context.reply(await _top(context, None, 0))


async def on_rating(context: Context, tap: ShowRating) -> Answer:
    await context.replace_tapped(await _top(context, None, tap.part))
    return Answer()


async def on_standings(context: Context, tap: ShowStandings) -> Answer:
    await context.replace_tapped(await _top(context, tap.span, tap.part))
    return Answer()


async def on_champions(context: Context, tap: ShowChampions) -> Answer:
    won = (await context.tx.champions(context.chat)).won(context.tx.now)
    titles = [title for title in won if title.user not in context.admin.access_list.access.banned]
    await context.replace_tapped(champions(context.say_to_chat, titles, tap.part))
    return Answer()


async def _top(context: Context, span: Span | None, part: int) -> Screen:
    """A part of the standings for `span`, or of the ratings if it is None. Omits banned people."""
    tx, banned = context.tx, context.admin.access_list.access.banned
    await _follow_new_name(context, span)
    if span:
        rows = (await tx.standings(context.chat)).rows(span, tx.now)
    else:
        rows = (await tx.ranking(context.chat)).rows()
    shown = part_of([row for row in rows if row.user not in banned], part)
    return records.top(context.say_to_chat, shown, span)


async def _follow_new_name(context: Context, span: Span | None) -> None:
    """A leaderboard has the name from a person's last game, which they may have changed since."""
    tx, user = context.tx, context.user
    if span:
        known = (await tx.standings(context.chat)).names.get(user.id, ("", 1))[0]
    else:
        player = (await tx.ranking(context.chat)).players.get(user.id)
        known = player.name if player else ""
    if known in ("", user.name):
        return
    twin = await rooms.twin_number(tx, context.actor, Place(chat=context.chat))
    if player := (await tx.ranking(context.chat)).players.get(user.id):
        player.name, player.twin = user.name, twin
    if user.id in (names := (await tx.standings(context.chat)).names):
        names[user.id] = user.name, twin
