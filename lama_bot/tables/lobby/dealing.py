"""Turns a lobby into its tables."""

from collections.abc import Callable
from random import Random

import engine
from lama_bot.tables.lobby.lobby import MAX_TABLES, Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.seats import Seat

ID_BYTES = 5
SEED_BYTES = 16

RandomHex = Callable[[int], str]


def deal(lobby: Lobby, random_hex: RandomHex, now: float, solo: bool = False) -> list[Table]:
    """Return the tables, before their first turn. The first table takes the lobby's id."""
    tables: list[Table] = []
    for seats in _split(lobby, random_hex):
        users, options = [seat.user for seat in seats if seat.user], lobby.options
        table = Table(
            id=random_hex(ID_BYTES) if tables else lobby.id,
            opener=lobby.leader if lobby.leader in users else users[0],
            options=options.model_copy(),
            seats=seats,
            since=now,
            solo=solo,
            game=engine.new_game(len(seats), random_hex(SEED_BYTES), options.rules, options.limit),
        )
        tables.append(table)
    return tables


def number(tables: list[Table]) -> None:
    """If a group has several tables, give each new one the lowest number that is free."""
    if len(tables) > MAX_TABLES:
        raise Refusal(Why.TABLES_FULL)
    if len(tables) > 1:
        taken = {table.number for table in tables}
        free = (number for number in range(1, MAX_TABLES + 1) if number not in taken)
        for table in tables:
            table.number = table.number or next(free)


def _split(lobby: Lobby, random_hex: RandomHex) -> list[list[Seat]]:
    """Split at random, as evenly as possible both in people and in seats."""
    count = lobby.table_count
    if count == 1:
        return [lobby.seats]
    people = lobby.players
    Random(random_hex(SEED_BYTES)).shuffle(people)
    everybody = people + lobby.computers
    return [everybody[first::count] for first in range(count)]
