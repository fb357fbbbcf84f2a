"""400 tables on the card table, and the same load in the chat."""

import asyncio
import gc
import random
from time import monotonic
from typing import NamedTuple

import aiohttp

from benchmarks import load
from benchmarks.report import Row, duration, in_background, let_pass, percentile
from benchmarks.stage import LATENCY, Stage, stage
from lama_bot import app
from lama_bot.offers.actions import Join
from lama_bot.sandbox import Person, Sandbox
from lama_bot.sandbox.mini_apps import launch_data
from tests.harness.clubs import NAMES, PATIENCE, Delay, offered
from tests.harness.pages import Json, PageReader
from tests.harness.processes import HOST, free_port

TABLES = 400
SEATS = 4
THINK = (2, 6)


class PageClub:
    """Four people who each play on their own page, and tap Rematch when a game ends."""

    def __init__(self, telegram: Sandbox, browser: aiohttp.ClientSession) -> None:
        self.is_dealt = False
        self.waits: list[Delay] = []
        self._telegram, self._browser = telegram, browser
        self._people = [telegram.person(name) for name in NAMES[:SEATS]]
        self._group = telegram.group("Friday club", self._people)
        self._rng = random.Random(self._group.id)
        self._tapped_at: float | None = None

    async def play_for_ever(self, after: float) -> None:
        await asyncio.sleep(after)
        self._people[0].say(self._group, "/lama")
        lobby = await self._group.until(lambda message: message.button("Join"), PATIENCE)
        join = offered(lobby, Join)
        assert join
        async with asyncio.TaskGroup() as tasks:
            pages = [self._open(tasks, person, join.table) for person in self._people]
            await asyncio.gather(*(page.tap("Join", PATIENCE) for page in pages[1:]))
            await pages[0].tap("Start", PATIENCE)
            self.is_dealt = True
            for page in pages:
                tasks.create_task(self._play(page))

    def _open(self, tasks: asyncio.TaskGroup, person: Person, table: str) -> PageReader:
        page = PageReader(launch_data(self._telegram, person), f"table_{table}")
        page.keeps_messages, page.on_message = False, self._see
        tasks.create_task(self._connect(page))
        return page

    async def _connect(self, page: PageReader) -> None:
        """Each message is held back for the network's time, without holding up the next."""
        loop = asyncio.get_running_loop()
        outgoing, incoming = asyncio.Queue[str](), asyncio.Queue[str]()

        async def send(text: str) -> None:
            loop.call_later(LATENCY, outgoing.put_nowait, text)

        async def write() -> None:
            while True:
                await socket.send_str(await outgoing.get())

        async with (
            self._browser.ws_connect("/live") as socket,
            in_background([write(), page.run(send, incoming.get)]),
        ):
            async for frame in socket:
                loop.call_later(LATENCY, incoming.put_nowait, frame.data)
        raise ConnectionError("the bot has dropped a page")

    async def _play(self, page: PageReader) -> None:
        while True:
            await page.until(lambda _: page.moves or page.button("Rematch"), PATIENCE)
            await asyncio.sleep(self._rng.uniform(*THINK))
            if page.moves:
                self._tapped_at = monotonic()
                await page.press(page.choose(self._rng))
            else:
                await page.tap("Rematch", PATIENCE)
                await page.until(lambda screen: "result" not in screen, PATIENCE)

    def _see(self, message: Json) -> None:
        """A wait ends when the next player has their moves, or when the game has ended."""
        if self._tapped_at and ("tap" in message.get("fold", ()) or "result" in message):
            self.waits.append(Delay(self._tapped_at, monotonic() - self._tapped_at))
            self._tapped_at = None


async def card_table(seconds: int) -> list[Row]:
    return [await on_the_page(seconds), await in_the_chat(seconds)]


async def on_the_page(seconds: int) -> Row:
    gc.set_threshold(app.GC_THRESHOLD)  # Or this process's own pauses would count as waits.
    url = f"http://{HOST}:{(port := free_port())}"
    async with (
        stage(PORT=str(port), LAMA_APP_URL=url) as on,
        aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as browser,
    ):
        clubs = [PageClub(on.telegram, browser) for _ in range(TABLES)]
        playing = (club.play_for_ever(n / load.OPENINGS_A_SECOND) for n, club in enumerate(clubs))
        async with in_background(playing):
            await on.telegram.until(lambda: all(club.is_dealt for club in clubs), PATIENCE)
            await let_pass(load.WARM_UP, "warming up")
            period = await Period.timed(on, "on the page", seconds)
            waits = (wait for club in clubs for wait in club.waits)
            return period.row(
                [w.seconds for w in waits if period.start <= w.tapped_at < period.end]
            )


async def in_the_chat(seconds: int) -> Row:
    async with stage() as on, load.playing(on, TABLES, THINK) as clubs:
        period = await Period.timed(on, "in the chat", seconds)
        for club in clubs:
            club.note_taps()
        return period.row(
            [w for club in clubs for w in club.waits.between(period.start, period.end)]
        )


class Period(NamedTuple):
    on: Stage
    label: str
    start: float
    end: float
    commands: int
    cpu_seconds: float

    @classmethod
    async def timed(cls, on: Stage, label: str, seconds: int) -> "Period":
        commands, cpu, start = await on.commands(), on.cpu_seconds, monotonic()
        with on.with_a_core_for_the_bot():
            await let_pass(seconds, label)
        end, cpu, commands = monotonic(), on.cpu_seconds - cpu, await on.commands() - commands
        await let_pass(load.WARM_UP, "last waits")
        return cls(on, label, start, end, commands, cpu)

    def row(self, waits: list[float]) -> Row:
        return {
            f"{TABLES} tables": self.label,
            "wait, p50": duration(percentile(waits, 0.5)),
            "wait, p95": duration(percentile(waits, 0.95)),
            "longest": duration(max(waits)),
            "moves a second": f"{len(waits) / (self.end - self.start):.1f}",
            "429s": self.on.floods,
            "memory": f"{self.on.megabytes:.0f} MB",
            "Redis commands a move": f"{self.commands / len(waits):.2f}",
            "CPU a move": f"{1000 * self.cpu_seconds / len(waits):.1f} ms",
        }
