"""Coming and going."""

from lama_bot.tables.history import holders
from lama_bot.tables.history.holders import SeatHolder
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.play import stopping, turns
from lama_bot.tables.play.log import Happening
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Guest, Presence

MOST_SEATS_TAKEN = 24  # In one game. Each is remembered for its journal.


def leave(room: Room, user: int, now: float) -> None:
    """Give up a seat. In a game a stand-in takes it, and its points stay the leaver's."""
    if not may_leave(room, user):
        raise Refusal(Why.NOT_SEATED if room.is_open else Why.OVER)
    match room:
        case Lobby():
            room.unseat(user)
        case Table():
            _leave_game(room, user, now)
    if room.is_open and not any(map(room.takes_part, room.people)):
        room.close(Ending.DESERTED, now)


def may_leave(room: Room, user: int) -> bool:
    is_invited = isinstance(room, Lobby) and room.invitation_of(user) is not None
    return is_invited or room.takes_part(user)


def replace(table: Table, index: int, now: float) -> None:
    """An admin hands a player's seat to a stand-in."""
    if table.seats[index].presence is not Presence.HERE:
        raise Refusal(Why.ALREADY_REPLACED)
    _hand_over(table, index, Presence.AWAY, Happening.REPLACED, now)
    table.send_again(table.seats[index].user)


def take_seat(table: Table, guest: Guest, now: float) -> int:
    """Take over a seat with its points. A computer's goes first, as a leaver may come back."""
    if any(leaver.user == guest.user for leaver in table.leavers):
        raise Refusal(Why.SEAT_TAKEN)
    free = [index for index, seat in enumerate(table.seats) if not seat.is_playing]
    if not free or len(table.past_stints) >= MOST_SEATS_TAKEN:
        raise Refusal(Why.NO_FREE_SEAT)
    index = min(free, key=lambda n: (table.seats[n].user is not None, table.game.scores[n]))
    if (leaver := table.seats[index]).user:
        table.leavers.append(Guest.model_validate(leaver.model_dump()))
        table.resends.pop(leaver.user, None)
    table.past_stints.append(SeatHolder.of(index, leaver))
    table.stop_wishes.pop(index, None)
    guest.took_over = True
    guest.sat_down_at = len(table.game.history)
    table.seats[index] = guest
    table.note(index, Happening.TOOK_SEAT, now)
    _play_on(table, index, now)
    return index


def come_back(table: Table, user: int, now: float) -> None:
    """Take one's seat back, and set a paused game going again."""
    if any(leaver.user == user for leaver in table.leavers):
        raise Refusal(Why.SEAT_TAKEN)
    seat = table.require_seat(user)
    if seat.presence is Presence.HERE and not seat.misses:
        raise Refusal(Why.ALREADY_BACK)
    was_stood_in = seat.presence is not Presence.HERE
    seat.presence = Presence.HERE
    seat.misses = 0
    table.note(table.index_of(user), Happening.CAME_BACK, now)
    if was_stood_in:
        _play_on(table, table.index_of(user), now)


def resend_hand(room: Room, user: int) -> None:
    if seat := room.seat_of(user):
        seat.play_in_private()
        room.send_again(user)


def regain_touch(room: Room, user: int) -> None:
    seat = room.seat_of(user)
    if seat and not (seat.reachable or seat.group_only):
        resend_hand(room, user)


def lose_touch(room: Room, user: int) -> None:
    """Leave alone a private chat that refuses the bot. Nobody out of reach is dealt in."""
    if isinstance(room, Lobby) and (guest := room.invitation_of(user)):
        guest.reachable = False
    if not (seat := room.seat_of(user)) or seat.group_only:
        return
    seat.reachable = False
    if isinstance(room, Lobby) and room.is_open:
        room.unseat(user)
        room.coming[user] = seat.name


def erase(room: Room, user: int, now: float) -> None:
    """Remove every trace of a person. Their seat plays on without a name."""
    if may_leave(room, user):
        leave(room, user, now)
    match room:
        case Lobby():
            room.barred = [other for other in room.barred if other != user]
            room.pages.pop(user, None)
        case Table():
            room.leavers = [other for other in room.leavers if other.user != user]
            holders.erase(room.past_stints, user)
    if seat := room.seat_of(user):
        seat.user = None
        seat.name = ""
        seat.language = seat.tag = ""
    if room.opener == user:
        room.opener = None
    room.resends.pop(user, None)
    room.answers = {}  # They may quote names.


def close_removed(room: Room, now: float) -> None:
    """The group is out of reach, so the players are told in private, with a sound."""
    room.close(Ending.REMOVED, now)
    room.set_muted(True)
    for seat in room.players:
        room.send_again(seat.user)


def _leave_game(table: Table, user: int, now: float) -> None:
    if len(table.players) == 1:  # Whoever stayed longest is no quitter.
        stopping.stop(table, user, Ending.DESERTED, now)
    else:
        _hand_over(table, table.index_of(user), Presence.LEFT, Happening.LEFT, now)


def _play_on(table: Table, index: int, now: float) -> None:
    """A person now plays this seat. If it is on turn, that turn starts afresh for them."""
    is_on_turn = table.phase is Phase.PLAYING and table.game.turn == index
    if is_on_turn or table.phase is Phase.PAUSED:
        turns.begin_turn(table, now)


def _hand_over(table: Table, index: int, presence: Presence, why: Happening, now: float) -> None:
    table.seats[index].presence = presence
    table.note(index, why, now)
    if table.phase is Phase.PLAYING:
        turns.pause_if_empty(table, now)
