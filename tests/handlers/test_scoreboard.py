"""Several tables in one group share one message."""

import asyncio
import re

import pytest

from lama_bot.sandbox import Limits, Player
from lama_bot.sandbox.clock import monotonic
from lama_bot.tables.play.table import Table
from tests.history.chats import drop_table
from tests.support.chatting import from_bot, move_buttons
from tests.support.club import members, newcomer, open_now, tables_of
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


@pytest.mark.telegram(limits=Limits(), latency=0.04)
@pytest.mark.settings(
    LAMA_PAUSE_SECONDS="1.5", LAMA_RATE_GROUP="20", LAMA_RATE_PRIVATE="60", LAMA_RATE_GLOBAL="30"
)
async def test_thirteen_in_private_leave_four_messages_and_it_is_never_10_s_behind(party, host):
    club = await party(*members(13)).open()
    await club.people[0].press(club.lobby, f"s:{club.id}")
    playing = asyncio.gather(*(Player(person, (2, 6)).play(900) for person in club.people))
    true_at, longest = monotonic(), 0
    while not playing.done():
        await asyncio.sleep(0.5)
        tables = await host.read(lambda tx: tx.open_in(club.group.id, None))
        shown = club.group.newest(
            lambda message: "3 tables" in message.text and message != club.lobby
        )
        rounds = {
            int(n): int(r)
            for n, r in re.findall(r"(\d) · round (\d+)", shown.text if shown else "")
        }
        if rounds == {table.number: table.game.round for table in tables}:
            true_at = monotonic()
        longest = max(longest, monotonic() - true_at)
    await quiet(host, timeout=30)

    scoreboard, *results = from_bot(club.group)
    assert longest <= 10
    assert [bool(result.photo) for result in results] == [True] * 3
    assert (scoreboard.text.count("🏆"), scoreboard.buttons) == (3, [])
    assert [len(from_bot(person.private)) for person in club.people] == [1] * 13
    assert host.telegram.refused == []


async def test_it_says_who_sits_where_and_each_opener_is_told(party):
    club = await party(*members(13)).deal()
    text = (await club.scoreboard()).text

    for number, table in enumerate(await tables_of(club), 1):
        names = re.search(rf"Table {number} · round 1\n(.*)", text)[1].split(", ")
        opener = club.telegram.people[(await table.table()).leader]
        assert (sorted(names), names[0]) == (sorted(p.name for p in table.people), opener.name)
        assert [p for p in table.people if "/stop" in (await table.hand(p)).text] == [opener]


async def test_a_table_has_its_own_message_only_while_somebody_plays_it_from_the_group(party):
    club = await party(*members(8)).deal()
    _, second = await tables_of(club)
    await second.rig((3, 3, 6), (3, 4), (3, 4), (3, 4))
    scoreboard, ana = await club.scoreboard(), second.people[0]

    answer = await club.tap(ana, "My cards", scoreboard)

    assert ("Your cards: 3️⃣ 3️⃣ 6️⃣" in answer.text, "Table 2" in answer.text) == (True, True)
    [_, own] = from_bot(club.group)
    assert (own.text[:7], len(move_buttons(own))) == ("Table 2", 9)
    await second.tap(ana, "3")
    assert from_bot(club.group) == [scoreboard]


async def test_a_single_table_gets_card_buttons_once_somebody_looks_at_their_cards(party):
    club = await party(2).deal()
    board = await club.board()
    await club.tap(newcomer(club, "Zed"), "My cards", board)
    assert move_buttons(board) == []

    await club.tap(club.people[1], "My cards", board)

    assert len(move_buttons(board)) == 9


async def test_a_tap_on_somebody_elses_table_leads_to_ones_own_and_moves_nothing(party):
    club = await party(*members(8)).deal()
    first, second = await tables_of(club)
    for table in (first, second):
        await table.rig((3, 6))

    answer = await club.tap(second.people[0], "3", await first.keypad())

    assert answer.text.startswith("That is not your table")
    assert ("Your turn!" in answer.text, "Table 2" in answer.text) == (True, True)
    assert [(await table.table()).game.moves for table in (first, second)] == [(), ()]


async def test_a_bystander_brings_it_down_and_takes_a_free_seat(party):
    club = await party(*members(8)).deal()
    _, second = await tables_of(club)
    await club.ask(second.people[1], "/leave")
    zed = newcomer(club, "Zed")

    scoreboard = await club.ask(zed, "/table")
    await club.tap(zed, "Take a seat", scoreboard)

    assert (await second.table()).holds_seat(zed.id)
    assert ("Zed" in scoreboard.text, scoreboard.button("Take a seat")) == (True, None)


async def test_an_erased_winner_leaves_it_even_after_their_table_is_gone(party, host):
    club = await party(*members(8)).deal()
    first, second = await tables_of(club)
    await first.finish(5, 45, 20, 20)
    winner = first.people[0]
    await drop_table(first)
    assert f"{winner.name} wins" in (scoreboard := await second.scoreboard()).text

    await club.tap(winner, "Yes", await club.ask(winner, "/forgetme", winner.private))

    assert winner.name not in scoreboard.text


async def test_it_follows_its_group_to_a_new_id(party):
    club = await party(*members(8)).deal()
    club.group.migrate()
    first, second = await tables_of(club)

    await first.finish(5, 45, 20, 20)

    assert "🏆" in (await second.scoreboard()).text


async def test_tables_show_themselves_if_it_has_expired(party, host):
    club = await party(*members(8)).deal()
    first, _ = await tables_of(club)
    await host.stop()
    await host.redis.delete(f"lama:table:{(await first.chat_state()).scoreboard}")
    host.start()

    await club.ask(first.people[1], "/leave", first.people[1].private)

    assert (await first.board()).text.startswith("Table 1")
    assert len(await open_now(club, Table)) == 2
