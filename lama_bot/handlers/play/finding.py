"""Which lobbies and tables a command may be meant for."""

from lama_bot.handlers.context import Context
from lama_bot.tables.play.table import Table, tables_among
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def own(context: Context, left_too: bool = False) -> list[Room]:
    """The person's rooms: all in private; in a group, this topic's, or else its other topics'."""
    user = context.user.id
    named_in = await context.tx.rooms((await context.person()).tables)
    theirs = [
        room for room in named_in if room.may_leave(user) or (left_too and room.seat_of(user))
    ]
    # At one of its tables, a person's commands are for that table, and not for the championship.
    theirs = [room for room in theirs if not room.table_of(user)]
    if not context.in_group:
        return theirs
    places = ((room, context.tx.place(room)) for room in theirs)
    in_group = [
        (room, place.topic) for room, place in places if place and place.chat == context.chat
    ]
    in_topic = [room for room, topic in in_group if topic == context.origin.topic]
    return in_topic or [room for room, _ in in_group]


async def own_or_any(context: Context) -> list[Room]:
    theirs = [] if context.user.is_anonymous else await own(context)
    return theirs or await context.open_here()


async def own_table_beside(context: Context, tapped: Room) -> Table | None:
    """The person's own table in this group, if they tapped a button of somebody else's."""
    if not context.in_group or context.user.is_anonymous or tapped.holds_seat(context.user.id):
        return None
    tables = tables_among(await own(context))
    return min(tables, key=lambda table: table.options.is_slow, default=None)


async def to_show(context: Context) -> list[Room]:
    here = await context.open_here()
    theirs = [room for room in here if room.takes_part(context.user.id)]
    # The tables of one scoreboard count as one, since showing any of them shows it.
    shown = {context.tx.chat_state(room).scoreboard or room.id: room for room in here}
    return theirs or list(shown.values()) or await own_or_any(context)


async def to_stop(context: Context) -> list[Room]:
    """The rooms that `/stop` may mean. For an admin, that is every open room in this place."""
    here = await context.open_here()
    if len(here) > 1 and await context.actor.is_admin(context.tx.place(here[0])):
        return here
    user = context.user.id
    organised = [
        room
        for room in here
        if room.opener == user and (room.is_a_championship or not room.is_dealt)
    ]
    if organised and not context.user.is_anonymous:
        games = [room for room in await own(context) if room.is_dealt and room not in organised]
        return [*games, *organised]
    found = await own_or_any(context)
    if len(found) > 1 and not any(room.takes_part(context.user.id) for room in found):
        raise Refusal(Why.CANNOT_STOP)
    return found


async def to_replace_at(context: Context) -> list[Room]:
    found = await context.open_here() or await own_or_any(context)
    found = [room for room in found if room.championship_id != room.id]
    if found:
        await context.actor.require_admin(context.tx.place(found[0]))
    return found


async def none_found(context: Context) -> Refusal:
    return Refusal(Why.NOT_SEATED if await context.open_here() else Why.NO_TABLE)
