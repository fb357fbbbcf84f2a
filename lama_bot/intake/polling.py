"""Long polling. An update is confirmed once it is handled, or else once it is in the inbox."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import patience
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.taps import RECEIPT_SECONDS
from lama_bot.handlers.updates import KINDS
from lama_bot.outside import monotonic
from lama_bot.store.inbox import Inbox, Json
from lama_bot.store.link.connection import Unavailable

log = logging.getLogger(__name__)

# The longest time that a slow update delays newer ones. It cannot be shorter: if a poll repeats
# an offset within half a second, Telegram returns only the update at that offset.
SAME_OFFSET_SECONDS = 0.55
SAVE_SECONDS = 0.1
FULL_POLL = 100
MOST_HELD_BACK = 50
RETRY_SECONDS = 0.5
LONGEST_RETRY = 4
OUTAGE_AFTER = 2
CONFLICT_PAUSE = 1
LONGEST_PAUSE = 5
LASTING_SECONDS = 12  # Warn if polls fail this long. Two copies overlap for less in a deploy.
REPEAT_SECONDS = 600
FINISH_SECONDS = 15

Batch = dict[int, asyncio.Task[None]]  # The task that handles each update, by update id.


class _Handling(NamedTuple):
    update: Json
    task: asyncio.Task[None]


class Poller:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        inbox: Inbox,
        now: Callable[[], float],
        on_outcome: Callable[[TelegramError | None], None],
    ) -> None:
        self._bot, self._dispatcher, self._on_outcome = bot, dispatcher, on_outcome
        self._inbox, self._now = inbox, now
        self._unfinished: dict[int, _Handling] = {}  # By update id.
        self._in_inbox: set[int] = set()  # Those of the unfinished updates that are stored.
        self._must_read_inbox = True
        self._confirmed_before = 0
        self._failing_since = self._failed_at = self._warned_at = -math.inf

    async def run(self) -> None:
        """Poll until cancelled. Then finish the updates that Telegram will not send again."""
        batch: Batch = {}
        try:
            while True:
                await self._read_inbox()
                offset = self._offset_after(batch)
                self._confirmed_before = offset or self._confirmed_before
                updates = await self._poll(offset)
                self._on_outcome(None)
                batch = {
                    id: batch.get(id) or self._start(id, update)
                    for update in updates
                    if (id := update.get("update_id")) is not None
                }
                if batch:
                    await self._let_it_be_saved(batch, offset)
        finally:
            await self._finish()

    def _start(self, id: int, update: Json) -> asyncio.Task[None]:
        if id not in self._unfinished:
            self._unfinished[id] = _Handling(update, asyncio.create_task(self._handle(id, update)))
        return self._unfinished[id].task

    async def _read_inbox(self) -> None:
        """Handle what an earlier process has confirmed, and did not finish."""
        if not self._must_read_inbox:
            return
        with suppress(Unavailable):
            for id, (at, update) in (await self._inbox.read()).items():
                # After that time, a tap that was handled is no longer recognised as a repeat.
                is_outdated = "callback_query" in update and self._now() - at > RECEIPT_SECONDS
                self._in_inbox.add(id)
                self._start(id, {} if is_outdated else update)
            self._must_read_inbox = False

    async def _store_slow_updates(self, batch: Batch) -> None:
        """Telegram returns 100 updates from the oldest unconfirmed one, so one can block the rest.

        Once `MOST_HELD_BACK` newer ones have come, a slow update is stored, to be confirmed.
        """
        slow = {
            id: self._unfinished[id].update
            for id in sorted(batch)[:-MOST_HELD_BACK]
            if id in self._unfinished
            and id in self._dispatcher.held_up
            and id not in self._in_inbox
        }
        if not slow:
            return
        with suppress(Unavailable):
            await self._inbox.put(slow, self._now())
            self._in_inbox |= slow.keys() & self._unfinished.keys()
            if finished_meanwhile := slow.keys() - self._unfinished.keys():
                await self._inbox.remove(finished_meanwhile)

    async def _let_it_be_saved(self, batch: Batch, offset: int | None) -> None:
        """Wait briefly before the next poll, which would otherwise return these updates again."""
        await asyncio.wait(batch.values(), timeout=SAVE_SECONDS)
        await self._store_slow_updates(batch)
        if offset in batch and self._offset_after(batch) == offset:
            await asyncio.wait([batch[offset]], timeout=SAME_OFFSET_SECONDS - SAVE_SECONDS)
            await self._store_slow_updates(batch)

    def _offset_after(self, batch: Batch) -> int | None:
        """The id of the first update that is not saved, since an offset confirms all before it.

        While Redis is away, nothing can be stored. If a poll is then full, the oldest commands are
        passed once their senders have been told to ask again, so that other people are told too.
        """
        if not batch:
            return None
        oldest = sorted(batch)[:-MOST_HELD_BACK] if len(batch) >= FULL_POLL else []
        passed = self._in_inbox | set(filter(self._dispatcher.has_apologised_for, oldest))
        unsaved = [id for id in batch if id in self._unfinished and id not in passed]
        return min(unsaved, default=max(batch) + 1)

    async def _handle(self, id: int, update: Json) -> None:
        pause = RETRY_SECONDS
        while not await self._dispatcher.handle(update):
            await asyncio.sleep(pause)
            pause = min(1.2 * pause, LONGEST_RETRY)
        if id in self._in_inbox:
            with suppress(Unavailable):
                await self._inbox.remove([id])
        self._in_inbox.discard(id)
        del self._unfinished[id]

    async def _finish(self) -> None:
        """Finish what is confirmed: the next process may have read the inbox already."""
        tasks = {id: handling.task for id, handling in self._unfinished.items()}
        confirmed = {id for id in tasks if id < self._confirmed_before or id in self._in_inbox}
        try:
            for id in tasks.keys() - confirmed:
                tasks[id].cancel()
            if confirmed:
                await asyncio.wait([tasks[id] for id in confirmed], timeout=FINISH_SECONDS)
        finally:
            for task in tasks.values():
                task.cancel()
            await asyncio.gather(*tasks.values(), return_exceptions=True)

    async def _poll(self, offset: int | None) -> list[dict[str, Any]]:
        failures, outage_from = 0, math.inf
        while True:
            if monotonic() > outage_from:
                self._dispatcher.intake_health.note_outage()
            try:
                return await calls.poll(self._bot, offset, KINDS)
            except InvalidToken:
                raise
            except TelegramError as error:
                self._on_outcome(error)
                self._warn_if_lasting(error)
                if isinstance(error, Conflict):  # Another copy gets the taps, and may store some.
                    self._must_read_inbox = True
                else:
                    outage_from = min(outage_from, monotonic() + OUTAGE_AFTER)
                pause = patience(error, failures, LONGEST_PAUSE)
                await asyncio.sleep(CONFLICT_PAUSE if isinstance(error, Conflict) else pause)
                failures += 1

    def _warn_if_lasting(self, error: TelegramError) -> None:
        now = monotonic()
        if now - self._failed_at > 2 * LASTING_SECONDS:
            self._failing_since = now
        self._failed_at = now
        if now - self._failing_since > LASTING_SECONDS and now - self._warned_at > REPEAT_SECONDS:
            self._warned_at = now
            log.warning("%s", _explain(error))


def _explain(error: TelegramError) -> str:
    if not isinstance(error, Conflict):
        return f"Polling Telegram keeps failing ({error}); still trying"
    if "webhook" in error.message.lower():
        return "Polling conflict: another copy of the bot has set a webhook, and gets the updates"
    return (
        "Polling conflict: another copy of the bot polls with this token. "
        "Stop one of them, or set WEBHOOK_URL to run several"
    )
