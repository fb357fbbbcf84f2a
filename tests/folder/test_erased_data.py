"""Erased people leave a private Redis's files, and do not come back from an imported folder."""

import time
from contextlib import suppress

import pytest

from lama_bot import app, storage
from lama_bot.commands import backups, doctor
from lama_bot.outside import Outside
from lama_bot.service import people
from lama_bot.settings import BadSetup
from lama_bot.store.folder import opening
from lama_bot.store.folder.files import BadFolder
from lama_bot.store.outbox import Outbox
from lama_bot.store.sent import Sent, SentReplies
from tests.harness.stores import plain_store
from tests.support.backups import bodies, export
from tests.support.folders import data_files
from tests.support.waiting import poll

ZED = 987_654_321


@pytest.fixture
def often(monkeypatch):
    monkeypatch.setattr("lama_bot.store.folder.rewriting.CHECK_SECONDS", 0.05)


async def add_and_erase(connection):
    async def add(tx):
        (await tx.person(ZED)).language = "fr"

    store = plain_store(connection, Outside())
    await store.change(add)
    await store.change(lambda tx: people.erase(tx, ZED))


async def until_no_file_names_zed(folder):
    async def check():
        with suppress(FileNotFoundError):  # Redis is replacing its files.
            return not any(b"%d" % ZED in content for content in data_files(folder).values())

    await poll(check, 10)


async def test_an_erased_person_soon_leaves_a_private_redis_files(folder, install_redis, often):
    install_redis()
    async with opening.connected(folder, is_the_bot=True) as connection:
        for _ in range(2):
            await add_and_erase(connection)

            await until_no_file_names_zed(folder)


async def test_they_leave_at_the_next_start_if_the_bot_stopped_first(folder, install_redis):
    install_redis()
    async with opening.connected(folder) as connection:
        await add_and_erase(connection)

    async with opening.connected(folder, is_the_bot=True):
        await until_no_file_names_zed(folder)


@pytest.fixture
async def moved(with_records, empty_redis, shared_redis, settings):
    """The settings of a bot whose folder was imported into a Redis."""
    await backups.import_(settings(shared_redis.url), "lama-data", overwrite=False)
    return settings(shared_redis.url)


async def test_nothing_runs_on_a_folder_that_was_imported(moved, settings):
    for use in (
        lambda: app.run(settings(TELEGRAM_BOT_TOKEN="1:wrong")),
        lambda: backups.export(settings(), "backup.json"),
        lambda: backups.import_(moved, "lama-data", overwrite=True),
    ):
        with pytest.raises(BadFolder, match=r"^[^\n]*is an old copy[^\n]*REDIS_URL[^\n]*$"):
            await use()


async def test_the_host_is_reminded_to_delete_it(moved):
    [found] = [one async for one in doctor.check(moved) if one.subject == "data folder"]

    assert found.verdict == doctor.NOTE
    assert "/forgetme does not reach it: delete it" in found.text


async def test_it_can_be_used_on_purpose_if_the_redis_is_lost(
    folder, moved, with_records, empty_redis
):
    await empty_redis.redis.flushall()

    with pytest.raises(BadSetup, match=r"holds none.*delete .*lama-data/imported"):
        await storage.refuse_to_start_empty(moved)
    (folder / "imported").unlink()
    await backups.import_(moved, "lama-data", overwrite=False)

    assert bodies(await export(empty_redis)) == with_records


async def test_a_folder_is_not_imported_while_its_bot_runs(
    folder, with_records, empty_redis, shared_redis, settings
):
    async with opening.connected(folder, is_the_bot=True):
        with pytest.raises(BadFolder, match="stop it first"):
            await backups.import_(settings(shared_redis.url), "lama-data", overwrite=False)


async def test_forgetme_still_finds_the_replies_sent_before_the_import(
    folder, with_records, empty_redis, shared_redis, settings
):
    async with opening.connected(folder) as connection:
        await SentReplies(connection).add([Sent(ZED, 7)], time.time())
        (outbox := Outbox(connection)).sent["1"] = Sent(ZED, 8)
        await outbox.finish(["1"], time.time())

    await backups.import_(settings(shared_redis.url), "lama-data", overwrite=False)

    assert await Outbox(empty_redis).sent_in(ZED, time.time()) == [7, 8]
