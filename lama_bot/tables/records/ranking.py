"""A person's figures, and a group's rating."""

from openskill.models import BradleyTerryFull

from lama_bot.tables.model import Document, Model
from lama_bot.tables.people import Stats
from lama_bot.tables.records.leaderboard import Page, Row, page_of
from lama_bot.tables.records.result import Outcome

# Plackett-Luce, the library's usual model, can give two winners less than whoever came next.
RATING = BradleyTerryFull()

Merit = tuple[int, int, int, int]  # Sorts the best first. The first two are the rating.


class Standing(Model):
    name: str
    games: int = 0
    wins: int = 0
    rated: bool = False
    mu: float = RATING.mu
    sigma: float = RATING.sigma
    twin: int = 1

    @property
    def rating(self) -> int | None:
        """A cautious estimate of skill, which starts from 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma)) if self.rated else None

    def merit(self, user: int) -> Merit:
        return int(not self.rated), -(self.rating or 0), -self.wins, user

    def row(self, user: int) -> Row:
        return Row(user, self.name, self.twin, self.rating, self.wins, self.games)


class Shelf(Model):
    """A run of players who follow each other in a large ranking."""

    part: str
    first: Merit
    count: int


class Ranking(Document):
    """A large one has `shelves` in place of `players`, and is used through `store.rankings`."""

    format: int = 2
    id: int
    players: dict[int, Standing] = {}
    shelves: list[Shelf] = []
    series: str = ""  # What the ids of its parts start with.
    edits: int = 0

    def page(self, number: int) -> Page:
        return page_of([player.row(user) for user, player in self.players.items()], number)


class RankingPart(Document):
    id: str
    players: dict[int, Standing] = {}


def add_to_stats(stats: Stats, outcome: Outcome, solo: bool) -> None:
    won = outcome.rank == 0
    for tally in (stats, stats.solo if solo else stats.at_tables):
        tally.games += 1
        tally.wins += won
    stats.went_out += outcome.went_out
    stats.streak = stats.streak + 1 if won else 0
    stats.best_streak = max(stats.best_streak, stats.streak)
    if outcome.points is not None:
        stats.finished += 1
        stats.points += outcome.points


def add_to_ranking(ranking: Ranking, game: list[Outcome]) -> None:
    """Everybody is listed, but a rating moves only against other people."""
    for outcome in game:
        player = ranking.players.setdefault(outcome.user, Standing(name=outcome.name))
        player.name, player.twin = outcome.name, outcome.twin
        player.games += 1
        player.wins += outcome.rank == 0
    rated = [outcome for outcome in game if outcome.rated]
    if len(rated) > 1:
        players = [ranking.players[outcome.user] for outcome in rated]
        teams = [[RATING.rating(player.mu, player.sigma)] for player in players]
        ratings = RATING.rate(teams, ranks=[outcome.rank for outcome in rated])
        for player, [rating] in zip(players, ratings, strict=True):
            player.mu, player.sigma, player.rated = rating.mu, rating.sigma, True
