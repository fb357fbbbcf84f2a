"""A group's standings of the last 12 hours and the last 30 days, over all its tables."""

from enum import StrEnum

from lama_bot.tables.model import DAY, HOUR, Document, Model
from lama_bot.tables.records.leaderboard import Row
from lama_bot.tables.records.result import Result

POINTS_A_GAME = 10  # For beating everybody else at the table.


class Span(StrEnum):
    EVENING = "evening"
    MONTH = "month"


SECONDS = {Span.EVENING: 12 * HOUR, Span.MONTH: 30 * DAY}


class Score(Model):
    """One person's game; once it is older than an evening, all their games of that day."""

    user: int
    at: int
    points: float
    wins: int
    games: int = 1


class Standings(Document):
    id: int
    names: dict[int, tuple[str, int]] = {}  # With the number that tells twins apart.
    scores: list[Score] = []

    def add(self, result: Result, now: float) -> None:
        """A game against computers alone has nobody to beat, and is left out."""
        for user, placing in result.counted.items():
            if (beaten := result.share_beaten(placing)) is not None:
                points = POINTS_A_GAME * beaten
                self.scores.append(Score(user=user, at=int(now), points=points, wins=placing.won))
                self.names[user] = placing.holder.name, placing.holder.twin
        self._shrink(now)

    def rows(self, span: Span, now: float) -> list[Row]:
        totals: dict[int, Score] = {}
        for score in self.scores:
            if now - score.at < SECONDS[span]:
                totals[score.user] = _sum(totals.get(score.user), score)
        return [
            Row(user, *self.names[user], round(total.points, 1), total.wins, total.games)
            for user, total in totals.items()
        ]

    def merge(self, other: "Standings") -> None:
        self.names = other.names | self.names
        self.scores = other.scores + self.scores

    def erase(self, user: int) -> None:
        self.names.pop(user, None)
        self.scores = [score for score in self.scores if score.user != user]

    def _shrink(self, now: float) -> None:
        """Drop the scores of over a month ago, and sum by day those of before this evening."""
        days: dict[tuple[int, int], Score] = {}
        recent = []
        for score in self.scores:
            if now - score.at < SECONDS[Span.EVENING]:
                recent.append(score)
            elif now - score.at < SECONDS[Span.MONTH]:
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
