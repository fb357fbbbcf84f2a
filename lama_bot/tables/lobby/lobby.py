"""A lobby: people who wait for a deal."""

from math import ceil
from typing import ClassVar, Literal

from engine.game import MAX_SEATS
from lama_bot.tables.phases import Ending
from lama_bot.tables.place import MAX_TABLES
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import GROUP, Room
from lama_bot.tables.seats import Guest, Presence, Seat

COMPUTER_NAMES = ("Inti", "Killa", "Wayra", "Kuntur", "Pacha")
MOST_BARRED = 50


class Lobby(Room):
    """With no place, it is an invitation: each of its people sees it in their private chat."""

    REMEMBERED_ANSWERS: ClassVar[int] = 40

    kind: Literal["lobby"] = "lobby"
    coming: dict[int, str] = {}  # Asked to join, but cannot be written to yet.
    rematch: bool = False  # It deals by itself once nobody is missing.
    invited: list[Guest] = []  # To a rematch, and not back yet.
    barred: list[int] = []  # Unseated from an invitation, whose link they still have.
    warned_at: float | None = None  # When Start asked about leaving somebody behind.
    usual_clock: float = 0  # The host's.
    pages: dict[int, str] = {}  # By reader, unless they are on the first page.

    @property
    def people(self) -> set[int]:
        return super().people | {*self.coming, *self.barred, *(g.user for g in self.invited)}

    @property
    def capacity(self) -> int:
        return MAX_SEATS * (MAX_TABLES if self.place else 1)

    @property
    def table_count(self) -> int:
        """Computers only fill the seats that people leave empty."""
        return max(1, ceil(len(self.players) / MAX_SEATS))

    @property
    def is_slow_by_choice(self) -> bool:
        """Then it leaves room beside it for a lobby with the usual clock."""
        usual = self.options.model_copy(update={"clock": self.usual_clock})
        return self.options.is_slow and not usual.is_slow

    @property
    def awaited(self) -> list[str]:
        """The names of those whom a deal would leave behind."""
        return list(({guest.user: guest.name for guest in self.invited} | self.coming).values())

    def takes_part(self, user: int) -> bool:
        return self.holds_seat(user) or user in self.coming

    def invitation_of(self, user: int) -> Guest | None:
        return next((guest for guest in self.invited if guest.user == user), None)

    def close(self, ending: Ending, now: float) -> None:
        super().close(ending, now)
        self.coming, self.invited, self.barred = {}, [], []

    def repost(self, now: float) -> None:
        super().repost(now)
        self.pages.pop(GROUP, None)
        self.since = now  # Somebody wants it, so it is not idle.

    def join(self, guest: Guest, now: float) -> None:
        self.require_room(guest.user)
        self._stop_awaiting(guest.user)
        self.seats.append(guest)
        self._drop_spare_computers()
        self.opener = self.opener or guest.user
        self.since = now

    def expect(self, guest: Guest, now: float) -> None:
        """Note somebody who wants a seat but must first open the private chat."""
        self.require_room(guest.user)
        if guest.user not in self.coming:  # Or tapping Join again would hold up the deal.
            self.warned_at = None
        self.coming[guest.user] = guest.name
        for longest_awaited in list(self.coming)[: -self.capacity]:
            del self.coming[longest_awaited]
        self.since = now

    def invite(self, guests: list[Guest]) -> None:
        """Ask the people of a game that has ended to play again."""
        for guest in guests[: self.capacity - len(self.invited)]:
            if not (self.takes_part(guest.user) or self.invitation_of(guest.user)):
                self.invited.append(guest)
                self.rematch = True
                self.warned_at = None

    def unseat(self, user: int) -> None:
        self.seats = [seat for seat in self.seats if seat.user != user]
        self._stop_awaiting(user)
        self._drop_spare_computers()
        self.resends.pop(user, None)
        self.pages.pop(user, None)

    def bar(self, user: int) -> None:
        self.unseat(user)
        self.barred = [*self.barred, user][-MOST_BARRED:]

    def add_computer(self, now: float) -> Seat:
        free_names = COMPUTER_NAMES[len(self.computers) :]
        if len(self.seats) == MAX_SEATS * self.table_count or not free_names:
            raise Refusal(Why.NO_SEAT_FOR_COMPUTER)
        seat = Seat(name=free_names[0], presence=Presence.COMPUTER)
        self.seats.append(seat)
        self.since = now
        return seat

    def remove_computer(self, now: float) -> Seat:
        if not self.computers:
            raise Refusal(Why.NO_COMPUTER)
        seat = self.computers[-1]
        self.seats.remove(seat)
        self.since = now
        return seat

    def turn_to(self, page: str, reader: int, now: float) -> None:
        self.pages.pop(reader, None)
        if page:
            self.pages[reader] = page
        self.since = now

    def require_say(self, user: int) -> None:
        """The lobby is in the hands of those who sit in it, or are on their way."""
        if not self.takes_part(user):
            raise Refusal(Why.NOT_SEATED)

    def require_room(self, user: int) -> None:
        if self.seat_of(user):
            raise Refusal(Why.ALREADY_SEATED)
        if user in self.barred:
            raise Refusal(Why.UNSEATED)
        if len(self.players) == self.capacity:
            raise Refusal(Why.LOBBY_FULL if self.place else Why.FULL)

    def _stop_awaiting(self, user: int) -> None:
        self.coming.pop(user, None)
        self.invited = [guest for guest in self.invited if guest.user != user]

    def _drop_spare_computers(self) -> None:
        while len(self.seats) > MAX_SEATS * self.table_count:
            self.seats.remove(self.computers[-1])


def require_lobby(room: Room) -> Lobby:
    room.require_open()
    if not isinstance(room, Lobby):
        raise Refusal(Why.STARTED if room.place else Why.STARTED_WITHOUT_YOU)
    return room
