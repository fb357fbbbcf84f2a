"""Checks that taps reach the bot. Nobody may lose a turn while taps do not arrive."""

import asyncio
import math

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.outside import monotonic

SURE_SECONDS = 1  # The result of one check is used for this long, by all tables.
RETRY_SECONDS = 1
MAX_WAIT_SECONDS = 3
ARRIVAL_SECONDS = 1  # The time for an update that is on its way to get here.


class IntakeHealth:
    def __init__(self, bot: Bot) -> None:
        self.outage_at = -math.inf  # The last time at which taps were not reaching the bot.
        self.started_at = monotonic()
        self._bot = bot
        self._heard_at = self._sure_until = -math.inf
        self._is_asked = asyncio.Event()

    def note_update(self) -> None:
        self._heard_at = monotonic()

    def note_outage(self) -> None:
        self.outage_at = monotonic()

    def is_sure(self) -> bool:
        """Whether a recent check found that no tap is delayed. If not, start a new check."""
        if monotonic() < self._sure_until:
            return True
        self._is_asked.set()
        return False

    async def run(self) -> None:
        while True:
            await self._is_asked.wait()
            while not await self._check():
                self.note_outage()
                await asyncio.sleep(RETRY_SECONDS)
                self.note_outage()
            self._sure_until = monotonic() + SURE_SECONDS
            self._is_asked.clear()

    async def _check(self) -> bool:
        """Whether updates arrive. False if Telegram has pending updates and none comes."""
        began = monotonic()
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                if not await self._count_waiting() or self._heard_at > began - ARRIVAL_SECONDS:
                    return True
                await asyncio.sleep(ARRIVAL_SECONDS)
                return self._heard_at > began or not await self._count_waiting()
        except (TelegramError, TimeoutError):
            return False

    async def _count_waiting(self) -> int:
        info = await calls.insist(lambda: calls.webhook_info(self._bot), RETRY_SECONDS)
        return int(info.get("pending_update_count") or 0)
