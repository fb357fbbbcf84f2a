"""What every kind of room has: a lobby, a table, a scoreboard and a championship."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from lama_bot.tables.events import Events, Milestone
from lama_bot.tables.model import Model
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.seats import PersonSeat, Presence, Seat, erase_from


class Phase(StrEnum):
    PLAYING = "playing"
    BREAK = "break"  # Between rounds, while the score sheet is read.
    PAUSED = "paused"  # Every person is away.
    ENDED = "ended"


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    DESERTED = "deserted"  # Everybody left.
    IDLE = "idle"
    REMOVED = "removed"  # The bot was removed from the group.


class Naming(NamedTuple):
    """What a room is called by, apart from its group and its people."""

    # Names the message `name-<stage>`. An ordinary table has none.
    stage: Literal["", "lobby", "solo", "daily", "earlier-daily", "championship", "final"] = ""
    number: int | None = None  # A table's, in a group that has several.
    at: float | None = None  # The time of a night, or the day of a daily deal.
    zone: str | None = None  # The time zone in which to show a night's time.


class Room(Model):
    """What every kind of room has. Each kind overrides what is different for it.

    A lobby keeps its id at the deal, so links and buttons keep working.
    """

    id: str
    opener: int | None = None
    options: Options
    seats: list[Seat] = []
    since: float  # When the present wait began: for the deal, a move, the break or the pause.
    ending: Ending | None = None
    earlier_wins: dict[int, int] = {}  # By user. Friends carry these from rematch to rematch.
    auto_play: list[int] = []  # Who has switched it on. Nobody else may be shown that.

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def is_dealt(self) -> bool:
        """False only for a lobby."""
        return True

    @property
    def is_for_later(self) -> bool:
        """Whether it is a night that has not begun. Such a night blocks no other game."""
        return False

    @property
    def is_calling_the_roll(self) -> bool:
        """Whether it is a night whose hour has come, and which asks who is there."""
        return False

    @property
    def is_solo(self) -> bool:
        return False

    @property
    def has_begun(self) -> bool:
        """Whether a move has been made."""
        return False

    @property
    def round_number(self) -> int:
        """0 where no cards are played."""
        return 0

    @property
    def is_in_a_round(self) -> bool:
        """False before the deal, between rounds, in a pause and after the end."""
        return False

    @property
    def waits_on_a_person(self) -> bool:
        """Whether it is the turn of a person who plays their own seat."""
        return False

    @property
    def may_have_a_rematch(self) -> bool:
        return not (self.is_open or self.championship_id or self.ending is Ending.REMOVED)

    @property
    def rematch_id(self) -> str | None:
        return None

    @property
    def is_a_championship(self) -> bool:
        """True for a championship, and for the lobby that will become one."""
        return False

    @property
    def championship_id(self) -> str | None:
        """The championship that this room is, or is a table of."""
        return None

    @property
    def naming(self) -> Naming:
        return Naming()

    @property
    def invitees(self) -> Sequence[PersonSeat]:
        """People who are asked to join, and have not answered."""
        return ()

    @property
    def players(self) -> list[Seat]:
        """The seats that people hold."""
        return [seat for seat in self.seats if seat.is_playing]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.presence is Presence.COMPUTER]

    @property
    def people(self) -> set[int]:
        """Everybody whose id is stored in this room."""
        seated = [seat.user for seat in self.seats]
        return set(filter(None, [self.opener, *seated, *self.earlier_wins, *self.auto_play]))

    @property
    def leader(self) -> int | None:
        """The opener, or the first player if the opener has left."""
        if self.opener and self.takes_part(self.opener):
            return self.opener
        return next((seat.user for seat in self.players), None)

    def seat_of(self, user: int) -> Seat | None:
        for seat in self.seats:
            if seat.user == user:
                return seat
        return None

    def require_seat(self, user: int) -> Seat:
        if not (seat := self.seat_of(user)):
            raise Refusal(Why.NOT_SEATED)
        return seat

    def require_open(self) -> None:
        if not self.is_open:
            raise Refusal(Why.OVER)

    def holds_seat(self, user: int) -> bool:
        return self.is_open and any(seat.user == user and seat.is_playing for seat in self.seats)

    def takes_part(self, user: int) -> bool:
        return self.holds_seat(user)

    def invitation_of(self, user: int) -> PersonSeat | None:
        return next((seat for seat in self.invitees if seat.user == user), None)

    def may_leave(self, user: int) -> bool:
        return self.takes_part(user) or self.invitation_of(user) is not None

    def table_of(self, user: int) -> str | None:
        """The id of the running table where this person plays, if this room has dealt one."""
        return None

    def is_last_player(self, user: int) -> bool:
        """Whether this person's leaving would end a game."""
        return False

    def require_entry(self, user: int) -> None:
        """Refuse somebody who cannot join."""
        self.require_open()
        raise Refusal(Why.STARTED)

    def require_outsider_may_watch(self, user: int) -> None:
        """Refuse somebody who has only the link to a room that has no group."""
        if not self.seat_of(user):
            raise Refusal(Why.STARTED_WITHOUT_YOU if self.is_open else Why.OVER)

    def turn_of(self, user: int) -> int | None:
        """The number of the present turn, if it is this person's."""
        return None

    def waits_on(self, user: int) -> bool:
        return self.turn_of(user) is not None

    def note_aware(self, user: int) -> None:
        """This person has seen the room, so they know of any deal."""

    def may_stop(self, user: int) -> bool:
        """Whether this person may close the room without being an admin."""
        return user == self.leader or self.is_last_one_here(user)

    def is_last_one_here(self, user: int) -> bool:
        return [seat.user for seat in self.seats if seat.presence is Presence.HERE] == [user]

    def give_up_seat(self, user: int, now: float) -> Events:
        self.require_seat(user).presence = Presence.LEFT
        return []

    def set_auto_play(self, user: int, is_on: bool) -> None:
        self.auto_play = [other for other in self.auto_play if other != user] + [user] * is_on

    def forget(self, user: int) -> None:
        """Remove a person's id and name."""
        erase_from(self.seats, user)
        self.earlier_wins.pop(user, None)
        self.set_auto_play(user, False)
        if self.opener == user:
            self.opener = None

    def close(self, ending: Ending, now: float) -> Events:
        self.ending = ending
        self.since = now
        return [Milestone.CLOSED]
