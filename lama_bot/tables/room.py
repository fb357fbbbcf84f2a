"""A room is a lobby or a table. This is what the two have in common."""

from enum import StrEnum

from lama_bot.tables.events import Events, Milestone
from lama_bot.tables.model import Model
from lama_bot.tables.options import Options
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.seats import Presence, Seat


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


class Room(Model):
    """A lobby becomes a table under the same id, so links and buttons keep working."""

    id: str
    opener: int | None = None
    options: Options
    seats: list[Seat] = []
    since: float  # When the present wait began: for the deal, a move, the break or the pause.
    ending: Ending | None = None

    @property
    def is_open(self) -> bool:
        return self.ending is None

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
        users = [self.opener, *(seat.user for seat in self.seats)]
        return {user for user in users if user}

    @property
    def leader(self) -> int | None:
        """The opener, or the first player if the opener has left."""
        if self.opener and self.takes_part(self.opener):
            return self.opener
        return next((seat.user for seat in self.players), None)

    def seat_of(self, user: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user == user), None)

    def require_seat(self, user: int) -> Seat:
        if not (seat := self.seat_of(user)):
            raise Refusal(Why.NOT_SEATED)
        return seat

    def require_open(self) -> None:
        if not self.is_open:
            raise Refusal(Why.OVER)

    def holds_seat(self, user: int) -> bool:
        return self.is_open and any(seat.user == user for seat in self.players)

    def takes_part(self, user: int) -> bool:
        return self.holds_seat(user)

    def may_stop(self, user: int) -> bool:
        """Whether this person may close the room without being an admin."""
        here = [seat.user for seat in self.seats if seat.presence is Presence.HERE]
        return user == self.leader or here == [user]

    def close(self, ending: Ending, now: float) -> Events:
        self.ending = ending
        self.since = now
        return [Milestone.CLOSED]
