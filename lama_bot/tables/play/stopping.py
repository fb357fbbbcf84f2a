"""Stopping a game early. The rules make sure that nobody gains by stopping."""

from enum import StrEnum

from lama_bot.tables.options import ONE_ROUND
from lama_bot.tables.play.table import Table
from lama_bot.tables.play.turns import MISSES_ALLOWED
from lama_bot.tables.records.result import Outcome, result_of
from lama_bot.tables.room import Ending, Events, Room


class Stakes(StrEnum):
    """What is recorded if a game is stopped. These values are stored in button data."""

    LOBBY = "lobby"  # There is no game yet.
    NOTHING = "nothing"
    LEAVERS = "leavers"  # Only the losses of people who have left.
    LAST = "last"  # The last person playing beats those who have left.
    LOSS = "loss"  # Whoever stops it loses, and the rest rank by their points.


def stakes(room: Room, user: int | None) -> Stakes:
    """What is recorded if `user` stops the room. `user` is None if two people agree to stop."""
    if not isinstance(room, Table):
        return Stakes.LOBBY
    others = [seat for seat in room.players if seat.user != user]
    somebody_left = any(placing.outcome is Outcome.LEFT for placing in result_of(room).placings)
    if user and room.has_sat(user) and _is_under_way(room):
        # No loss if all the others keep timing out. A player replaced by an admin still counts.
        if any(seat.misses < MISSES_ALLOWED for seat in others):
            return Stakes.LOSS
        if somebody_left and not others:
            return Stakes.LAST
    return Stakes.LEAVERS if somebody_left else Stakes.NOTHING


def stop(room: Room, user: int | None, ending: Ending, now: float) -> Events:
    at_stake = stakes(room, user)
    if user and isinstance(room, Table):
        room.decided = at_stake in (Stakes.LOSS, Stakes.LAST)
        if at_stake is Stakes.LOSS and room.holds_seat(user):
            room.conceded = room.index_of(user)
    return room.close(ending, now)


def _is_under_way(table: Table) -> bool:
    """Whether the game has gone far enough to have a winner."""
    game = table.game
    if game.limit == ONE_ROUND:
        return len({moved.seat for moved in game.history}) == len(table.seats)
    return bool(game.sheets)
