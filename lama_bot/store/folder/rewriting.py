"""Has the private Redis rewrite its append-only file, which until then keeps erased data."""

import asyncio
from contextlib import suppress

from redis import RedisError

from lama_bot.store import keys
from lama_bot.store.link.connection import Connection
from lama_bot.tables.access import ALL
from lama_bot.tables.records.erasures import Erasures

CHECK_SECONDS = 30  # And so the shortest time between two rewrites.
RETRY_SECONDS = 0.02
# The second rewrite removes what is deleted a little after an erasure, such as messages' ids.
REWRITES_AN_ERASURE = 2


async def after_erasures(connection: Connection) -> None:
    """Run until cancelled. A start counts too: the bot may have stopped after an erasure."""
    seen, owed = None, 0
    while True:
        with suppress(RedisError, OSError):  # The next check tries again.
            version = await connection.redis.hget(keys.key(Erasures, ALL), "version")
            if version != seen:
                seen, owed = version, REWRITES_AN_ERASURE
            if owed and await rewrite(connection):
                owed -= 1
        await asyncio.sleep(CHECK_SECONDS)


async def rewrite(connection: Connection) -> bool:
    """Wait for the rewrite's end. False if it failed, as on a full disk."""
    await connection.redis.bgrewriteaof()
    while True:
        info = await connection.redis.info()
        if not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]):
            return bool(info["aof_last_bgrewrite_status"] == "ok")
        await asyncio.sleep(RETRY_SECONDS)
