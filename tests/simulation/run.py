"""One seed: play, play through faults, rest, play every game to its end, and rest again."""

import asyncio
import gc
import math
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import NamedTuple

from lama_bot.outside import monotonic
from lama_bot.sandbox import Answer, Person, Tap
from tests.harness.pages import Json
from tests.simulation import bot_state, owners
from tests.simulation.backups import Backups
from tests.simulation.cast import cast_for
from tests.simulation.checks import at_rest
from tests.simulation.checks.deadlines import Deadlines
from tests.simulation.checks.kept_parts import watching_what_is_kept
from tests.simulation.checks.log import watching_the_log
from tests.simulation.checks.moves import Ledger
from tests.simulation.checks.offers import Offers
from tests.simulation.checks.questions import Questions
from tests.simulation.checks.secrets import Secrets
from tests.simulation.checks.waits import Waits
from tests.simulation.departures import Departures
from tests.simulation.faults import Faults
from tests.simulation.hosting import Hosting
from tests.simulation.scheduler import SharedLoop
from tests.simulation.stage import Stage

REST_SECONDS = 100  # Longer than any wait before a retry, and than a turn.
LONGEST_SECONDS = 3000
CALM_SECONDS = (0, 0, 0, 30, 60, 150)  # Before the first fault.


class Outcome(NamedTuple):
    seed: int
    moves: int
    failure: str | None
    trace: str

    @property
    def digest(self) -> bytes:
        return sha256(self.trace.encode()).digest()


def simulate(seed: int) -> Outcome:
    gc.disable()  # When a finalizer runs must not depend on the seeds that came before.
    try:
        with asyncio.Runner(loop_factory=SharedLoop) as runner:
            return runner.run(_simulate(seed))
    finally:
        gc.enable()


async def _simulate(seed: int) -> Outcome:
    return await Run(Stage(seed)).outcome()


class Run:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._hosting = Hosting(stage)
        self._cast = cast_for(stage)
        self._ledger = Ledger(stage)
        self._secrets = Secrets(stage)
        self._waits = Waits(stage)
        self._backups, self._departures = Backups(stage), Departures(stage, self._cast)
        self.questions = Questions(stage)
        checks = self._secrets, self._waits, Offers(stage), self.questions, Deadlines(stage)
        self._ledger.watchers += [check.on_save for check in checks]
        stage.telegram.watchers.append(self._secrets.on_message)
        stage.telegram.answer_watchers.append(self._on_answer)
        stage.on_page_message = self._on_page_message

    async def outcome(self) -> Outcome:
        trace = self._stage.trace
        ports = bot_state.ports_in_memory(self._hosting.receivers)
        with watching_the_log(trace), watching_what_is_kept(trace), ports:
            record = asyncio.create_task(self._story())
            ends: list[asyncio.Future[object]] = [record, trace.failure]  # type: ignore[list-item]
            await asyncio.wait(ends, timeout=LONGEST_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            if not record.done():
                trace.fail(f"stuck: the games have not ended after {LONGEST_SECONDS} s")
            elif error := record.exception():
                trace.fail("simulation: " + "".join(traceback.format_exception(error)))
            trace.close()
            await self._clear_up()
        failure = trace.failure.result() if trace.failure.done() else None
        return Outcome(self._stage.seed, self._ledger.moves, failure, "\n".join(trace.lines))

    async def _story(self) -> None:
        stage = self._stage
        delivery = "webhook" if stage.by_webhook else "polling"
        stage.trace.note("seed", f"{stage.seed}: {delivery}, {stage.turn_seconds} s a turn")
        async with asyncio.TaskGroup() as tasks:
            hosting = tasks.create_task(self._hosting.keep_running())
            async with self._people_about(), self._other_events():
                await asyncio.sleep(stage.chance("calm").choice(CALM_SECONDS))
                await Faults(stage, self._hosting).rage(stage.chance("storm").uniform(60, 400))
            await self._rest()
            if not self._all_played():
                async with self._people_about():
                    while not self._all_played():  # noqa: ASYNC110
                        await asyncio.sleep(5)
                await self._rest()
            hosting.cancel()

    @asynccontextmanager
    async def _people_about(self) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as tasks:
            lives = [tasks.create_task(visitor.live()) for visitor in self._cast.visitors]
            yield
            for life in lives:
                life.cancel()

    @asynccontextmanager
    async def _other_events(self) -> AsyncIterator[None]:
        """Backups, kicks and erasures come in calm times too. Each seed has its own mix."""

        async def repeat(event: Callable[[], Awaitable[None]]) -> None:
            rng = self._stage.chance(event.__name__)
            pause = rng.choice([math.inf, 200, 40])
            while pause < math.inf:
                await asyncio.sleep(rng.expovariate(1 / pause))
                await event()

        events = self._backups.export_and_restore, self._departures.kick, self._departures.erase
        async with asyncio.TaskGroup() as tasks:
            repeating = [tasks.create_task(repeat(event)) for event in events]
            yield
            for task in repeating:
                task.cancel()
        await self._backups.close()

    async def _rest(self) -> None:
        """Nobody taps. Once every table has paused or ended, the chats and records are judged."""
        self._stage.trace.note("seed", "everybody rests")
        await self._wait_for_calm()
        self._stage.calm_since = min(self._stage.calm_since, monotonic())
        self._waits.check_at_rest()
        tables = self._ledger.tables.values()
        if at_rest.tap_what_a_late_edit_left(self._stage, tables):
            await self._wait_for_calm()
        for table in tables:
            if table.game and table.is_open and table.clock and any(table.present):
                self._stage.trace.fail(f"stuck: the clock of {table.id} does not run")
        at_rest.check_chats(self._stage, tables)
        at_rest.check_records(self._stage, tables)
        at_rest.check_other_work(self._stage)
        owners.check_kept_out(self._stage)

    async def _wait_for_calm(self) -> None:
        await asyncio.sleep(REST_SECONDS)
        while (wait := self._ledger.saved_at + REST_SECONDS - monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)

    def _all_played(self) -> bool:
        games = [table for table in self._ledger.tables.values() if table.game]
        chats = {table.chat for table in games}
        all_began = all(chat.id in chats for chat in self._cast.playing_in)
        championships = [one for one in self._ledger.tables.values() if one.is_a_championship]
        return all_began and not any(table.is_open for table in [*games, *championships])

    def _on_answer(self, tap: Tap, answer: Answer) -> None:
        self._ledger.check_answer(tap, answer.text)
        self._secrets.check(tap.person.id, answer.text)

    def _on_page_message(self, reader: Person, message: Json) -> None:
        self._secrets.check_page(reader.id, message)
        self._waits.on_page_message(reader.id, message)
        self._departures.on_page_message(reader, message)

    async def _clear_up(self) -> None:
        """Let every task unwind, with nothing left that it could reach."""
        for process in self._hosting.started:
            process.kill()
            process.spare()
            process.resume()
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=10)
            for task in tasks:
                if task.done() and not task.cancelled():
                    task.exception()
