"""`/notify`: tell a person of their group's next lobby. The request lasts until a deal."""

import re

from lama_bot.chats.messages import Reply
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Text
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.plain import plain
from lama_bot.service import people
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.refusals import Refusal, Why


async def on_notify(context: Context, _: Text) -> None:
    if context.user.is_anonymous or not await context.is_reachable():
        lobby = await _lobby_with_room(context, context.chat)
        await context.reply(
            replies.notify_by_link(context.say_to_chat, context.chat, context.bot, lobby)
        )
    else:
        await _wait_for_lobby(context, context.chat, context.origin.title)


async def on_notify_link(context: Context, text: Text) -> None:
    if not re.fullmatch(r"-[0-9]{1,18}", text.link_subject):
        raise Refusal(Why.UNKNOWN_BUTTON)
    group = await context.tx.group(int(text.link_subject))
    await context.actor.require_member(group.id)
    if not context.actor.restrictions.access.lets_in_group(group.id):
        raise Refusal(Why.NOT_LET_IN)
    await _wait_for_lobby(context, group.id, "")


async def announce(context: Context, lobby: Lobby) -> None:
    if not (place := context.tx.place(lobby)):
        return
    group = await context.tx.group(place.chat)
    for user in lobby.people:  # People in the lobby need no notice.
        group.stop_waiting(user)
    for user, language in group.tell_of_lobby(context.admin.access_list.access.banned).items():
        say = Voice(language)
        # Everybody gets the notice without emoji, to avoid reading each words-only setting.
        notice = plain(say, replies.table_opened(say, lobby.id, place.title))
        context.tx.post(Reply(chat=user, screen=notice, is_bulk=True))


async def _wait_for_lobby(context: Context, chat: int, name: str) -> None:
    person, group, say = await context.person(), await context.tx.group(chat), context.say
    group.start_waiting(person.id, say.language)
    person.belong_to(group.id)
    await people.keep_lists_short(context.tx, person)
    lobby = await _lobby_with_room(context, chat)
    await context.reply(replies.will_notify(context.say_to_chat, name, lobby))


async def _lobby_with_room(context: Context, chat: int) -> str | None:
    for lobby in await context.tx.rooms((await context.tx.group(chat)).open):
        has_room = isinstance(lobby, Lobby) and len(lobby.players) < lobby.capacity
        if has_room and lobby.is_open and not lobby.holds_seat(context.user.id):
            return lobby.id
    return None
