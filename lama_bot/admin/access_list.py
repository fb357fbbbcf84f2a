"""The owner's verdicts, cached so that checking an update costs no Redis command."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from lama_bot.admin.owner import Owner
from lama_bot.outside import monotonic
from lama_bot.screens.admin import notices
from lama_bot.store.admin import census
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import Access, Request, Verdict
from lama_bot.tables.model import HOUR

FRESH_SECONDS = 60  # Another process's verdict, or an import, takes effect within this.
REQUESTS_AN_HOUR = 20


class AccessList:
    def __init__(
        self, connection: Connection, store: Store, owner: Owner, needs_approval: bool
    ) -> None:
        self.access = Access()
        self.has_requests = asyncio.Event()  # Set it to have the unsent requests tried again.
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

    async def refresh(self, seconds: float = FRESH_SECONDS) -> None:
        """Read the list if the cache is older than that. Only the first reading can fail."""
        if self._read_at is None and self._owner.id:
            async with self._lock:
                if self._read_at is None:
                    self.cache(await self._store.change(self.load))
        elif self._read_at is not None and monotonic() - self._read_at > seconds:
            self._read_at = monotonic()
            with suppress(Unavailable):
                await self._change(lambda _: None)

    async def load(self, tx: Transaction) -> Access:
        """When approval is switched on, the groups that have played so far are allowed."""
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
        """Do nothing past the hourly limit, so that a crowd floods neither the owner nor Redis."""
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
