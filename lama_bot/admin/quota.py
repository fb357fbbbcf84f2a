"""This month's Redis commands, games and 429s: counted in memory, and saved periodically."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from lama_bot.outside import monotonic
from lama_bot.store.admin.usage import StoredUsage, Usage, day_of, month_of
from lama_bot.store.link.connection import Connection, Unavailable

WARNING = 0.80
CLOSED = 0.95  # From this share of the quota, new tables are refused.
ESSENTIAL_ONLY = 0.98  # From this share, only running games are served.
SAVE_EVERY = 200  # Save after this many commands, so that a crash loses no more of the count.
SAVE_SECONDS = 3600
RETRY_SECONDS = 30


class Quota:
    def __init__(self, connection: Connection, limit: int | None, now: Callable[[], float]) -> None:
        self.limit = limit  # Commands a month.
        self.was_saved = asyncio.Event()  # The waiting task clears this event.
        self.last_game_at = monotonic()  # When the latest game ended, or the process started.
        self._meter, self._now = connection.meter, now
        self._stored = StoredUsage(connection)
        self._unsaved = Usage()
        self._meter_when_saved = self._meter.spent
        self._month, self._total = date.min, 0
        self._step = min(SAVE_EVERY, (limit or SAVE_EVERY**2) // 100)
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
        return self.limit is not None and self.spent >= share * self.limit

    async def is_spent(self) -> bool:
        await self.wait_until_known()
        return self.has_reached(CLOSED)

    def count_game(self) -> None:
        self._unsaved.games[day_of(self._now())] += 1
        self.last_game_at = monotonic()

    def count_flood(self) -> None:
        self._unsaved.floods += 1

    async def run(self) -> None:
        while True:
            try:
                await self.save()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(SAVE_SECONDS):
                        await self._wait_until_worth_saving()

    async def wait_until_known(self) -> None:
        """Read the stored count once, so that a new process does not assume that it is zero."""
        if self.limit and self._month == date.min:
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
        self.was_saved.set()

    async def usage(self) -> Usage:
        """Return this month's usage. Its `games` also include last month's."""
        with suppress(Unavailable):  # A Redis that is full can still be read.
            await self.save()
        usage = await self._stored.read(self.month)
        earlier = await self._stored.read((self.month - timedelta(days=1)).replace(day=1))
        return Usage(self.spent, usage.floods, Counter(earlier.games + usage.games))

    async def _wait_until_worth_saving(self) -> None:
        while not self._unsaved.games and self._meter.spent - self._meter_when_saved < self._step:
            self._meter.has_spent.clear()
            await self._meter.has_spent.wait()
