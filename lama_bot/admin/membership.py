"""Whether somebody in a private chat may play, where the owner has not said that they may."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.admin.access_list import Register
from lama_bot.botapi import calls
from lama_bot.handlers.updates import Tap, Text, is_in
from lama_bot.outside import monotonic
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.store import Store
from lama_bot.tables.access import Verdict
from lama_bot.tables.play.table import Table

REMEMBER_SECONDS = 600
SECOND_LOOKS = 3
MOST_REMEMBERED = 10_000
MOST_GROUPS_ASKED = 50
LOOKUP_SECONDS = 5
LOOKUPS_AT_ONCE = 16


class Footing(Enum):
    PLAYER = auto()
    GUEST = auto()  # May sit at a friend's table, and open none.
    STRANGER = auto()


@dataclass(slots=True)
class _Known:
    footing: Footing
    until: float
    second_looks: int = SECOND_LOOKS


class Strangers:
    def __init__(self, bot: Bot, store: Store, register: Register) -> None:
        self._bot, self._store, self._register = bot, store, register
        self._known: dict[int, _Known] = {}
        self._looking_up = asyncio.Semaphore(LOOKUPS_AT_ONCE)

    def is_guest(self, user: int) -> bool:
        return user in self._known and self._known[user].footing is Footing.GUEST

    def is_stranger(self, user: int) -> bool:
        return user in self._known and self._known[user].footing is Footing.STRANGER

    def saw_in_an_allowed_group(self, user: int) -> None:
        self._remember(user, Footing.PLAYER)

    def forget(self, user: int) -> None:
        self._known.pop(user, None)

    async def footing(self, update: Text | Tap) -> Footing:
        user = update.origin.user.id
        known = self._known.get(user)
        if not known:
            return self._remember(user, await self._find_out(update))
        if monotonic() > known.until:
            with suppress(Unavailable):
                return self._remember(user, await self._find_out(update))
        elif known.footing is Footing.STRANGER and known.second_looks and _is_on_their_way(update):
            known.second_looks -= 1
            known.footing = await self._find_out(update)
        return known.footing

    def _remember(self, user: int, footing: Footing) -> Footing:
        self.forget(user)
        self._known[user] = _Known(footing, monotonic() + REMEMBER_SECONDS)
        if len(self._known) > MOST_REMEMBERED:
            del self._known[next(iter(self._known))]
        return footing

    async def _find_out(self, update: Text | Tap) -> Footing:
        user = update.origin.user.id
        verdict = self._register.verdict(user)
        person = await self._store.change(lambda tx: tx.person(user))
        has_played = person.stats.games or person.tables or person.past_tables or person.groups
        if has_played and verdict in (None, Verdict.ASKED):
            return Footing.PLAYER
        if await self._is_in_an_allowed_group(user):
            return Footing.PLAYER
        if verdict is Verdict.GUEST or person.tables:
            return Footing.GUEST
        if verdict is not Verdict.REFUSED and await self._is_invited(update):
            return Footing.GUEST
        return Footing.STRANGER

    async def _is_invited(self, update: Text | Tap) -> bool:
        """Their link names a table with no group, which only somebody who may play can open."""
        if not (isinstance(update, Text) and _is_on_their_way(update)):
            return False
        id = update.argument.partition("_")[2]
        room = await self._store.change(lambda tx: tx.find(id))
        if not room or (isinstance(room, Table) and room.solo):
            return False
        return room.is_open and room.place is None

    async def _is_in_an_allowed_group(self, user: int) -> bool:
        groups = sorted(await self._register.allowed_groups())[:MOST_GROUPS_ASKED]
        return any(await asyncio.gather(*(self._is_member(group, user) for group in groups)))

    async def _is_member(self, group: int, user: int) -> bool:
        try:
            async with asyncio.timeout(LOOKUP_SECONDS), self._looking_up:
                return is_in(await calls.member(self._bot, group, user))
        except (TelegramError, TimeoutError):
            return False


def _is_on_their_way(update: Text | Tap) -> bool:
    """They follow a link or tap a real button, so they may have been given a seat meanwhile."""
    if isinstance(update, Tap):
        return update.message is not None
    return update.command == "start" and "_" in update.argument
