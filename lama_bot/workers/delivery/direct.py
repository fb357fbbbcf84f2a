"""Sends straight to Telegram, without Redis or the lease.

This is for answers to taps, and for when Redis is down or a message is not worth a Redis command.
Every other message is stored first, and sent by a worker.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import TLRUCache
from telegram import Bot
from telegram.error import RetryAfter, TelegramError, TimedOut

from lama_bot.botapi import calls, errors
from lama_bot.botapi.errors import is_lasting
from lama_bot.chats.messages import Answer
from lama_bot.outside import monotonic
from lama_bot.screens import replies
from lama_bot.workers.delivery.budget import Budget
from lama_bot.workers.delivery.waiting import Urgency

MOST_REMEMBERED = 100_000
log = logging.getLogger(__name__)

MAX_WAIT_SECONDS = 10
BUDGET_CHECK_SECONDS = 0.25
MOST_TASKS = 2000
TURN_AWAY_AT_ONCE = 16


class _Cooldown(NamedTuple):
    update: int | None
    seconds: float
    sent_at: float


class Cooldowns:
    """Keeps a message from being repeated too soon. Each process has its own cooldowns."""

    def __init__(self) -> None:
        self._running: TLRUCache[Hashable, _Cooldown] = TLRUCache(
            MOST_REMEMBERED, lambda _, cooldown, now: now + cooldown.seconds, monotonic
        )

    def start(
        self, what: Hashable, seconds: float, update: int | None = None, sent_at: float = 0
    ) -> bool:
        """Start a cooldown. False if it is already running, unless `update` started it.

        With `sent_at`, it only holds back messages sent within `seconds` of the one that began it.
        """
        running = self._running.get(what)
        if running and sent_at - running.sent_at < running.seconds:
            return update is not None and running.update == update
        self._running[what] = _Cooldown(update, seconds, sent_at)
        return True

    def is_running(self, what: Hashable) -> bool:
        return what in self._running

    def end(self, what: Hashable) -> None:
        self._running.pop(what, None)


class DirectSender:
    def __init__(self, bot: Bot, budget: Budget, cooldowns: Cooldowns) -> None:
        self.bot = bot
        self._budget, self._cooldowns = budget, cooldowns
        self._tasks: set[asyncio.Task[object]] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # By chat.
        self._turning_away = asyncio.Semaphore(TURN_AWAY_AT_ONCE)

    def later(self, work: Coroutine[Any, Any, object], may_drop: bool = False) -> None:
        """Run `work` in the background. With `may_drop`, drop it if too many tasks run."""
        if may_drop and len(self._tasks) >= MOST_TASKS:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it starts.

    async def finish(self, seconds: float) -> None:
        """Wait up to `seconds` for the background work, and then cancel it."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()

    async def answer(self, tap_id: str, answer: Answer) -> None:
        with suppress(TelegramError):  # It is too late, or another process has answered.
            await calls.insist(lambda: calls.answer(self.bot, tap_id, answer), MAX_WAIT_SECONDS)

    async def turn_away(self, tap_id: str, line: str) -> None:
        """Answer refused taps a few at a time, so that a flood cannot use every connection."""
        async with self._turning_away:
            with suppress(TelegramError):
                await calls.answer(self.bot, tap_id, Answer(line))

    async def tell_once(
        self, chat: int, topic: int | None, line: str, once_in: float, patience: float
    ) -> bool:
        """Send a line unless this chat got it lately. Returns False if it could not be sent yet."""
        async with self._locks.setdefault(chat, asyncio.Lock()):
            if not self._cooldowns.start((chat, line), once_in):
                return True
            send = partial(calls.send, self.bot, topic=topic, screen=replies.line(line))
            try:
                await self.call(chat, send, patience, Urgency.BULK)
            except TelegramError as error:
                if not is_lasting(error):
                    self._cooldowns.end((chat, line))
                    return False
            return True

    async def call(
        self, chat: int, call: Callable[[int], Awaitable[object]], seconds: float, urgency: Urgency
    ) -> None:
        """Make a call to a chat, and retry it for that long. Each attempt waits for the budget."""
        give_up_at = monotonic() + seconds

        async def attempt() -> None:
            while not self._budget.take_without_lease(chat, urgency):
                if monotonic() >= give_up_at:
                    raise TimedOut
                await asyncio.sleep(BUDGET_CHECK_SECONDS)
            try:
                await call(chat)
            except RetryAfter as error:
                self._budget.hold(chat, errors.patience(error, 0))
                raise

        await calls.insist(attempt, seconds)

    def _on_done(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a message was dropped", exc_info=error)
