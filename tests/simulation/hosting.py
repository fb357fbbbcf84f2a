"""The platform: it starts processes, replaces those that end, and routes the webhook to them."""

import asyncio

from tests.harness.pages import MemorySocket
from tests.simulation.bot_state import Receiver
from tests.simulation.process import Process
from tests.simulation.stage import Machine, Stage

GATEWAY_SECONDS = 10


class Hosting:
    """Two processes share a webhook. Two that poll overlap only for a while, as in a deploy."""

    def __init__(self, stage: Stage) -> None:
        self.receivers: dict[int, Receiver] = {}
        self.started: list[Process] = []
        self._stage = stage
        self._rng = stage.chance("hosting")
        stage.telegram.webhook.carrier = self._route
        stage.connect_page = self._connect_page

    @property
    def alive(self) -> list[Process]:
        return [process for process in self.started if not process.is_dead]

    @property
    def free_machines(self) -> list[Machine]:
        taken = [process.machine.name for process in self.alive]
        return [machine for machine in self._stage.machines if machine.name not in taken]

    def start(self) -> None:
        machine = self._rng.choice(self.free_machines)
        self.started.append(Process(self._stage, machine, len(self.started) + 1))

    async def keep_running(self) -> None:
        while True:
            while len(self.alive) < (2 if self._stage.by_webhook else 1):
                self.start()
            await asyncio.sleep(self._rng.uniform(1, 10))

    def _connect_page(self) -> MemorySocket | None:
        listening = [process for process in self.alive if process.port in self.receivers]
        return self._rng.choice(listening).accept_page() if listening else None

    async def _route(self, url: str, headers: dict[str, str], body: bytes) -> int:
        listening = [process for process in self.alive if process.port in self.receivers]
        if not listening:
            return 502
        process = self._rng.choice(listening)
        route = process.machine.to_telegram
        there, back = route.trip()
        if route.is_down or there is None:
            raise ConnectionError
        await asyncio.sleep(there)
        handling = process.spawn(self._receive(process, headers, body))
        await asyncio.wait([handling], timeout=GATEWAY_SECONDS)
        if not handling.done() or back is None:
            raise ConnectionError
        await asyncio.sleep(back)
        return handling.result()

    async def _receive(self, process: Process, headers: dict[str, str], body: bytes) -> int:
        receiver = self.receivers.get(process.port)
        return await receiver(headers, body) if receiver else 502
