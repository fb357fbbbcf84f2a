"""A game through the service alone: people, a store and a clock, and no chat."""

import asyncio

import pytest

from lama_bot.offers.asked import Stop
from lama_bot.service import games, lobbies, questions, rooms, solo
from lama_bot.service.actor import Actor
from lama_bot.store.watchers import Watcher
from lama_bot.tables import clock
from lama_bot.tables.access import Membership
from lama_bot.tables.options import Options
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.result import result_of
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending
from tests.harness.stores import plain_store


async def in_no_group(chat):
    return Membership.OUTSIDER


ANA, BEN, CY = (
    Actor(id, name, "en", in_no_group) for id, name in enumerate(["Ana", "Ben", "Cy"], 1)
)


@pytest.fixture
def store(connection):
    return plain_store(connection)


async def act(store, id, action, actor, *arguments):
    async def work(tx):
        outcome = action(tx, actor, await tx.room(id), *arguments)
        return await outcome if asyncio.iscoroutine(outcome) else outcome

    return await store.change(work)


async def open_lobby(store):
    options = Options(language="en", clock=60, limit=20)
    lobby = await store.change(lambda tx: lobbies.open_lobby(tx, ANA, None, options))
    for actor in (ANA, BEN):
        await act(store, lobby.id, lobbies.join, actor)
    return lobby.id


async def play_to_the_end(store, id):
    async def ring_the_alarm(tx):
        room = await tx.room(id)
        alarm = clock.next_alarm(room, 0)
        rooms.report(tx, room, clock.ring(room, alarm.what, tx.now))

    while (table := await store.change(lambda tx: tx.room(id))).is_open:
        if table.waits_on_a_person:
            user = table.on_turn.user
            move = table.view(table.game.turn).legal[0]
            await act(store, id, games.move, user, table.turn, move)
        else:
            await store.change(ring_the_alarm)
    return table


async def test_a_game_goes_from_lobby_to_result(store):
    id = await open_lobby(store)
    await act(store, id, lobbies.start, BEN)

    table = await play_to_the_end(store, id)

    assert table.ending is Ending.FINISHED
    assert [one.holder.seat for one in result_of(table).winners] == list(table.game.winners)
    for seat, actor in enumerate((ANA, BEN)):
        person = await store.change(lambda tx, actor=actor: tx.person(actor.id))
        assert (person.stats.games, person.stats.wins) == (1, seat in table.game.winners)
        assert list(person.kept_games) == [id]


async def test_the_service_itself_checks_rights(store):
    id = await open_lobby(store)
    with pytest.raises(Refusal, match=Why.NOT_SEATED):
        await act(store, id, lobbies.start, CY)

    await act(store, id, lobbies.start, ANA)

    with pytest.raises(Refusal, match=Why.OPENER_ONLY):
        await act(store, id, questions.ask, BEN, Stop(id), None)


async def test_a_watcher_gets_every_state_of_a_game_in_order(store):
    id, saves = await open_lobby(store), []

    store.audience.watch(id, Watcher(saves.append))
    await act(store, id, lobbies.start, ANA)
    table = await play_to_the_end(store, id)
    await store.change(lambda tx: solo.play(tx, ANA, table.options, 2))

    seen = [document.room for document in saves]
    assert all(isinstance(room, Table) for room in seen)
    moves_made = [len(room.game.history) for room in seen]
    assert list(dict.fromkeys(moves_made)) == list(range(len(table.game.history) + 1))
    assert seen[-1] == table
