"""What a lobby can be planned as: a championship, a game night, or both."""

from enum import StrEnum

from lama_bot.tables.model import DAY, HOUR, MINUTE, Model
from lama_bot.tables.refusals import Why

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
    # If an entrant cuts the table short, the championship scores it by the points so far.
    # Otherwise an organiser who plays could deny a rival their points.
    is_scored_early: bool = False
    stopped_by: int | None = None  # That entrant's seat here. They come last.


class NightStage(StrEnum):
    FIXED = "fixed"
    REMINDED = "reminded"
    CALLING = "calling"  # It is the hour, and people are asked whether they are there.
    TOO_FEW = "too-few"  # The roll call ended with no deal. The lobby now waits for Start.
    MISSED = "missed"  # The bot was not running at the hour.


class Night(Model):
    at: float
    remind_at: float | None  # None if it was fixed less than an hour ahead.
    stage: NightStage = NightStage.FIXED
    obstacle: Why | None = None  # Why it was not dealt, if that was not for lack of people.

    @property
    def is_ahead(self) -> bool:
        return self.stage in (NightStage.FIXED, NightStage.REMINDED)
