"""A store outside any running bot."""

from functools import partial

from lama_bot.outside import Outside
from lama_bot.service.endings import follow_changes
from lama_bot.store.link.connection import Connection
from lama_bot.store.store import Store


def plain_store(connection: Connection, outside: Outside | None = None) -> Store:
    before_save = partial(follow_changes, on_game_counted=lambda: None)
    return Store(connection, outside or Outside(), before_save)
