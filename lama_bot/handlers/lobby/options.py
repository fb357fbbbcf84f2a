"""Game options. A group remembers its choices."""

from lama_bot.chats.messages import Answer
from lama_bot.chats.state import GROUP
from lama_bot.handlers.alone import solo
from lama_bot.handlers.context import Context
from lama_bot.handlers.play import leaving
from lama_bot.screens.actions import Choose, ShowOptions, ShowPage
from lama_bot.screens.lobby import options
from lama_bot.screens.lobby.lobby import PEOPLE
from lama_bot.screens.lobby.options import CHOICES, LANGUAGE, MENU
from lama_bot.service import lobbies
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_options(context: Context, room: Room, tap: ShowOptions) -> Answer:
    if solo.is_solo(room):
        return await solo.show_options(context, room)
    await on_page(context, room, ShowPage(tap.table, MENU if tap.show else ""))
    return Answer(context.say("done-options-below") if tap.show else "")


async def on_page(context: Context, room: Room, tap: ShowPage) -> Answer:
    if tap.page not in ("", MENU, PEOPLE, LANGUAGE) or not 0 <= tap.part < 100:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if solo.is_solo(room):
        return await solo.turn_page(context, room, tap.page)
    lobby = lobbies.require_lobby(context.tx, room)
    if tap.page == PEOPLE and context.tx.place(lobby):
        return await leaving.show_more_names(context, lobby, tap.part)
    await lobbies.require_right_to_change(context.tx, context.actor, lobby)
    turn_to(context, lobby, f"{tap.page} {tap.part}" if tap.page == LANGUAGE else tap.page)
    return Answer()


async def on_choose(context: Context, room: Room, tap: Choose) -> Answer:
    if isinstance(room, Lobby) and room.is_open:
        await lobbies.require_right_to_change(context.tx, context.actor, room)
    else:
        room.require_seat(context.user.id)
    if tap.option not in _offered(context, room) or tap.value not in CHOICES[tap.option]:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if solo.is_solo(room):
        applies_now = await solo.on_choose(context, room, tap)
    else:
        applies_now = await _choose_together(context, room, {tap.option: tap.value})
    choice = options.named(context.say, tap.option, tap.value)
    if applies_now:
        return Answer(choice)
    return Answer(context.say("done-next-game", option=choice), alert=True)


async def _choose_together(context: Context, room: Room, choice: dict[str, str]) -> bool:
    place = context.tx.place(room)
    group = await context.tx.group(place.chat) if place else None
    is_a_championship = isinstance(room, Championship) or (
        isinstance(room, Lobby) and room.championship
    )
    if group and not (is_a_championship and "limit" in choice):
        group.remember(choice)
    if isinstance(room, Table):
        room.next_choices |= choice
    if not (isinstance(room, Lobby) and room.is_open):
        return False
    was_slow = room.options.is_slow
    room.change_options(room.options.with_choices(choice))
    for seat in room.players:  # They may have joined days ago, for another kind of game.
        if room.options.is_slow != was_slow and seat.user != context.user.id:
            context.tx.chat_state(room).send_anew(seat.user)
    if group:
        group.language = room.options.language
    is_on_a_page = _reader(context, room) in context.tx.chat_state(room).pages
    turn_to(context, room, MENU if is_on_a_page else "")
    return True


def _offered(context: Context, room: Room) -> tuple[str, ...]:
    if solo.is_solo(room):
        return options.ALONE
    return options.IN_A_GROUP if context.tx.place(room) else options.AMONG_FRIENDS


def turn_to(context: Context, lobby: Lobby, page: str) -> None:
    pages, reader = context.tx.chat_state(lobby).pages, _reader(context, lobby)
    pages.pop(reader, None)
    if page:
        pages[reader] = page
    lobby.since = context.tx.now


def _reader(context: Context, lobby: Lobby) -> int:
    return GROUP if context.tx.place(lobby) else context.user.id
