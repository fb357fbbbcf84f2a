"""Reads the store for a backup while the bot runs. What can change together is read together.

So a game that ends during the backup is neither lost nor counted twice, and a championship has
the very tables that it waits for.
"""

from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import chain

from lama_bot.chats.state import RoomDocument
from lama_bot.outside import Pacer
from lama_bot.store import formats, keys
from lama_bot.store.admin import bulk
from lama_bot.store.admin.bulk import Row
from lama_bot.store.link.connection import Connection
from lama_bot.store.migrations import RankingPart
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.model import Document
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.champions import Champions
from lama_bot.tables.records.daily import Attempts
from lama_bot.tables.records.erasures import Erasures
from lama_bot.tables.records.leaderboards import Ranking, Standings
from lama_bot.tables.scoreboard import Listing

ROOMS_AT_ONCE = 25
RECORDS_AT_ONCE = 250
LINKED_BYTES = 8 * 2**20  # In one answer. Upstash refuses one of over 10 MB.


Listed = dict[type[Document], dict[str, None]]  # Keys by kind, in the order of the scan.


async def list_keys(connection: Connection) -> Listed:
    listed: Listed = {kind: {} for kind in keys.BACKED_UP.values()}
    async for key in bulk.all_keys(connection):
        if (kind := keys.kind_of(key)) in listed:
            listed[kind][key] = None
    return listed


async def read(connection: Connection, listed: Listed) -> AsyncIterator[list[Row]]:
    """Yield the documents in pieces. `listed` has the keys that existed at the start."""
    # A ranking's old parts come before it, since the bot deletes them when it loads the ranking.
    first, rooms = [*listed[Erasures], *listed[RankingPart]], sorted(listed[RoomDocument])
    listed.clear()
    for piece in bulk.pieces(first, RECORDS_AT_ONCE):
        yield await bulk.read(connection, piece)
    done, listed_rooms = set(first), set(rooms)
    for piece in bulk.pieces(rooms, ROOMS_AT_ONCE):
        yield await _read_with_links(connection, set(piece) - done, done, listed_rooms)
    # A game that has ended since the start may have made new records, so list the keys again.
    records = await list_keys(connection)
    del records[RoomDocument], records[Erasures]
    later = list(chain.from_iterable(records.values()))
    records.clear()
    for piece in bulk.pieces(later, RECORDS_AT_ONCE):
        yield await bulk.read(connection, [key for key in piece if key not in done])


async def _read_with_links(
    connection: Connection, wanted: set[str], done: set[str], listed_rooms: set[str]
) -> list[Row]:
    """Read these keys and all that they lead to, at one instant. Add them all to `done`."""
    unread = set(wanted)
    while True:
        rows = await bulk.read(connection, sorted(unread), LINKED_BYTES)
        linked, pacer = set[str](), Pacer()
        for row in rows:
            linked.update(_links(row, listed_rooms))
            await pacer.note(len(row.body))
        if new := linked - wanted - done:
            wanted |= new
            unread = new
        elif unread == wanted:
            done |= wanted
            return rows
        else:
            unread = set(wanted)


def _links(row: Row, listed_rooms: set[str]) -> Iterable[str]:
    """The keys that may change in the same save as this one."""
    kind = keys.kind_of(row.key)
    if kind not in (RoomDocument, Person, Group):
        return ()
    match formats.read_or_none(kind, row.body):
        case RoomDocument() as document if document.room.is_open:
            return _links_of_room(document)
        case Group() as group:
            return map(keys.of_room, [*group.open, *group.scoreboards])
        case Person() as person:  # A newer room may belong to a group that has been read already.
            return listed_rooms.intersection(map(keys.of_room, person.tables))
    return ()


def _links_of_room(document: RoomDocument) -> Iterator[str]:
    room, chat = document.room, document.chat
    yield from (keys.key(Person, user) for user in document.people)
    if isinstance(room, Table):
        yield keys.key(KeptGame, room.id)
        yield from (keys.key(Attempts, user) for user in room.people if room.daily)
    if isinstance(room, Listing):
        yield from (keys.of_room(table.id) for table in room.running)
    if chat.scoreboard:
        yield keys.of_room(chat.scoreboard)
    if place := chat.place:
        yield from (keys.key(kind, place.chat) for kind in (Group, Ranking, Standings, Champions))
