"""Counts commands as a hosted Redis bills them: a script is one, plus each call inside it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from redis import ResponseError
from redis.asyncio import Redis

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


class Meter:
    """Wraps the client's methods, so that no command or script can be left out by mistake."""

    def __init__(self, redis: Redis) -> None:
        self.spent = 0
        self.has_spent = asyncio.Event()  # Set at each command. Whoever waits for it clears it.
        self._execute: Callable[..., Awaitable[Any]] = redis.execute_command
        self._register = redis.register_script
        redis.execute_command = self._execute_counted  # type: ignore[method-assign]
        redis.register_script = self._register_counted  # type: ignore[method-assign, assignment]

    def add(self, commands: int) -> None:
        self.spent += commands
        self.has_spent.set()

    async def _execute_counted(self, *command: Any, **options: Any) -> Any:
        answer = await self._execute(*command, **options)
        self.add(1)
        return answer

    def _register_counted(self, source: str) -> Script:
        script = self._register(_COUNTING % source)

        async def run(keys: Sequence[Any] = (), args: Sequence[Any] = ()) -> Any:
            calls, answer = await script(keys, args)
            self.add(calls)
            if isinstance(answer, ResponseError):
                raise answer
            return answer

        return run
