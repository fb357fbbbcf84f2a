"""What the people who have gone quiet have cost today, in memory of a fixed size.

People share counters, so now and then somebody takes over another's count. That is harmless, as
only small counts are kept here.
"""

from array import array

from lama_bot.outside import monotonic
from lama_bot.tables.model import DAY

COUNTERS = 32_749  # A prime, so that no pattern in the ids makes more people share one.


class QuietCounts:
    def __init__(self) -> None:
        self._counters = array("I")
        self._ends_at = 0.0

    def add(self, account: int, commands: int) -> None:
        self._of_today()[account % COUNTERS] += commands

    def take(self, account: int) -> int:
        counters, index = self._of_today(), account % COUNTERS
        commands, counters[index] = counters[index], 0
        return commands

    def _of_today(self) -> "array[int]":
        if (now := monotonic()) >= self._ends_at:
            self._counters, self._ends_at = array("I", [0]) * COUNTERS, now + DAY
        return self._counters
