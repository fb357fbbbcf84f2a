"""Runs a handler inside one transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache
from telegram import Bot

from lama_bot.handlers.context import Context, voice
from lama_bot.handlers.cooldown import Cooldowns
from lama_bot.handlers.gates.allowance import Activity, Allowances
from lama_bot.handlers.lookups import Lookups, SlowAnswer
from lama_bot.handlers.updates import Origin
from lama_bot.outside import expiring
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Refusal
from lama_bot.tables.room import Room

LONG_QUEUE = 3
HELD_UP_SECONDS = 600

T = TypeVar("T")


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    updates: list[int] = field(default_factory=list)


class Runner:
    def __init__(
        self,
        bot: Bot,
        store: Store,
        defaults: Options,
        allowances: Allowances,
        check_opening: Callable[[Origin, Room, bool], None],
    ) -> None:
        """`check_opening` may refuse a lobby or a deal, and is told whether its id is new."""
        self.bot, self.defaults, self.allowances = bot, defaults, allowances
        self._check_opening = check_opening
        self._store = store
        self._queues: WeakValueDictionary[int | str, _Queue] = WeakValueDictionary()
        self.cooldowns = Cooldowns()
        # The updates that have had to wait: for Telegram, in a long queue, or for Redis to return.
        self.held_up: TTLCache[int, bool] = expiring(HELD_UP_SECONDS)

    async def run(
        self,
        origin: Origin,
        handler: Callable[[Context], Awaitable[T]],
        queue: str | None = None,
    ) -> T:
        """Returns what the handler does, and counts it in the person's allowance."""
        lookups = Lookups(self.bot, origin.user.id)
        attempts: list[Context] = []

        def work(tx: Transaction) -> Awaitable[T]:
            tx.check_opening = partial(self._check_opening, origin)
            say, bot = voice(origin.user, self.defaults), self.bot.username
            attempts.append(Context(bot, self.defaults, lookups, self.cooldowns, origin, say, tx))
            return handler(attempts[-1])

        try:
            result = await self._in_turn(queue or origin.chat, work, origin.update)
        except Refusal:
            was_redrawn = attempts[-1].tx.has_written
            self.allowances.end(origin, Activity.CHANGE if was_redrawn else Activity.GLANCE)
            raise
        finally:
            lookups.cancel()
        self.allowances.end(origin, _activity(attempts[-1]))
        return result

    async def _in_turn(
        self, name: int | str, work: Callable[[Transaction], Awaitable[T]], update: int
    ) -> T:
        """What a chat sends is done as it came, but what waits for Telegram steps out of line.

        That is only for order. Safety is the store's job.
        """
        queue = self._queues.setdefault(name, _Queue())
        queue.updates.append(update)
        if len(queue.updates) >= LONG_QUEUE:
            self.held_up.update(dict.fromkeys(queue.updates[-LONG_QUEUE:], True))
        try:
            while True:
                try:
                    async with queue.lock:
                        return await self._store.change(work, update)
                except SlowAnswer as slow:
                    self.held_up[update] = True
                    await asyncio.wait([slow.answer])
        finally:
            queue.updates.remove(update)


def _activity(context: Context) -> Activity:
    if context.has_moved:
        return Activity.MOVE
    if context.tx.has_written:
        return Activity.CHANGE
    return Activity.QUESTION if context.tx.replies else Activity.GLANCE
