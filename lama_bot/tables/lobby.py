"""A lobby, where people wait for the deal, and how the deal turns it into tables."""

from collections.abc import Callable
from math import ceil
from random import Random
from typing import Literal

import engine
from engine.game import MAX_SEATS, MIN_SEATS
from lama_bot.tables.club.plans import FEWEST_ENTRANTS, Format, Night, NightStage
from lama_bot.tables.options import Options
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Events, PersonSeat, Presence, Room, Seat

COMPUTER_NAMES = ("Inti", "Killa", "Wayra", "Kuntur", "Pacha")
MAX_TABLES = 4  # In one group or topic.
MOST_BARRED = 50
ID_BYTES = 5
SEED_BYTES = 16

RandomHex = Callable[[int], str]


class Lobby(Room):
    kind: Literal["lobby"] = "lobby"
    max_tables: int = 1  # How many tables the deal may split it into.
    coming: dict[int, str] = {}  # Names of people who asked to join, but cannot be reached yet.
    rematch: bool = False
    needs_start: bool = False  # A rematch that is no longer what its people agreed to.
    invited: list[PersonSeat] = []  # People invited to a rematch who have not joined yet.
    barred: list[int] = []  # People who were removed from a seat, and may not join again.
    championship: Format | None = None
    night: Night | None = None
    zone: str | None = None  # The time zone in which a night is chosen.
    usual_clock: float = 0  # The host's default seconds per turn.

    @property
    def people(self) -> set[int]:
        invited = (seat.user for seat in self.invited)
        return super().people | {*self.coming, *self.barred, *invited}

    @property
    def capacity(self) -> int:
        return MAX_SEATS * self.max_tables

    @property
    def is_among_friends(self) -> bool:
        return self.max_tables == 1

    @property
    def deals_itself(self) -> bool:
        """Whether it is dealt as soon as nobody is awaited."""
        if self.night:
            return self.night.stage is NightStage.CALLING
        return self.rematch and not self.needs_start

    @property
    def is_for_later(self) -> bool:
        """Whether it is a night that has not begun. Then it stands in no other game's way."""
        return bool(self.night and (self.night.is_ahead or self.night.stage is NightStage.MISSED))

    @property
    def is_planned(self) -> bool:
        """A planned lobby has an organiser, who need not play."""
        return bool(self.night or self.championship)

    @property
    def has_enough_players(self) -> bool:
        if self.championship:
            return len(self.players) >= FEWEST_ENTRANTS
        return bool(self.players) and len(self.seats) >= MIN_SEATS

    @property
    def is_deserted(self) -> bool:
        has_organiser = self.is_planned and not self.is_among_friends
        return not (self.players or self.coming or has_organiser or (self.night and self.invited))

    def may_stop(self, user: int) -> bool:
        if self.is_planned and self.opener:
            return user == self.opener
        return super().may_stop(user)

    @property
    def table_count(self) -> int:
        """How many tables the people need. Computers only fill empty seats."""
        return max(1, ceil(len(self.players) / MAX_SEATS))

    @property
    def is_slow_by_choice(self) -> bool:
        """Whether this lobby is slow, although the host's default clock is not."""
        usual = self.options.model_copy(update={"clock": self.usual_clock})
        return self.options.is_slow and not usual.is_slow

    @property
    def awaited(self) -> list[str]:
        """The names of people who are invited or coming, and have no seat yet."""
        return list(({seat.user: seat.name for seat in self.invited} | self.coming).values())

    def takes_part(self, user: int) -> bool:
        return self.holds_seat(user) or user in self.coming

    def invitation_of(self, user: int) -> PersonSeat | None:
        return next((seat for seat in self.invited if seat.user == user), None)

    def close(self, ending: Ending, now: float) -> Events:
        self.coming, self.invited, self.barred = {}, [], []
        return super().close(ending, now)

    def join(self, seat: PersonSeat, now: float) -> None:
        self.require_free_seat(seat.user)
        self._stop_awaiting(seat.user)
        self.seats.insert(len(self.seats) if self.players else 0, seat)  # Seat 0 is a person's.
        self._drop_spare_computers()
        self.opener = self.opener or seat.user
        self.since = now

    def expect(self, user: int, name: str, now: float) -> None:
        """Record a person who wants a seat, but whom the bot cannot message yet."""
        self.require_free_seat(user)
        self.coming[user] = name
        for longest_awaited in list(self.coming)[: -self.capacity]:
            del self.coming[longest_awaited]
        self.since = now

    def invite(self, seat: PersonSeat) -> bool:
        """Invite a person to a rematch. False if already here or invited, barred, or no room."""
        is_known = self.takes_part(seat.user) or self.invitation_of(seat.user)
        if is_known or seat.user in self.barred or len(self.invited) >= self.capacity:
            return False
        self.invited.append(seat)
        self.rematch = True
        return True

    def unseat(self, user: int) -> None:
        self.seats = [seat for seat in self.seats if seat.user != user]
        self._stop_awaiting(user)
        self._drop_spare_computers()

    def change_options(self, options: Options) -> None:
        self.needs_start |= options != self.options and len(self.players) > 1
        self.options = options

    def bar(self, user: int) -> None:
        self.barred = [*self.barred, user][-MOST_BARRED:]

    def add_computer(self, now: float) -> Seat:
        if self.championship:
            raise Refusal(Why.PEOPLE_ONLY)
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

    def require_taking_part(self, user: int) -> None:
        if not self.takes_part(user):
            raise Refusal(Why.NOT_SEATED)

    def require_free_seat(self, user: int) -> None:
        if self.seat_of(user):
            raise Refusal(Why.ALREADY_SEATED)
        if user in self.barred:
            raise Refusal(Why.UNSEATED if self.is_among_friends else Why.UNSEATED_BY_ADMIN)
        if len(self.players) == self.capacity:
            raise Refusal(Why.FULL if self.is_among_friends else Why.LOBBY_FULL)

    def _stop_awaiting(self, user: int) -> None:
        self.coming.pop(user, None)
        self.invited = [seat for seat in self.invited if seat.user != user]

    def _drop_spare_computers(self) -> None:
        while len(self.seats) > MAX_SEATS * self.table_count:
            self.seats.remove(self.computers[-1])


