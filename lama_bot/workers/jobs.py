"""What every kind of job shares."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot

from lama_bot.outside import Outside
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.schedule import Schedule
from lama_bot.store.store import Store
from lama_bot.store.wake_ups import WakeUp
from lama_bot.workers.agenda import Priority
from lama_bot.workers.delivery.budget import Budget
from lama_bot.workers.intake_health import IntakeHealth

RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Tools:
    bot: Bot
    budget: Budget
    store: Store
    schedule: Schedule
    pause: float
    outside: Outside
    intake_health: IntakeHealth


class Job(ABC):
    """Attends to one table, or to one chat's replies, until the chats have caught up."""

    def __init__(self, key: str, subject: str, tools: Tools, priority: Priority) -> None:
        self.key = key
        self.subject = subject  # For the log.
        self.next_due: float | None = None
        self.priority = priority
        self._tools = tools
        self._is_done = False
        self._attention = asyncio.Event()

    async def run(self) -> None:
        while not self._is_done:
            self._attention.clear()
            try:
                wait = await self._step()
            except Unavailable:
                wait = RETRY_SECONDS
            if not self._is_done and wait != 0:
                await wait_for(self._attention, wait)

    @abstractmethod
    def wake(self, wake_up: WakeUp) -> None:
        """Take note of it, for the next step."""

    @abstractmethod
    async def hand_over(self) -> None:
        """Leave in Redis whatever the next worker needs."""

    @abstractmethod
    async def _step(self) -> float | None:
        """Do what can be done now. Returns the longest wait before the next step."""


async def wait_for(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
