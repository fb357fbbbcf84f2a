"""The owner's private chat. Messages go there directly, since Redis may be what is failing."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.chats.screen import Screen
from lama_bot.locales import Voice
from lama_bot.workers.delivery.direct import DirectSender

log = logging.getLogger(__name__)

UPLOAD_SECONDS = 300
BUDGET_PATIENCE = 10


class Owner:
    def __init__(self, id: int | None, direct: DirectSender, say: Voice) -> None:
        self.id, self.say = id, say
        self._direct = direct
        self._in_order = asyncio.Lock()
        self._has_warned = False

    def notify(self, screen: Screen) -> None:
        self._direct.later(self.tell(screen))

    async def tell(self, screen: Screen, picture: bytes | None = None) -> bool:
        """Retry through any passing fault. Returns False if the owner cannot be written to."""
        bot = self._direct.bot
        return await self._call(lambda chat: calls.send(bot, chat, None, screen, picture))

    async def send_file(self, file: bytes, name: str, caption: str) -> bool:
        send = partial(self._direct.bot.send_document, filename=name, read_timeout=UPLOAD_SECONDS)
        return await self._call(lambda chat: send(chat, file, caption))

    async def is_reachable(self) -> bool:
        return await self._call(partial(calls.show_typing, self._direct.bot))

    async def _call(self, call: Callable[[int], Awaitable[object]]) -> bool:
        if not (chat := self.id):
            return False

        async def attempt() -> None:
            await self._direct.wait_for_budget(chat, BUDGET_PATIENCE)  # After that, it goes anyway.
            await self._direct.call(chat, call)

        try:
            async with self._in_order:
                await calls.insist(attempt, math.inf)
        except TelegramError as error:
            if not self._has_warned:
                cure = "check LAMA_OWNER, and press Start in the bot's private chat"
                log.warning("The owner cannot be written to (%s): %s", error, cure)
            self._has_warned = True
            return False
        self._has_warned = False
        return True
