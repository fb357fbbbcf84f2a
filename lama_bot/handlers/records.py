"""A person's statistics, and a group's rating and standings."""

from lama_bot.chats.messages import Answer, Screen
from lama_bot.chats.state import Place
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import ShowChampions, ShowRating, ShowStandings
from lama_bot.offers.page_actions import ShowRanking, ShowStats
from lama_bot.outside import let_others_run
from lama_bot.screens import records
from lama_bot.screens.club.champions import champions
from lama_bot.screens.names import label, whereabouts
from lama_bot.screens.page import records as on_page
from lama_bot.service import rooms
from lama_bot.tables.names import looks, tidy
from lama_bot.tables.records.champions import Title, month_of
from lama_bot.tables.records.leaderboards import Part, Span, part_of
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Room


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
    titles = await _titles(context, context.chat)
    await context.replace_tapped(champions(context.say_to_chat, titles, tap.part))
    return Answer()


async def on_show_stats(context: Context, _: ShowStats) -> Answer:
    person, now = await context.person(), context.tx.now
    streak, titles = person.daily_streak.on(now), person.titles(month_of(now))
    context.next_page.content = on_page.stats(context.say, person, streak, titles)
    return Answer()


async def on_show_ranking(context: Context, room: Room, request: ShowRanking) -> Answer:
    """Only for somebody who could send `/top` in the room's group."""
    say, tab = context.say, request.tab
    if not (place := context.tx.place(room)) or not 0 <= tab <= on_page.CHAMPIONS:
        raise Refusal(Why.UNKNOWN_BUTTON)
    await rooms.require_right_to_watch(context.tx, context.actor, room)
    if not has_records_to_show(context, room):
        raise Refusal(Why.NOT_A_MEMBER)
    chat, group = (await context.tx.group(place.chat)).id, whereabouts(say, place)
    if tab == on_page.CHAMPIONS:
        titles = await _titles(context, chat)
        context.next_page.content = on_page.champions(say, room.id, group, titles, request.part)
    else:
        shown = await leaderboard(context, chat, on_page.SPANS[tab], request.part)
        context.next_page.content = on_page.top(say, room.id, group, tab, shown)
    return Answer()


def has_records_to_show(context: Context, room: Room) -> bool:
    """Its players keep a room whose group has removed the bot or is kept out, but not the group."""
    place, access = context.tx.place(room), context.actor.restrictions.access
    return bool(place and access.lets_in_group(place.chat)) and room.ending is not Ending.REMOVED


async def leaderboard(context: Context, chat: int, span: Span | None, part: int) -> Part:
    """A part of the standings for `span`, or of the ratings if it is None. Omits banned people."""
    tx, banned = context.tx, context.admin.access_list.access.banned
    rows = (
        (await tx.standings(chat)).rows(span, tx.now) if span else (await tx.ranking(chat)).rows()
    )
    await let_others_run()  # There may be thousands.
    return part_of([row for row in rows if row.user not in banned], part)


async def _titles(context: Context, chat: int) -> list[Title]:
    won = (await context.tx.champions(chat)).won(context.tx.now)
    return [title for title in won if title.user not in context.admin.access_list.access.banned]


async def _top(context: Context, span: Span | None, part: int) -> Screen:
    await _follow_new_name(context, span)
    shown = await leaderboard(context, context.chat, span, part)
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
