"""The owner's verdicts, kept in memory so that checking an update costs no Redis command."""

import asyncio
import math
from contextlib import suppress

from lama_bot.outside import monotonic
from lama_bot.store.admin import census
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import Access, Verdict

FRESH_SECONDS = 60  # Another process's verdict, or an import, takes effect within this.
GROUPS_SECONDS = 3600


class Register:
    def __init__(self, connection: Connection, store: Store) -> None:
        self.access = Access()
        self._connection, self._store = connection, store
        self._read_at: float | None = None
        self._playing: set[int] = set()
        self._scanned_at = -math.inf
        self._busy = asyncio.Lock()

    def verdict(self, id: int) -> Verdict | None:
        return self.access.verdicts.get(id)

    async def refresh(self, seconds: float = FRESH_SECONDS) -> None:
        """Only the first reading is waited for by all, or can fail."""
        if self._read_at is None:
            await self._read()
        elif monotonic() - self._read_at > seconds:
            self._read_at = monotonic()
            with suppress(Unavailable):
                await self._read(again=True)

    async def record(self, id: int, verdict: Verdict | None) -> Verdict | None:
        """Gives the verdict that it replaces."""
        return await self._change(id, verdict, replaces=(None, *Verdict))

    async def record_unless_decided(self, id: int, verdict: Verdict) -> bool:
        """Whether it is news: of two processes that meet a stranger, one asks the owner."""
        undecided = (None, Verdict.ASKED)
        before = await self._change(id, verdict, replaces=undecided)
        return before in undecided and before is not verdict

    async def allowed_groups(self) -> set[int]:
        """Those that the owner has allowed, and those that played before they had to be."""
        if monotonic() - self._scanned_at > GROUPS_SECONDS:
            self._playing = await census.groups_that_play(self._connection)
            self._scanned_at = monotonic()
        allowed = {id for id in self.access.having(Verdict.ALLOWED) if id < 0}
        return allowed | (self._playing - set(self.access.having(Verdict.REFUSED, Verdict.BANNED)))

    async def _read(self, again: bool = False) -> None:
        async with self._busy:
            if again or self._read_at is None:
                self.access = await self._store.change(Transaction.access)
                self._read_at = monotonic()

    async def _change(
        self, id: int, verdict: Verdict | None, replaces: tuple[Verdict | None, ...]
    ) -> Verdict | None:
        async def work(tx: Transaction) -> tuple[Access, Verdict | None]:
            access = await tx.access()
            before = access.verdicts.get(id)
            if before in replaces and before is not verdict:
                access.record(id, verdict)
            return access, before

        async with self._busy:
            self.access, before = await self._store.change(work)
        self._read_at = monotonic()
        return before
