"""Keeps something from being said or done again too soon. Each process remembers for itself."""

from collections.abc import Hashable
from typing import NamedTuple

from cachetools import TLRUCache

from lama_bot.outside import monotonic

MOST_REMEMBERED = 100_000


class _Cooldown(NamedTuple):
    update: int | None
    seconds: float


class Cooldowns:
    def __init__(self) -> None:
        self._running: TLRUCache[Hashable, _Cooldown] = TLRUCache(
            MOST_REMEMBERED, lambda _, cooldown, now: now + cooldown.seconds, monotonic
        )

    def start(self, what: Hashable, seconds: float, update: int | None = None) -> bool:
        """Return False if it is running. A handler that runs twice for one update gets True."""
        if running := self._running.get(what):
            return update is not None and running.update == update
        self._running[what] = _Cooldown(update, seconds)
        return True

    def end(self, what: Hashable) -> None:
        self._running.pop(what, None)
