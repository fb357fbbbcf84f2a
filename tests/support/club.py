"""A whole club in one group, which may have several tables."""

from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from tests.support.party import Party
from tests.support.waiting import quiet


def members(count):
    return [f"Member {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:count]]


def newcomer(club, name, **how):
    person = club.telegram.person(name, **how)
    club.group.join(person)
    return person


async def open_now(club, kind):
    await quiet(club.host)
    listed = await club.host.read(lambda tx: tx.open_in(club.group.id, club.topic))
    return [room for room in listed if isinstance(room, kind)]


async def tables_of(club):
    """A party for each of the group's tables, with its people in the order of their seats."""
    parties = []
    for table in await open_now(club, Table):
        people = [club.telegram.people[seat.user] for seat in table.seats if seat.user]
        parties.append(Party(club.host, people, club.group, club.topic))
        parties[-1].id = table.id
    return parties


async def lobby_of(club):
    [lobby] = await open_now(club, Lobby)
    return lobby


def beside(club, *people):
    """Other people in the same group."""
    return Party(club.host, list(people), club.group, club.topic)


async def figures(club):
    """Each person's games and wins."""
    return [(stats.games, stats.wins) for stats in [await club.stats(p) for p in club.people]]
