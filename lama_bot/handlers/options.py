"""The house options. A group remembers its choices, and so does a person for their solo games."""

from dataclasses import replace

from lama_bot.handlers import opening, replacing
from lama_bot.handlers.context import Context
from lama_bot.screens import options
from lama_bot.screens.actions import Choose, ChooseOnPage, ShowOptions, ShowPage
from lama_bot.screens.lobby import PEOPLE
from lama_bot.screens.options import CHOICES, MENU
from lama_bot.screens.screen import Screen
from lama_bot.tables import presence
from lama_bot.tables.answers import Answer, Refusal, Why
from lama_bot.tables.gathering import GROUP, Gathering
from lama_bot.tables.lobby import Lobby, require_lobby
from lama_bot.tables.table import Table

RESEND_SECONDS = 1  # A second tap on Options within this sends no second message.


async def on_options(context: Context, gathering: Gathering, tap: ShowOptions) -> Answer:
    if not _is_solo(gathering):
        return await on_page(context, gathering, ShowPage(tap.table, MENU if tap.show else ""))
    # The hand keeps its buttons where they are, so a solo game's options are a message apart.
    _require_own_solo_game(context, gathering)
    if context.is_first(("options", gathering.id), RESEND_SECONDS):
        await context.reply(await _solo_page(context, gathering.id, MENU))
    return Answer()


async def on_page(context: Context, gathering: Gathering, tap: ShowPage) -> Answer:
    if tap.page not in ("", MENU, PEOPLE, *CHOICES) or not 0 <= tap.part < 100:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if _is_solo(gathering):
        return await _turn_solo_page(context, gathering, tap.page)
    lobby = require_lobby(gathering)
    if tap.page == PEOPLE and lobby.place:
        return await replacing.show_more_names(context, lobby, tap.part)
    lobby.require_say(context.user.id)
    page = f"{tap.page} {tap.part}" if tap.part and tap.page in CHOICES else tap.page
    lobby.turn_to(page, _reader(context, lobby), context.now)
    return Answer()


async def on_choose(context: Context, gathering: Gathering, tap: Choose) -> Answer:
    if not gathering.takes_part(context.user.id):
        gathering.require_seat(context.user.id)
    if tap.option not in _offered(gathering) or tap.value not in CHOICES[tap.option]:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if _is_solo(gathering):
        applies_now = await _choose_alone(context, tap)
    else:
        applies_now = await _choose_together(context, gathering, {tap.option: tap.value})
    choice = options.named(context.say, tap.option, tap.value)
    if applies_now:
        return Answer(choice)
    return Answer(context.say("done-next-game", option=choice), alert=True)


async def _choose_together(context: Context, gathering: Gathering, choice: dict[str, str]) -> bool:
    group = await context.tx.group(gathering.place.chat) if gathering.place else None
    if group:
        group.choices |= choice
    if isinstance(gathering, Table):
        gathering.next_choices |= choice
    if not (isinstance(gathering, Lobby) and gathering.is_open):
        return False
    gathering.options = gathering.options.with_choices(choice)
    if group:
        group.language = gathering.options.language
    reader = _reader(context, gathering)
    gathering.turn_to(MENU if reader in gathering.pages else "", reader, context.now)
    return True


async def _choose_alone(context: Context, tap: Choose) -> bool:
    """It is for the solo game that is running, whichever game's button was tapped."""
    context.require_private()
    running, choice = await context.solo_game(), {tap.option: tap.value}
    if tap.option == "tips":
        (await context.person()).tips = tap.value == "on"
    else:
        (await context.tx.group(context.user.id)).choices |= choice
    if isinstance(tap, ChooseOnPage):
        await context.replace_tapped(await _solo_page(context, tap.table, MENU))
    if not running or (tap.option in ("limit", "rules") and _has_moved(running, context.user.id)):
        return False
    if tap.option == "tips":
        running.tutored = tap.value == "on"
    running.options = chosen = running.options.with_choices(choice)
    running.game = replace(running.game, limit=chosen.limit, rules=chosen.rules)
    return True


async def _turn_solo_page(context: Context, gathering: Gathering, page: str) -> Answer:
    _require_own_solo_game(context, gathering)
    if page:
        await context.replace_tapped(await _solo_page(context, gathering.id, page))
        return Answer()
    if running := await context.solo_game():
        presence.resend_hand(running, context.user.id)
    await context.settle(context.say("done-options"))
    return Answer()


async def _solo_page(context: Context, id: str, page: str) -> Screen:
    tips = (await context.person()).wants_tips
    values = options.chosen(await opening.solo_options(context), options.ALONE, tips)
    if page in values:
        return options.page(context.say, id, page, values[page], 0, [])
    return options.menu(context.say, id, values, [])


def _require_own_solo_game(context: Context, gathering: Gathering) -> None:
    context.require_private()
    gathering.require_seat(context.user.id)


def _offered(gathering: Gathering) -> tuple[str, ...]:
    if _is_solo(gathering):
        return options.ALONE
    return options.IN_A_GROUP if gathering.place else options.AMONG_FRIENDS


def _reader(context: Context, lobby: Lobby) -> int:
    return GROUP if lobby.place else context.user.id


def _is_solo(gathering: Gathering) -> bool:
    return isinstance(gathering, Table) and gathering.solo


def _has_moved(table: Table, user: int) -> bool:
    index = table.index_of(user)
    return bool(table.game.sheets) or any(moved.seat == index for moved in table.game.moves)
