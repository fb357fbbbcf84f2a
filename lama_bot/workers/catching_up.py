"""A room that only waits for its tables checks now and then that they are still stored."""

from lama_bot.service import scoreboards
from lama_bot.store.transaction import Transaction
from lama_bot.tables.model import HOUR, MINUTE
from lama_bot.tables.room import Room
from lama_bot.tables.scoreboard import Listing

SECONDS, SLOW_SECONDS = 10 * MINUTE, 6 * HOUR


def is_needed(room: Room) -> bool:
    return isinstance(room, Listing) and room.is_open and bool(room.running)


def next_time(room: Room, now: float) -> float | None:
    seconds = SLOW_SECONDS if room.options.is_slow else SECONDS
    return now + seconds if is_needed(room) else None


async def run(tx: Transaction, id: str) -> None:
    if isinstance(listing := await tx.find(id), Listing):
        await scoreboards.catch_up(tx, listing)
