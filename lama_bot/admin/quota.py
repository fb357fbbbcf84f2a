"""What this month has cost and brought: counted in memory, and added to Redis now and then."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from lama_bot.store.admin.usage import StoredUsage, Usage, day_of, month_of
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.workers.jobs import wait_for

WARNING = 0.80
CLOSED = 0.95  # No table opens.
SPARING = 0.98  # Only running games are served.
SAVE_EVERY = 200  # Commands, of which a crash loses no more.
SAVE_SECONDS = 3600
RETRY_SECONDS = 30


class Plan:
    def __init__(self, connection: Connection, quota: int | None, now: Callable[[], float]) -> None:
        self.quota = quota
        self.on_saved: Callable[[], None] = lambda: None
        self._meter, self._now = connection.meter, now
        self._stored = StoredUsage(connection)
        self._unsaved = Usage()
        self._meter_when_saved = self._meter.spent
        self._month, self._total = date.min, 0
        self._step = min(SAVE_EVERY, (quota or SAVE_EVERY**2) // 100)
        self._is_time = asyncio.Event()
        self._saving = asyncio.Lock()

    @property
    def month(self) -> date:
        return month_of(self._now())

    @property
    def renews(self) -> str:
        return (self.month + timedelta(days=31)).replace(day=1).isoformat()

    @property
    def spent(self) -> int:
        saved = self._total if self._month == self.month else 0
        return saved + self._meter.spent - self._meter_when_saved

    def has_reached(self, share: float) -> bool:
        return self.quota is not None and self.spent >= share * self.quota

    def count_game(self) -> None:
        self._unsaved.games[day_of(self._now())] += 1
        self._is_time.set()

    def count_flood(self) -> None:
        self._unsaved.floods += 1

    async def run(self) -> None:
        self._meter.on_spending = self._on_spending
        while True:
            try:
                await self.save()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                self._is_time.clear()
                await wait_for(self._is_time, 0 if self._unsaved.games else SAVE_SECONDS)

    async def wait_until_known(self) -> None:
        """A process that has just started must not take the month for unspent."""
        if self.quota and self._month == date.min:
            async with self._saving:
                if self._month == date.min:
                    stored = await self._stored.read(month := self.month)
                    self._month, self._total = month, stored.commands

    async def save(self) -> None:
        async with self._saving:
            meter, month = self._meter.spent, self.month
            usage = Usage(
                meter - self._meter_when_saved, self._unsaved.floods, self._unsaved.games.copy()
            )
            self._total = await self._stored.add(self._now(), usage)
            self._month, self._meter_when_saved = month, meter
            self._unsaved.floods -= usage.floods
            self._unsaved.games -= usage.games
        self.on_saved()

    async def usage(self) -> Usage:
        """This month's, with last month's games too."""
        with suppress(Unavailable):  # A Redis that is full can still be read.
            await self.save()
        usage = await self._stored.read(self.month)
        earlier = await self._stored.read((self.month - timedelta(days=1)).replace(day=1))
        return Usage(self.spent, usage.floods, Counter(earlier.games + usage.games))

    def _on_spending(self) -> None:
        if self._meter.spent - self._meter_when_saved >= self._step:
            self._is_time.set()
