"""Waits under the flood model: one quick table, and many ordinary ones."""

import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from benchmarks.report import Row, duration, in_background, let_pass, percentile
from benchmarks.stage import LATENCY, Stage, stage
from lama_bot.sandbox.players import TRY_AGAIN
from tests.harness.clubs import PATIENCE, Club, Think

LOADS = {"lama-bot": (10, 40, 80, 200), "baseline": (10, 40, 80)}
PLOT = Path("build/waits.png")
OPENINGS_A_SECOND = 2
WARM_UP = 10
FAR_TABLES = 80
RESTART_SECONDS = 40


@dataclass(frozen=True)
class Load:
    bot: str
    tables: int
    waits: list[float]
    lags: list[float]
    moves_a_second: float
    fewest_moves: int
    floods: int
    told_to_retry: int
    megabytes: float

    def row(self) -> Row:
        return {
            "bot": self.bot,
            "tables": self.tables,
            "wait, p50": duration(percentile(self.waits, 0.5)),
            "wait, p95": duration(percentile(self.waits, 0.95)),
            "longest wait": duration(max(self.waits)),
            "group at most behind": duration(max(self.lags)),
            "moves a second": f"{self.moves_a_second:.1f}",
            "moves at the slowest table": self.fewest_moves,
            "429s": self.floods,
            "told to try again": self.told_to_retry,
            "memory": f"{self.megabytes:.0f} MB",
        }


async def quick_table(seconds: int) -> list[Row]:
    return [(await measure(bot, 1, seconds, think=(1, 1))).row() for bot in LOADS]


async def many_tables(seconds: int) -> list[Row]:
    loads = [await measure(bot, tables, seconds) for bot in LOADS for tables in LOADS[bot]]
    plot(loads)
    return [load.row() for load in loads]


async def far_redis(seconds: int) -> list[Row]:
    return [(await measure("lama-bot", FAR_TABLES, seconds, redis_latency=LATENCY)).row()]


async def after_a_restart(seconds: int) -> list[Row]:
    """With the far Redis. It is timed from the new process's first poll."""
    rows: list[Row] = []
    for how in (signal.SIGTERM, signal.SIGKILL):
        load = await measure("lama-bot", FAR_TABLES, RESTART_SECONDS, (2, 6), LATENCY, how)
        rows.append({"ended by": how.name, **load.row()})
    return rows


@asynccontextmanager
async def playing(on: Stage, tables: int, think: Think = (2, 6)) -> AsyncIterator[list[Club]]:
    """From when every table has been dealt. A club that ends a game opens another."""
    clubs = [Club(on.telegram, think=think) for _ in range(tables)]
    async with in_background(
        club.play_for_ever(after=n / OPENINGS_A_SECOND) for n, club in enumerate(clubs)
    ):
        await on.telegram.until(lambda: all(club.deals for club in clubs), PATIENCE)
        await let_pass(WARM_UP, "warming up")
        yield clubs


async def measure(
    bot: str,
    tables: int,
    seconds: int,
    think: Think = (2, 6),
    redis_latency: float = 0,
    ended_by: int | None = None,
) -> Load:
    async with stage(bot, redis_latency=redis_latency) as on:
        async with playing(on, tables, think) as clubs:
            if ended_by:
                await on.restart(ended_by)
            start = monotonic()
            await let_pass(seconds, f"{bot}, {tables} tables")
            end = monotonic()
            await let_pass(WARM_UP, "last waits")
            for club in clubs:
                club.note_taps()
            waits = [club.waits.between(start, end) for club in clubs]
            lags = [lag for club in clubs for lag in club.lags.between(start, end)]
        answers = [tap.answer.text for tap in on.telegram.taps.values() if tap.answer]
        return Load(
            bot,
            tables,
            waits=[wait for of_a_club in waits for wait in of_a_club],
            lags=lags,
            moves_a_second=len(lags) / (end - start),
            fewest_moves=min(map(len, waits)),
            floods=on.floods,
            told_to_retry=sum(bool(TRY_AGAIN.search(text)) for text in answers),
            megabytes=on.megabytes,
        )


def plot(loads: list[Load]) -> None:
    from matplotlib.figure import Figure  # Slow to import, and needed only here.

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.add_subplot(xlabel="busy tables", yscale="log", ylim=(0.05, 100))
    for bot in LOADS:
        points = [(load.tables, percentile(load.waits, 0.95)) for load in loads if load.bot == bot]
        axes.plot(*zip(*points, strict=True), marker="o", label=bot)
        for point in points:
            axes.annotate(duration(point[1]), point, (5, -12), textcoords="offset points")
    axes.set_title("From a tap to the next player's buttons, p95")
    axes.set_yticks([0.1, 1, 10, 100], ["0.1 s", "1 s", "10 s", "100 s"])
    axes.margins(x=0.1)
    axes.grid(alpha=0.3)
    axes.legend()
    PLOT.parent.mkdir(exist_ok=True)
    figure.savefig(PLOT)
    print(f"The plot is in {PLOT}.\n")
