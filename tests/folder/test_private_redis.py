"""A private Redis after a power failure, and when it is installed or removed."""

import os
import re
import time

import pytest

from lama_bot.store.folder import append_only, files, opening, private_redis
from lama_bot.store.folder.files import BadFolder
from tests.support.folders import (
    DAMAGE,
    TORN_ENDS,
    WHOLE,
    commands,
    everything,
    refusal,
    stored_in,
    write_redis_files,
)

IN_WHOLE = {"base": (b"1", -1), "a": (b"1", -1), "h": ({b"f": b"2"}, -1)}
MOVED = "moved into the built-in store"


@pytest.mark.parametrize("end", TORN_ENDS.values(), ids=TORN_ENDS)
async def test_a_torn_end_is_dropped_and_a_copy_kept(
    folder, install_redis, end, expect_log, caplog
):
    expect_log("unfinished write")
    install_redis()
    write_redis_files(folder, WHOLE + end)

    assert await stored_in(folder) == IN_WHOLE

    [copy], [line] = folder.glob("*.torn-*"), caplog.messages
    assert copy.read_bytes() == WHOLE + end
    assert copy.name in line


@pytest.mark.parametrize("is_installed", [True, False])
@pytest.mark.parametrize("end", DAMAGE.values(), ids=DAMAGE)
async def test_damage_further_in_is_never_cut_away(folder, install_redis, end, is_installed):
    install_redis(is_installed)
    write_redis_files(folder, WHOLE + end)

    assert f"damaged after byte {len(WHOLE)} " in await refusal(folder)


def test_a_file_cut_at_any_byte_counts_as_torn(folder):
    for size in range(len(WHOLE)):
        for zeros in (b"", bytes(9)):
            last = write_redis_files(folder, WHOLE + WHOLE[:size] + zeros)

            assert append_only.read([last]) <= size + len(zeros)


def test_no_wrong_byte_makes_later_commands_count_as_torn(folder):
    for place in range(len(WHOLE)):
        for byte in b"\x009*x":
            content = bytearray(WHOLE + commands("SET b 1"))
            content[place] = byte
            try:
                assert append_only.read([write_redis_files(folder, content)]) == 0
            except BadFolder:
                continue


async def test_only_the_last_file_may_be_torn(folder):
    last = write_redis_files(folder, WHOLE)
    os.truncate(last.with_name("appendonly.aof.1.base.aof"), 10)

    assert "base.aof is damaged" in await refusal(folder)


@pytest.mark.parametrize("is_installed", [True, False])
@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [
        ("manifest", None, "manifest is missing"),
        ("manifest", 0, "manifest is damaged"),
        ("manifest", 44, "manifest is damaged"),  # Only its first line is left.
        ("1.incr.aof", None, "incr.aof is missing"),
    ],
)
async def test_it_never_starts_with_a_part_of_redis_files(
    folder, install_redis, is_installed, name, size, cause
):
    install_redis(is_installed)
    file = write_redis_files(folder, WHOLE).with_name(f"appendonly.aof.{name}")
    file.unlink() if size is None else os.truncate(file, size)

    assert cause in await refusal(folder)


@pytest.mark.parametrize("name", ["dump.rdb", "old-redis-data", "store.sqlite-wal"])
async def test_it_never_starts_empty_beside_other_data(folder, install_redis, name):
    install_redis()
    folder.mkdir()
    (folder / name).write_text("data")

    assert f"holds {name}" in await refusal(folder)


async def test_the_host_chooses_between_two_stores(folder):
    await stored_in(folder)
    write_redis_files(folder, WHOLE)
    assert "holds two stores" in await refusal(folder)

    (folder / files.DATABASE).unlink()
    (folder / files.REDIS_FILE).write_bytes(WHOLE)
    assert "two Redis servers" in await refusal(folder)


async def test_installing_redis_later_loses_nothing(folder, install_redis):
    async with opening.connected(folder) as connection:
        await connection.redis.set("a", 1)

    install_redis()

    assert await stored_in(folder) == {"a": (b"1", -1)}


async def test_removing_redis_loses_nothing(folder, install_redis, expect_log, caplog):
    expect_log(MOVED)
    install_redis()
    async with opening.connected(folder) as connection:
        await connection.redis.zadd("z", {"x": 1.5, "y": 0})
        await connection.redis.set("s", "\r\n\0", ex=500)
        await connection.redis.eval("redis.call('HSET','h','f',1) redis.call('EXPIRE','h',900)", 0)
        before = await everything(connection)

    install_redis(False)

    assert await stored_in(folder) == before
    assert await stored_in(folder) == before
    assert len(caplog.messages) == 1
    assert (folder / files.OLD_REDIS / append_only.MANIFEST).exists()


