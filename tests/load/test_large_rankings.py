"""A ranking in parts says what a whole one would, and is read a little at a time."""

import json
from random import Random

import pytest

from lama_bot.store import keys, rankings
from lama_bot.store.documents import Documents
from lama_bot.store.store import Store
from lama_bot.tables.records.leaderboard import last_page
from lama_bot.tables.records.ranking import Ranking, Standing
from tests.support.party import quiet

pytestmark = pytest.mark.virtual_time


def somebody(chance):
    """Few different figures, so that ties run across pages and shelves."""
    rated, mu, wins = chance.random() < 0.8, chance.randrange(20, 26), chance.randrange(3)
    return Standing(name="Somebody", games=3, wins=wins, rated=rated, mu=mu)


async def assert_same_pages(store, chat, players):
    whole = Ranking(id=chat, players=dict(sorted(players.items())))
    for number in range(-1, last_page(len(players)) + 2):
        page = await store.change(lambda tx, n=number: rankings.page(tx, chat, n))
        assert page == whole.page(number)


@pytest.fixture
def small_parts(monkeypatch):
    for name, value in {"MOST_IN_ONE": 10, "DRAWERS": 4, "SHELF_LENGTH": 3}.items():
        monkeypatch.setattr(rankings, name, value)


async def put(store, chat, changes):
    async def change(tx):
        async with rankings.excerpt(tx, chat, changes) as ranking:
            for user, player in changes.items():
                ranking.players.pop(user, None)
                if player:
                    ranking.players[user] = player

    await store.change(change)


async def test_every_page_is_right_as_people_come_change_and_go(connection, small_parts):
    store, chance, players = Store(connection), Random(1), {}
    for step in range(60):
        leaving = 0.1 if step < 30 else 0.8
        users = chance.sample(range(1, 70), 4)
        changes = {user: None if chance.random() < leaving else somebody(chance) for user in users}
        await put(store, -1, changes)
        players = {user: player for user, player in (players | changes).items() if player}
        if step % 6 == 5:
            await assert_same_pages(store, -1, players)
    assert (await store.change(lambda tx: tx.ranking(-1))).shelves


async def test_a_ranking_in_parts_follows_its_group_and_forgets_people(connection, small_parts):
    store, chance = Store(connection), Random(2)
    old, new = ({user: somebody(chance) for user in range(n, n + 30)} for n in (7001, 7021))
    for chat, players in ((-1, old), (-2, new)):
        await put(store, chat, players)
        await assert_same_pages(store, chat, players)

    await store.change(lambda tx: rankings.move(tx, -1, -2))

    await assert_same_pages(store, -2, new | old)
    await put(store, -2, dict.fromkeys(new | old))
    bodies = [await connection.redis.hget(key, "body") for key in await connection.redis.keys()]
    assert not [body for body in bodies if b"Somebody" in body or b",70" in body]


async def test_a_page_and_a_games_end_read_little_of_a_large_ranking(party, host, monkeypatch):
    club, chance, sizes, load = await party(4).deal(), Random(3), [], Documents.open
    users = [*range(1, 4999), *(person.id for person in club.people[:2])]
    players = {user: somebody(chance).model_dump() for user in users}
    body = json.dumps({"format": 1, "id": club.group.id, "players": players})
    await host.redis.hset(keys.key(Ranking, club.group.id), mapping={"version": 1, "body": body})
    top = await club.ask(club.people[0], "/top")

    async def measured(documents, kind, key, *fields):
        stored = await load(documents, kind, key, *fields)
        sizes.append(len(stored.body.whole) if key.startswith("lama:rank") else 0)
        return stored

    monkeypatch.setattr(Documents, "open", measured)
    await club.people[1].press(top, "t::200")
    await quiet(host)
    for_a_page = sum(sizes)
    await club.finish(10, 45, 46, 47)

    assert "5,000" in top.text or "5000" in top.text
    assert 0 < for_a_page < 30_000
    assert 0 < sum(sizes) - for_a_page < 80_000
    assert (await host.read(lambda tx: rankings.page(tx, club.group.id, 0))).people == 5002
