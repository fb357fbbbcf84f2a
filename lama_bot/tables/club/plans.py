"""What a lobby can be planned as: a championship, a game night, or both."""

from enum import StrEnum

from lama_bot.tables.model import DAY, HOUR, MINUTE, Model

FEWEST_ENTRANTS = 4
GAME_COUNTS = (2, 3, 4, 5)
CHAMPIONSHIP_LIMIT = 20

DAYS_AHEAD = 14
FURTHEST = (DAYS_AHEAD + 1) * DAY + HOUR  # To the end of the last day, in any time zone.
REMINDER = HOUR  # Before the hour.
ROLL_CALL = 3 * MINUTE  # How long people have to say that they are there.
TOO_LATE = 10 * MINUTE  # A night that the bot reaches later than this is offered again.


class Format(Model):
    games: int = 3  # Before the final.
    has_final: bool = True


class Heat(Model):
    """Which game of which championship a table is."""

    championship: str
    game: int
    is_final: bool


class NightStage(StrEnum):
    FIXED = "fixed"
    REMINDED = "reminded"
    CALLING = "calling"  # It is the hour, and people are asked whether they are there.
    TOO_FEW = "too-few"  # From here on it is an ordinary lobby.
    MISSED = "missed"  # The bot was not running at the hour.


class Night(Model):
    at: float
    remind_at: float | None  # None if it was fixed less than an hour ahead.
    stage: NightStage = NightStage.FIXED

    @property
    def is_ahead(self) -> bool:
        return self.stage in (NightStage.FIXED, NightStage.REMINDED)
