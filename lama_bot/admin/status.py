"""Gathers what `/status` shows."""

import asyncio
from collections.abc import Callable
from datetime import date, timedelta
from importlib.metadata import version

from lama_bot.admin.access_list import AccessList
from lama_bot.admin.owner import Owner
from lama_bot.admin.quota import CLOSED, Quota
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.screens import notices
from lama_bot.store.admin import census, checkup
from lama_bot.store.admin.usage import day_of
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.tables.access import Verdict

DAYS = 28
EPOCH = date(1970, 1, 1)
BUSIEST = 10
NAME_LENGTH = 48  # Short enough that twenty names, in any alphabet, fit in one message.


class Status:
    def __init__(
        self,
        connection: Connection,
        quota: Quota,
        access_list: AccessList,
        owner: Owner,
        now: Callable[[], float],
    ) -> None:
        self._connection, self._quota, self._access_list = connection, quota, access_list
        self._owner, self._now = owner, now
        self._started_at = monotonic()
        self._is_busy = False

    async def send(self, say: Voice) -> None:
        """Send the status, unless a status is already being sent."""
        if self._is_busy:
            return
        self._is_busy = True
        try:
            await self._send(say)
        finally:
            self._is_busy = False

    async def recent_names(self) -> dict[int, str]:
        """The groups and people of the last day, the busiest first."""
        counted = await census.take(self._connection)
        return {id: counted.names[id][:NAME_LENGTH] for id, _ in counted.tables_of.most_common()}

    async def _send(self, say: Voice) -> None:
        process = notices.Process(version("lama-bot"), monotonic() - self._started_at)
        try:
            figures = await self._figures()
        except Unavailable as trouble:
            await self._owner.tell(notices.status_without_redis(say, process, str(trouble)))
            return
        await self._owner.tell(notices.status(say, process, figures))
        picture = await asyncio.to_thread(_draw, figures.games)
        await self._owner.tell(notices.status_caption(say, figures), picture)

    async def _figures(self) -> notices.Figures:
        await self._access_list.refresh()
        counted = await census.take(self._connection)
        memory = await checkup.memory(self._connection)
        usage, today = await self._quota.usage(), day_of(self._now())
        days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
        busiest = [
            notices.Regular(id, counted.names[id][:NAME_LENGTH], tables)
            for id, tables in counted.tables_of.most_common()
        ]
        access = self._access_list.access
        return notices.Figures(
            groups=counted.groups,
            people=counted.people,
            running=counted.games,
            lobbies=counted.lobbies,
            # The count began when the owner was set, so the stored tables may know of more.
            games={
                f"{day:%m-%d}": max(usage.games[day], counted.ended[(day - EPOCH).days])
                for day in days
            },
            floods=usage.floods,
            commands=usage.commands,
            quota=self._quota.limit,
            closed_until=self._quota.renews if self._quota.has_reached(CLOSED) else None,
            used_bytes=memory.used,
            limit_bytes=memory.limit,
            busiest_groups=[group for group in busiest if group.id < 0][:BUSIEST],
            busiest_people=[person for person in busiest if person.id > 0][:BUSIEST],
            waiting=access.named(Verdict.ASKED, Verdict.GUEST),
        )


def _draw(games: dict[str, int]) -> bytes:
    from lama_bot.screens import charts  # Pillow is loaded only once a picture is wanted.

    return charts.of_days(games)
