"""Sends waiting commands together when every connection is busy.

Eight connections to a Redis that is 40 ms away carry only 100 commands a second, one at a time.
A restart or a burst of players needs more, so moves and lease renewals would be delayed.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from redis.asyncio import Redis

MOST_IN_A_BATCH = 100


class _Waiting(NamedTuple):
    command: tuple[Any, ...]
    options: dict[str, Any]
    answer: asyncio.Future[Any]


class Batching:
    """Wraps the client's `execute_command`, so callers send single commands as usual."""

    def __init__(self, redis: Redis, connections: int) -> None:
        self._redis = redis
        self._free = connections
        self._waiting: list[_Waiting] = []
        self._batches: set[asyncio.Task[None]] = set()
        self._execute: Callable[..., Awaitable[Any]] = redis.execute_command
        redis.execute_command = self._execute_or_wait  # type: ignore[method-assign]

    async def _execute_or_wait(self, *command: Any, **options: Any) -> Any:
        if not self._free:
            answer = asyncio.get_running_loop().create_future()
            self._waiting.append(_Waiting(command, options, answer))
            return await answer
        self._free -= 1
        try:
            return await self._execute(*command, **options)
        finally:
            self._pass_on_the_connection()

    def _pass_on_the_connection(self) -> None:
        wanted = [one for one in self._waiting if not one.answer.cancelled()]
        batch, self._waiting = wanted[:MOST_IN_A_BATCH], wanted[MOST_IN_A_BATCH:]
        if not batch:
            self._free += 1
            return
        task = asyncio.create_task(self._send(batch))
        self._batches.add(task)
        task.add_done_callback(self._batches.discard)

    async def _send(self, batch: list[_Waiting]) -> None:
        try:
            async with self._redis.pipeline(transaction=False) as pipeline:
                for one in batch:
                    pipeline.execute_command(*one.command, **one.options)
                outcomes = await pipeline.execute(raise_on_error=False)
        except Exception as error:
            outcomes = [error] * len(batch)
        self._pass_on_the_connection()
        for one, outcome in zip(batch, outcomes, strict=True):
            if one.answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                one.answer.set_exception(outcome)
            else:
                one.answer.set_result(outcome)
