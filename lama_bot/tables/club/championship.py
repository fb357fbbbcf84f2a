"""A championship: several games with newly drawn tables, then a final."""

from random import Random
from typing import Literal, NamedTuple

from engine.game import MAX_SEATS, MIN_SEATS
from lama_bot.tables.club.draw import Tables, draw
from lama_bot.tables.club.plans import Format
from lama_bot.tables.lobby import MAX_TABLES
from lama_bot.tables.model import Model
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.leaderboards import POINTS_A_GAME
from lama_bot.tables.records.result import Outcome, result_of
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, Happening, PersonSeat, Presence, Seat
from lama_bot.tables.scoreboard import Listing

FINALISTS = 4
MOST_PLAYING = MAX_SEATS * MAX_TABLES
MOST_ENTRANTS = 2 * MOST_PLAYING  # With those who have withdrawn.


class GameScore(Model):
    entrant: int
    points: float
    penalty: int


class Standing(NamedTuple):
    entrant: int
    seat: Seat
    points: float
    penalty: int


class Championship(Listing):
    """Its seats are its entrants, and an entrant's number is their index there.

    One who is `AWAY` missed a whole game, and one who `LEFT` has withdrawn. Neither is dealt in.
    """

    kind: Literal["championship"] = "championship"
    plan: Format
    lot: str  # Decides the draws, and the last tie-break.
    game: int = 0  # How many games have been dealt.
    drawn: Tables = []  # Every table so far, as entrants' numbers.
    scores: list[GameScore] = []
    removed: list[int] = []  # Entrants whom the organiser has removed.
    finalists: list[int] = []  # In the order in which they qualified; at the end, finished.
    champion: int | None = None

    @property
    def is_final(self) -> bool:
        return bool(self.finalists)

    @property
    def takes_entries(self) -> bool:
        return self.is_open and self.game < self.plan.games

    def holds_seat(self, user: int) -> bool:
        is_out = self.is_final and self.number_of(user) not in self.finalists
        return super().holds_seat(user) and not is_out

    def may_stop(self, user: int) -> bool:
        return user == self.opener

    def number_of(self, user: int) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.user == user), None)

    def table_of(self, user: int) -> str | None:
        """The id of the running table where this person plays."""
        return next((table.id for table in self.running if table.is_played_by(user)), None)

    def withdraw(self, user: int | None) -> None:
        if user and (seat := self.seat_of(user)):
            seat.presence = Presence.LEFT

    def enter(self, seat: PersonSeat) -> None:
        """Enter late, or come back. Points from earlier games stay."""
        number = self.number_of(seat.user)
        if number in self.removed:
            raise Refusal(Why.REMOVED_FROM_CHAMPIONSHIP)
        if number is not None and self.seats[number].presence is Presence.HERE:
            raise Refusal(Why.ALREADY_SEATED)
        is_full = len(self._present()) >= MOST_PLAYING
        if is_full or (number is None and len(self.seats) >= MOST_ENTRANTS):
            raise Refusal(Why.LOBBY_FULL)
        if number is None:
            self.seats.append(seat)
        else:
            self.seats[number] = seat

    def standings(self) -> list[Standing]:
        """Ties go to fewer penalty points, then to the lot. Erased people are left out."""
        rows = []
        for number, seat in enumerate(self.seats):
            own = [score for score in self.scores if score.entrant == number]
            points = round(sum(score.points for score in own), 6)
            rows.append(Standing(number, seat, points, sum(score.penalty for score in own)))
        return sorted(
            (row for row in rows if row.seat.user),
            key=lambda row: (
                -row.points,
                row.penalty,
                Random(f"{self.lot}/{row.entrant}").random(),
            ),
        )

    def final_order(self) -> list[Standing]:
        """The standings, with the champion and the other finalists on top."""
        first = [self.champion, *self.finalists]
        return sorted(
            self.standings(),
            key=lambda row: first.index(row.entrant) if row.entrant in first else len(first),
        )

    def draw_next(self) -> Tables:
        """The next game's tables. Empty if there is no game left, or too few people for one."""
        present = self._present()
        if len(present) < MIN_SEATS or self.is_played_out:
            return []
        self.game += 1
        if self.game > self.plan.games:
            best = [row.entrant for row in self.standings() if row.entrant in present]
            self.finalists = best[:FINALISTS]
            return [list(self.finalists)]
        tables = draw(present, self.drawn, Random(f"{self.lot}/game {self.game}"))
        self.drawn += tables
        return tables

    @property
    def is_played_out(self) -> bool:
        return self.game >= self.plan.games + self.plan.has_final

    def score(self, table: Table) -> list[int]:
        """Count an ended table. Return the people who were away for the whole of its game."""
        result, away = result_of(table), []
        moved = {event.seat for event in table.log if event.what is Happening.MOVED}
        timed_out = {event.seat for event in table.log if event.what is Happening.TIMED_OUT}
        ranks: dict[int, int] = {}
        for placing in result.placings:
            user, index = placing.holder.user, placing.holder.seat
            if not user or (number := self.number_of(user)) is None:
                continue
            seat = self.seats[number]
            was_away = index in timed_out - moved and placing.outcome is not Outcome.LEFT
            if was_away and seat.presence is Presence.HERE:
                seat.presence = Presence.AWAY
                away.append(user)
            ranks[number] = placing.rank if result.winners else 0
            if user in result.counted and not self.is_final:
                points = POINTS_A_GAME * (result.share_beaten(placing) or 0)
                penalty = table.game.scores[index]
                self.scores.append(GameScore(entrant=number, points=points, penalty=penalty))
        # The sort keeps the order of equals, so a tie goes to the better qualifier.
        self.finalists.sort(key=lambda number: ranks.get(number, MAX_SEATS))
        return away

    def finish(self, now: float) -> None:
        """Name the champion: never somebody who has withdrawn, and nobody if no game counted."""
        still_in = [row for row in self.final_order() if row.seat.is_playing]
        has_played = any(score.points for score in self.scores)
        self.champion = still_in[0].entrant if still_in and has_played else None
        self.close(Ending.DESERTED if self.champion is None else Ending.FINISHED, now)

    def _present(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.presence is Presence.HERE]
