"""The Redis client. It counts every command, and batches commands when all connections are busy.

Commands are counted as a hosted Redis bills them: a script is one, plus each call inside it.

Eight connections to a Redis that is 40 ms away carry only 100 commands a second, one at a time.
A restart or a burst of players needs more, so the commands that wait go together in a pipeline.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from redis.asyncio import ConnectionPool, Redis
from redis.exceptions import ResponseError

from lama_bot.store.link.meter import Meter

MOST_IN_A_BATCH = 100
RESERVED_CONNECTIONS = 2  # The subscription takes one, and a restore another.

# Wraps a script so that it counts its Redis calls, and returns the count with its answer.
_COUNTING = """local calls = 0
local function counted(call) return function(...) calls = calls + 1 return call(...) end end
local redis = {
  call = counted(redis.call), pcall = counted(redis.pcall), error_reply = redis.error_reply
}
local answer = (function()
%s
end)()
return {calls, answer or false}
"""

Script = Callable[..., Awaitable[Any]]


class _Waiting(NamedTuple):
    command: tuple[Any, ...]
    options: dict[str, Any]
    answer: asyncio.Future[Any]


class Client(Redis):
    def __init__(self, pool: ConnectionPool) -> None:
        super().__init__(connection_pool=pool)
        self.meter = Meter()
        self._free = pool.max_connections - RESERVED_CONNECTIONS
        self._waiting: list[_Waiting] = []
        self._batches: set[asyncio.Task[None]] = set()

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        answer = await self._send_or_wait(*command, **options)
        self.meter.add(1)
        return answer

    def register_script(self, source: str) -> Script:  # type: ignore[override]
        script = super().register_script(_COUNTING % source)

        async def run(keys: Sequence[Any] = (), args: Sequence[Any] = ()) -> Any:
            calls, answer = await script(keys, args)
            self.meter.add(calls)
            if isinstance(answer, ResponseError):
                raise answer
            return answer

        return run

    async def _send_or_wait(self, *command: Any, **options: Any) -> Any:
        if not self._free:
            answer = asyncio.get_running_loop().create_future()
            self._waiting.append(_Waiting(command, options, answer))
            return await answer
        self._free -= 1
        try:
            return await super().execute_command(*command, **options)  # type: ignore[no-untyped-call]
        finally:
            self._pass_on_the_connection()

    def _pass_on_the_connection(self) -> None:
        wanted = [one for one in self._waiting if not one.answer.cancelled()]
        batch, self._waiting = wanted[:MOST_IN_A_BATCH], wanted[MOST_IN_A_BATCH:]
        if not batch:
            self._free += 1
            return
        task = asyncio.create_task(self._send_batch(batch))
        self._batches.add(task)
        task.add_done_callback(self._batches.discard)

    async def _send_batch(self, batch: list[_Waiting]) -> None:
        try:
            async with self.pipeline(transaction=False) as pipeline:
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
