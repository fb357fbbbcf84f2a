"""Messages that go straight to Telegram, since Redis may be failing or not worth spending."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from lama_bot.botapi import calls, errors
from lama_bot.handlers.updates import Tap
from lama_bot.outside import monotonic
from lama_bot.screens.screen import Screen
from lama_bot.tables.refusals import Answer
from lama_bot.workers.delivery.budget import Budget

log = logging.getLogger(__name__)

ROOM_SECONDS = 0.25
UPLOAD_SECONDS = 300
MOST_ERRANDS = 200
PATIENCE = 10


class Messenger:
    def __init__(self, bot: Bot, budget: Budget, owner: int | None) -> None:
        self.bot = bot
        self.has_owner = bool(owner)
        self._budget, self._owner = budget, owner
        self._owners_turn = asyncio.Lock()
        self._errands: set[asyncio.Task[object]] = set()
        self._has_warned = False

    def later(self, errand: Coroutine[Any, Any, object]) -> None:
        """No update waits for it."""
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._end_errand)
        task.add_done_callback(lambda _: errand.close())  # In case it was cancelled unstarted.

    def stop(self) -> None:
        for task in self._errands:
            task.cancel()

    def notify(self, screen: Screen) -> None:
        self.later(self.tell_owner(screen))

    async def tell_owner(self, screen: Screen, picture: bytes | None = None) -> bool:
        """It waits out any fault that passes. False if the owner cannot be written to."""
        return await self.call_owner(lambda chat: calls.send(self.bot, chat, None, screen, picture))

    async def hand_owner(self, file: bytes, name: str, caption: str) -> bool:
        send = partial(self.bot.send_document, filename=name, read_timeout=UPLOAD_SECONDS)
        return await self.call_owner(lambda chat: send(chat, file, caption))

    async def reaches_owner(self) -> bool:
        return await self.call_owner(partial(calls.show_typing, self.bot))

    async def call_owner(self, call: Callable[[int], Awaitable[object]]) -> bool:
        if not self._owner:
            return False
        try:
            async with self._owners_turn:
                await self._call_in(self._owner, call, math.inf)
        except TelegramError as error:
            if not self._has_warned:
                cure = "check LAMA_OWNER, and press Start in the bot's private chat"
                log.warning("The owner cannot be written to (%s): %s", error, cure)
            self._has_warned = True
            return False
        self._has_warned = False
        return True

    def tell(self, chat: int, topic: int | None, screen: Screen) -> None:
        """Tried for a while, and dropped if a crowd is waiting."""
        if len(self._errands) < MOST_ERRANDS:
            send = partial(calls.send, self.bot, topic=topic, screen=screen)
            self.later(_quietly(partial(self._call_in, chat, send, PATIENCE)))

    def answer(self, tap: Tap, answer: Answer) -> None:
        if len(self._errands) < MOST_ERRANDS:
            send = partial(calls.answer, self.bot, tap.id, answer)
            self.later(_quietly(partial(calls.insist, send, PATIENCE)))

    async def _call_in(
        self, chat: int, call: Callable[[int], Awaitable[object]], patience: float
    ) -> None:
        """It takes what the workers leave of the flood budget. The owner waits only so long."""

        async def when_there_is_room() -> None:
            latest = monotonic() + PATIENCE if chat == self._owner else math.inf
            while not self._budget.take_without_lease(chat) and monotonic() < latest:  # noqa: ASYNC110
                await asyncio.sleep(ROOM_SECONDS)
            try:
                await call(chat)
            except RetryAfter as error:
                self._budget.hold(chat, errors.patience(error, 0))
                raise

        await calls.insist(when_there_is_room, patience)

    def _end_errand(self, task: asyncio.Task[object]) -> None:
        self._errands.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a message was dropped", exc_info=error)


async def _quietly(call: Callable[[], Awaitable[object]]) -> None:
    with suppress(TelegramError):
        await call()
