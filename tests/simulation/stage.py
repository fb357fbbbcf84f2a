"""What one run is played on: Telegram, Redis, and the machines that the bot runs on."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from lama_bot.outside import monotonic
from lama_bot.sandbox import Chat, Limits, Message, Person, Sandbox
from lama_bot.sandbox.flood import FloodControl
from lama_bot.screens.buttons import Links
from tests.harness.pages import Json, MemorySocket
from tests.harness.wall_clock import WallClock
from tests.simulation.network import Route
from tests.simulation.redis_server import RedisServer
from tests.simulation.trace import Trace

LIMITS = Limits()
CARD_TABLE = "https://cards.example"
# An edit that lands after a later one may leave its message wrong until somebody taps it. Only
# the fault of a hanging edit does that: no other request is later than a stopping process waits.
LATEST_TELEGRAM_REQUEST = 1.5


@dataclass
class Machine:
    name: str
    clock: WallClock
    to_redis: Route
    to_telegram: Route


class Stage:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        rng = self.chance("stage")
        self.by_webhook = rng.random() < 0.5
        self.turn_seconds = rng.choice([6, 10, 15])
        self.pause_seconds = rng.choice([0, 0.1, 1])
        self.trace = Trace()
        self.redis = RedisServer()
        self.group_budgets = FloodControl(LIMITS)  # Spent as calls leave, by all processes.
        self.telegram = Sandbox(LIMITS, name="Lama", username="lama_bot", now=WallClock().now)
        pages = self.chance("card table")
        address = f"{CARD_TABLE}/" if pages.random() < 0.5 else None
        self.telegram.main_app = address if pages.random() < 0.5 else None
        self.links = Links("lama_bot", address, bool(self.telegram.main_app))
        redis_latency = rng.choice([0.001, 0.01, 0.04])
        self.machines = [self._machine(name, redis_latency) for name in "AB"]
        owners = self.chance("owner")
        self.owner = self.telegram.person("Olga") if owners.random() < 0.25 else None
        self.needs_approval = bool(self.owner) and owners.random() < 0.7
        self.kept_out: list[Chat] = []
        self.expect_answer: Callable[[Person, Message, str], None] = lambda *_: None
        self.connect_page: Callable[[], MemorySocket | None] = lambda: None
        self.on_page_message: Callable[[Person, Json], None] = lambda *_: None
        self.page_taps: set[tuple[int, str]] = set()  # Who has tapped which button.
        self.touches: defaultdict[int, list[float]] = defaultdict(list)  # And typing, by user.
        self.calm_since = monotonic()  # Infinite while faults rage, and until they have worn off.
        # What the faults have done, for the checks.
        self.hung_in: set[int] = set()
        self.strangers: set[int] = set()
        self.noticed: list[int] = []
        self.kicked: dict[Person, tuple[float, bool]] = {}  # Since when, and whether they played.
        self.erasures_begun = 0
        self.erased: dict[Person, float] = {}  # When each asked.
        self.telegram_down_since = math.inf
        self._offsets: list[tuple[float, float]] = []  # Until when a clock had each offset.

    def chance(self, purpose: str) -> Random:
        """Each purpose has its own, so that a new one does not reshuffle the others."""
        return Random(f"{self.seed} {purpose}")

    def step_clock(self, machine: Machine, seconds: float) -> None:
        self.trace.note("fault", f"the clock of {machine.name} steps by {seconds:.1f} s")
        self._offsets.append((monotonic(), machine.clock.stepped))
        machine.clock.step(seconds)

    def clock_error(self, since: float) -> float:
        """The most by which any two readings of the wall clocks have misled since then."""
        offsets = [offset for until, offset in self._offsets if until >= since]
        offsets += [machine.clock.stepped for machine in self.machines]
        return max(offsets) - min(offsets)

    def _machine(self, name: str, redis_latency: float) -> Machine:
        to_redis = Route(self.chance(f"{name} to Redis"), redis_latency, 5, 5)
        to_telegram = Route(self.chance(f"{name} to Telegram"), 0.04, LATEST_TELEGRAM_REQUEST, 20)
        return Machine(name, WallClock(), to_redis, to_telegram)
