"""The owner's backups: each week, with the plan's warning, and once the plan has closed."""

import asyncio
import gzip
import logging
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import IO

from lama_bot.admin.messenger import Messenger
from lama_bot.admin.quota import CLOSED, WARNING, Plan
from lama_bot.locales import Voice
from lama_bot.outside import monotonic
from lama_bot.screens.admin import notices
from lama_bot.store.admin import backup
from lama_bot.store.admin.backup_file import BadBackup
from lama_bot.store.admin.chores import CLAIM_SECONDS, Chores
from lama_bot.store.admin.usage import day_of
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.workers.jobs import wait_for

log = logging.getLogger(__name__)

QUIET_SECONDS = 600  # The last backup waits until no game has ended for this long.
ZIP_ABOVE = 2**20
LARGEST_FILE = 49 * 10**6  # Telegram takes 50 MB from a bot.


class ScheduledBackup:
    def __init__(
        self,
        connection: Connection,
        plan: Plan,
        messenger: Messenger,
        say: Voice,
        now: Callable[[], float],
    ) -> None:
        self._connection, self._plan, self._messenger = connection, plan, messenger
        self._say, self._now = say, now
        self._chores = Chores(connection)
        self._attention = asyncio.Event()
        self._tried_at: dict[str, float] = {}
        self._quiet_since: float | None = monotonic()  # None once the last backup is up to date.
        self._cost = 0  # Of the latest backup, in commands.

    def look(self) -> None:
        self._attention.set()

    def on_game_ended(self) -> None:
        self._quiet_since = monotonic()

    async def run(self) -> None:
        while True:
            is_waiting = self._plan.has_reached(CLOSED) and self._quiet_since
            await wait_for(self._attention, QUIET_SECONDS / 10 if is_waiting else None)
            self._attention.clear()
            with suppress(Unavailable):
                await self._do_what_is_due()

    async def _do_what_is_due(self) -> None:
        plan = self._plan
        period = f"{plan.month:%Y-%m}:{plan.quota}"  # A larger plan is warned of afresh.
        if plan.has_reached(WARNING):
            await self._once(f"warning:{period}", self._warn)
        if not plan.has_reached(CLOSED):
            await self._once(f"week:{day_of(self._now()):%G-%V}", self._send_weekly)
            return
        await self._once(f"closed:{period}", self._tell_of_closing)
        if (since := self._quiet_since) and monotonic() - since >= QUIET_SECONDS:
            games = (await plan.usage()).games.total()
            await self._once(f"last:{period}:{games}", self._send_last)
            if self._quiet_since == since:
                self._quiet_since = None

    async def _once(self, chore: str, work: Callable[[], Awaitable[bool]]) -> None:
        if monotonic() < self._tried_at.get(chore, -CLAIM_SECONDS) + CLAIM_SECONDS:
            return
        self._tried_at[chore] = monotonic()
        if await self._chores.claim(chore) and await work():
            await self._chores.finish(chore)

    async def _warn(self) -> bool:
        spent, quota = self._plan.spent, self._plan.quota or 0
        log.warning("%d of the month's %d Redis commands are spent", spent, quota)
        warning = notices.plan_warning(self._say, spent, quota, self._plan.renews)
        if await self._messenger.tell_owner(warning):
            self._messenger.later(self._send_with_warning())
            return True
        return not self._messenger.has_owner

    async def _send_with_warning(self) -> None:
        """Apart from the warning, which must not come again if this fails."""
        with suppress(Unavailable):
            await self._send(notices.backup_with_warning, even_unchanged=True)

    async def _tell_of_closing(self) -> bool:
        log.warning("No table opens until %s: LAMA_REDIS_QUOTA is near", self._plan.renews)
        self.on_game_ended()
        told = await self._messenger.tell_owner(notices.plan_closed(self._say, self._plan.renews))
        return told or not self._messenger.has_owner

    async def _send_weekly(self) -> bool:
        return await self._send(notices.weekly_backup)

    async def _send_last(self) -> bool:
        if self._plan.spent + 2 * self._cost > (self._plan.quota or 0):
            return True  # What is left is for the host's own export.
        return await self._send(notices.last_backup)

    async def _send(
        self, caption: Callable[[Voice, str], str], even_unchanged: bool = False
    ) -> bool:
        if not await self._messenger.reaches_owner():
            return not self._messenger.has_owner
        try:
            with tempfile.TemporaryFile() as draft:
                contents = await backup.export(self._connection, draft, with_tables=False)
                self._cost, digest = contents.counts.total(), str(contents.digest)
                is_new = digest != (await self._chores.notes()).get("backup", "0")
                if not (is_new or even_unchanged):
                    return True
                file, suffix = await asyncio.to_thread(_packed, draft)
        except (BadBackup, OSError) as error:
            return await self._messenger.tell_owner(notices.backup_failed(self._say, str(error)))
        name = f"lama-{day_of(self._now())}{suffix}"
        if sent := await self._messenger.hand_owner(file, name, caption(self._say, name)):
            await self._chores.note({"backup": digest})
        return sent


def _packed(draft: IO[bytes]) -> tuple[bytes, str]:
    size = draft.tell()
    draft.seek(0)
    if size <= ZIP_ABOVE:
        return draft.read(), ".json"
    with gzip.GzipFile(fileobj=(packed := BytesIO()), mode="wb", compresslevel=6) as zipped:
        shutil.copyfileobj(draft, zipped)
    if packed.tell() > LARGEST_FILE:
        raise BadBackup("it is over Telegram's 50 MB")
    return packed.getvalue(), ".json.gz"
