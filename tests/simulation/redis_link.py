"""A process's Redis client, whose commands and wake-ups travel by a route."""

import asyncio
from typing import Any, Self

from redis import exceptions
from redis.asyncio import ConnectionPool

from lama_bot.outside import monotonic
from lama_bot.store.link.client import Client
from lama_bot.store.link.connection import TIMEOUT
from tests.simulation.network import Route
from tests.simulation.redis_server import RedisServer, Session
from tests.simulation.scheduler import later

WRITES = ("EVALSHA", "SET", "EXPIRE", "PEXPIRE", "ZREM", "HSET", "HSETNX", "HDEL")


class RedisLink(Client):
    """It has commands, scripts and subscriptions, but no pipelines."""

    def __init__(self, server: RedisServer, route: Route) -> None:
        super().__init__(ConnectionPool(protocol=2))
        self.is_cut = False
        self._is_on_old_primary = False
        self.connection_pool.disconnect = self._reconnect  # type: ignore[method-assign]
        self._server = server
        self._route = route
        self._encode = self.get_encoder().encode  # type: ignore[no-untyped-call]
        self._subscriptions: list[Subscription] = []

    async def _send_or_wait(self, *args: Any, **options: Any) -> Any:
        if self.is_cut or self._route.is_down:
            raise exceptions.ConnectionError
        if self._route.is_refusing:
            raise exceptions.ResponseError("max requests limit exceeded")
        if self._is_on_old_primary and args[0] in WRITES:
            raise exceptions.ReadOnlyError
        fields = [*args[0].encode().split(), *map(self._encode, args[1:])]
        answer = asyncio.get_running_loop().create_future()
        there, back = self._route.trip()
        in_time = there is not None and back is not None and there + back < TIMEOUT
        if there is not None:
            later(there, self._arrive, fields, answer, back if in_time else None)
        if not in_time:
            later(TIMEOUT, _settle, answer, exceptions.TimeoutError())
        reply = await answer
        if isinstance(reply, Exception):
            raise reply
        options.pop("keys", None)
        parse: Any = self.response_callbacks.get(args[0])
        return parse(reply, **options) if parse else reply

    def pipeline(self, *arguments: Any, **options: Any) -> Any:
        raise NotImplementedError("the simulation's Redis client has no pipelines")

    def pubsub(self, **options: Any) -> Any:
        self._subscriptions.append(Subscription(self, self._server, self._route))
        return self._subscriptions[-1]

    def silence_subscriptions(self) -> None:
        """Their sockets stay open."""
        for subscription in self._subscriptions:
            subscription.is_silent = True

    def stay_on_the_old_primary(self) -> None:
        """Its connections can only read, and hear of nothing, until they are made anew."""
        self._is_on_old_primary = True
        for subscription in self._subscriptions:
            subscription.hears_nothing = True

    def drop_subscriptions(self) -> None:
        while self._subscriptions:
            self._subscriptions.pop().drop()

    async def _reconnect(self, inuse_connections: bool = True) -> None:
        self._is_on_old_primary = False

    def _arrive(self, fields: list[bytes], answer: asyncio.Future[Any], back: float | None) -> None:
        reply = self._server.run(fields)
        if back is not None:
            later(back, _settle, answer, reply)


class Subscription:
    def __init__(self, link: RedisLink, server: RedisServer, route: Route) -> None:
        self.is_silent = False
        self.hears_nothing = False  # Though it answers a ping.
        self._link = link
        self._server = server
        self._route = route
        self._inbox: asyncio.Queue[list[Any] | None] = asyncio.Queue()
        self._is_dropped = False
        self._last_arrival = 0.0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.drop()

    async def subscribe(self, *channels: str) -> None:
        await self._link.execute_command("PING")
        Session(self._server, self._send).run([b"SUBSCRIBE", *map(str.encode, channels)])

    async def ping(self) -> None:
        self._server.commands += 1
        self._send([b"pong", None, b""])

    async def get_message(self, timeout: float | None) -> dict[str, Any] | None:
        try:
            async with asyncio.timeout(timeout):
                message = await self._inbox.get()
        except TimeoutError:
            return None
        if message is None:
            raise exceptions.ConnectionError
        kind, channel, content = message
        return {"type": kind.decode(), "channel": channel, "data": content}

    def drop(self) -> None:
        self._is_dropped = True
        self._inbox.put_nowait(None)

    def _send(self, message: list[Any]) -> None:
        """One connection keeps its order, and loses a message only by breaking."""
        if self._is_dropped or self.is_silent or (self.hears_nothing and message[0] != b"pong"):
            return
        delay = self._route.trip().back
        if delay is None:
            self.drop()
            return
        self._last_arrival = max(self._last_arrival + 1e-6, monotonic() + delay)
        later(self._last_arrival - monotonic(), self._inbox.put_nowait, message)


def _settle(answer: asyncio.Future[Any], reply: object) -> None:
    if not answer.done():
        answer.set_result(reply)
