"""A person's settings, language and privacy, including erasure of their data."""

from lama_bot.chats.messages import Answer, screen
from lama_bot.chats.state import ChatState
from lama_bot.handlers.context import Context, voice
from lama_bot.handlers.updates import Text
from lama_bot.locales import LANGUAGES
from lama_bot.offers.actions import Forget, Languages, SetLanguage, SetTips, SetWordsOnly
from lama_bot.offers.page_actions import ShowPrivacy, ShowSettings
from lama_bot.screens import replies, settings
from lama_bot.screens.dialogs import Dialog, in_chat
from lama_bot.service import people
from lama_bot.tables.play.table import tables_among
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_settings(context: Context, _: Text) -> None:
    await context.reply(in_chat(await _settings(context)))


async def on_show_settings(context: Context, _: ShowSettings) -> Answer:
    return await _show_settings(context)


async def on_tips(context: Context, tap: SetTips) -> Answer:
    (await context.person()).tips = tap.on
    for table in tables_among(await context.own_rooms()):
        context.tx.chat_state(table).contact(context.user.id).is_learning &= tap.on
        if table.solo and not table.daily:
            table.tutored = tap.on
    return await _show_settings(context)


async def on_words_only(context: Context, tap: SetWordsOnly) -> Answer:
    (await context.person()).words_only = context.words_only = tap.on
    for room, chat in await _own_chat_states(context):
        contact = chat.contact(context.user.id)
        if room.is_open and contact.words_only != tap.on:
            contact.words_only = tap.on
            chat.send_again(room, context.user.id, context.tx.now)
    return await _show_settings(context)


async def on_language_command(context: Context, _: Text) -> None:
    await context.reply(in_chat(settings.languages(context.say)))


async def on_languages(context: Context, tap: Languages) -> Answer:
    await context.show_menu(settings.languages(context.say, tap.part), in_place=True)
    return Answer()


async def on_language(context: Context, tap: SetLanguage) -> Answer:
    if tap.language and tap.language not in LANGUAGES:
        raise Refusal(Why.UNKNOWN_BUTTON)
    person = await context.person()
    person.language = tap.language or None
    context.say = say = voice(context.user, context.runtime.defaults, person.language)
    for room, chat in await _own_chat_states(context):
        contact = chat.contact(person.id)
        if contact.words_only and room.is_open and contact.language != say.language:
            chat.send_again(room, person.id, context.tx.now)
        contact.language = say.language
        if room.is_solo:
            room.options.language = say.language
    for id in person.groups:
        group = await context.tx.group(id)
        for waiting in (group.waiting, group.told):
            if person.id in waiting:
                waiting[person.id] = say.language
    if context.on_page:  # In a chat, the reply sets the command menu.
        direct, menus = context.runtime.direct, context.runtime.menus
        context.tx.on_commit.append(
            lambda: direct.later(menus.set_for_chat(person.id, tap.language))
        )
    return await context.settle(say("done-language"), menu_language=tap.language)


async def on_privacy(context: Context, _: Text) -> None:
    paragraphs = settings.privacy(context.say_to_chat, context.bot)
    await context.reply(screen(*([paragraph] for paragraph in paragraphs)))


async def on_show_privacy(context: Context, _: ShowPrivacy) -> Answer:
    lines = settings.privacy(context.say, context.bot)
    await context.show_menu(Dialog(context.say("page-privacy"), [], lines))
    return Answer()


async def on_forget_command(context: Context, _: Text) -> None:
    await context.reply(replies.ask_forget(context.say))


async def on_forget(context: Context, tap: Forget) -> Answer:
    if not tap.agreed:
        return await context.settle(context.say("done-kept"))
    had_chosen = (await context.person()).language
    menu = "" if had_chosen else None  # "" resets the command menu to their app's language.
    await people.erase(context.tx, context.user.id)
    answer = await context.settle(context.say("done-forgotten"), menu_language=menu)
    context.tx.replies[-1].deletes_earlier = True
    return answer


async def _settings(context: Context) -> Dialog:
    person = await context.person()
    return settings.settings(context.say, person.wants_tips, person.words_only, context.on_page)


async def _show_settings(context: Context) -> Answer:
    await context.show_menu(await _settings(context), in_place=True)
    words_only = (await context.person()).words_only
    return Answer(context.say("done-words-only" if words_only else "done-options"))


async def _own_chat_states(context: Context) -> list[tuple[Room, ChatState]]:
    """The person's rooms with their chat states. Ended tables count, as they still show buttons."""
    person = await context.person()
    listed = await context.tx.rooms([*person.tables, *person.past_tables])
    return [(room, context.tx.chat_state(room)) for room in listed]
