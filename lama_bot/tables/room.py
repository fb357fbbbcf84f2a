"""What a lobby and a table have in common: people, options, and messages in chats."""

from typing import ClassVar

from pydantic import Field

from lama_bot.tables.model import Document
from lama_bot.tables.options import Options
from lama_bot.tables.phases import Ending
from lama_bot.tables.place import Place
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.seats import Presence, Seat

DOUBLE_TAP_SECONDS = 0.5
GROUP = 0  # Stands for the group where a reader is named, since no person has this id.


class Room(Document):
    """A lobby becomes its table under the same id, so its buttons and messages carry on."""

    REMEMBERED_ANSWERS: ClassVar[int] = 12

    format: int = 2
    id: str
    place: Place | None = None
    opener: int | None = None
    options: Options
    seats: list[Seat] = []
    since: float  # When the present wait began: for the deal, a move, the break or the pause.
    ending: Ending | None = None

    resends: dict[int, int] = {}  # How often each reader's message was asked for again.
    reposted_at: float = 0  # When the group's message last came to the bottom of its chat.
    questions_settled: int = 0  # A question that is asked again after one of these is no repeat.
    answers: dict[int, Answer] = Field(default={}, repr=False)  # By update id.

    @property
    def is_open(self) -> bool:
        return self.ending is None

    @property
    def players(self) -> list[Seat]:
        """The people who hold a seat."""
        return [seat for seat in self.seats if seat.is_playing]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.presence is Presence.COMPUTER]

    @property
    def people(self) -> set[int]:
        """Everybody whom this document names."""
        users = [self.opener, *(seat.user for seat in self.seats)]
        return {user for user in users if user}

    @property
    def leader(self) -> int | None:
        """The opener; while they are gone, the first of the others."""
        if self.opener and self.takes_part(self.opener):
            return self.opener
        return next((seat.user for seat in self.players), None)

    @property
    def shown_in_group(self) -> bool:
        return self.place is not None and not self.place.muted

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
        """Whether this person may close it without being an admin."""
        here = [seat.user for seat in self.seats if seat.presence is Presence.HERE]
        return user == self.leader or here == [user]

    def close(self, ending: Ending, now: float) -> None:
        self.ending = ending
        self.since = now

    def send_again(self, reader: int | None) -> None:
        """Have a person's hand, or the `GROUP`'s message, replaced by a new message.

        A new message comes at the bottom of its chat and makes a sound. An edit does neither.
        """
        if reader is not None:
            self.resends[reader] = self.resends.get(reader, 0) + 1

    def repost(self, now: float) -> None:
        """Bring the group's message to the bottom of its chat."""
        self.send_again(GROUP)
        self.reposted_at = now

    def set_muted(self, muted: bool) -> None:
        if self.place:
            self.place.muted = muted

    def remember(self, update: int, answer: Answer) -> None:
        """Keep a tap's answer, since Telegram may deliver the tap again."""
        self.answers[update] = answer
        for old in list(self.answers)[: -self.REMEMBERED_ANSWERS]:
            del self.answers[old]


def confirms(asked_at: float | None, now: float) -> bool:
    """Whether a tap answers a question, which the second half of a double tap never does."""
    return asked_at is not None and abs(now - asked_at) >= DOUBLE_TAP_SECONDS
