"""Chats that have come to disagree with the store, and a Redis that has moved or gone silent."""

import asyncio
from copy import copy
from unittest.mock import Mock

import pytest
from redis.asyncio import Redis

from lama_bot.store.link.connection import Connection
from lama_bot.store.wake_ups import Subscription
from tests.harness.processes import HOST, RedisServer
from tests.harness.proxy import Proxy
from tests.harness.stores import plain_store
from tests.support.chatting import from_bot, move_buttons, saying


@pytest.fixture
async def club(party):
    return await (await party(2).deal()).rig((3, 3, 5), (4, 6))


def snapshot(message):
    return {"text": message.text, "keyboard": message.keyboard}


def put_back(message, content):
    """As an edit does that lands after later ones."""
    for name, value in content.items():
        setattr(message, name, value)


def edits(telegram):
    return [call for call in telegram.calls if call.method == "editMessageText"]


@pytest.mark.virtual_time
@pytest.mark.settings(LAMA_TURN_SECONDS="0")
class TestWrongMessages:
    async def test_an_edit_that_lands_after_later_ones_is_put_right(self, club, telegram):
        (ana, ben), board = club.people, await club.board()
        telegram.hang("editMessageText", club.group, 20)
        await ana.tap(ana.private, "3️⃣")
        await asyncio.sleep(16)
        await ben.tap(ben.private, "4️⃣")
        await asyncio.sleep(3)
        truth = snapshot(board)
        await telegram.until(lambda: snapshot(board) != truth)

        await telegram.until(lambda: snapshot(board) == truth, 30)

    @pytest.mark.parametrize(("label", "seconds_later"), [("Draw", 200), ("My cards", 5)])
    async def test_the_next_tap_mends_a_message(self, club, telegram, seconds_later, label):
        ana, board = club.people[0], await club.keypad()
        old = snapshot(board)
        await club.tap(ana, "3")
        await asyncio.sleep(seconds_later)
        truth = snapshot(board)
        put_back(board, old)

        await ana.press(board, board.button(label).data)

        await telegram.until(lambda: snapshot(board) == truth)

    async def test_a_tap_mends_a_score_sheet(self, club, telegram):
        await club.rig((3,), (4, 6))
        ana, board = club.people[0], await club.keypad()
        old = snapshot(board)
        await club.tap(ana, "3")
        await asyncio.sleep(5)
        sheet = snapshot(board)
        put_back(board, old)

        await ana.press(board, board.button("Draw").data)

        await telegram.until(lambda: snapshot(board) == sheet)
        assert not board.deleted

    async def test_a_tap_clears_away_a_twin(self, club, telegram):
        ana = club.people[0]
        telegram.fail("sendMessage", ana.private, after_effect=True)
        ana.say(ana.private, "/hand")
        await asyncio.sleep(5)
        twin, hand = from_bot(ana.private)
        await club.tap(ana, "3", hand)

        await ana.press(twin, move_buttons(twin)[0].data)

        await telegram.until(lambda: from_bot(ana.private) == [hand])

    async def test_a_double_tap_or_a_refusal_costs_no_edit(self, club, telegram):
        ana, board = club.people[0], await club.keypad()
        await asyncio.sleep(10)
        telegram.calls.clear()

        as_seen = copy(board)
        for _ in range(2):
            ana.press_nowait(as_seen, as_seen.button("3").data)
            await asyncio.sleep(0.3)
        await asyncio.sleep(10)
        await ana.press(board, board.button("Draw").data)
        await asyncio.sleep(10)

        assert [call.chat for call in edits(telegram)].count(club.group) == 1


@pytest.mark.virtual_time
@pytest.mark.settings(LAMA_TURN_SECONDS="60")
async def test_a_subscription_that_goes_silent_is_renewed(club, host, connection):
    def subscribers():
        return connection.redis.connection_pool.connection_kwargs["server"].subscribers

    for socket in subscribers()[b"lama:wake"]:
        socket.put_response = lambda message: None
    await asyncio.sleep(30)

    await club.change(lambda table: setattr(table.seats[0], "name", "Zoé"))

    assert await club.group.until(saying("Zoé"), timeout=0.5)


async def test_the_address_is_followed_to_a_new_primary(redis_program, tmp_path, expect_log):
    expect_log("read-only")

    async def count_a_game(tx):
        (await tx.person(1)).stats.games += 1

    with RedisServer(tmp_path) as old, RedisServer(tmp_path) as new:
        async with Proxy(old.port) as address, Redis.from_url(old.url) as old_primary:
            connection = Connection.to(address.url)
            store = plain_store(connection)
            await asyncio.gather(*(store.change(count_a_game) for _ in range(5)))
            await old_primary.replicaof(HOST, new.port)
            address.target = new.port

            with pytest.raises(Exception, match="read-only"):
                await store.change(count_a_game)
            await asyncio.sleep(0.1)
            await asyncio.gather(*(store.change(count_a_game) for _ in range(5)))

            assert (await store.change(lambda tx: tx.person(1))).stats.games == 5
            await connection.close()


@pytest.mark.virtual_time
@pytest.mark.settings(LAMA_PAUSE_SECONDS="60")
async def test_a_tap_mends_a_hand_that_still_offers_the_move_that_ended_the_round(party):
    club = await (await party(2).deal()).rig((3,), scores=(0, 0))
    ana = club.people[0]
    hand = await club.hand(ana)
    outdated, three = (hand.text, hand.keyboard), hand.button("3️⃣").data
    await ana.press(hand, three)
    await asyncio.sleep(10)
    hand.text, hand.keyboard = outdated

    await ana.press(hand, three)

    await asyncio.sleep(2)
    assert (hand.deleted, hand.button("Fold")) == (False, None)


@pytest.mark.virtual_time
@pytest.mark.parametrize("steps", range(8))
async def test_a_stop_is_not_lost_as_the_subscription_fails(connection, steps):
    subscription = Subscription(connection, Mock())

    async def listen_for_ever():
        while True:
            await subscription.listen(lambda wake_up: None)

    listening = asyncio.create_task(listen_for_ever())
    await asyncio.sleep(1)
    connection.failovers += 1
    subscription.rely_on()
    for _ in range(steps):
        await asyncio.sleep(0)

    listening.cancel()

    await asyncio.wait([listening], timeout=5)
    assert listening.cancelled()