def deal_tables(
    lobby: Lobby, random_hex: RandomHex, now: float, solo: bool = False, seed: str = ""
) -> list[Table]:
    """Return the tables, before their first turn. The first table takes the lobby's id."""
    tables: list[Table] = []
    for seats in _split(lobby, random_hex):
        users, options = [seat.user for seat in seats if seat.user], lobby.options
        table = Table(
            id=random_hex(ID_BYTES) if tables else lobby.id,
            opener=lobby.leader if lobby.leader in users else users[0],
            options=options.model_copy(),
            seats=seats,
            since=now,
            solo=solo,
            earlier_wins={user: n for user, n in lobby.earlier_wins.items() if user in users},
            game=engine.new_game(
                len(seats), seed or random_hex(SEED_BYTES), options.rules, options.limit
            ),
        )
        tables.append(table)
    return tables


def number_tables(tables: list[Table]) -> None:
    """If a group has several tables, give each new one the lowest number that is free."""
    if len(tables) > MAX_TABLES:
        raise Refusal(Why.TABLES_FULL)
    if len(tables) > 1:
        taken = {table.number for table in tables}
        free = (number for number in range(1, MAX_TABLES + 1) if number not in taken)
        for table in tables:
            table.number = table.number or next(free)


def _split(lobby: Lobby, random_hex: RandomHex) -> list[list[Seat]]:
    """Split the seats into tables at random. Spread both people and seats evenly."""
    count = lobby.table_count
    if count == 1:
        return [lobby.seats]
    people = lobby.players
    Random(random_hex(SEED_BYTES)).shuffle(people)
    everybody = people + lobby.computers
    return [everybody[first::count] for first in range(count)]
