"""Leaving a seat, coming back to it, and taking over somebody else's."""

from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play import stopping, turns
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import (
    Ending,
    Events,
    Happening,
    PersonSeat,
    Phase,
    Presence,
    Room,
    SeatHolder,
    erase_from,
)

MOST_SEATS_TAKEN = 24  # In one game. Each holder is stored, for the journal.


def leave(room: Room, user: int, now: float) -> Events:
    """Give up a seat. In a game a stand-in plays on, and the points still count for the leaver."""
    if not may_leave(room, user):
        raise Refusal(Why.NOT_SEATED if room.is_open else Why.OVER)
    if isinstance(room, Lobby):
        room.unseat(user)
        return room.close(Ending.DESERTED, now) if room.is_deserted else []
    if isinstance(room, Championship):
        room.require_seat(user).presence = Presence.LEFT
        return []
    table = require_table(room)
    if len(table.players) == 1:  # The last person to leave does not lose by leaving.
        return stopping.stop(table, user, Ending.DESERTED, now)
    return _hand_over(table, table.index_of(user), Presence.LEFT, Happening.LEFT, now)


def may_leave(room: Room, user: int) -> bool:
    is_invited = isinstance(room, Lobby) and room.invitation_of(user) is not None
    return is_invited or room.takes_part(user)


def replace(table: Table, index: int, now: float) -> Events:
    """Hand a player's seat to a stand-in, until they come back."""
    if table.seats[index].presence is not Presence.HERE:
        raise Refusal(Why.ALREADY_REPLACED)
    return _hand_over(table, index, Presence.AWAY, Happening.REPLACED, now)


def take_seat(table: Table, seat: PersonSeat, now: float) -> Events:
    """Take over a seat with its points. Prefer a computer's seat, as a leaver may come back."""
    if table.heat and table.heat.is_final:
        raise Refusal(Why.ENTRIES_CLOSED)
    if table.has_sat(seat.user):  # Nobody sees two hands at one table.
        raise Refusal(Why.SEAT_TAKEN if table.has_lost_seat(seat.user) else Why.SEEN_A_HAND)
    free = [index for index, other in enumerate(table.seats) if not other.is_playing]
    if not free or len(table.past_holders) >= MOST_SEATS_TAKEN:
        raise Refusal(Why.NO_FREE_SEAT)
    index = min(free, key=lambda n: (table.seats[n].user is not None, table.game.scores[n]))
    table.past_holders.append(SeatHolder.of(index, table.seats[index]))
    seat.sat_down_at = len(table.game.history)
    table.seats[index] = seat
    return [table.note(index, Happening.TOOK_SEAT, now), *_play_on(table, index, now)]


def come_back(table: Table, user: int, now: float) -> Events:
    """Take one's seat back from the stand-in. A paused game goes on."""
    if table.has_lost_seat(user):
        raise Refusal(Why.SEAT_TAKEN)
    seat, index = table.require_seat(user), table.index_of(user)
    if seat.presence is Presence.HERE and not seat.misses:
        raise Refusal(Why.ALREADY_BACK)
    had_a_stand_in = seat.presence is not Presence.HERE
    seat.presence = Presence.HERE
    seat.misses = 0
    table.banned = [other for other in table.banned if other != user]
    came_back = table.note(index, Happening.CAME_BACK, now)
    return [came_back, *(_play_on(table, index, now) if had_a_stand_in else [])]


def remove_banned(room: Room, user: int, now: float) -> Events:
    """Unseat a banned person, unless they are a game's only player: they may be unbanned."""
    is_a_game = isinstance(room, Table)
    if not may_leave(room, user) or (is_a_game and len(room.players) == 1):
        return []
    if isinstance(room, Table):
        room.banned.append(user)
    return leave(room, user, now)


def erase(room: Room, user: int, now: float) -> Events:
    """Remove a person's id and name. A stand-in plays their seat, which has no name."""
    events = leave(room, user, now) if may_leave(room, user) else []
    if isinstance(room, Lobby):
        room.barred = [other for other in room.barred if other != user]
    elif isinstance(room, Championship):
        room.erase_name(user)
        if seat := room.seat_of(user):  # Somebody who is out of the final has not left yet.
            seat.presence = Presence.LEFT
    elif isinstance(room, Table):
        if room.is_open and room.has_sat(user):
            room.erased.append(room.mark_of(user))
        room.banned = [other for other in room.banned if other != user]
        erase_from(room.past_holders, user)
    erase_from(room.seats, user)
    room.earlier_wins.pop(user, None)
    if room.opener == user:
        room.opener = None
    return events


def _play_on(table: Table, index: int, now: float) -> Events:
    """A person now plays this seat: restart the turn if it is theirs, or resume a paused game."""
    is_on_turn = table.phase is Phase.PLAYING and table.game.turn == index
    return turns.begin_turn(table, now) if is_on_turn or table.phase is Phase.PAUSED else []


def _hand_over(table: Table, index: int, presence: Presence, why: Happening, now: float) -> Events:
    table.seats[index].presence = presence
    paused = turns.pause_if_empty(table, now) if table.phase is Phase.PLAYING else []
    return [table.note(index, why, now), *paused]
