"""Time, chance and the picture thread, handed in so that the bot can also run under a seed.

Durations need nothing here: they use the event loop's own monotonic clock.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from cachetools import TTLCache

from lama_bot.screens.play.scores import Races
from lama_bot.tables.history.review import Curve

T = TypeVar("T")
Chart = Races | Curve  # A result's, or a review's.


async def off_the_loop(work: Callable[[], T]) -> T:
    """For pure work that takes long enough to delay other people's taps."""
    return await asyncio.get_running_loop().run_in_executor(_thread(), work)


async def _draw_chart(chart: Chart) -> bytes:
    return await off_the_loop(lambda: _draw(chart))


@dataclass(frozen=True)
class Outside:
    now: Callable[[], float] = time.time
    random_hex: Callable[[int], str] = secrets.token_hex  # Of that many bytes.
    draw_chart: Callable[[Chart], Awaitable[bytes]] = _draw_chart


def monotonic() -> float:
    return asyncio.get_running_loop().time()


def expiring(seconds: float, most: int = 100_000) -> TTLCache[Any, Any]:
    """A dictionary that forgets each value that long after it was set, by the loop's clock."""
    return TTLCache(most, seconds, monotonic)


@cache
def _thread() -> ThreadPoolExecutor:
    """There is one, since each would keep its own memory."""
    return ThreadPoolExecutor(1, "chart")


def _draw(chart: Chart) -> bytes:
    # Imported here, a broken Pillow costs only the picture.
    from lama_bot.screens.history import chart as review_chart
    from lama_bot.screens.play import chart as result_chart

    return review_chart.draw(chart) if isinstance(chart, Curve) else result_chart.draw(chart)
