"""What a handler may ask Telegram about the person whom it serves."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import Fault, fault
from lama_bot.handlers.updates import Json, is_in
from lama_bot.tables.refusals import Refusal, Why

PATIENCE = 2.5
PROMPT_SECONDS = 0.3

T = TypeVar("T")


class SlowAnswer(Exception):
    """Telegram is taking its time. The handler is to run again once `answer` is done."""

    def __init__(self, answer: asyncio.Task[Any]) -> None:
        self.answer = answer


class Membership(Enum):
    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    BANNED = auto()
    UNKNOWN = auto()  # Telegram owes the answer only to a bot that is an admin.


class Lookups:
    """Each question is asked once, however often a collision makes the handler run."""

    def __init__(self, bot: Bot, user: int) -> None:
        self._bot, self._user = bot, user
        self._answers: dict[str, asyncio.Task[Any]] = {}

    async def is_reachable(self) -> bool:
        """Whether the bot may write to them. A chat action tests that and leaves no message."""
        sent = await self._once("reachable", lambda: calls.show_typing(self._bot, self._user))
        return not isinstance(sent, Fault)

    async def membership(self, chat: int) -> Membership:
        member = await self._once(f"in {chat}", lambda: calls.member(self._bot, chat, self._user))
        return _membership(member)

    def cancel(self) -> None:
        for answer in self._answers.values():
            answer.cancel()

    async def _once(self, question: str, call: Callable[[], Awaitable[T]]) -> T | Fault:
        if question not in self._answers:
            self._answers[question] = asyncio.create_task(_ask(call))
            await asyncio.wait([self._answers[question]], timeout=PROMPT_SECONDS)
        answer: asyncio.Task[T | Fault] = self._answers[question]
        if not answer.done():
            raise SlowAnswer(answer)
        if answer.result() is Fault.PASSING:
            raise Refusal(Why.TRY_AGAIN)
        return answer.result()


def _membership(member: Json | Fault) -> Membership:
    if isinstance(member, Fault):  # A group that the bot is not in has no members for it.
        return Membership.BANNED if member is Fault.REMOVED else Membership.UNKNOWN
    if member.get("status") in ("administrator", "creator"):
        return Membership.ADMIN
    if member.get("status") == "kicked":
        return Membership.BANNED
    return Membership.MEMBER if is_in(member) else Membership.OUTSIDER


async def _ask(call: Callable[[], Awaitable[T]]) -> T | Fault:
    try:
        async with asyncio.timeout(2 * PATIENCE):
            return await calls.insist(call, PATIENCE)
    except TimeoutError:
        return Fault.PASSING
    except TelegramError as error:
        return Fault.PASSING if fault(error).mends_with_time else fault(error)
