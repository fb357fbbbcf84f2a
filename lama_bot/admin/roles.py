"""Gathers the facts for `access.role`, and caches what that says of each person."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache
from telegram import Bot

from lama_bot.admin.access_list import AccessList
from lama_bot.botapi import lookups
from lama_bot.outside import expiring, monotonic
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import Membership, Role, Verdict, role
from lama_bot.tables.model import DAY
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why

CACHE_SECONDS = 600
SECOND_LOOKS = 3  # In that time, for a stranger who may have been given a seat meanwhile.
MOST_GROUPS_ASKED = 50
LOOKUPS_AT_ONCE = 16
LOOKUP_SECONDS = 5


@dataclass(slots=True)
class _Cached:
    role: Role
    verdict: Verdict | None  # The role is out of date once this has changed.
    at: float
    second_looks: int = SECOND_LOOKS


class Roles:
    def __init__(self, bot: Bot, store: Store, access_list: AccessList) -> None:
        self._bot, self._store, self._access_list = bot, store, access_list
        self._cache: TTLCache[int, _Cached] = expiring(DAY)
        self._looking_up = asyncio.Semaphore(LOOKUPS_AT_ONCE)

    def last_known(self, user: int) -> Role | None:
        if self._access_list.verdict(user) is Verdict.ALLOWED:
            return Role.PLAYER
        return cached.role if (cached := self._cache.get(user)) else None

    def remember(self, user: int, role: Role) -> Role:
        self._cache[user] = _Cached(role, self._access_list.verdict(user), monotonic())
        return role

    async def of(self, user: int, link_to: str, has_reason: bool) -> Role:
        """`link_to` is the room that their link names. With `has_reason`, a stranger is rechecked.

        Raises a refusal if Telegram does not answer, and then nothing is cached.
        """
        cached = self._cache.get(user)
        if not cached or cached.verdict is not self._access_list.verdict(user):
            return self.remember(user, await self._find(user, link_to))
        if monotonic() - cached.at > CACHE_SECONDS:
            with suppress(Unavailable, Refusal):
                return self.remember(user, await self._find(user, link_to))
        elif cached.role is Role.STRANGER and cached.second_looks and has_reason:
            cached.role = await self._find(user, link_to)
            cached.second_looks -= 1
        return cached.role

    async def _find(self, user: int, link_to: str) -> Role:
        """Each further fact costs a look-up, so it is fetched only if it can change the role."""
        person = await self._store.change(lambda tx: tx.person(user))
        role_with = partial(role, self._access_list.verdict(user), person)
        if role_with(False, False) is Role.PLAYER or await self._is_in_an_allowed_group(user):
            return role_with(True, False)
        return role_with(False, bool(link_to) and await self._is_an_invitation(link_to))

    async def _is_an_invitation(self, id: str) -> bool:
        async def read(tx: Transaction) -> bool:
            room = await tx.find(id)
            is_solo = isinstance(room, Table) and room.solo
            return room is not None and room.is_open and not tx.place(room) and not is_solo

        return await self._store.change(read)

    async def _is_in_an_allowed_group(self, user: int) -> bool:
        groups = sorted(id for id in self._access_list.access.having(Verdict.ALLOWED) if id < 0)
        asking = (self._is_member(user, group) for group in groups[:MOST_GROUPS_ASKED])
        answers = await asyncio.gather(*asking)
        if None in answers and not any(answers):
            raise Refusal(Why.TRY_AGAIN)
        return any(answers)

    async def _is_member(self, user: int, group: int) -> bool | None:
        """None if Telegram did not say in time."""
        try:
            async with asyncio.timeout(LOOKUP_SECONDS), self._looking_up:
                found = await lookups.membership(self._bot, user, group)
        except (Refusal, TimeoutError):
            return None
        return found in (Membership.ADMIN, Membership.MEMBER)
