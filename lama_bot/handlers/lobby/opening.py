"""Opening a lobby: in a group, among friends, or alone."""

from contextlib import suppress

from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import notices, seating
from lama_bot.screens.actions import Invite, Open, OpenQuick
from lama_bot.screens.names import title
from lama_bot.tables.lobby import dealing
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.options import Options
from lama_bot.tables.place import MAX_LOBBIES, MAX_TABLES, Place
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room

SOLO_COMPUTERS = 2


async def on_lama(context: Context) -> None:
    await on_open(context, Open())


async def on_open(context: Context, _: Open) -> Answer:
    """Show them their table, or else the lobby, which is opened if there is none."""
    if context.in_private:
        return await play_solo(context)
    here = await context.open_here()
    own = [table for table in _quick(context, here) if table.holds_seat(context.user.id)]
    lobbies = [lobby for lobby in here if isinstance(lobby, Lobby)]
    if wanted := own or lobbies:
        return await show_again(context, wanted[-1])
    return await _open_in_group(context)


async def on_open_quick(context: Context, _: OpenQuick) -> Answer:
    """A slow game's lobby may wait for days, so it does not have to be the only one."""
    context.require_group()
    lobbies = [lobby for lobby in await context.open_here() if isinstance(lobby, Lobby)]
    if quick := _quick(context, [*lobbies]):
        return await show_again(context, quick[0])
    return await _open_in_group(context)


async def on_invite(context: Context, _: Invite) -> Answer:
    context.require_private()
    for own in await context.own_rooms():
        if isinstance(own, Lobby) and not own.place and own.holds_seat(context.user.id):
            presence.resend_hand(own, context.user.id)
            return Answer(context.say("done-shown-again"))
    lobby = await new_lobby(context, None, _usual_options(context))
    lobby.join(await context.guest(), context.now)
    return Answer()


async def show_again(context: Context, room: Room) -> Answer:
    room.set_muted(False)
    if not context.is_repeat(f"{room.id} {type(room).__name__}"):
        room.repost(context.now)
    return Answer(context.say("done-shown-again"))


async def play_solo(context: Context) -> Answer:
    if running := await context.solo_game():
        await context.find_language(running)
        presence.resend_hand(running, context.user.id)
        running.turn.recalled_at = context.now
        return Answer(context.say("done-shown-again"))
    id = context.tx.random_hex(dealing.ID_BYTES)
    lobby = Lobby(id=id, options=await solo_options(context), since=context.now)
    lobby.join(await context.guest(), context.now)
    for _ in range(SOLO_COMPUTERS):
        lobby.add_computer(context.now)
    [table] = dealing.deal(lobby, context.tx.random_hex, context.now, solo=True)
    table.thread = context.origin.topic
    table.tutored = (await context.person()).wants_tips
    await context.tx.put(table)
    return Answer()


async def solo_options(context: Context) -> Options:
    choices = (await context.tx.group(context.user.id)).choices
    return Options(language=context.say.language, clock=0).with_choices(choices)


async def new_lobby(context: Context, place: Place | None, options: Options) -> Lobby:
    if place:
        await _require_room(context, place)
        (await context.tx.group(place.chat)).language = options.language
    lobby = Lobby(
        id=context.tx.random_hex(dealing.ID_BYTES),
        place=place,
        options=options,
        usual_clock=context.defaults.clock,
        since=context.now,
    )
    return await context.tx.put(lobby)


async def seat_opener(context: Context, lobby: Lobby, in_group: bool = False) -> Answer:
    """The lobby opens even if they cannot be seated yet: Join is there for that."""
    group = title(context.say, lobby.place.title) if lobby.place else ""
    opened = Answer(group and context.say("done-opened", group=group))
    if context.user.is_anonymous:
        return opened
    lobby.opener = context.user.id
    guest = await context.guest(lobby.place)
    with suppress(Refusal):
        answer = await seating.seat(context, lobby, in_group)
        return answer if answer.url else opened
    lobby.expect(guest, context.now)
    return opened


async def _open_in_group(context: Context) -> Answer:
    group, usual = await context.tx.group(context.chat), _usual_options(context)
    options = usual.with_choices(group.choices)
    if options.is_slow and any(other.options.is_slow for other in await context.open_here()):
        options.clock = usual.clock  # That choice was made for the other.
    place = Place(chat=group.id, topic=context.origin.topic, title=context.origin.title)
    lobby = await new_lobby(context, place, options)
    answer = await seat_opener(context, lobby)
    await notices.announce(context, lobby)
    return answer


async def _require_room(context: Context, place: Place) -> None:
    listed = await context.tx.open_in(place.chat, place.topic)
    tables = sum(isinstance(room, Table) for room in listed)
    if tables >= MAX_TABLES:
        raise Refusal(Why.TABLES_FULL)
    if len(listed) - tables >= MAX_LOBBIES:
        raise Refusal(Why.LOBBIES_FULL)
    if (await context.tx.person(context.user.id)).keeps_abandoning(context.now):
        raise Refusal(Why.TOO_SOON)


def _usual_options(context: Context) -> Options:
    return context.defaults.model_copy(update={"language": context.say.language})


def _quick(context: Context, rooms: list[Room]) -> list[Room]:
    """Those that a new lobby would be no quicker than."""
    return [g for g in rooms if context.defaults.is_slow or not g.options.is_slow]
