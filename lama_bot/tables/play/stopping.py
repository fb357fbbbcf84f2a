"""Cutting a game short. Nobody gains by it, and the question says beforehand what it costs."""

from enum import StrEnum

from lama_bot.tables.phases import Ending
from lama_bot.tables.play.table import Table
from lama_bot.tables.play.turns import MISSES_ALLOWED
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Presence

WISH_SECONDS = 60  # A wish to stop lasts for its round, and at least so long.


class Stakes(StrEnum):
    """What a stop puts on the records. Buttons carry these values."""

    LOBBY = "lobby"  # There is no game yet.
    NOTHING = "nothing"
    LEAVERS = "leavers"  # Only the losses of those who have left.
    LAST = "last"  # The last person playing beats those who have left.
    LOSS = "loss"  # Whoever stops it loses, and the rest rank by their points.


def stakes(room: Room, user: int | None) -> Stakes:
    """If this person alone stops it. None stands for a stop that two agree on."""
    if not isinstance(room, Table):
        return Stakes.LOBBY
    table = room
    others = [seat for seat in table.players if seat.user != user]
    somebody_left = bool(table.leavers) or any(s.presence is Presence.LEFT for s in table.seats)
    if user and table.holds_seat(user) and table.game.sheets:
        # Those who have dozed off do not count, but those whom an admin has replaced do.
        if any(seat.misses < MISSES_ALLOWED for seat in others):
            return Stakes.LOSS
        if somebody_left and not others:
            return Stakes.LAST
    return Stakes.LEAVERS if somebody_left else Stakes.NOTHING


def note_wish(table: Table, user: int, now: float) -> None:
    table.stop_wishes[table.index_of(user)] = table.game.round, now


def wishes_to_stop(table: Table, user: int, now: float) -> bool:
    """The table keeps that, since anybody can send any button's data."""
    if not table.holds_seat(user) or table.index_of(user) not in table.stop_wishes:
        return False
    round, at = table.stop_wishes[table.index_of(user)]
    return round == table.game.round or now - at < WISH_SECONDS


def stop(room: Room, user: int | None, ending: Ending, now: float) -> None:
    at_stake = stakes(room, user)
    if user and isinstance(room, Table):
        room.decided = at_stake in (Stakes.LOSS, Stakes.LAST)
        if at_stake is Stakes.LOSS:
            room.conceded = room.index_of(user)
    room.close(ending, now)
