"""Keeps something from being done again too soon. Each process remembers for itself."""

from collections.abc import Hashable

from cachetools import TTLCache

from lama_bot.outside import expiring, monotonic

LONGEST_SECONDS = 600


class Cooldowns:
    def __init__(self) -> None:
        self._running: TTLCache[Hashable, tuple[int, float]] = expiring(LONGEST_SECONDS)

    def start(self, what: Hashable, seconds: float, update: int) -> bool:
        """False while another update's cool-down runs. A handler may run twice for one update."""
        started_by, ends_at = self._running.get(what, (update, 0))
        if monotonic() < ends_at:
            return started_by == update
        self._running[what] = update, monotonic() + seconds
        return True

    def end(self, what: Hashable) -> None:
        self._running.pop(what, None)
