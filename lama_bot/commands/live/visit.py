"""The state of a live check: instructions to the host, updates received and messages sent."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import Conflict, TelegramError

from lama_bot.botapi import calls
from lama_bot.chats.messages import Screen
from lama_bot.handlers.updates import KINDS, Json
from lama_bot.outside import monotonic

HOST_SECONDS = 120  # For each thing that the host is asked to do.
RIVAL_SECONDS = 3  # A running bot whose poll is cut off polls again within this.
POLL_SECONDS = 10
PAUSE_SECONDS = 0.6  # If polled again sooner with the same offset, Telegram sends only one update.
LEISURE = 1.5  # Send this much slower than the bot, so that only the pace check can get a 429.
MAX_WAIT_SECONDS = 5
BATCH = 100


class Halt(Exception):
    """The check cannot go on."""

    def __init__(self, subject: str, text: str) -> None:
        self.subject, self.text = subject, text


class Visit:
    def __init__(self, bot: Bot, private_rate: float) -> None:
        self.bot = bot
        self._pause = LEISURE * 60 / private_rate
        self.code = secrets.token_hex(4)  # Shown only in the terminal, so it identifies the host.
        self.host = 0
        self.polls = True  # False while a running bot gets the updates.
        self.group = 0
        self.topic: int | None = None
        self._updates: dict[int, Json] = {}
        self._taken: set[int] = set()
        self._sent: list[tuple[int, int]] = []
        self._began = 0  # The id of the last update from before the check.

    def ask(self, instruction: str) -> None:
        print(f"\n>>> {instruction}\n", flush=True)

    async def pause(self) -> None:
        """Wait between two calls to the private chat."""
        await asyncio.sleep(self._pause)

    async def listen_for_a_rival(self) -> None:
        await self._poll(RIVAL_SECONDS)
        self._began = max(self._updates, default=0)
        self._taken |= set(self._updates)

    async def wait_for(
        self, kind: str, condition: Callable[[Json], object], seconds: float = HOST_SECONDS
    ) -> Json | None:
        """Return the content of the next matching update, or None on timeout."""
        deadline = monotonic() + seconds
        while True:
            for id, update in self._updates.items():
                if id not in self._taken and kind in update and condition(update[kind]):
                    self._taken.add(id)
                    return dict(update[kind])
            if monotonic() >= deadline:
                return None
            await self._poll(POLL_SECONDS)

    async def send(self, chat: int, screen: Screen, picture: bytes | None = None) -> int:
        topic = self.topic if chat == self.group else None
        send = partial(calls.send, self.bot, chat, topic, screen, picture)
        message = await calls.insist(send, MAX_WAIT_SECONDS)
        self._sent.append((chat, message))
        return message

    async def delete(self, chat: int, message: int) -> None:
        await calls.insist(partial(self.bot.delete_message, chat, message), MAX_WAIT_SECONDS)
        self._sent.remove((chat, message))

    async def clean_up(self) -> int:
        """Delete the check's messages. Return how many could not be deleted."""
        for chat, message in list(self._sent):
            with suppress(TelegramError):
                await self.delete(chat, message)
        if self.host and self.polls:
            with suppress(TelegramError, Halt):
                await self._poll(0)
        return len(self._sent)

    async def _poll(self, seconds: int) -> None:
        fields: dict[str, Any] = {"offset": self._offset(), "timeout": seconds}
        call = partial(
            self.bot.do_api_request,
            "getUpdates",
            fields | {"allowed_updates": KINDS},
            read_timeout=seconds + MAX_WAIT_SECONDS,
        )
        try:
            batch = await call()
        except Conflict:
            raise Halt(
                "updates", "another copy of the bot is running with this token: stop it first"
            ) from None
        is_news = any(update["update_id"] not in self._updates for update in batch)
        self._updates |= {update["update_id"]: update for update in batch}
        if len(batch) >= BATCH:
            cure = "run the bot until it has answered them, stop it, and check again"
            raise Halt("updates", f"{BATCH} or more from players are waiting: {cure}")
        if batch and seconds and not is_news:
            await asyncio.sleep(PAUSE_SECONDS)

    def _offset(self) -> int | None:
        """The offset that confirms only the check's own updates, up to the first from a player."""
        others = [id for id, update in self._updates.items() if not self._is_ours(id, update)]
        return min(others, default=max(self._updates, default=-1) + 1) or None

    def _is_ours(self, id: int, update: Json) -> bool:
        content: Json = next((update[kind] for kind in KINDS if kind in update), {})
        return id > self._began and content.get("from", {}).get("id") == self.host


async def refusal_of(call: Awaitable[object]) -> TelegramError | None:
    try:
        await call
    except TelegramError as error:
        return error
    return None