async def test_an_expiry_that_was_extended_in_time_still_holds(folder, expect_log):
    expect_log(MOVED)
    later = int(time.time() + 500) * 1000
    lines = ("HSET h f 1", "PEXPIREAT h 1000", f"PEXPIREAT h {later}", "SET gone 1 PXAT 1000")
    folder.mkdir()
    (folder / files.REDIS_FILE).write_bytes(commands(*lines) + bytes(50))

    assert await stored_in(folder) == {"h": ({b"f": b"1"}, later)}


@pytest.mark.parametrize("renames", [1, 2])
async def test_a_move_that_is_cut_off_goes_on_at_the_next_start(
    folder, monkeypatch, expect_log, renames
):
    expect_log(MOVED)
    write_redis_files(folder, WHOLE)
    rename, done = files.rename, []

    def fail_later(old, new):
        if len(done) == renames:
            raise OSError
        done.append(rename(old, new))

    monkeypatch.setattr(files, "rename", fail_later)
    with pytest.raises(BadFolder):
        await stored_in(folder)
    monkeypatch.setattr(files, "rename", rename)

    assert await stored_in(folder) == IN_WHOLE


@pytest.mark.parametrize("line", ["NEWCOMMAND a", "LPUSH list 1"])
async def test_data_that_the_built_in_store_cannot_take_needs_redis(folder, line):
    write_redis_files(folder, WHOLE + commands(line))

    assert "install redis-server again" in await refusal(folder)


async def test_binary_files_need_one_start_with_redis(folder, install_redis, expect_log):
    expect_log(MOVED)
    install_redis()
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(private_redis._OPTIONS, "aof-use-rdb-preamble", "yes")
        patch.setattr(append_only, "is_snapshot", lambda _: False)
        async with opening.connected(folder) as connection:
            await connection.redis.set("a", 1)

    install_redis(False)
    assert "install redis-server again" in await refusal(folder)

    install_redis()
    await stored_in(folder)
    install_redis(False)
    assert await stored_in(folder) == {"a": (b"1", -1)}


async def test_a_server_that_still_runs_is_used_after_it_is_removed(folder, install_redis):
    install_redis()
    async with opening.connected(folder) as connection:
        await connection.redis.set("a", 1)
        install_redis(False)

        assert await stored_in(folder) == {"a": (b"1", -1)}

        assert not (folder / files.DATABASE).exists()


async def test_a_server_that_lost_its_socket_is_not_joined_by_a_second(
    folder, install_redis, monkeypatch
):
    install_redis()
    async with opening.connected(folder):
        monkeypatch.setattr(private_redis, "START_SECONDS", 0.1)
        (folder / files.REDIS_SOCKET).unlink()

        assert "is running, but does not answer" in await refusal(folder)


async def test_an_older_server_is_not_started_beside_newer_files(folder, monkeypatch, expect_log):
    expect_log(MOVED)
    write_redis_files(folder, WHOLE)
    (older := folder.absolute().with_name("redis-server")).write_text("#!/bin/sh\necho R v=6.0.16")
    older.chmod(0o700)
    monkeypatch.setenv("PATH", str(older.parent))

    assert await stored_in(folder) == IN_WHOLE


async def test_a_binary_file_that_redis_refuses_is_explained(folder, install_redis):
    install_redis()
    last = write_redis_files(folder, WHOLE)
    last.with_name("appendonly.aof.1.base.aof").write_bytes(b"REDIS0099")

    assert re.search(r"did not start \(.*reading.*import a backup", await refusal(folder))


async def test_a_damaged_line_of_the_manifest_is_not_skipped(folder):
    manifest = write_redis_files(folder, WHOLE).with_name(append_only.MANIFEST)
    manifest.write_text(manifest.read_text().replace("type b", "tyre b"))

    assert "manifest is damaged" in await refusal(folder)


async def test_files_kept_from_an_earlier_move_are_not_replaced(folder):
    folder.mkdir()
    (folder / files.REDIS_FILE).write_bytes(WHOLE)
    (folder / files.OLD_REDIS).write_text("earlier data")

    assert "is left from an earlier change of store" in await refusal(folder)


async def test_a_folder_too_far_away_for_a_socket_says_where_to_run(folder, install_redis):
    install_redis()
    write_redis_files(far := folder / ("far" * 40), WHOLE)

    assert "too long for a socket: run this command in" in await refusal(far)
