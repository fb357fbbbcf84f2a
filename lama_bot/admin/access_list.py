"""The owner's verdicts and each person's role, cached so that an update costs no Redis command."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cachetools import TTLCache
from telegram import Bot

from lama_bot.admin.owner import Owner
from lama_bot.botapi import lookups
from lama_bot.outside import expiring, monotonic
from lama_bot.screens import notices
from lama_bot.store import keys
from lama_bot.store.admin import census
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import Access, Request, Role, Verdict, role
from lama_bot.tables.model import DAY, HOUR
from lama_bot.tables.refusals import Refusal, Why

FRESH_SECONDS = 60  # An import, or a verdict whose announcement is lost, applies within this.
REQUESTS_AN_HOUR = 20
ROLE_SECONDS = 600
SECOND_LOOKS = 3  # Times to recheck a stranger within `ROLE_SECONDS`: they may have a seat now.
MOST_GROUPS_ASKED = 50
LOOKUPS_AT_ONCE = 16
LOOKUP_SECONDS = 5


class AccessList:
    def __init__(
        self, connection: Connection, store: Store, owner: Owner, needs_approval: bool
    ) -> None:
        self.access = Access()
        self.has_requests = asyncio.Event()  # Set this to retry the unsent requests.
        self._connection, self._store, self._owner = connection, store, owner
        self._needs_approval = needs_approval
        self._read_at: float | None = None
        self._asked_at: deque[float] = deque(maxlen=REQUESTS_AN_HOUR)
        self._lock = asyncio.Lock()

    def verdict(self, id: int) -> Verdict | None:
        return self.access.verdicts.get(id)

    def cache(self, access: Access) -> None:
        self.access, self._read_at = access, monotonic()
        if access.unsent:
            self.has_requests.set()

    async def announce(self) -> None:
        """Tell the other processes that the list has changed."""
        with suppress(Unavailable):
            await self._store.publish(keys.WAKE, keys.NEW_VERDICT)

    def expire(self) -> None:
        """Have the next update read the list again."""
        if self._read_at is not None:
            self._read_at = -math.inf

    async def refresh(self, seconds: float = FRESH_SECONDS) -> None:
        """Read the list if the cache is older than `seconds`. Only the first read can raise."""
        if self._read_at is None and self._owner.id:
            async with self._lock:
                if self._read_at is None:
                    self.cache(await self._store.change(self.load))
        elif self._read_at is not None and monotonic() - self._read_at > seconds:
            self._read_at = monotonic()
            with suppress(Unavailable):
                await self._change(lambda _: None)

    async def load(self, tx: Transaction) -> Access:
        """Read the list. When approval is first switched on, allow the groups that have played."""
        access = await tx.access()
        if self._needs_approval and not access.needs_approval:
            for group in await census.groups_that_play(self._connection):
                access.verdicts.setdefault(group, Verdict.ALLOWED)
        access.needs_approval = self._needs_approval
        return access

    async def record_unless_decided(
        self, id: int, verdict: Verdict, request: Request | None = None
    ) -> None:
        def record(access: Access) -> None:
            before = access.verdicts.get(id)
            if before in (None, Verdict.ASKED) and before is not verdict:
                access.record(id, verdict, request)

        await self._change(record)

    async def ask_owner(self, request: Request, verdict: Verdict) -> None:
        """Queue a request, unless over the hourly limit, which protects the owner and Redis."""
        if len(self._asked_at) < REQUESTS_AN_HOUR or monotonic() - self._asked_at[0] > HOUR:
            self._asked_at.append(monotonic())
            await self.record_unless_decided(request.chat, verdict, request)

    async def send_requests(self) -> None:
        """Run until cancelled. A request stays stored until the owner has been sent it."""
        sent: list[Request] = []

        def drop_sent(access: Access) -> None:
            access.unsent = {id: one for id, one in access.unsent.items() if one not in sent}

        while True:
            with suppress(Unavailable):
                await self.refresh()
            await self.has_requests.wait()
            self.has_requests.clear()
            for request in [one for one in self.access.unsent.values() if one not in sent]:
                as_guest = self.verdict(request.chat) is Verdict.GUEST
                if not await self._owner.tell(notices.request(self._owner.say, request, as_guest)):
                    break
                sent.append(request)
            if sent:
                with suppress(Unavailable):
                    await self._change(drop_sent)
                    sent.clear()

    async def _change(self, edit: Callable[[Access], None]) -> None:
        async def work(tx: Transaction) -> Access:
            edit(access := await self.load(tx))
            return access

        async with self._lock:
            self.cache(await self._store.change(work))


@dataclass(slots=True)
class _Cached:
    role: Role
    verdict: Verdict | None  # The role is out of date once this has changed.
    at: float
    second_looks: int = SECOND_LOOKS


class Roles:
    """Gathers the facts that `access.role` needs."""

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
        """Return the role. `link_to` is their link's room. `has_reason` rechecks a stranger.

        Raises a refusal if Telegram does not answer, and then nothing is cached.
        """
        cached = self._cache.get(user)
        if not cached or cached.verdict is not self._access_list.verdict(user):
            return self.remember(user, await self._find(user, link_to))
        if monotonic() - cached.at > ROLE_SECONDS:
            with suppress(Unavailable, Refusal):
                return self.remember(user, await self._find(user, link_to))
        elif cached.role is Role.STRANGER and cached.second_looks and has_reason:
            cached.role = await self._find(user, link_to)
            cached.second_looks -= 1
        return cached.role

    async def _find(self, user: int, link_to: str) -> Role:
        """Work out the role. Each fact costs a look-up, so fetch only facts that can change it."""
        person = await self._store.change(lambda tx: tx.person(user))
        role_with = partial(role, self._access_list.verdict(user), person)
        if role_with(False, False) is Role.PLAYER or await self._is_in_an_allowed_group(user):
            return role_with(True, False)
        return role_with(False, bool(link_to) and await self._is_an_invitation(link_to))

    async def _is_an_invitation(self, id: str) -> bool:
        async def read(tx: Transaction) -> bool:
            room = await tx.find(id)
            return room is not None and room.is_open and not (tx.place(room) or room.is_solo)

        return await self._store.change(read)

    async def _is_in_an_allowed_group(self, user: int) -> bool:
        groups = sorted(id for id in self._access_list.access.having(Verdict.ALLOWED) if id < 0)
        asking = (self._is_member(user, group) for group in groups[:MOST_GROUPS_ASKED])
        answers = await asyncio.gather(*asking)
        if None in answers and not any(answers):
            raise Refusal(Why.TRY_AGAIN)
        return any(answers)

    async def _is_member(self, user: int, group: int) -> bool | None:
        """None if Telegram did not answer in time."""
        try:
            async with asyncio.timeout(LOOKUP_SECONDS), self._looking_up:
                found = await lookups.membership(self._bot, user, group)
        except (Refusal, TimeoutError):
            return None
        return found.is_in
