"""Game options. The choices are remembered for each group, and for each person's solo games."""

from dataclasses import replace

from lama_bot.chats.messages import Answer, Screen
from lama_bot.chats.state import GROUP
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import opening
from lama_bot.handlers.play import leaving
from lama_bot.screens.actions import Choose, ChooseOnPage, ShowOptions, ShowPage
from lama_bot.screens.lobby import options
from lama_bot.screens.lobby.lobby import PEOPLE
from lama_bot.screens.lobby.options import CHOICES, LANGUAGE, MENU
from lama_bot.service import lobbies
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room

RESEND_SECONDS = 1  # A second tap on Options within this time sends no second message.


async def on_options(context: Context, room: Room, tap: ShowOptions) -> Answer:
    if not _is_solo(room):
        await on_page(context, room, ShowPage(tap.table, MENU if tap.show else ""))
        return Answer(context.say("done-options-below") if tap.show else "")
    _require_own_solo_game(context, room)
    if context.is_first(("options", room.id), RESEND_SECONDS):
        await context.reply(await _solo_menu(context, room.id))
    return Answer()


async def on_page(context: Context, room: Room, tap: ShowPage) -> Answer:
    if tap.page not in ("", MENU, PEOPLE, *CHOICES) or not 0 <= tap.part < 100:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if _is_solo(room):
        return await _turn_solo_page(context, room, tap.page)
    lobby = lobbies.require_lobby(context.tx, room)
    if tap.page == PEOPLE and context.tx.place(lobby):
        return await leaving.show_more_names(context, lobby, tap.part)
    lobby.require_taking_part(context.user.id)
    _turn_to(context, lobby, f"{tap.page} {tap.part}" if tap.page == LANGUAGE else tap.page)
    return Answer()


async def on_choose(context: Context, room: Room, tap: Choose) -> Answer:
    if not room.takes_part(context.user.id):
        room.require_seat(context.user.id)
    if tap.option not in _offered(context, room) or tap.value not in CHOICES[tap.option]:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if _is_solo(room):
        _require_own_solo_game(context, room)
        applies_now = await _choose_alone(context, tap)
    else:
        applies_now = await _choose_together(context, room, {tap.option: tap.value})
    choice = options.named(context.say, tap.option, tap.value)
    if applies_now:
        return Answer(choice)
    return Answer(context.say("done-next-game", option=choice), alert=True)


async def _choose_together(context: Context, room: Room, choice: dict[str, str]) -> bool:
    place = context.tx.place(room)
    group = await context.tx.group(place.chat) if place else None
    if group:
        group.remember(choice, context.tools.defaults)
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
    _turn_to(context, room, MENU if is_on_a_page else "")
    return True


async def _choose_alone(context: Context, tap: Choose) -> bool:
    """Save a solo option, whichever game's button set it. True if the running game changed too."""
    running, choice = await opening.solo_game(context), {tap.option: tap.value}
    if tap.option == "tips":
        (await context.person()).tips = tap.value == "on"
    else:
        (await context.tx.group(context.user.id)).choices |= choice
    if isinstance(tap, ChooseOnPage):
        await context.replace_tapped(await _solo_menu(context, tap.table))
    if not running or (tap.option in ("limit", "rules") and _has_moved(running, context.user.id)):
        return False
    if tap.option == "tips":
        running.tutored = tap.value == "on"
    running.options = chosen = running.options.with_choices(choice)
    running.game = replace(running.game, limit=chosen.limit, rules=chosen.rules)
    return True


async def _turn_solo_page(context: Context, room: Room, page: str) -> Answer:
    _require_own_solo_game(context, room)
    if page:
        await context.replace_tapped(await _solo_menu(context, room.id))
        return Answer()
    if running := await opening.solo_game(context):
        context.tx.chat_state(running).resend_hand(context.user.id)
    await context.settle(context.say("done-options"))
    return Answer()


async def _solo_menu(context: Context, id: str) -> Screen:
    tips = (await context.person()).wants_tips
    values = options.chosen(await opening.solo_options(context), options.ALONE, tips)
    return options.menu(context.say, id, values)


def _require_own_solo_game(context: Context, room: Room) -> None:
    if not context.in_private:
        raise Refusal(Why.PRIVATE_ONLY)
    room.require_seat(context.user.id)


def _offered(context: Context, room: Room) -> tuple[str, ...]:
    if _is_solo(room):
        return options.ALONE
    return options.IN_A_GROUP if context.tx.place(room) else options.AMONG_FRIENDS


def _turn_to(context: Context, lobby: Lobby, page: str) -> None:
    pages, reader = context.tx.chat_state(lobby).pages, _reader(context, lobby)
    pages.pop(reader, None)
    if page:
        pages[reader] = page
    lobby.since = context.tx.now


def _reader(context: Context, lobby: Lobby) -> int:
    return GROUP if context.tx.place(lobby) else context.user.id


def _is_solo(room: Room) -> bool:
    return isinstance(room, Table) and room.solo


def _has_moved(table: Table, user: int) -> bool:
    index = table.index_of(user)
    return bool(table.game.sheets) or any(moved.seat == index for moved in table.game.moves)
