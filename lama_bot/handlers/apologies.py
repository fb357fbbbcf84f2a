"""Tells a chat that its command must wait for Redis. It needs neither Redis nor the lease."""

import asyncio

from cachetools import TTLCache
from telegram.error import RetryAfter, TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import is_lasting, patience
from lama_bot.handlers.context import voice
from lama_bot.handlers.runner import Runner
from lama_bot.handlers.updates import Origin
from lama_bot.outside import expiring
from lama_bot.screens import replies
from lama_bot.workers.delivery.budget import Budget

REPEAT_SECONDS = 60


class Apologies:
    def __init__(self, runner: Runner, budget: Budget) -> None:
        self._runner, self._budget = runner, budget
        self._sending: TTLCache[int, asyncio.Task[bool]] = expiring(REPEAT_SECONDS)
        self._told_of_updates: TTLCache[int, bool] = expiring(10 * REPEAT_SECONDS)

    async def send(self, origin: Origin) -> bool:
        """Whether the chat has been told. One apology does for all the commands of a minute."""
        if origin.update in self._told_of_updates:
            return True
        if origin.chat not in self._sending:
            if not self._budget.take_without_lease(origin.chat):
                return False
            self._sending[origin.chat] = asyncio.create_task(self._send(origin))
        if not await self._sending[origin.chat]:
            self._sending.pop(origin.chat, None)
            return False
        self._told_of_updates[origin.update] = True
        return True

    async def _send(self, origin: Origin) -> bool:
        say = voice(origin.user, self._runner.defaults)
        try:
            apology = replies.line(say("cannot-save-command"))
            await calls.send(self._runner.bot, origin.chat, origin.topic, apology)
        except TelegramError as error:
            if isinstance(error, RetryAfter):
                self._budget.hold(origin.chat, patience(error, 0))
            return is_lasting(error)
        return True
