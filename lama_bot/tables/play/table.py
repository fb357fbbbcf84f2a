"""A table: one game, and its seats."""

from typing import Literal

from pydantic import Field

import engine
from engine import Game, View
from lama_bot.tables.history.holders import SeatHolder
from lama_bot.tables.model import Model
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.play import log
from lama_bot.tables.play.log import Entry, Happening
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room
from lama_bot.tables.seats import Guest, Presence, Seat

UNREACHABLE_TURN = 5 * 60
IDLE_GAME = 14 * 24 * 3600
MOST_COMINGS_AND_GOINGS = 60  # In the log, beside the moves.


class Turn(Model):
    """What belongs to one turn alone. The next turn replaces it."""

    number: int = 0  # Counts the whole game's turns. A move button is good for one of them.
    reminded: bool = False
    warned_at: float | None = None  # That a long wait is nearly over.
    recalled_at: float = 0  # When its player last asked for their hand.
    fold_asked_at: float | None = None
    stop_asked: bool = False  # Of the others, in their private chats.


class Table(Room):
    kind: Literal["table"] = "table"
    game: Game = Field(repr=False)
    log: list[Entry] = Field(default=[], repr=False)
    phase: Phase = Phase.PLAYING
    turn: Turn = Turn()
    solo: bool = False
    thread: int | None = None  # The private chat's topic where a solo game is played.
    tutored: bool = False  # A solo game with tips, which explain each rule.
    number: int | None = None  # Once its place has had several tables at once.
    leavers: list[Guest] = []  # Whose seats others have taken over.
    conceded: int | None = None  # The seat that stopped the game against the others.
    stop_wishes: dict[int, tuple[int, float]] = {}  # By seat: in which round, and when.
    decided: bool = False  # It was cut short, and counts as it stands.
    from_format_1: bool = False  # Whose question on stopping may still be in a chat.
    next: str | None = None  # The lobby of its rematch.
    invitations: int = 0  # How often its people have been asked to a rematch.
    next_choices: dict[str, str] = {}  # Options that were chosen too late for this game.
    past_stints: list[SeatHolder] = []  # Of people and computers whose seats were taken over.
    new_feats: dict[int, list[str]] = {}  # By seat: what its player did here for the first time.

    @property
    def people(self) -> set[int]:
        return super().people | {leaver.user for leaver in self.leavers}

    @property
    def on_turn(self) -> Seat:
        return self.seats[self.game.turn]

    @property
    def waits_on_a_person(self) -> bool:
        return self.phase is Phase.PLAYING and self.on_turn.presence is Presence.HERE

    @property
    def time_allowed(self) -> float:
        """For this turn; 0 is no limit. Nobody waits long for a player who has shut the bot out."""
        seat = self.on_turn
        if seat.reachable or self.is_watched_by(seat) or (seat.group_only and self.options.clock):
            return self.options.clock
        return min(self.options.clock or UNREACHABLE_TURN, UNREACHABLE_TURN)

    @property
    def deadline(self) -> float | None:
        """The earliest end of this turn. Its clock starts later, once the turn is shown."""
        if not self.waits_on_a_person:
            return None
        if self.time_allowed:
            return self.since + self.time_allowed
        return None if self.turn.warned_at is None else self.since + IDLE_GAME

    @property
    def ranks(self) -> list[int]:
        """By seat, how many others are ahead. Whoever has quit comes last."""
        merits = [
            (True, 0) if self.has_quit(index) else (False, score)
            for index, score in enumerate(self.game.scores)
        ]
        return [sum(other < merit for other in merits) for merit in merits]

    @property
    def is_decided(self) -> bool:
        return self.ending is Ending.FINISHED or self.decided

    @property
    def waits_at_a_sheet(self) -> bool:
        """Alone, one reads it at one's own pace. In words, the next turn's message retells it."""
        is_read = self.solo and not any(seat.words_only for seat in self.seats)
        return self.phase is Phase.BREAK and is_read

    def has_quit(self, index: int) -> bool:
        return self.seats[index].presence is Presence.LEFT or index == self.conceded

    def index_of(self, user: int) -> int:
        """The number by which the engine knows this person's seat."""
        self.require_seat(user)
        return [seat.user for seat in self.seats].index(user)

    def is_watched_by(self, seat: Seat) -> bool:
        """Whether they follow the game in the group rather than in private."""
        return (seat.in_group or seat.group_only) and self.shown_in_group

    def enter(self, phase: Phase, now: float) -> None:
        self.phase = phase
        self.since = now
        if phase is Phase.PAUSED:
            self._retell(self.players)

    def close(self, ending: Ending, now: float) -> None:
        super().close(ending, now)
        self.phase = Phase.ENDED
        self._retell(self.seats)

    def note(self, index: int, what: Happening, now: float) -> None:
        self.log.append(Entry(int(now), index, what))
        if what not in log.MOVES:
            self._retell([self.seats[index]])
            others = [n for n, entry in enumerate(self.log) if entry.what not in log.MOVES]
            for oldest in reversed(others[:-MOST_COMINGS_AND_GOINGS]):
                del self.log[oldest]

    def view(self, index: int) -> View:
        return engine.view(self.game, index)

    def public(self) -> PublicTable:
        this_round = log.latest_first(self.log, self.game.moves)
        return PublicTable(
            id=self.id,
            place=self.place,
            number=self.number,
            solo=self.solo,
            tutored=self.tutored,
            options=self.options,
            phase=self.phase,
            ending=self.ending,
            seats=self.seats,
            turn_number=self.turn.number,
            deadline=self.deadline,
            warned=self.turn.warned_at is not None,
            ranks=self.ranks,
            conceded=self.conceded,
            is_decided=self.is_decided,
            leavers=self.leavers,
            new_feats=self.new_feats,
            news=list(this_round)[::-1],
            latest=next(log.latest_first(self.log, self.game.history[-1:]), None),
            game=engine.public_view(self.game),
        )

    def _retell(self, seats: list[Seat]) -> None:
        """A message in words is never edited, so news comes in a new one."""
        for seat in seats:
            if seat.words_only:
                self.send_again(seat.user)


def require_table(room: Room) -> Table:
    room.require_open()
    if not isinstance(room, Table):
        raise Refusal(Why.NOT_DEALT)
    return room
