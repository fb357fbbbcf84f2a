"""What a person asks the bot to keep for them, or to forget."""

from lama_bot.handlers.context import Context, voice
from lama_bot.locales import LANGUAGES
from lama_bot.screens import replies
from lama_bot.screens.actions import Forget, Languages, SetLanguage, SetTips, SetWordsOnly
from lama_bot.screens.screen import screen
from lama_bot.store import bookkeeping
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Seat


async def on_settings(context: Context) -> None:
    context.require_private()
    person = await context.person()
    await context.reply(replies.settings(context.say, person.wants_tips, person.words_only))


async def on_tips(context: Context, tap: SetTips) -> Answer:
    context.require_private()
    (await context.person()).tips = tap.on
    for table, _ in await _seats(context):
        if isinstance(table, Table) and table.solo and table.is_open:
            table.tutored = tap.on
    return await _show_settings(context)


async def on_words_only(context: Context, tap: SetWordsOnly) -> Answer:
    context.require_private()
    (await context.person()).words_only = context.words_only = tap.on
    for room, seat in await _seats(context):
        if room.is_open and seat.words_only != tap.on:
            seat.words_only = tap.on
            room.send_again(seat.user)
    return await _show_settings(context)


async def on_language_command(context: Context) -> None:
    context.require_private()
    await context.reply(replies.ask_language(context.say))


async def on_languages(context: Context, tap: Languages) -> Answer:
    context.require_private()
    await context.replace_tapped(replies.ask_language(context.say, tap.part))
    return Answer()


async def on_language(context: Context, tap: SetLanguage) -> Answer:
    context.require_private()
    if tap.language and tap.language not in LANGUAGES:
        raise Refusal(Why.UNKNOWN_BUTTON)
    person = await context.person()
    person.language = tap.language or None
    context.say = say = voice(context.user, context.defaults, person.language)
    for room, seat in await _seats(context):
        if seat.words_only and room.is_open and seat.language != say.language:
            room.send_again(seat.user)
        seat.language = say.language
        if isinstance(room, Table) and room.solo:
            room.options.language = say.language
    for chat in person.groups:
        group = await context.tx.group(chat)
        for waiting in (group.waiting, group.told):
            if person.id in waiting:
                waiting[person.id] = say.language
    return await context.settle(say("done-language"), menu_language=tap.language)


async def on_privacy(context: Context) -> None:
    stored = context.aloud("privacy", bot=f"@{context.bot}")
    await context.reply(screen([stored], [context.aloud("privacy-host")]))


async def on_forget_command(context: Context) -> None:
    context.require_private()
    await context.reply(replies.ask_forget(context.say))


async def on_forget(context: Context, tap: Forget) -> Answer:
    context.require_private()
    if not tap.agreed:
        return await context.settle(context.say("done-kept"))
    had_chosen = (await context.person()).language
    menu = "" if had_chosen else None  # Empty gives them Telegram's own language again.
    await bookkeeping.erase_person(context.tx, context.user.id)
    return await context.settle(context.say("done-forgotten"), menu_language=menu)


async def _show_settings(context: Context) -> Answer:
    person = await context.person()
    settings = replies.settings(context.say, person.wants_tips, person.words_only)
    await context.replace_tapped(settings)
    return Answer(context.say("done-words-only" if person.words_only else "done-options"))


async def _seats(context: Context) -> list[tuple[Room, Seat]]:
    """Also at tables that have ended, whose messages still have buttons."""
    person, found = await context.person(), []
    for room in await context.tx.rooms([*person.tables, *person.past_tables]):
        invitation = room.invitation_of(person.id) if isinstance(room, Lobby) else None
        if seat := room.seat_of(person.id) or invitation:
            found.append((room, seat))
    return found
