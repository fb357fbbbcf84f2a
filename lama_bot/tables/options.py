"""A table's house options."""

from contextlib import suppress

from engine import Level, Rules
from engine.game import LIMIT
from lama_bot.tables.model import Model

CLOCKS = (30, 60, 5 * 60, 24 * 3600, 0)
LONG_CLOCK = 3600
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
        """With a long clock or none, nobody sits and watches for their turn."""
        return not self.clock or self.clock > LONG_CLOCK

    def with_choices(self, choices: dict[str, str]) -> "Options":
        """A choice that only a later release offers is passed over."""
        options = self
        for option, value in choices.items():
            with suppress(ValueError):
                options = Options.model_validate(options.model_dump() | {option: value})
        return options.model_copy()
