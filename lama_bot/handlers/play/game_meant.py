"""Which game a typed move is for. A move must never land in a game that its player did not mean.

It goes to the message that it replies to, or else to the game that the person was last shown and
last touched. If those differ, or another game has only just called, they are asked.
"""

from typing import NamedTuple

from lama_bot.handlers.context import Context
from lama_bot.tables.model import MINUTE
from lama_bot.tables.people import NumberedList
from lama_bot.tables.play.table import Table, tables_among

RECENT_SECONDS = 10 * MINUTE
JUST_CALLED_SECONDS = 30


class Game(NamedTuple):
    table: Table
    shown_at: float
    touched_at: float


async def games_in_mind(context: Context) -> list[Game]:
    """The person's running games, and those that have just ended: a late move may be for one."""
    tx, person = context.tx, await context.person()
    ended = [id for id, at in person.past_tables.items() if tx.now - at < RECENT_SECONDS]
    games = []
    for table in tables_among(await tx.rooms([*person.tables, *ended])):
        if any(seat.user == person.id for seat in table.players):
            contact = tx.chat_state(table).contact(person.id)
            games.append(Game(table, contact.shown_at, contact.touched_at))
    return games


def is_open(listed: NumberedList, games: list[Game], now: float) -> bool:
    """Whether the person may still be answering this list."""
    if listed.is_answered or any(game.touched_at > listed.at for game in games):
        return False
    return is_last_shown(listed, games) or now - listed.at < RECENT_SECONDS


def is_last_shown(listed: NumberedList, games: list[Game]) -> bool:
    return all(game.shown_at <= listed.at for game in games)


def meant(games: list[Game], user: int, now: float) -> Table | None:
    """The game of a move that replies to nothing. None if the person must be asked."""
    if len(games) == 1:
        return games[0].table
    shown, *others = sorted(games, key=lambda game: game.shown_at, reverse=True)
    lately = max(shown.touched_at, now - JUST_CALLED_SECONDS)
    for other in others:
        if other.shown_at == shown.shown_at or other.touched_at >= shown.touched_at:
            return None
        if other.table.waits_on(user) and other.shown_at > lately:
            return None
    return shown.table
