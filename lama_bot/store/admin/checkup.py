"""Checks a Redis server: its memory, persistence and wake-ups, and which bots run on it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from redis import ResponseError
from redis.asyncio.client import PubSub

from lama_bot.outside import monotonic
from lama_bot.store.keys import BACKED_UP, LAST_LEASE, PREFIX, kind_of
from lama_bot.store.link.connection import TIMEOUT, Connection, translated

_KEY = f"{PREFIX}checkup"
_WRITE_AND_PUBLISH = "redis.call('SET', KEYS[1], '', 'EX', 1) redis.call('PUBLISH', KEYS[1], '')"


class Memory(NamedTuple):
    """Sizes in bytes. A size is None if the server does not report it."""

    used: int | None
    limit: int | None
    evicts: bool


class Checkup(NamedTuple):
    relays: bool
    memory: Memory
    persists: bool | None  # Hosted servers often hide that setting.
    is_built_in: bool  # Then `memory.used` is the size of its file.


class Echo:
    """Sends itself a wake-up, the way that a save does."""

    def __init__(self, connection: Connection, channel: PubSub) -> None:
        self._connection, self._channel = connection, channel

    async def seconds(self) -> float | None:
        """How long a wake-up takes to arrive. None if it does not arrive."""
        started = monotonic()
        await try_to_write(self._connection)
        with translated():
            while (left := started + TIMEOUT - monotonic()) > 0:
                message = await self._channel.get_message(timeout=left)
                if message and message["type"] == "message":
                    return monotonic() - started
        return None


@asynccontextmanager
async def listening(connection: Connection) -> AsyncIterator[Echo]:
    async with connection.redis.pubsub() as channel:
        with translated():
            await channel.subscribe(_KEY)
            await channel.get_message(timeout=TIMEOUT)
        yield Echo(connection, channel)


@asynccontextmanager
async def hearing(
    connection: Connection, name: str
) -> AsyncIterator[Callable[[str, float], Awaitable[bool]]]:
    """Subscribe to a channel. Yield a function that waits so many seconds for a given message."""

    async def hear(wanted: str, seconds: float) -> bool:
        give_up_at = monotonic() + seconds
        with translated():
            while (left := give_up_at - monotonic()) > 0:
                message = await channel.get_message(timeout=min(left, TIMEOUT))
                if message and message["data"] == wanted.encode():
                    return True
        return False

    async with connection.redis.pubsub() as channel:
        with translated():
            await channel.subscribe(name)
            await channel.get_message(timeout=TIMEOUT)
        yield hear


async def try_to_write(connection: Connection) -> None:
    """Test with a write, because a full server or a replica still answers reads."""
    with translated():
        await connection.redis.register_script(_WRITE_AND_PUBLISH)([_KEY])


async def examine(connection: Connection) -> Checkup:
    """Raise Unavailable unless the server can be read and written."""
    async with listening(connection) as echo:
        relays = await echo.seconds() is not None
    info = await _info(connection)
    if info.get("built_in_store"):
        return Checkup(relays, _memory(info), persists=True, is_built_in=True)
    with translated():
        try:
            snapshots = bool((await connection.redis.config_get("save"))["save"])
        except (ResponseError, KeyError):
            snapshots = None
    persists = True if info.get("aof_enabled") else snapshots
    return Checkup(relays, _memory(info), persists, is_built_in=False)


async def memory(connection: Connection) -> Memory:
    return _memory(await _info(connection))


async def _info(connection: Connection) -> dict[str, Any]:
    with translated():
        try:
            return dict(await connection.redis.info())
        except ResponseError:
            return {}


def _memory(info: dict[str, Any]) -> Memory:
    evicts = info.get("maxmemory_policy", "noeviction") != "noeviction"
    # Upstash limits the data size. Its used_memory and maxmemory describe only its cache.
    if "max_data_size" in info:
        return Memory(info.get("total_data_size"), info["max_data_size"] or None, evicts)
    return Memory(info.get("used_memory") or None, info.get("maxmemory") or None, evicts)


def channel_of(connection: Connection, bot: int | str) -> str:
    """The channel a bot subscribes to, to show that it runs. Staying subscribed is free."""
    # The name includes the database, because all of a server's databases share its channels.
    database = connection.redis.connection_pool.connection_kwargs.get("db") or 0
    return f"{PREFIX}running:{database}:{bot}"


async def running_bots(connection: Connection) -> set[int] | None:
    """The Telegram ids of the running bots. None if the server refuses to list channels."""
    with translated():
        try:
            channels: Any = await connection.redis.pubsub_channels(channel_of(connection, "*"))
        except ResponseError:
            return None
    return {int(channel.rpartition(b":")[2]) for channel in channels}


async def holds_records(connection: Connection) -> bool:
    """Whether there is anything that a backup would hold."""
    with translated():
        async for key in connection.redis.scan_iter(f"{PREFIX}*", count=1000):
            if kind_of(key.decode(errors="replace")) in BACKED_UP.values():
                return True
    return False


async def has_been_used(connection: Connection) -> bool:
    with translated():
        return bool(await connection.redis.exists(LAST_LEASE))
