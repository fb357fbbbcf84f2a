"""A group's ratings, for all time."""

from openskill.models import BradleyTerryFull

from lama_bot.tables.model import Document, Model
from lama_bot.tables.records.leaderboard import Row
from lama_bot.tables.records.result import Result

# Plackett-Luce, the library's usual model, can give two winners less than whoever came next.
RATING = BradleyTerryFull()


class RatedPlayer(Model):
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


class Ranking(Document):
    format: int = 3
    id: int
    players: dict[int, RatedPlayer] = {}
    parts: list[str] = []  # Where format 2 kept a large ranking. They are merged when it is read.

    def add(self, result: Result) -> None:
        """Everybody is listed, but a rating moves only against other people."""
        for user, placing in result.counted.items():
            holder = placing.holder
            player = self.players.setdefault(user, RatedPlayer(name=holder.name))
            player.name, player.twin = holder.name, holder.twin
            player.games += 1
            player.wins += placing.won
        ranks = {user: placing.rank for user, placing in result.counted.items() if placing.rated}
        if len(ranks) > 1:
            players = [self.players[user] for user in ranks]
            teams = [[RATING.rating(player.mu, player.sigma)] for player in players]
            ratings = RATING.rate(teams, ranks=list(ranks.values()))
            for player, [rating] in zip(players, ratings, strict=True):
                player.mu, player.sigma, player.rated = rating.mu, rating.sigma, True

    def rows(self) -> list[Row]:
        return [
            Row(user, player.name, player.twin, player.rating, player.wins, player.games)
            for user, player in self.players.items()
        ]
