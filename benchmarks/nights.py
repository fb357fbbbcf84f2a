"""300 nights of six that fall due at once, beside running games. It runs in virtual time."""

from concurrent.futures import ProcessPoolExecutor

from benchmarks.report import Row, duration, percentile
from tests.harness.in_memory import run_in_virtual_time
from tests.harness.nights import at_one_instant

NIGHTS, RUNNING = 300, 20


async def nights(seconds: int) -> list[Row]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_measure, (5, 175)))


def _measure(slowest_answer: float) -> Row:
    outcome = run_in_virtual_time(at_one_instant(NIGHTS, RUNNING, slowest_answer))
    return {
        "answers within": duration(slowest_answer),
        "dealt in": f"{outcome.dealt_in} of {6 * NIGHTS}",
        "last call": duration(outcome.last_call),
        "last deal": duration(outcome.last_deal),
        f"wait at {RUNNING} running tables, p95": duration(percentile(outcome.waits, 0.95)),
        "429s": outcome.floods,
    }
