"""What goes wrong. To add a fault, write a method that mends what it broke, and list it."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from typing import Any

from lama_bot.outside import monotonic
from lama_bot.sandbox import Chat, Message
from tests.simulation.hosting import Hosting
from tests.simulation.network import Route
from tests.simulation.people_faults import PeopleFaults
from tests.simulation.process import Process
from tests.simulation.stage import Stage

HANG_SECONDS = 20
MOST_CALLBACKS = 60  # About those of one move, from its tap to its last edit.


class Faults:
    def __init__(self, stage: Stage, hosting: Hosting) -> None:
        self._stage = stage
        self._hosting = hosting
        self._rng = stage.chance("faults")
        people_faults = PeopleFaults(stage, hosting)
        self._kinds: list[Callable[[], Coroutine[Any, Any, None]]] = [
            self.kill,
            self.kill_as_a_message_lands,
            self.stop,
            self.freeze,
            self.deploy,
            self.flaky_route,
            self.lost_answers,
            self.outage,
            self.flood_control,
            self.failing_calls,
            self.repeated_updates,
            self.clock_step,
            self.telegram_down,
            self.hanging_edit,
            self.redis_refuses,
            self.new_primary,
            self.silent_subscription,
            *people_faults.kinds,
        ]
        if stage.chance("only stops").random() < 0.1:
            self._kinds = [
                self.stop,
                self.deploy,
                people_faults.heap_at_a_stop,
                people_faults.crowd_at_a_stop,
            ]

    async def rage(self, seconds: float) -> None:
        """Returns once every fault has passed. Each seed has its own mix, and some lack a kind."""
        self._stage.calm_since = math.inf
        weights = [self._rng.choice([0, 1, 1, 4]) + 0.01 for _ in self._kinds]
        async with asyncio.TaskGroup() as faults:
            while seconds > 0:
                [fault] = self._rng.choices(self._kinds, weights)
                faults.create_task(fault())
                pause = self._rng.expovariate(1 / 9)
                seconds -= pause
                await asyncio.sleep(pause)
        for process in self._hosting.alive:
            process.spare()
        self._note("no more faults")

    async def kill(self) -> None:
        if process := self._victim():
            process.interrupt_after(self._rng.randrange(MOST_CALLBACKS), process.kill)

    async def kill_as_a_message_lands(self) -> None:
        """The chat then shows something that Redis has not heard of."""

        def kill_the_sender(change: str, message: Message) -> None:
            if message.from_bot and victim:
                victim.kill()

        victim = self._victim()
        unwatch = self._chat().watch(kill_the_sender)
        await self._last(25)
        unwatch()

    async def stop(self) -> None:
        if process := self._victim():
            process.interrupt_after(self._rng.randrange(MOST_CALLBACKS), process.stop)

    async def freeze(self) -> None:
        if process := self._victim():
            process.interrupt_after(self._rng.randrange(MOST_CALLBACKS), process.freeze)
            await self._last(25)
            process.spare()
            process.thaw()

    async def deploy(self) -> None:
        """A new process starts beside the old one, which is then stopped."""
        old = self._victim()
        if old and self._hosting.free_machines:
            self._hosting.start()
            await self._last(25)
            old.stop()

    async def flaky_route(self) -> None:
        name, routes = self._routes()
        self._note(f"requests and answers get lost or late {name}")
        for route in routes:
            route.mishaps = self._rng.choice([0.1, 0.3])
        await self._last(25)
        self._mend(name, routes)

    async def lost_answers(self) -> None:
        name, routes = self._routes()
        self._note(f"no answers come back {name}")
        for route in routes:
            route.is_one_way = True
        await self._last(8)
        self._mend(name, routes)

    async def outage(self) -> None:
        name, routes = self._routes()
        self._note(f"nothing passes {name}")
        for route in routes:
            route.is_down = True
        for process in self._hosting.alive:
            if process.machine.to_redis.is_down:
                process.redis.drop_subscriptions()
        await self._last(20)
        self._mend(name, routes)

    async def flood_control(self) -> None:
        chat = self._chat()
        seconds = self._rng.randint(1, 12)
        self._note(f"the next call to {chat.title} is told to wait {seconds} s")
        fault = self._stage.telegram.fail(chat=chat, retry_after=seconds)
        await self._last(15)
        fault.mend()

    async def failing_calls(self) -> None:
        self._note("Telegram fails a fifth of all calls")
        self._stage.telegram.fail_randomly(0.2, self._rng.getrandbits(32))
        await self._last(20)
        self._stage.telegram.fail_randomly(0)

    async def repeated_updates(self) -> None:
        """Old updates come again, out of order and among newer ones."""
        telegram = self._stage.telegram
        for _ in range(self._rng.randint(1, 6)):
            if recent := list(telegram.updates.recent)[-self._rng.choice([1, 4, 30]) :]:
                update = self._rng.choice(recent)
                self._note(f"update {update.id} comes again")
                telegram.redeliver(update)
            await self._last(2)

    async def clock_step(self) -> None:
        machine = self._rng.choice(self._stage.machines)
        seconds = self._rng.uniform(-1, 1) * self._rng.choice([2, 10, 60])
        self._stage.step_clock(machine, seconds)
        await self._last(30)
        self._stage.step_clock(machine, -seconds)

    async def telegram_down(self) -> None:
        stage = self._stage
        if stage.telegram_down_since < math.inf:
            return
        self._note("Telegram answers every call with 502")
        fault = stage.telegram.fail(times=math.inf)
        stage.telegram_down_since = monotonic()
        await self._last(40)
        fault.mend()
        stage.telegram_down_since = math.inf
        self._note("Telegram is back")

    async def hanging_edit(self) -> None:
        chat = self._chat()
        self._note(f"the next edit in {chat.title} hangs for {HANG_SECONDS} s")
        fault = self._stage.telegram.hang("editMessageText", chat, HANG_SECONDS)
        await self._last(15)
        if not fault.times:
            self._stage.hung_in.add(chat.id)
            await asyncio.sleep(HANG_SECONDS)
        fault.mend()

    async def redis_refuses(self) -> None:
        self._note("Redis refuses everything")
        routes = [machine.to_redis for machine in self._stage.machines]
        for route in routes:
            route.is_refusing = True
        await self._last(20)
        self._mend("with Redis", routes)

    async def new_primary(self) -> None:
        """Only the bot can mend this one, and the next."""
        self._note("Redis's address leads to a new primary")
        for process in self._hosting.alive:
            process.redis.stay_on_the_old_primary()

    async def silent_subscription(self) -> None:
        if process := self._victim():
            self._note(f"the subscription of {process.name} goes silent")
            process.redis.silence_subscriptions()

    def _victim(self) -> Process | None:
        """Mostly the one that runs the workers, since it has most to lose."""
        alive = self._hosting.alive
        workers = [process for process in alive if process.checks.holds_lease()]
        return self._rng.choice(alive + workers) if alive else None

    def _chat(self) -> Chat:
        chats = self._stage.telegram.chats.values()
        return self._rng.choice([chat for chat in chats if chat.id not in self._stage.strangers])

    def _routes(self) -> tuple[str, list[Route]]:
        machines = self._rng.sample(self._stage.machines, self._rng.randint(1, 2))
        names = "+".join(machine.name for machine in machines)
        if self._rng.random() < 0.5:
            return f"between {names} and Redis", [machine.to_redis for machine in machines]
        return f"between {names} and Telegram", [machine.to_telegram for machine in machines]

    def _mend(self, name: str, routes: list[Route]) -> None:
        self._note(f"all is well again {name}")
        for route in routes:
            route.mend()

    async def _last(self, longest: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, longest))

    def _note(self, what: str) -> None:
        self._stage.trace.note("fault", what)
