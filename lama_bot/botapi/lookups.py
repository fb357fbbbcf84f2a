"""What the bot asks Telegram about a person. A temporary error raises a "try again" refusal."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from telegram import Bot
from telegram.error import TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import Fault, fault
from lama_bot.tables.access import Membership
from lama_bot.tables.refusals import Refusal, Why

MAX_WAIT_SECONDS = 2.5

T = TypeVar("T")


async def is_reachable(bot: Bot, user: int) -> bool:
    """Whether the bot may write to a person. A chat action tests that, and leaves no message."""
    return not isinstance(await _ask(lambda: calls.show_typing(bot, user)), Fault)


async def membership(bot: Bot, user: int, chat: int) -> Membership:
    member = await _ask(lambda: calls.member(bot, chat, user))
    if isinstance(member, Fault):  # The bot serves no members of a group that has removed it.
        return Membership.BANNED if member is Fault.REMOVED else Membership.UNKNOWN
    if member.get("status") in ("administrator", "creator"):
        return Membership.ADMIN
    if member.get("status") == "kicked":
        return Membership.BANNED
    return Membership.MEMBER if is_in(member) else Membership.OUTSIDER


def is_in(member: dict[str, Any]) -> bool:
    """Whether a person is in the group. A "restricted" person keeps that status after leaving."""
    return member.get("status") not in ("left", "kicked") and member.get("is_member", True)


async def _ask(call: Callable[[], Awaitable[T]]) -> T | Fault:
    try:
        async with asyncio.timeout(2 * MAX_WAIT_SECONDS):
            return await calls.insist(call, MAX_WAIT_SECONDS)
    except TimeoutError:
        pass
    except TelegramError as error:
        if not fault(error).mends_with_time:
            return fault(error)
    raise Refusal(Why.TRY_AGAIN)
