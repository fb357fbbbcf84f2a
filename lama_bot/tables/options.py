"""The options that players choose for a table."""

from contextlib import suppress

from engine import Level, Rules
from engine.game import LIMIT
from lama_bot.tables.model import DAY, HOUR, MINUTE, Model

CLOCKS = (30, 60, 5 * MINUTE, DAY, 0)
LONG_CLOCK = HOUR
ONE_ROUND = 1
LIMITS = (LIMIT, 20, ONE_ROUND)


def is_slow(clock: float) -> bool:
    """Whether a clock is long or off. Players then leave the chat between their turns."""
    return not clock or clock > LONG_CLOCK


class Options(Model):
    rules: Rules = Rules.BASIC
    language: str
    clock: float  # Seconds a turn; 0 is off.
    level: Level = Level.NORMAL
    limit: int = LIMIT

    @property
    def is_slow(self) -> bool:
        return is_slow(self.clock)

    def as_choices(self) -> dict[str, str]:
        return {option: str(value) for option, value in self}

    def with_choices(self, choices: dict[str, str]) -> "Options":
        """Return a copy with these choices. Ignore any choice that is not a valid option."""
        options = self
        for option, value in choices.items():
            with suppress(ValueError):
                options = Options.model_validate(options.model_dump() | {option: value})
        return options.model_copy()
