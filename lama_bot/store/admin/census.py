"""Who uses the bot, counted from the documents that are already stored."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from lama_bot.chats.state import Place, RoomDocument
from lama_bot.store import formats, keys
from lama_bot.store.admin import bulk
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Connection
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Room
from lama_bot.tables.scoreboard import Listing

MOST_TABLES = 100_000
TABLES_AT_ONCE = 100
_GROUPS = keys.key(Group, "-")  # Negative ids only: private chats have a Group document too.
_PEOPLE = keys.key(Person, "")


@dataclass
class Census:
    groups: int = 0
    people: int = 0
    games: int = 0  # Running or paused.
    lobbies: int = 0
    # How many tables each group and person has that are open, or ended in the last day.
    tables_of: Counter[int] = field(default_factory=Counter)
    names: dict[int, str] = field(default_factory=dict)

    def add(self, room: Room, place: Place | None) -> None:
        if room.is_open and isinstance(room, Table):
            self.games += 1
        elif room.is_open:
            self.lobbies += 1
        names = {seat.user: seat.name for seat in room.seats if seat.user}
        if place:
            names[place.chat] = place.title
        self.names |= names
        self.tables_of.update(names.keys())


async def take(connection: Connection) -> Census:
    """Count the bot's users. This costs one command per stored table, and one per 1,000 keys."""
    census, tables = Census(), []
    async for key in bulk.all_keys(connection):
        census.groups += key.startswith(_GROUPS)
        census.people += key.startswith(_PEOPLE)
        tables += [key] if keys.kind_of(key) is RoomDocument else []
    for piece in bulk.pieces(tables[:MOST_TABLES], TABLES_AT_ONCE):
        for row in await bulk.read(connection, piece):
            with suppress(ValueError, LaterRelease):
                document = formats.read(RoomDocument, row.body).document
                if not isinstance(document.room, Listing):
                    census.add(document.room, document.chat.place)
    return census


async def groups_that_play(connection: Connection) -> set[int]:
    found = bulk.all_keys(connection, f"{_GROUPS}*")
    return {int(key.rpartition(":")[2]) async for key in found}
