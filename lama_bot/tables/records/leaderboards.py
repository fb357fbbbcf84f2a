"""A group's leaderboards: all-time ratings, and standings for the last 12 hours and 30 days."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from lama_bot.tables.model import DAY, HOUR, Document
from lama_bot.tables.records.result import Result

PAGE_LENGTH = 15
GAMES_TO_SETTLE = 5  # A new rating is mostly doubt, so its first changes say little.
FIRST_MU, FIRST_SIGMA = 25.0, 25 / 3  # The rating model's own.
FIRST_RATING = 1000
POINTS_A_GAME = 10  # For beating everybody else at the table.


class Row(NamedTuple):
    user: int
    name: str
    twin: int
    figure: float | None  # Rating or points. Rows with None come last, and show no rank.
    wins: int
    games: int


class Part(NamedTuple):
    rows: list[Row]
    ranks: list[int]  # The rank of each row, from 1.
    number: int
    people: int  # The total on all parts.

    @property
    def is_last(self) -> bool:
        return (self.number + 1) * PAGE_LENGTH >= self.people


def part_of(rows: list[Row], number: int) -> Part:
    """Return the part of this number, or the first or last if there is no such part."""
    rows = sorted(rows, key=lambda row: (row.figure is None, -(row.figure or 0), -row.wins))
    number = max(0, min(number, ceil(len(rows) / PAGE_LENGTH) - 1))
    shown = rows[number * PAGE_LENGTH : (number + 1) * PAGE_LENGTH]
    figures = [row.figure for row in rows]
    return Part(shown, [figures.index(row.figure) + 1 for row in shown], number, len(rows))


@dataclass(slots=True, kw_only=True)
class RatedPlayer:
    """Not a `Model`, which takes several times the memory: a group can have thousands."""

    name: str
    games: int = 0
    wins: int = 0
    rated: bool = False
    mu: float = FIRST_MU
    sigma: float = FIRST_SIGMA
    twin: int = 1
    unsettled: int = 0  # How many more rated games it takes before a change is shown.

    @property
    def rating(self) -> int | None:
        """A cautious estimate of skill, which starts from 1000."""
        return round(FIRST_RATING + 20 * (self.mu - 3 * self.sigma)) if self.rated else None


class Ranking(Document):
    format: int = 4
    id: int
    players: dict[int, RatedPlayer] = {}
    parts: list[str] = []  # Always empty once it is loaded: see `migrations.merge_parts`.

    def add(self, result: Result) -> dict[int, tuple[int, int]]:
        """Count the game for each person. Return, by holder, each settled rating and its change.

        Ratings change only if two or more people are rated.
        """
        for user, placing in result.counted.items():
            holder = placing.holder
            player = self.players.setdefault(user, RatedPlayer(name=holder.name))
            player.name, player.twin = holder.name, holder.twin
            player.games += 1
            player.wins += placing.won
        ranks = {user: placing.rank for user, placing in result.counted.items() if placing.rated}
        if len(ranks) < 2:
            return {}
        players, moves = [self.players[user] for user in ranks], {}
        skills = _skills_after(players, list(ranks.values()))
        for user, player, (mu, sigma) in zip(ranks, players, skills, strict=True):
            before = player.rating or FIRST_RATING
            player.unsettled = max((player.unsettled if player.rated else GAMES_TO_SETTLE) - 1, 0)
            player.mu, player.sigma, player.rated = mu, sigma, True
            after = player.rating or 0
            if not player.unsettled:
                moves[result.placings.index(result.counted[user])] = after, after - before
        return moves

    def rows(self) -> list[Row]:
        return [
            Row(user, player.name, player.twin, player.rating, player.wins, player.games)
            for user, player in self.players.items()
        ]


def _skills_after(players: list[RatedPlayer], ranks: list[int]) -> list[tuple[float, float]]:
    """Each player's new `mu` and `sigma`."""
    from openskill.models import BradleyTerryFull  # Imported late: it takes 2 MB.

    # Not Plackett-Luce, the usual model: it can rate two tied winners below the next player.
    model = BradleyTerryFull()
    teams = [[model.rating(player.mu, player.sigma)] for player in players]
    return [(rating.mu, rating.sigma) for [rating] in model.rate(teams, ranks=[*ranks])]


class Span(StrEnum):
    EVENING = "evening"
    MONTH = "month"


SECONDS = {Span.EVENING: 12 * HOUR, Span.MONTH: 30 * DAY}
LONGEST_SPAN = 31 * DAY  # A calendar month, for its champion.


@dataclass(slots=True, kw_only=True)
class Score:
    """One person's points in one game. Scores older than 12 hours are merged into one per day."""

    user: int
    at: int
    points: float
    wins: int
    games: int = 1


class Standings(Document):
    id: int
    names: dict[int, tuple[str, int]] = {}  # By user: the name, and the `twin` number.
    scores: list[Score] = []

    def add(self, result: Result, now: float) -> None:
        """Add each person's score. Skip a game against computers only: there is nobody to beat."""
        for user, placing in result.counted.items():
            if (beaten := result.share_beaten(placing)) is not None:
                points, wins = POINTS_A_GAME * beaten, int(placing.won)
                self.scores.append(Score(user=user, at=int(now), points=points, wins=wins))
                self.names[user] = placing.holder.name, placing.holder.twin
        self._shrink(now)

    def rows(self, span: Span, now: float) -> list[Row]:
        return self.rows_since(now - SECONDS[span])

    def rows_since(self, start: float) -> list[Row]:
        totals: dict[int, tuple[float, int, int]] = {}
        for score in self.scores:
            if score.at >= start:
                points, wins, games = totals.get(score.user, (0, 0, 0))
                totals[score.user] = points + score.points, wins + score.wins, games + score.games
        return [
            Row(user, *self.names[user], round(points, 1), wins, games)
            for user, (points, wins, games) in totals.items()
        ]

    def merge(self, other: "Standings") -> None:
        self.names = other.names | self.names
        self.scores = other.scores + self.scores

    def erase(self, user: int) -> None:
        self.names.pop(user, None)
        self.scores = [score for score in self.scores if score.user != user]

    def _shrink(self, now: float) -> None:
        """Drop scores older than 31 days. Merge those older than 12 hours, by person and day."""
        days: dict[tuple[int, int], Score] = {}
        recent = []
        for score in self.scores:
            if now - score.at < SECONDS[Span.EVENING]:
                recent.append(score)
            elif now - score.at < LONGEST_SPAN:
                day = score.user, score.at // DAY
                days[day] = _sum(days.get(day), score)
        self.scores = [*days.values(), *recent]
        self.names = {score.user: self.names[score.user] for score in self.scores}


def _sum(earlier: Score | None, later: Score) -> Score:
    if earlier is None:
        return later
    return Score(
        user=later.user,
        at=max(earlier.at, later.at),
        points=earlier.points + later.points,
        wins=earlier.wins + later.wins,
        games=earlier.games + later.games,
    )
