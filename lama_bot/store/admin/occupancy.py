"""Which bots are running on this Redis. Each listens on a channel that is named for it.

That costs no command while it runs, and ends with its connection.
"""

from typing import Any

from redis import ResponseError

from lama_bot.store.keys import LAST_LEASE, PREFIX
from lama_bot.store.link.connection import Connection, translated


def channel_of(connection: Connection, bot: int | str) -> str:
    # Channels are shared by all of a server's databases, and keys are not.
    database = connection.redis.connection_pool.connection_kwargs.get("db") or 0
    return f"{PREFIX}running:{database}:{bot}"


async def running_bots(connection: Connection) -> set[int] | None:
    """Their Telegram ids. None if the server does not tell."""
    with translated():
        try:
            channels: Any = await connection.redis.pubsub_channels(channel_of(connection, "*"))
        except ResponseError:
            return None
    return {int(channel.rpartition(b":")[2]) for channel in channels}


async def has_been_used(connection: Connection) -> bool:
    with translated():
        return bool(await connection.redis.exists(LAST_LEASE))
