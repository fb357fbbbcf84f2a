"""Who uses the bot, counted from the documents that are already stored."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from lama_bot.chats.state import Place, RoomDocument
from lama_bot.outside import Pacer
from lama_bot.store import formats, keys
from lama_bot.store.admin import bulk
from lama_bot.store.link.connection import Connection
from lama_bot.tables.model import DAY
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.leaderboards import Ranking
from lama_bot.tables.records.result import result_of
from lama_bot.tables.room import Room
from lama_bot.tables.scoreboard import Listing

MOST_TABLES = 100_000
TABLES_AT_ONCE = 100
_GROUPS = keys.key(Group, "-")  # Negative ids only: private chats have a Group document too.
_PEOPLE = keys.key(Person, "")


class OpenRoom(NamedTuple):
    id: str
    title: str  # Its group's, or else its players' names.


@dataclass
class Census:
    groups: int = 0
    people: int = 0
    rankings: int = 0
    games: int = 0  # Running or paused.
    lobbies: int = 0
    # How many tables each group and person has that are open, or ended in the last day.
    tables_of: Counter[int] = field(default_factory=Counter)
    names: dict[int, str] = field(default_factory=dict)
    ended: Counter[int] = field(default_factory=Counter)  # Games that counted, by UTC day.
    open_rooms: list[OpenRoom] = field(default_factory=list)

    def add(self, room: Room, place: Place | None) -> None:
        if room.is_open and isinstance(room, Table):
            self.games += 1
        elif room.is_open:
            self.lobbies += 1
        names = {seat.user: seat.name for seat in room.seats if seat.user}
        if place:
            names[place.chat] = place.title
        if room.is_open:
            title = place.title if place else ", ".join(seat.name for seat in room.players)
            self.open_rooms.append(OpenRoom(room.id, title))
        elif isinstance(room, Table) and result_of(room).counted:
            self.ended[int(room.since // DAY)] += 1
        self.names |= names
        self.tables_of.update(names.keys())


def count_of_rooms(count: int) -> str:
    return "1 open game or lobby" if count == 1 else f"{count} open games and lobbies"


async def take(connection: Connection) -> Census:
    """Count the bot's users. This costs one command per stored table, and one per 1,000 keys."""
    census, tables, pacer = Census(), [], Pacer()
    async for key in bulk.all_keys(connection):
        census.groups += key.startswith(_GROUPS)
        census.people += key.startswith(_PEOPLE)
        census.rankings += keys.kind_of(key) is Ranking
        tables += [key] if keys.kind_of(key) is RoomDocument else []
    for piece in bulk.pieces(tables[:MOST_TABLES], TABLES_AT_ONCE):
        for row in await bulk.read(connection, piece):
            if document := formats.read_or_none(RoomDocument, row.body):
                room = document.room  # A scoreboard or a championship counts by its tables.
                if not isinstance(room, Listing) or (room.is_open and not room.running):
                    census.add(document.room, document.chat.place)
            await pacer.note(len(row.body))
    return census


async def groups_that_play(connection: Connection) -> set[int]:
    found = bulk.all_keys(connection, f"{_GROUPS}*")
    return {int(key.rpartition(":")[2]) async for key in found}
