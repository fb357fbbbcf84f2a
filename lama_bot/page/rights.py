"""Notices that an open page may have lost its right to a room. This costs no Redis command.

The session then asks the route that let the page in, which has the last word.
"""

import asyncio
from contextlib import suppress

from lama_bot.admin.access_list import FRESH_SECONDS, AccessList
from lama_bot.botapi import lookups
from lama_bot.page.room_view import RoomView
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.access import Membership, Verdict
from lama_bot.tables.model import DAY
from lama_bot.tables.refusals import Refusal
from lama_bot.workers.jobs import Runtime

CHECK_SECONDS = 46  # Even with a slow Redis and two slow look-ups, a right ends within a minute.


class RightsCheck:
    """Telegram does not always tell the bot that somebody has been removed from a group."""

    def __init__(self, runtime: Runtime, access_list: AccessList, user: int) -> None:
        self.has_news = False  # Whether the room has had any since the last check.
        self._bot, self._access_list, self._user = runtime.bot, access_list, user
        self._task: asyncio.Task[None] | None = None

    def are_in_doubt(self, room: RoomView) -> bool:
        return room.must_check_rights or self._is_kept_out(room)

    def _is_kept_out(self, room: RoomView) -> bool:
        """Whether the owner has banned this person, or the group whose table they only watch."""
        if not (document := room.document):
            return False
        place, access_list = document.chat.place, self._access_list
        is_group_out = place is not None and not access_list.access.lets_in_group(place.chat)
        is_banned = access_list.verdict(self._user) is Verdict.BANNED
        return is_banned or (is_group_out and not document.room.seat_of(self._user))

    def begin(self, room: RoomView) -> None:
        self.cancel()
        self._task = asyncio.create_task(self._look_again(room))

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _look_again(self, room: RoomView) -> None:
        """Have the session check this person's rights, if they may have ended."""
        with suppress(Unavailable):  # A page that only waits reads a new verdict if told to.
            await self._access_list.refresh(FRESH_SECONDS if self.has_news else DAY)
        self.has_news = False
        if self._is_kept_out(room):
            room.check_rights_soon()
        elif room.document and (place := room.document.chat.place):
            _note_membership(room, self._user, await self._membership(place.chat))
        self._task = None

    async def _membership(self, chat: int) -> Membership:
        """What Telegram says now."""
        with suppress(Refusal):
            return await lookups.membership(self._bot, self._user, chat)
        return Membership.UNKNOWN


def _note_membership(room: RoomView, user: int, found: Membership) -> None:
    assert room.document
    if found is not Membership.UNKNOWN:
        room.note_admin(found is Membership.ADMIN)
    if room.document.admits(user, found):
        return
    if found is Membership.UNKNOWN:  # Redis knows more: ask it when it matters.
        room.must_check_rights = True
    else:
        room.check_rights_soon()
