"""The options that players choose for a table."""

from contextlib import suppress

from engine import Level, Rules
from engine.game import LIMIT
from lama_bot.tables.model import DAY, HOUR, MINUTE, Model

CLOCKS = (30, 60, 5 * MINUTE, DAY, 0)
LONG_CLOCK = HOUR
ONE_ROUND = 1
LIMITS = (LIMIT, 20, ONE_ROUND)


class Options(Model):
    rules: Rules = Rules.BASIC
    language: str
    clock: float  # Seconds a turn; 0 is off.
    level: Level = Level.NORMAL
    limit: int = LIMIT

    @property
    def is_slow(self) -> bool:
        """Whether the clock is long or off. Players then leave the chat between their turns."""
        return not self.clock or self.clock > LONG_CLOCK

    def with_choices(self, choices: dict[str, str]) -> "Options":
        """Return a copy with these choices. Ignore any choice that this release does not know."""
        options = self
        for option, value in choices.items():
            with suppress(ValueError):
                options = Options.model_validate(options.model_dump() | {option: value})
        return options.model_copy()
