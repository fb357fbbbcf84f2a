"""Keeps a Heroku web dyno awake while a deadline is pending.

An Eco dyno sleeps after 30 minutes with no new HTTP request, and an open WebSocket does not count.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp

from lama_bot.store.link.connection import Unavailable

log = logging.getLogger(__name__)

EVERY_SECONDS = 600  # So one request may fail.
REQUEST_SECONDS = 30


async def keep_awake(
    has_deadlines: Callable[[], Awaitable[bool]], call_self: Callable[[], Awaitable[None]]
) -> None:
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        is_needed = True  # If Redis is away, deadlines may be pending.
        with suppress(Unavailable):
            is_needed = await has_deadlines()
        if is_needed:
            await call_self()


async def request_health(address: str) -> None:
    try:
        timeout = aiohttp.ClientTimeout(REQUEST_SECONDS)
        async with aiohttp.request("GET", f"{address}/healthz", timeout=timeout):
            pass
    except (aiohttp.ClientError, TimeoutError) as error:
        log.warning(
            "The dyno could not call its own address (%s), and may sleep", type(error).__name__
        )
