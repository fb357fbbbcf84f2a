"""Time limits for a page's reads and writes, with one timer in place of one for each message."""

import asyncio
import math
from collections.abc import Callable

from lama_bot.outside import monotonic


class TimeLimit:
    """`with limit:` calls `on_expiry` if its block lasts longer than `seconds`."""

    def __init__(self, seconds: float, on_expiry: Callable[[], None]) -> None:
        self._seconds, self._on_expiry = seconds, on_expiry
        self._ends_at = math.inf
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        self._ends_at = monotonic() + self._seconds
        if not self._timer:
            self._set_timer()

    def __exit__(self, *exception: object) -> None:
        self._ends_at = math.inf

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _set_timer(self) -> None:
        self._timer = asyncio.get_running_loop().call_at(self._ends_at, self._look, self._ends_at)

    def _look(self, set_for: float) -> None:
        self._timer = None
        if self._ends_at == set_for:
            self._on_expiry()
        elif self._ends_at < math.inf:
            self._set_timer()
