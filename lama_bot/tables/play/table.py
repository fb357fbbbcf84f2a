"""A table: one game, and its seats."""

from collections.abc import Iterable
from hashlib import blake2b
from itertools import starmap
from typing import Literal

from pydantic import Field

import engine
from engine import Game, Level, View
from lama_bot.tables.club.plans import Heat
from lama_bot.tables.events import MOVES, Events, Happening, Milestone, SeatEvent
from lama_bot.tables.model import DAY
from lama_bot.tables.records.daily import Attempt
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Naming, Phase, Room
from lama_bot.tables.seats import Presence, Seat, SeatHolder, erase_from

MOST_SEATS_TAKEN = 24  # In one game. Each holder is stored, for the journal.
MOST_SEAT_CHANGES = 60  # How many events other than moves the log keeps.


class Table(Room):
    kind: Literal["table"] = "table"
    game: Game = Field(repr=False)
    log: list[SeatEvent] = Field(default=[], repr=False)
    phase: Phase = Phase.PLAYING
    turn: int = 0  # Counts the whole game's turns. A move names the turn that it is for.
    solo: bool = False
    daily: Attempt | None = None  # Set if this solo game is a daily deal.
    easiest_level: Level | None = None  # Set if a solo game's level was changed after a move.
    level_since: int = 0  # How many moves had been made when the level was last changed.
    heat: Heat | None = None  # Set if it is a table of a championship.
    tutored: bool = False  # A solo game with tips, which explain each rule.
    number: int | None = None  # Set once its group has had several tables at a time.

    past_holders: list[SeatHolder] = []  # People and computers whose seats were taken over.
    erased: list[str] = []  # The `mark_of` each person who was erased during the game.
    banned: list[int] = []  # People unseated by a ban. The game does not count for them.

    unaware: list[int] = []  # People who know nothing of the deal. It does not count for them.
    auto_played: list[int] = []  # The numbers of the moves that Auto-play made.
    removed: list[int] = []  # People whom the championship's organiser has removed.
    replaced_by: dict[int, int] = {}  # By seat: the seat of the admin who gave it to a stand-in.
    conceded: int | None = None  # The seat whose player stopped the game, and so lost it.
    decided: bool = False  # The game was stopped early, and the scores so far decide it.
    new_feats: dict[int, list[str]] = {}  # By seat: feats its player earned for the first time.

    rating_moves: dict[int, tuple[int, int]] = {}  # By holder: the new rating, and its change.
    next: str | None = None  # The id of its rematch.
    invitations: int = 0  # How often its people have been asked to a rematch.
    next_choices: dict[str, str] = {}  # Options that were chosen too late for this game.

    @property
    def people(self) -> set[int]:
        return super().people | {holder.user for holder in self.past_holders if holder.user}

    @property
    def is_solo(self) -> bool:
        return self.solo

    @property
    def has_begun(self) -> bool:
        return bool(self.game.history)

    @property
    def round_number(self) -> int:
        return self.game.round

    @property
    def rematch_id(self) -> str | None:
        return self.next

    @property
    def championship_id(self) -> str | None:
        return self.heat.championship if self.heat else None

    @property
    def naming(self) -> Naming:
        if self.daily:
            return Naming(
                "earlier-daily" if self.daily.is_late else "daily", at=self.daily.day * DAY
            )
        if self.heat and self.heat.is_final:
            return Naming("final")
        return Naming("solo" if self.solo else "", self.number)

    @property
    def moves_made_for_somebody(self) -> frozenset[int]:
        """The numbers of the moves that a timeout or a stand-in made."""
        causes = [event.what for event in self.log if event.what in MOVES]
        # In a game from the first release, the log may lack the earliest moves.
        numbered = enumerate(causes, len(self.game.history) - len(causes))
        return frozenset(n for n, cause in numbered if n >= 0 and cause is not Happening.MOVED)

    @property
    def holders(self) -> list[SeatHolder]:
        """Everybody who has had a seat. Each seat's holders are in order of time."""
        return [*self.past_holders, *starmap(SeatHolder.of, enumerate(self.seats))]

    @property
    def level_played(self) -> Level:
        """The level that a solo game counts against: the easiest that it has had."""
        level, easiest = self.options.level, self.easiest_level
        return min(level, easiest, key=list(Level).index) if easiest else level

    @property
    def has_auto_play(self) -> bool:
        return self.options.is_slow and not self.solo

    @property
    def has_free_seat(self) -> bool:
        is_closed = (self.heat and self.heat.is_final) or len(self.past_holders) >= MOST_SEATS_TAKEN
        return not (is_closed or all(seat.is_playing for seat in self.seats))

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.game.turn]

    @property
    def is_in_a_round(self) -> bool:
        return self.phase is Phase.PLAYING

    @property
    def waits_on_a_person(self) -> bool:
        return self.phase is Phase.PLAYING and self.on_turn.presence is Presence.HERE

    def turn_of(self, user: int) -> int | None:
        return self.turn if self.on_turn.user == user and self.waits_on_a_person else None

    def must_come_back(self, user: int) -> bool:
        """Whether this person has missed a turn or left, and cannot undo that by moving now."""
        seat = self.seat_of(user)
        return self.is_open and seat is not None and seat.is_absent and not self.waits_on(user)

    def may_stop(self, user: int) -> bool:
        """A championship's table has no leader: its first seat may be the one that gains."""
        return self.is_last_one_here(user) if self.heat else super().may_stop(user)

    def is_last_player(self, user: int) -> bool:
        return [seat.user for seat in self.players] == [user]

    def give_up_seat(self, user: int, now: float) -> Events:
        return self.hand_over(self.index_of(user), Presence.LEFT, Happening.LEFT, now)

    def hand_over(self, index: int, presence: Presence, why: Happening, now: float) -> Events:
        """Let a stand-in play this seat."""
        self.seats[index].presence = presence
        paused = self.pause_if_empty(now) if self.phase is Phase.PLAYING else []
        return [self.note(index, why, now), *paused]

    def pause_if_empty(self, now: float) -> Events:
        """Pause the game if no person is present, so that computers never play on alone."""
        if any(seat.presence is Presence.HERE for seat in self.seats):
            return []
        self.enter(Phase.PAUSED, now)
        return [Milestone.PAUSED]

    def forget(self, user: int) -> None:
        if self.is_open and self.has_sat(user):
            self.erased.append(self.mark_of(user))
        self.banned = [other for other in self.banned if other != user]
        self.note_aware(user)
        self.removed = [other for other in self.removed if other != user]
        erase_from(self.past_holders, user)
        super().forget(user)

    def note_aware(self, user: int) -> None:
        self.unaware = [other for other in self.unaware if other != user]

    def index_of(self, user: int) -> int:
        """The number by which the engine knows this person's seat."""
        for index, seat in enumerate(self.seats):
            if seat.user == user:
                return index
        raise Refusal(Why.NOT_SEATED)

    def has_lost_seat(self, user: int) -> bool:
        return any(holder.user == user for holder in self.past_holders)

    def has_sat(self, user: int) -> bool:
        """Whether this person ever had a seat here, even if their data has been erased since."""
        had_seat = self.seat_of(user) is not None or self.has_lost_seat(user)
        return had_seat or self.mark_of(user) in self.erased

    def mark_of(self, user: int) -> str:
        """A hash that recognises a person at this table, but is too short to reveal their id."""
        return blake2b(f"{self.game.seed}/{user}".encode(), digest_size=2).hexdigest()

    def enter(self, phase: Phase, now: float) -> None:
        self.phase = phase
        self.since = now

    def close(self, ending: Ending, now: float) -> Events:
        self.phase = Phase.ENDED
        self.erased = []
        return super().close(ending, now)

    def note(self, index: int, what: Happening, now: float) -> SeatEvent:
        """Add an event to the log, and return it."""
        self.log.append(SeatEvent(int(now), index, what))
        if what not in MOVES:
            changes = [n for n, event in enumerate(self.log) if event.what not in MOVES]
            for oldest in reversed(changes[:-MOST_SEAT_CHANGES]):
                del self.log[oldest]
        return self.log[-1]

    def view(self, index: int) -> View:
        return engine.view(self.game, index)


def tables_among(rooms: Iterable[Room | None]) -> list[Table]:
    return [room for room in rooms if isinstance(room, Table)]


def require_table(room: Room) -> Table:
    room.require_open()
    if not isinstance(room, Table):
        raise Refusal(Why.NOT_DEALT)
    return room
