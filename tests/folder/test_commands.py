"""`run`, `export`, `import` and `doctor` with a data folder."""

import math
import resource

import pytest

from lama_bot import app, storage
from lama_bot.commands import backups, doctor
from lama_bot.settings import BadSetup
from lama_bot.store.admin.checkup import holds_records
from lama_bot.store.folder import files, opening
from lama_bot.store.folder.files import BadFolder
from lama_bot.store.link.connection import Unavailable
from tests.harness.crowds import crowd
from tests.harness.processes import HOST, LAMA_BOT, Process, free_port, settings_for
from tests.support.backups import bodies, export, restore


async def findings(settings):
    return {finding.subject: str(finding) async for finding in doctor.check(settings)}


async def test_the_commands_work_while_the_bot_runs(folder, with_records, settings, telegram):
    home = folder.absolute().parent
    (home / "more.json").write_bytes(crowd(5))
    with Process([LAMA_BOT, "run"], home, settings_for(telegram, "")) as bot:
        await telegram.until(lambda: any(c.method == "getUpdates" for c in telegram.calls), 40)

        await backups.export(settings(), "backup.json")
        await backups.import_(settings(), "more.json", overwrite=True)
        found = await findings(settings())

        assert bodies((home / "backup.json").read_bytes()) == with_records
        assert all(line.startswith("ok") for line in found.values()), found
        assert "the built-in store" in found["data folder"]
        assert "before it is confirmed" in found["persistence"]
        assert found["bot"].endswith("it is running")
        [_] = bot.log.splitlines()

    await backups.export(settings(), "backup.json")  # After `kill -9`.
    assert bodies((home / "backup.json").read_bytes()).keys() == bodies(crowd(5)).keys()


@pytest.mark.parametrize("has_redis", [False, True])
async def test_a_second_bot_is_refused_before_telegram_is_asked(
    folder, install_redis, has_redis, settings, telegram
):
    install_redis(has_redis)
    async with storage.open_store(settings(), is_the_bot=True):
        with pytest.raises(BadFolder, match=r"already running on .*lama-data: stop it first"):
            await app.run(settings())

    assert telegram.calls == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux has prlimit")
async def test_a_private_redis_on_a_full_disk_confirms_no_import_but_exports(
    folder, install_redis, settings
):
    install_redis()
    folder.with_name("crowd.json").write_bytes(crowd(3))
    async with opening.connected(folder) as connection:
        server = (await connection.redis.info())["process_id"]
        resource.prlimit(server, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))

        with pytest.raises(Unavailable, match=r"free some space.*may not be saved"):
            await backups.import_(settings(), "crowd.json", overwrite=True)
        await backups.export(settings(), "backup.json")


async def test_a_rejected_token_leaves_no_folder(folder, settings):
    with pytest.raises(BadSetup, match="rejected"):
        await app.run(settings(TELEGRAM_BOT_TOKEN="1:wrong"))

    assert not folder.exists()


async def test_setting_a_redis_says_how_to_carry_the_records_over(
    with_records, empty_redis, shared_redis, settings, telegram, expect_log, caplog
):
    moved = settings(shared_redis.url)
    telegram.fail("getMe", times=math.inf)
    with pytest.raises(BadSetup, match=r"holds none.*lama-bot import lama-data`.*move the folder"):
        await app.run(moved)
    assert (await storage.left_behind(moved)).would_start_empty

    await backups.import_(moved, "lama-data", overwrite=False)

    assert bodies(await export(empty_redis)) == with_records
    expect_log("is an old copy")
    await storage.refuse_to_start_empty(moved)
    assert len(caplog.messages) == 1


async def test_records_in_both_stores_get_one_line(
    with_records, empty_redis, shared_redis, settings, expect_log, caplog
):
    expect_log("but the bot uses those in the Redis")
    await restore(empty_redis, crowd(2))

    await storage.refuse_to_start_empty(settings(shared_redis.url))

    assert len(caplog.messages) == 1


async def test_doctor_reports_records_left_behind(
    with_records, empty_redis, shared_redis, settings
):
    found = await findings(settings(shared_redis.url))

    assert found["data folder"].startswith("PROBLEM")


async def test_a_redis_that_is_away_gets_a_line_about_the_folder(
    with_records, settings, expect_log, caplog
):
    expect_log("does not answer yet. To carry them over")

    await storage.refuse_to_start_empty(settings(f"redis://{HOST}:{free_port()}"))

    assert len(caplog.messages) == 1


async def test_a_folder_with_no_records_is_not_in_the_way(
    folder, empty_redis, shared_redis, settings
):
    async with opening.connected(folder) as connection:
        await connection.redis.hset("lama:lease", "holder", "a process")

    await storage.refuse_to_start_empty(settings(shared_redis.url))


async def test_a_damaged_folder_is_not_taken_for_an_empty_one(
    folder, with_records, empty_redis, shared_redis, settings
):
    (folder / files.DATABASE).write_text("")

    with pytest.raises(BadSetup, match=r"cut short.*may hold games or records"):
        await storage.refuse_to_start_empty(settings(shared_redis.url))


async def test_a_folder_with_no_store_is_neither_exported_nor_imported(folder, settings):
    folder.mkdir()

    with pytest.raises(BadSetup, match=r"Nothing to export.*holds no store"):
        await backups.export(settings(), "backup.json")
    with pytest.raises(BadSetup, match="a folder with no store in it"):
        await backups.import_(settings(), "..", overwrite=True)

    assert list(folder.iterdir()) == []


async def test_a_folder_is_not_imported_into_itself(folder, with_records, settings):
    with pytest.raises(BadSetup, match="already uses lama-data"):
        await backups.import_(settings(), "lama-data/", overwrite=True)

    async with opening.connected(folder) as connection:
        assert await holds_records(connection)
