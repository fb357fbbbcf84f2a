"""Which lobbies and tables a command may be meant for."""

from lama_bot.handlers.context import Context
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def own(context: Context, left_too: bool = False) -> list[Room]:
    """In private, all of theirs. In a group, those of this topic, or else of its others."""
    user = context.user.id
    named_in = await context.tx.rooms((await context.person()).tables)
    theirs = [g for g in named_in if g.takes_part(user) or (left_too and g.seat_of(user))]
    if context.in_private:
        return theirs
    in_group = [(g, g.place.topic) for g in theirs if g.place and g.place.chat == context.chat]
    in_topic = [room for room, topic in in_group if topic == context.origin.topic]
    return in_topic or [room for room, _ in in_group]


async def own_or_any(context: Context) -> list[Room]:
    theirs = [] if context.user.is_anonymous else await own(context)
    return theirs or await context.open_here()


async def to_show(context: Context) -> list[Room]:
    context.require_group()
    here = await context.open_here()
    theirs = [room for room in here if room.takes_part(context.user.id)]
    return theirs or here or await own_or_any(context)


async def to_stop(context: Context) -> list[Room]:
    """An admin may mean any of them."""
    here = await context.open_here()
    if len(here) > 1 and await context.is_admin(here[0].place):
        return here
    found = await own_or_any(context)
    if len(found) > 1 and not any(g.takes_part(context.user.id) for g in found):
        raise Refusal(Why.CANNOT_STOP)
    return found


async def to_replace_at(context: Context) -> list[Room]:
    context.require_group()
    found = await context.open_here() or await own_or_any(context)
    if found and not await context.is_admin(found[0].place):
        raise Refusal(Why.ADMINS_ONLY)
    return found


async def none_found(context: Context) -> Refusal:
    return Refusal(Why.NOT_SEATED if await context.open_here() else Why.NO_TABLE)
