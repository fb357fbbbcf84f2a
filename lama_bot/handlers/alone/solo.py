"""Solo games, and their options. Each person's choices are kept for their next game."""

from lama_bot.chats.messages import Answer, Screen
from lama_bot.handlers.context import Context
from lama_bot.handlers.play import hands
from lama_bot.screens.actions import Choose, ChooseOnPage, LevelUp
from lama_bot.screens.lobby import options
from lama_bot.service import solo
from lama_bot.tables.options import Options
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room

USUAL_OPPONENTS = 2
RESEND_SECONDS = 1  # A second tap on Options within this time sends no second message.


def is_solo(room: Room) -> bool:
    return isinstance(room, Table) and room.solo


async def play(context: Context) -> Answer:
    """Show the running game, or deal one."""
    if running := await _running(context):
        return await hands.show_own(context, running)
    table = await solo.play(context.tx, context.actor, *await _chosen(context))
    table.tutored = (await context.person()).wants_tips
    context.tx.chat_state(table).thread = context.origin.topic
    context.next_page.room = table.id
    return Answer()


async def on_level_up(context: Context, tap: LevelUp) -> Answer:
    await _choose(context, "level", tap.level)
    return await play(context)


async def show_options(context: Context, room: Room) -> Answer:
    _require_own_game(context, room)
    if context.is_first(("options", room.id), RESEND_SECONDS):
        await context.reply(await _menu(context, room.id))
    return Answer()


async def turn_page(context: Context, room: Room, page: str) -> Answer:
    _require_own_game(context, room)
    if page:
        await context.replace_tapped(await _menu(context, room.id))
        return Answer()
    if running := await _running(context):
        context.tx.chat_state(running).resend_hand(context.user.id)
    await context.settle(context.say("done-options"))
    return Answer()


async def on_choose(context: Context, room: Room, tap: Choose) -> bool:
    """Save an option, whichever game's button set it. True if the running game changed too."""
    _require_own_game(context, room)
    applies_now = await _choose(context, tap.option, tap.value)
    if isinstance(tap, ChooseOnPage):
        await context.replace_tapped(await _menu(context, tap.table))
    return applies_now


async def _choose(context: Context, option: str, value: str) -> bool:
    running, person = await _running(context), await context.person()
    if option == "tips":
        person.tips = value == "on"
    else:
        (await context.tx.group(person.id)).choices[option] = value
    if not running:
        return False
    if option == "tips":
        running.tutored = value == "on"
        return True
    opponents = int(value) if option == "opponents" else len(running.computers)
    chosen = running.options.with_choices({option: value})
    return solo.change_options(context.tx, running, chosen, opponents)


async def _running(context: Context) -> Table | None:
    """The person's solo game in this topic of the private chat. A daily deal has no options."""
    for own in await context.own_rooms():
        is_here = context.tx.chat_state(own).thread == context.origin.topic
        if isinstance(own, Table) and own.solo and not own.daily and is_here:
            return own
    return None


async def _chosen(context: Context) -> tuple[Options, int]:
    """The options of the next game, and its number of opponents."""
    choices = (await context.tx.group(context.user.id)).choices
    chosen = Options(language=context.say.language, clock=0).with_choices(choices)
    opponents = choices.get("opponents", "")
    return chosen, int(opponents) if opponents in options.CHOICES["opponents"] else USUAL_OPPONENTS


async def _menu(context: Context, id: str) -> Screen:
    chosen, opponents = await _chosen(context)
    tips = (await context.person()).wants_tips
    return options.menu(context.say, id, options.chosen(chosen, options.ALONE, tips, opponents))


def _require_own_game(context: Context, room: Room) -> None:
    if not context.in_private:
        raise Refusal(Why.PRIVATE_ONLY)
    room.require_seat(context.user.id)
