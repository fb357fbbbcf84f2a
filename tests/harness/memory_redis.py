"""fakeredis, with keys that expire by the event loop's time."""

from fakeredis import FakeAsyncRedis, FakeServer
from fakeredis._core import Database

from lama_bot.store.link.client import Client
from lama_bot.store.link.connection import Connection
from tests.harness.wall_clock import WallClock


class _ClockedDatabase(Database):
    def __init__(self, server: FakeServer) -> None:
        self._clock = WallClock()
        super().__init__(server.lock)

    @property
    def time(self) -> float:
        return self._clock.now()

    @time.setter
    def time(self, real_time: float) -> None:
        """fakeredis sets this before each command."""


def clocked_server() -> FakeServer:
    """Its clock is its own, as a server's is: a step of the bot's clock expires no key."""
    server = FakeServer()
    server.dbs[0] = _ClockedDatabase(server)
    return server


def memory_connection() -> Connection:
    fake = FakeAsyncRedis(server=clocked_server(), max_connections=10_000)
    return Connection(Client(fake.connection_pool))
