"""The built-in store, with no Redis installed: kills, the time to start, and a move's cost."""

import asyncio
import statistics
import tempfile
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import psutil

from benchmarks.report import Row, duration
from lama_bot.sandbox import Sandbox
from lama_bot.store.folder.files import DATABASE, FOLDER
from tests.harness.chaos import kills_on_the_built_in_store
from tests.harness.clubs import Club
from tests.harness.crowds import write_crowd
from tests.harness.processes import LAMA_BOT, NO_BUDGETS, Process, settings_for

GAMES = KILLS = 50
FEW, MANY = 100, 10_000
TIMED_GAMES = 10


class Costs(NamedTuple):
    start: float  # Seconds from the command to the first reply in a chat.
    start_after_a_kill: float
    move_cpu: float
    move_wait: float  # The median, from a tap to the next player's buttons.
    memory: int
    file: int


async def data_folder(_: int) -> list[Row]:
    few, many = await costs_with(FEW, TIMED_GAMES), await costs_with(MANY, TIMED_GAMES)
    kills = await kills_on_the_built_in_store(GAMES, KILLS)
    figures = {
        **kills,
        f"start with {MANY:,} people, to the first reply": duration(many.start),
        "the same, after kill -9 in a game": duration(many.start_after_a_kill),
        f"CPU a move, with {FEW} and {MANY:,} people": _compared(few.move_cpu, many.move_cpu),
        "to the next player's buttons, median": _compared(few.move_wait, many.move_wait),
        f"memory with {MANY:,} people": f"{many.memory / 1e6:.0f} MB",
        "the file": f"{many.file / 1e6:.1f} MB",
    }
    return [{"what": name, "measured": figure} for name, figure in figures.items()]


async def costs_with(people: int, games: int) -> Costs:
    async with Sandbox(limits=None) as telegram:
        settings = settings_for(telegram, "", **NO_BUDGETS, PATH="")
        with tempfile.TemporaryDirectory() as name:
            await asyncio.to_thread(_import_crowd, folder := Path(name), people, settings)
            with Process([LAMA_BOT, "run"], folder, settings) as bot:
                start = await _seconds_to_a_reply(telegram)
                process = psutil.Process(bot.running.pid)
                await _play(telegram, 1)  # The first game also loads fonts and catalogues.
                cpu = sum(process.cpu_times()[:2])
                waits = await _play(telegram, games)
                cpu = sum(process.cpu_times()[:2]) - cpu
                memory = process.memory_info().rss
                await Club(telegram).deal()
                bot.kill()
                bot.start()
                restart = await _seconds_to_a_reply(telegram)
            file = (folder / FOLDER / DATABASE).stat().st_size
    return Costs(start, restart, cpu / len(waits), statistics.median(waits), memory, file)


def _import_crowd(folder: Path, people: int, settings: dict[str, str]) -> None:
    with (folder / "crowd.json").open("wb") as file:
        write_crowd(file, people)
    with Process([LAMA_BOT, "import", "crowd.json"], folder, settings) as command:
        if command.running.wait():
            raise SystemExit(command.log)


async def _seconds_to_a_reply(telegram: Sandbox) -> float:
    started, person = monotonic(), telegram.person("Ana")
    person.say(person.private, "/rules")
    await person.private.until(lambda message: message.from_bot, 60)
    return monotonic() - started


async def _play(telegram: Sandbox, games: int) -> list[float]:
    """Play games one after another. Return how long each move took to reach the next player."""
    waits: list[float] = []
    for _ in range(games):
        club = Club(telegram, think=(0, 0))
        await club.deal()
        await club.play()
        waits += club.waits.between(0, monotonic())
    return waits


def _compared(few: float, many: float) -> str:
    return f"{few * 1000:.1f} and {many * 1000:.1f} ms: {many / few:.2f} times"
