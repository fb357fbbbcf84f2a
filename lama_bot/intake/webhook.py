"""The webhook."""

import asyncio
import hmac
import json
import logging
from collections.abc import Mapping

from telegram import Bot

from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.updates import KINDS

log = logging.getLogger(__name__)

PATH = "/telegram"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, bot: Bot, dispatcher: Dispatcher) -> None:
        self._is_stopping = False  # While stopping, no worker is left to send a stored reply.
        self._bot, self._dispatcher = bot, dispatcher
        # Derived from the token, so that every process agrees on it with no setting.
        self._secret = hmac.new(bot.token.encode(), b"lama-bot webhook", "sha256").hexdigest()

    async def register(self, address: str) -> None:
        await self._bot.set_webhook(
            address + PATH, allowed_updates=KINDS, secret_token=self._secret
        )

    async def run(self) -> None:
        """Wait until cancelled. After that, `receive` stops confirming handled updates."""
        try:
            await asyncio.Future()
        finally:
            self._is_stopping = True

    def trusts(self, headers: Mapping[str, str]) -> bool:
        given = headers.get(_SECRET_HEADER, "")
        return given.isascii() and hmac.compare_digest(given, self._secret)

    async def receive(self, body: bytes) -> bool:
        """Handle an update. If this returns False, Telegram retries it and delays later updates."""
        try:
            update = json.loads(body)
        except (ValueError, RecursionError):
            log.warning("an update was dropped: it is not JSON")
            return True
        return await self._dispatcher.handle(update) and not self._is_stopping
