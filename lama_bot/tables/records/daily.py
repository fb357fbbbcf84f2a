"""The daily deal: one game a UTC day, with the same cards for everybody."""

import hmac
from datetime import UTC, date, datetime
from functools import lru_cache
from itertools import pairwise
from random import Random

import engine
from engine import Game, Level, Rules
from lama_bot.tables.model import DAY, HOUR, Document, Model
from lama_bot.tables.options import Options

LIMIT = 20
COMPUTERS = 2
PLAYERS_SEAT = 0
DAYS_KEPT = 2  # Today and yesterday.
SEED_DIGITS = 32
STREAK_GAP = 48 * HOUR  # Playing at any hour of each local day keeps a streak, in every time zone.
STREAK_DAYS_KEPT = 32  # A deal that was begun earlier than this is no longer stored.


def day_of(now: float) -> int:
    """Days since 1970, in UTC."""
    return int(now // DAY)


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


def seed_of(day: int, secret: str) -> str:
    """Every process finds the same seed, and nobody can without the secret."""
    return hmac.new(secret.encode(), f"daily deal {day}".encode(), "sha256").hexdigest()[
        :SEED_DIGITS
    ]


def options(language: str) -> Options:
    return Options(language=language, clock=0, rules=Rules.BASIC, level=Level.HARD, limit=LIMIT)


def score_of(game: Game) -> int:
    """The better computer's points less the player's, so more is better."""
    return min(game.scores[PLAYERS_SEAT + 1 :]) - game.scores[PLAYERS_SEAT]


@lru_cache(maxsize=DAYS_KEPT)
def par_of(seed: str) -> int:
    """What `hard` scores from the player's seat."""
    game, hard = (
        engine.new_game(1 + COMPUTERS, seed, Rules.BASIC, LIMIT),
        engine.computer(Level.HARD),
    )
    while not game.winners:
        move = hard.choose(engine.view(game, game.turn), Random(0))
        game, _ = engine.apply(game, game.turn, move)
    return score_of(game)


class Attempt(Model):
    """One person's game of one day's deal."""

    day: int
    table: str
    begun_after: int = 0  # Seconds into its day.
    is_first_game: bool = False  # Its player had never finished a game.
    score: int | None = None  # None while it runs, and if it was stopped.
    par: int = 0
    streak: int = 0
    is_late: bool = False  # Its day ended before it did, so it is not ranked.


class Streak(Model):
    """Finished deals that follow each other, in the order in which they were begun."""

    begun: list[int] = []  # When each of the latest finished deals was begun, the oldest first.
    earlier: int = 0  # The length of the streak that led up to the first of those.

    @property
    def days(self) -> int:
        """The length of the latest streak."""
        return self._length(self.begun)

    def add(self, attempt: Attempt) -> None:
        others = [at for at in self.begun if day_of(at) != attempt.day]
        begun = sorted([*others, attempt.day * DAY + attempt.begun_after])
        self.begun = begun[-STREAK_DAYS_KEPT:]
        self.earlier = self._length(begun[: len(begun) - len(self.begun) + 1]) - 1

    def on(self, now: float) -> int:
        """A streak stands for as long as a deal that is begun now would add to it."""
        return self.days if self.begun and _follows(self.begun[-1], now) else 0

    def _length(self, begun: list[int]) -> int:
        length = self.earlier + 1 if begun else 0
        for one, following in pairwise(begun):
            length = length + 1 if _follows(one, following) else 1
        return length


def _follows(one: float, following: float) -> bool:
    return day_of(following) <= day_of(one) + 1 or following - one <= STREAK_GAP


class Attempts(Document):
    """A person's latest attempts."""

    format: int = 2
    id: int
    by_day: dict[int, Attempt] = {}

    def add(self, attempt: Attempt, today: int) -> None:
        self.by_day[attempt.day] = attempt
        self.by_day = {day: one for day, one in self.by_day.items() if today - day < DAYS_KEPT}


class DailyScore(Model):
    name: str
    twin: int
    score: int


class DailyRanking(Document):
    """The latest scores of a group's members."""

    id: int
    by_day: dict[int, dict[int, DailyScore]] = {}  # By day, then by user.

    def add(self, day: int, user: int, score: DailyScore, today: int) -> None:
        self.by_day.setdefault(day, {})[user] = score
        self.by_day = {day: one for day, one in self.by_day.items() if today - day < DAYS_KEPT}

    def erase(self, user: int) -> None:
        for scores in self.by_day.values():
            scores.pop(user, None)

    def merge(self, other: "DailyRanking") -> None:
        for day, scores in other.by_day.items():
            self.by_day[day] = scores | self.by_day.get(day, {})
