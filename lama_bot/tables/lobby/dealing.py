"""From a lobby to its tables."""

from collections.abc import Callable
from random import Random

import engine
from engine.game import MIN_SEATS
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.place import MAX_TABLES
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import GROUP, confirms
from lama_bot.tables.seats import Seat

ID_BYTES = 5
SEED_BYTES = 16

RandomHex = Callable[[int], str]


def confirm_start(lobby: Lobby, user: int, now: float) -> bool:
    """Whether to deal now. Start asks once before it leaves behind somebody who is awaited."""
    lobby.require_seat(user)
    if len(lobby.seats) < MIN_SEATS:
        raise Refusal(Why.OTHERS_AWAITED if lobby.awaited else Why.TOO_FEW)
    if not lobby.awaited or confirms(lobby.warned_at, now):
        return True
    if lobby.warned_at is None:
        lobby.warned_at = now
    return False


def all_are_back(lobby: Lobby) -> bool:
    return lobby.is_open and lobby.rematch and not lobby.awaited and len(lobby.seats) >= MIN_SEATS


def deal(lobby: Lobby, random_hex: RandomHex, now: float, solo: bool = False) -> list[Table]:
    """The first table takes the lobby's id, and with it the lobby's messages."""
    tables: list[Table] = []
    for seats in _split(lobby, random_hex):
        id = random_hex(ID_BYTES) if tables else lobby.id
        tables.append(_table(lobby, id, seats, random_hex(SEED_BYTES), now, solo))
    tables[0].answers = lobby.answers
    return tables


def number(tables: list[Table]) -> None:
    """Where a place has several tables, each gets the lowest number that is free."""
    if len(tables) > MAX_TABLES:
        raise Refusal(Why.TABLES_FULL)
    if len(tables) > 1:
        taken = {table.number for table in tables}
        free = (number for number in range(1, MAX_TABLES + 1) if number not in taken)
        for table in tables:
            table.number = table.number or next(free)


def _split(lobby: Lobby, random_hex: RandomHex) -> list[list[Seat]]:
    """By lot, and as evenly as can be, both in people and in seats."""
    count = lobby.table_count
    if count == 1:
        return [lobby.seats]
    people = lobby.players
    Random(random_hex(SEED_BYTES)).shuffle(people)
    everybody = people + lobby.computers
    return [everybody[first::count] for first in range(count)]


def _table(lobby: Lobby, id: str, seats: list[Seat], seed: str, now: float, solo: bool) -> Table:
    users, options = [seat.user for seat in seats if seat.user], lobby.options
    table = Table(
        id=id,
        place=lobby.place.model_copy() if lobby.place else None,
        opener=lobby.leader if lobby.leader in users else users[0],
        options=options.model_copy(),
        seats=seats,
        since=now,
        solo=solo,
        resends={reader: n for reader, n in lobby.resends.items() if reader in (GROUP, *users)},
        game=engine.new_game(len(seats), seed, options.rules, options.limit),
    )
    table.repost(now)  # The lobby may be far up the chat.
    turns.begin_turn(table, now)
    for user in users:
        table.send_again(user)  # A first hand arrives with a sound.
    return table
