"""Opens the store that the settings name: the Redis of `REDIS_URL`, or else the data folder."""

import logging
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from lama_bot import preflight
from lama_bot.settings import BadSetup, Settings
from lama_bot.store.link import embedded
from lama_bot.store.link.connection import Connection

log = logging.getLogger(__name__)

IN_MEMORY = (
    "REDIS_URL is not set and no redis-server is installed, so games and records are kept in "
    "memory and will end with this process"
)


def open_for_the_bot(settings: Settings) -> AbstractAsyncContextManager[Connection]:
    return open_redis(settings, or_memory=True)


def name_of_store(settings: Settings) -> str:
    private = f"the private server of {embedded.FOLDER.resolve()}"
    return "the server of REDIS_URL" if settings.redis_url else private


@asynccontextmanager
async def open_redis(settings: Settings, or_memory: bool = False) -> AsyncIterator[Connection]:
    preflight.check_disk_lasts(settings)
    if settings.redis_url:
        connection = Connection.to(settings.redis_url, settings.lama_redis_verify_tls)
    elif program := embedded.find_server():
        async with embedded.private_server(program) as connection:
            yield connection
        return
    elif or_memory:
        log.warning(IN_MEMORY)
        connection = Connection.in_memory()
    else:
        raise BadSetup(IN_MEMORY.replace("this process", "the bot's process"))
    try:
        yield connection
    finally:
        await connection.close()
