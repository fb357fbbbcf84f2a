import os
from pathlib import Path

import pytest

from lama_bot.settings import Settings
from lama_bot.store.folder import opening
from lama_bot.store.link.connection import Connection
from tests.harness.crowds import crowd
from tests.harness.processes import settings_for
from tests.support.backups import bodies, export, restore

PATH = os.environ["PATH"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The data folder of a machine with no Redis installed. Its path is too long for a socket."""
    (home := tmp_path / ("long" * 30)).mkdir()
    monkeypatch.chdir(home)
    monkeypatch.setenv("PATH", "")
    return Path("lama-data")


@pytest.fixture
def install_redis(redis_program, folder, monkeypatch):
    """`install_redis(False)` removes it again."""
    return lambda is_installed=True: monkeypatch.setenv("PATH", PATH if is_installed else "")


@pytest.fixture
def settings(telegram):
    def settings(url="", **more):
        values = settings_for(telegram, url, **more)
        return Settings.of({name: value for name, value in values.items() if value})

    return settings


@pytest.fixture
async def with_records(folder):
    async with opening.connected(folder) as connection:
        await restore(connection, crowd(3))
        return bodies(await export(connection))


@pytest.fixture
async def empty_redis(shared_redis):
    connection = Connection.to(shared_redis.url)
    await connection.redis.flushall()
    yield connection
    await connection.close()
