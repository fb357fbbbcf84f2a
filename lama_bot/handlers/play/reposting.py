"""Reposts a table that newer group messages hide. The bot sees those only if it is an admin."""

from contextlib import suppress

from cachetools import TTLCache

from lama_bot.handlers.updates import Origin
from lama_bot.outside import expiring
from lama_bot.service import scoreboards
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.transaction import Transaction
from lama_bot.workers.jobs import Runtime

BURIED_UNDER = 10  # Repost after this many newer messages.
CALLS_BETWEEN = 6  # Between reposts, wait as long as the group's budget needs for this many calls.
QUIET_SECONDS = 600  # A group with no open room is not checked again for this long.

Where = tuple[int, int | None]


class Reposting:
    """Counts group messages in memory, and calls Redis only when a repost may be due."""

    def __init__(self, runtime: Runtime) -> None:
        self._store = runtime.store
        self._interval = runtime.budget.seconds_for_group(CALLS_BETWEEN)
        self._heard: TTLCache[Where, int] = expiring(QUIET_SECONDS)
        self._just_looked: TTLCache[Where, bool] = expiring(self._interval)
        self._nothing_open: TTLCache[int, bool] = expiring(QUIET_SECONDS)

    async def hear(self, origin: Origin, is_for_the_bot: bool) -> None:
        if is_for_the_bot:  # A command may open a room.
            self._nothing_open.pop(origin.chat, None)
            return
        where = origin.chat, None if origin.sees_whole_chat else origin.topic
        count = (self._heard.get(where) or 0) + 1
        self._heard[where] = count
        if count < BURIED_UNDER or self._just_looked.get(where) or self._is_idle(origin.chat):
            return
        self._heard.pop(where, None)
        self._just_looked[where] = True
        with suppress(Unavailable):
            if not await self._store.change(lambda tx: _bring_down(tx, *where)):
                self._nothing_open[origin.chat] = True

    def _is_idle(self, chat: int) -> bool:
        if not self._nothing_open.get(chat):
            return False
        attended = (live.document for live in self._store.live.values())
        return not any(one.chat.place and one.chat.place.chat == chat for one in attended)


async def _bring_down(tx: Transaction, chat: int, topic: int | None) -> bool:
    """Repost this place's rooms, idle ones less often. False if the group has no open room."""
    scoreboard = await scoreboards.open_in(tx, await tx.group(chat), topic)
    for room in filter(None, [scoreboard, *await tx.open_in(chat, topic)]):
        state = tx.chat_state(room)
        idle_for = state.reposted_at - room.since
        if tx.now - state.reposted_at >= idle_for:
            state.repost(tx.now)
    return bool((await tx.group(chat)).open)
