"""The Redis client. It counts every command, and batches commands when all connections are busy.

Commands are counted as a hosted Redis bills them: a script is one, plus each call inside it.

Eight connections to a Redis that is 40 ms away carry only 100 commands a second, one at a time.
A restart or a burst of players needs more, so the commands that wait go together in a pipeline.
The client keeps the connections that it has used: taking one from the pool each time is slow.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, ResponseError

from lama_bot.outside import monotonic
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


class _Command(NamedTuple):
    words: tuple[Any, ...]
    options: dict[str, Any]


class _Waiting(NamedTuple):
    command: _Command
    answer: asyncio.Future[Any]


class Client(Redis):
    def __init__(self, pool: ConnectionPool) -> None:
        super().__init__(connection_pool=pool)
        self.meter = Meter()
        self._free = pool.max_connections - RESERVED_CONNECTIONS
        self._timeout: float | None = pool.connection_kwargs.get("socket_timeout")
        self._idle: list[AbstractConnection] = []
        self._waiting: list[_Waiting] = []
        self._batches: set[asyncio.Task[None]] = set()

    async def execute_command(self, *command: Any, **options: Any) -> Any:
        answer = await self._send_or_wait(*command, **options)
        self.meter.add(1)
        return answer

    def register_script(self, source: str) -> Script:  # type: ignore[override]
        script = super().register_script(_COUNTING % source)

        async def run(keys: Sequence[Any] = (), args: Sequence[Any] = ()) -> Any:
            words = ("EVALSHA", script.sha, len(keys), *keys, *args)
            try:  # Calling `script` does the same, after a slow check of the client's type.
                calls, answer = await self.execute_command(*words)
            except NoScriptError:
                await self.script_load(script.script)
                calls, answer = await self.execute_command(*words)
            self.meter.add(calls)
            if isinstance(answer, ResponseError):
                raise answer
            return answer

        return run

    async def _send_or_wait(self, *words: Any, **options: Any) -> Any:
        command = _Command(words, options)
        if not self._free:
            answer = asyncio.get_running_loop().create_future()
            self._waiting.append(_Waiting(command, answer))
            return await answer
        self._free -= 1
        try:
            [outcome] = await self._send([command])
        finally:
            self._pass_on_the_connection()
        if isinstance(outcome, ResponseError):
            raise outcome
        return outcome

    async def _send(self, commands: list[_Command]) -> list[Any]:
        """Returns each command's answer, or the error with which the server refused it."""
        pool: Any = self.connection_pool
        link = self._idle.pop() if self._idle else await pool.get_connection()
        # One timer takes the place of the library's, which start a task for each write.
        link.socket_timeout, answers = None, list[Any]()
        try:
            async with asyncio.timeout(self._timeout) as limit:
                if link.should_reconnect():  # After a failover.
                    await link.disconnect()
                await pool.ensure_connection(link)  # Hosted servers close idle connections.
                await link.send_packed_command(link.pack_commands([one.words for one in commands]))
                for command in commands:
                    if answers and self._timeout:  # Each answer of a batch has the whole time.
                        limit.reschedule(monotonic() + self._timeout)
                    answers.append(await self._answer_to(command, link))
            return answers
        except BaseException:
            await link.disconnect(nowait=True)  # An answer may still be on its way.
            raise
        finally:
            self._idle.append(link)

    async def _answer_to(self, command: _Command, link: Any) -> Any:
        try:
            return await self.parse_response(link, command.words[0], **command.options)
        except ResponseError as error:
            return error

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
            outcomes = await self._send([one.command for one in batch])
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
