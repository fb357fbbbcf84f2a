"""Notices that an open page may have lost its right to a room. This costs no Redis command.

The session then asks the route that let the page in, which has the last word.
"""

from contextlib import suppress

from telegram import Bot

from lama_bot.admin.access_list import AccessList
from lama_bot.botapi import lookups
from lama_bot.chats.state import RoomDocument
from lama_bot.page.room_view import RoomView
from lama_bot.tables.access import Membership, Verdict
from lama_bot.tables.refusals import Refusal

CHECK_SECONDS = 40  # With two slow look-ups, a right still ends within a minute.


def is_kept_out(access_list: AccessList, user: int, document: RoomDocument) -> bool:
    """Whether the owner has banned this person, or the group whose table they only watch."""
    place = document.chat.place
    is_group_out = place is not None and not access_list.access.lets_in_group(place.chat)
    is_banned = access_list.verdict(user) is Verdict.BANNED
    return is_banned or (is_group_out and not document.room.seat_of(user))


async def _membership(bot: Bot, user: int, chat: int) -> Membership:
    """What Telegram says now."""
    with suppress(Refusal):
        return await lookups.membership(bot, user, chat)
    return Membership.UNKNOWN


async def look_again(bot: Bot, access_list: AccessList, user: int, room: RoomView) -> None:
    """Have the session check this person's rights, if they may have ended."""
    assert room.document
    if is_kept_out(access_list, user, room.document):
        room.check_rights_soon()
    elif place := room.document.chat.place:
        found = await _membership(bot, user, place.chat)
        if found is not Membership.UNKNOWN:
            room.note_admin(found is Membership.ADMIN)
        if room.document.admits(user, found):
            return
        if found is Membership.UNKNOWN:  # Redis knows more: ask it when it matters.
            room.must_check_rights = True
        else:
            room.check_rights_soon()
