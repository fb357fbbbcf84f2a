"""The owner asks for a backup, and sends one back."""

import asyncio
import gzip

import pytest

from lama_bot.sandbox import Player
from lama_bot.store.admin import backup, bulk
from lama_bot.store.link.connection import Unavailable
from lama_bot.tables.model import DAY
from lama_bot.tables.records.leaderboards import RatedPlayer
from tests.support import backups
from tests.support.chatting import from_bot, saying
from tests.support.owned import give_owner, hears, reply_to
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.fixture
async def owner(host):
    return await give_owner(host)


async def send_file(host, person, file, **how):
    sent = person.say(person.private, "", file=file, **how)
    await asyncio.sleep(10)
    await quiet(host)
    return [message for message in from_bot(person.private) if message.id > sent.id]


async def records(host):
    return backups.bodies(await backups.export(host.connection, with_tables=False))


async def test_an_emptied_redis_gets_every_record_back_from_the_bots_own_backup(party, host, owner):
    club = await party(2).deal()
    await club.finish(10, 45)
    await hears(host, club.people[0], "/daily")
    await Player(club.people[0]).play()
    await hears(host, owner, "/ban 12345")
    file, before = (await reply_to(host, owner, "/backup")).document, await records(host)
    await host.redis.flushall()
    await host.restart()

    [question] = await send_file(host, owner, file, forwarded=True)
    assert "People: 2 · Rankings: 1" in question.text
    await host.restart()
    await owner.tap(owner.private, "Yes")
    await owner.private.until(saying("is restored"))

    assert await records(host) == backups.without_memberships(before)
    assert {key.partition(":")[0] for key in before} >= {"person", "ranking", "champions", "game"}
    assert "Wins: " in (await club.ask(club.people[0], "/stats")).text


async def test_it_names_the_games_that_it_ends_and_sends_a_copy_first_and_only_once(
    party, host, owner
):
    file = (await reply_to(host, owner, "/backup")).document
    club = await party(2).deal()
    board = await club.board()
    my_cards = board.button("My cards").data
    [question] = await send_file(host, owner, gzip.compress(file))
    assert "open games and lobbies (1): Friday club" in question.text
    assert "all that I have now. People: 2" in question.text

    yes = question.button("Yes").data
    for _ in range(2):
        owner.press_nowait(question, yes)
    await asyncio.sleep(30)

    copy, done = from_bot(owner.private)[-2:]
    assert (f"table:{club.id}" in backups.bodies(copy.document), done.text) == (
        True,
        "✅ The backup is restored.",
    )
    assert sum(bool(message.document) for message in owner.private.messages) == 3
    assert "restored a backup" in from_bot(club.group)[-1].text
    assert "gone" in (await club.people[0].press(board, my_cards)).text

    await send_file(host, owner, copy.document)
    await owner.tap(owner.private, "Yes")
    await asyncio.sleep(30)
    assert (await club.play_out()).game.winners


@pytest.mark.parametrize("how", ["cancelled", "file deleted", "copy refused"])
async def test_without_a_yes_a_file_and_a_copy_nothing_changes(party, host, owner, how, expect_log):
    expect_log("The owner cannot be written to")
    file = (await reply_to(host, owner, "/backup")).document
    club = await party(2).deal()
    [question] = await send_file(host, owner, file)
    if how == "file deleted":
        owner.private.delete(question.reply_to)
    if how == "copy refused":
        host.telegram.fail("sendDocument", description="file is too big")

    await owner.tap(owner.private, "Cancel" if how == "cancelled" else "Yes")
    await asyncio.sleep(30)

    assert (await club.table()).is_open
    assert not owner.private.newest(saying("is restored"))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda _: b"a holiday photo", "not a lama-bot backup"),
        (lambda file: file[:-20], "cut short or damaged"),
        (lambda file: file + b" " * 21 * 2**20, "20 MB at most"),
    ],
)
async def test_a_bad_file_gets_one_line_with_the_cause_and_any_way_that_helps(
    party, host, owner, damage, cause
):
    await (await party(2).deal()).finish(10, 45)
    file, before = (await reply_to(host, owner, "/backup")).document, await records(host)

    [refusal] = await send_file(host, owner, damage(file))

    assert (cause in refusal.text, "\n" in refusal.text, refusal.buttons) == (True, False, [])
    assert ("lama-bot import --overwrite < backup.json" in refusal.text) == ("20 MB" in cause)
    assert await records(host) == before


async def test_from_anybody_else_a_file_is_ignored_and_the_command_is_unknown(
    host, owner, telegram
):
    file, ana = (await reply_to(host, owner, "/backup")).document, telegram.person("Ana")

    assert await send_file(host, ana, file) == []
    assert "do not know" in (await reply_to(host, ana, "/backup")).text
    assert "getFile" not in [call.method for call in telegram.calls]


async def test_a_game_that_is_dealt_during_a_restore_leaves_no_orphan(party, host, monkeypatch):
    file = await backups.export(host.connection)
    club = party(2)
    run = bulk.BulkWrite.run

    async def deal_first(write):
        await club.deal()
        return await run(write)

    monkeypatch.setattr(bulk.BulkWrite, "run", deal_first)
    await backups.restore(host.connection, file, host.now(), overwrite=True)

    assert await host.redis.keys("lama:table:*") == await host.redis.keys("lama:person:*") == []


async def test_no_reply_of_redis_is_over_a_few_megabytes(host, monkeypatch):
    async def fill(tx):
        for chat in range(-6, 0):
            (await tx.ranking(chat)).players = {n: RatedPlayer(name="x" * 999) for n in range(900)}

    await host.store.change(fill)
    sizes, execute = [], host.redis.execute_command

    async def measured(*command, **options):
        sizes.append(len(str(answer := await execute(*command, **options))))
        return answer

    monkeypatch.setattr(host.redis, "execute_command", measured)

    assert len(backups.bodies(await backups.export(host.connection))) == 6
    assert 2 * 2**20 < max(sizes) < 4 * 2**20


async def test_a_backup_that_redis_refuses_is_told_once(party, host, owner, monkeypatch):
    async def refuse(*_, **__):
        tries.append(1)
        raise Unavailable("max request size exceeded")

    tries = []
    monkeypatch.setattr(backup, "export", refuse)
    host.step_clock(7 * DAY)
    for _ in range(3):
        await (await party(2).deal()).finish(10, 45)
        await asyncio.sleep(1000)

    [told] = from_bot(owner.private)
    assert ("max request size" in told.text, len(tries)) == (True, 1)


async def test_a_game_that_the_backup_holds_is_not_said_to_end(party, host):
    owner, club = await give_owner(host), await party(2).deal()

    [question] = await send_file(host, owner, await backups.export(host.connection))
    await owner.tap(owner.private, "Yes")
    await owner.private.until(saying("is restored"))
    await asyncio.sleep(20)

    assert "would end" not in question.text
    assert not club.group.newest(saying("ended the game"))
    assert (await club.table()).is_open


async def test_an_upload_that_fails_is_told_with_the_other_way(host, telegram, expect_log):
    expect_log("The owner cannot be written to")
    owner = await give_owner(host)
    telegram.fail("sendDocument", description="file is too big")

    [told] = await hears(host, owner, "/backup")

    assert "export > backup.json" in told.text
