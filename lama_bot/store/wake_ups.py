"""Wake-ups: how any process tells the workers, in any process, that there is work."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from redis.asyncio.client import PubSub

from lama_bot.outside import monotonic
from lama_bot.store.keys import LEASE, OUTBOX, PAGES, WAKE
from lama_bot.store.link import meter
from lama_bot.store.link.connection import TIMEOUT, Connection, Unavailable, translated
from lama_bot.store.link.meter import Charge
from lama_bot.store.outbox import Unsent

SILENCE_SECONDS = 15


class StaleMessage(NamedTuple):
    """A message that is out of date, as a tap on it has shown."""

    chat: int
    message: int
    offers_moves: bool


class WakeUp(NamedTuple):
    key: str = ""  # Empty if wake-ups may have been missed, so everything must be checked.
    version: int | None = None  # The version that was saved, if that is known.
    is_bulk: bool = False
    stale_message: StaleMessage | None = None
    is_about_pages: bool = False  # A page has closed, or has shown a turn. Nothing was saved.
    unsent: Unsent | None = None
    is_own: bool = False  # This process has stored a reply, and has not told other processes.
    is_turn_seen: bool = False  # Set with `is_about_pages` if no page has closed.
    new_holder: str = ""  # The process that has just taken the lease.


def for_reply(unsent: Unsent) -> WakeUp:
    """The wake-up for a reply. Each chat has one job for live replies, and one for bulk."""
    reply = unsent.reply
    key = f"{OUTBOX}/{reply.chat}{'/bulk' * reply.is_bulk}"
    return WakeUp(key, is_bulk=reply.is_bulk, unsent=unsent)


async def publish(connection: Connection, key: str, stale_message: StaleMessage) -> None:
    """Report a stale message to the process that holds the lease."""
    chat, message, offers_moves = stale_message
    with connection.watched():
        await connection.redis.publish(WAKE, f"{key} seen {chat} {message} {offers_moves:d}")


class PageListener(NamedTuple):
    """What `Audience` needs to hear."""

    on_wake_up: Callable[[WakeUp], None]
    on_notice: Callable[[bytes], None]


class Subscription:
    def __init__(self, connection: Connection, pages: PageListener, *other_channels: str) -> None:
        self._connection, self._pages = connection, pages
        self._channels = (WAKE, PAGES, *other_channels)
        self._heard_at = 0.0
        self._payer: Charge | None = None  # Of the next ping.
        self._is_needed = asyncio.Event()

    def rely_on(self) -> None:
        """Ping the subscription if it has been silent. Only a busy bot calls this."""
        self._payer = meter.payer()
        self._is_needed.set()

    async def listen(self, on_wake_up: Callable[[WakeUp], None]) -> None:
        """Returns when the subscription is lost, or can no longer be trusted."""
        with suppress(Unavailable):
            async with self._connection.redis.pubsub() as channel:
                with self._connection.watched():
                    await channel.subscribe(*self._channels)
                self._heard_at = monotonic()
                await self._read_and_watch(channel, on_wake_up)

    async def _read_and_watch(self, channel: PubSub, on_wake_up: Callable[[WakeUp], None]) -> None:
        # No TaskGroup: before Python 3.13 it loses a cancellation that comes as a task fails.
        work = self._read(channel, on_wake_up), self._watch(channel)
        tasks = [asyncio.create_task(coroutine) for coroutine in work]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
        # Hosted servers close idle connections, so `Unavailable` is normal here and not logged.
        raise next(ending for ending in endings if isinstance(ending, Exception))

    async def _read(self, channel: PubSub, on_wake_up: Callable[[WakeUp], None]) -> None:
        while True:
            with translated():
                message = await channel.get_message(timeout=None)
            self._heard_at = monotonic()
            match message:
                case {"type": "message", "channel": name, "data": lines} if name == PAGES.encode():
                    for line in lines.splitlines():
                        self._pages.on_notice(line)
                    continue
                case {"type": "message", "data": words}:
                    wake_up = _parse(words.decode(errors="replace"))
                case {"type": "subscribe", "data": 1}:
                    wake_up = WakeUp()
                case _:
                    continue
            on_wake_up(wake_up)
            self._pages.on_wake_up(wake_up)

    async def _watch(self, channel: PubSub) -> None:
        failovers = self._connection.failovers
        meter.charge_to(lambda: self._payer)
        while True:
            await self._is_needed.wait()
            self._is_needed.clear()
            if self._connection.failovers != failovers:
                raise Unavailable("the subscription is on a server that is no longer the primary")
            if (asked_at := monotonic()) - self._heard_at > SILENCE_SECONDS:
                with translated():
                    await channel.ping()
                self._connection.meter.add(1)
                await asyncio.sleep(TIMEOUT)
                if self._heard_at < asked_at:
                    raise Unavailable("the subscription has gone silent")


def _parse(words: str) -> WakeUp:
    with suppress(ValueError):
        match words.split():
            case [key, "seen", chat, message, offers_moves]:
                return WakeUp(
                    key, stale_message=StaleMessage(int(chat), int(message), offers_moves == "1")
                )
            case [key, holder] if key == LEASE:
                return WakeUp(key, new_holder=holder)
            case [key, version, *more]:
                return WakeUp(key, int(version), is_bulk="bulk" in more)
    return WakeUp(words.partition(" ")[0])
