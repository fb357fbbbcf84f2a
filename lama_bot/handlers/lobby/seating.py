"""Taking a seat, before the deal or after it."""

from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import starting
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.actions import ComeBack, Join, PlayHere, Start, TakeSeat
from lama_bot.screens.buttons import Link, link
from lama_bot.screens.cards import holding
from lama_bot.screens.names import a_few
from lama_bot.store.delivery import Reply
from lama_bot.tables.lobby import dealing
from lama_bot.tables.lobby.lobby import Lobby, require_lobby
from lama_bot.tables.options import Options
from lama_bot.tables.place import Place
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Presence, Seat


async def on_join(context: Context, room: Room, _: Join) -> Answer:
    return await join(context, room)


async def on_play_here(context: Context, room: Room, _: PlayHere) -> Answer:
    if not room.place:
        raise Refusal(Why.UNKNOWN_BUTTON)
    return await join(context, room, in_group=True)


async def join(context: Context, room: Room, in_group: bool = False) -> Answer:
    own = room.seat_of(context.user.id) if room.is_open else None
    if own and own.presence is not Presence.HERE:
        return await on_back(context, room, ComeBack(room.id))
    if own and isinstance(room, Lobby) and own.group_only != in_group:
        return await _change_chat(context, room, own)
    if own:
        raise Refusal(Why.ALREADY_SEATED)
    if room.is_open:
        await require_not_playing(context, room.place, room.options)
    lobby = require_lobby(room)
    answer = await seat(context, lobby, in_group)
    return await starting.deal_if_all_are_back(context, lobby) or answer


async def seat(context: Context, lobby: Lobby, in_group: bool) -> Answer:
    """Seat them, or lead them to the private chat if their hand could not reach them yet."""
    user = context.user.id
    lobby.require_room(user)
    if lobby.place:
        await context.require_member(lobby.place.chat, seen_there=user in lobby.coming)
    guest = await context.guest(lobby.place)
    if in_group:
        guest.play_in_group()
    elif not await _can_be_written_to(context, lobby):
        lobby.expect(guest, context.now)
        return Answer(url=link(context.bot, Link.JOIN, lobby.id))
    tables_before = lobby.table_count
    lobby.join(guest, context.now)
    if lobby.table_count > tables_before and not await starting.has_enough_tables(context, lobby):
        raise Refusal(Why.TABLES_FULL)
    await _stop_waiting(context, lobby)
    return _seated_here(context) if in_group else Answer(context.say("done-joined"))


async def on_join_link(context: Context, id: str) -> None:
    room = await context.tx.room(id)
    await context.find_language(room)
    if not room.holds_seat(context.user.id):
        await join(context, room)
    presence.resend_hand(await context.tx.room(id), context.user.id)


async def on_start(context: Context, room: Room, _: Start) -> Answer:
    lobby, user = require_lobby(room), context.user.id
    if user in lobby.coming:
        return await join(context, lobby)
    if not dealing.confirm_start(lobby, user, context.now):
        names, on_screen = a_few(context.say, lobby.awaited), context.aloud("button-start")
        return Answer(context.say("ask-start-anyway", names=names, button=on_screen), alert=True)
    await require_not_playing(context, lobby.place, lobby.options)
    return await starting.deal(context, lobby)


async def on_take_seat(context: Context, room: Room, _: TakeSeat) -> Answer:
    table = require_table(room)
    if not table.place:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if table.seat_of(context.user.id):
        return await join(context, table)
    await context.require_member(table.place.chat)
    await _move_to(context, table)
    seats_before = list(table.seats)
    guest = await context.guest(table.place)
    if not await context.is_reachable():
        guest.play_in_group()
    view = table.view(presence.take_seat(table, guest, context.now))
    await _stop_waiting(context, table)
    if (leaver := seats_before[view.seat]).user and leaver.reachable:
        news = Voice(leaver.language)("why-seat-taken", bot=f"@{context.bot}")
        context.tx.post(Reply(chat=leaver.user, screen=replies.line(news)))
    welcome = context.say("done-took-seat", points=view.scores[view.seat])
    return Answer("\n".join([welcome, holding(context.say, view)[0]]), alert=True)


async def on_back(context: Context, room: Room, _: ComeBack) -> Answer:
    table, own = require_table(room), room.seat_of(context.user.id)
    if own and own.presence is Presence.LEFT and table.place:
        await context.require_member(table.place.chat)
        await _move_to(context, table)
    presence.come_back(table, context.user.id, context.now)
    return Answer(context.say("done-back"))


async def require_not_playing(context: Context, place: Place | None, options: Options) -> None:
    if any(isinstance(own, Table) for own in await _own_alike(context, place, options)):
        raise Refusal(Why.ALREADY_PLAYING)


async def _move_to(context: Context, table: Table) -> None:
    """They give up their seat in the next lobby, which would deal them into a second game."""
    await require_not_playing(context, table.place, table.options)
    for lobby in await _own_alike(context, table.place, table.options):
        presence.leave(lobby, context.user.id, context.now)


async def _own_alike(context: Context, place: Place | None, options: Options) -> list[Room]:
    """One game at a time in one place, but a slow game leaves time for a quick one."""
    return [
        own
        for own in (await context.own_rooms() if place else [])
        if own.place and place and (own.place.chat, own.place.topic) == (place.chat, place.topic)
        if own.options.is_slow == options.is_slow
    ]


async def _change_chat(context: Context, lobby: Lobby, own: Seat) -> Answer:
    if not own.group_only:
        own.play_in_group()
        return _seated_here(context)
    if not await context.is_reachable():
        return Answer(url=link(context.bot, Link.JOIN, lobby.id))
    own.play_in_private()
    return Answer(context.say("done-joined"))


def _seated_here(context: Context) -> Answer:
    return Answer(context.say("done-joined-here", button=context.aloud("button-my-cards")))


async def _can_be_written_to(context: Context, lobby: Lobby) -> bool:
    """A message that was refused counts for more than a chat action that goes through."""
    if context.user.id in lobby.coming and not context.in_private:
        return False
    return await context.is_reachable()


async def _stop_waiting(context: Context, room: Room) -> None:
    if room.place:
        (await context.tx.group(room.place.chat)).stop_waiting(context.user.id)
