"""Long polling."""

import asyncio
import logging
import math
from collections.abc import Callable
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, TelegramError

from lama_bot.botapi import calls
from lama_bot.botapi.errors import patience
from lama_bot.handlers.dispatcher import Dispatcher
from lama_bot.handlers.updates import KINDS
from lama_bot.outside import monotonic

log = logging.getLogger(__name__)

# The longest time that a slow update delays newer ones. It cannot be shorter: if a poll repeats
# an offset within half a second, Telegram returns only the update at that offset.
SAME_OFFSET_SECONDS = 0.55
SAVE_SECONDS = 0.1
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


class Poller:
    def __init__(
        self, bot: Bot, dispatcher: Dispatcher, on_outcome: Callable[[TelegramError | None], None]
    ) -> None:
        self._bot, self._dispatcher, self._on_outcome = bot, dispatcher, on_outcome
        self._held_up = dispatcher.held_up
        self._failing_since = self._failed_at = self._warned_at = -math.inf

    async def run(self) -> None:
        """Poll until cancelled. Then finish the updates that Telegram will not send again."""
        batch: Batch = {}
        unfinished: Batch = {}
        offset, confirmed_before = None, 0
        try:
            while True:
                offset = self._offset_after(batch)
                confirmed_before = offset or confirmed_before
                updates = await self._poll(offset)
                self._on_outcome(None)
                batch = {
                    id: batch.get(id) or asyncio.create_task(self._handle(update))
                    for update in updates
                    if (id := update.get("update_id")) is not None
                }
                unfinished = {id: t for id, t in (unfinished | batch).items() if not t.done()}
                if batch:
                    await self._let_it_be_saved(batch, offset)
        finally:
            await _finish(unfinished, confirmed_before)

    async def _let_it_be_saved(self, batch: Batch, offset: int | None) -> None:
        """Wait briefly before the next poll, which would otherwise return these updates again."""
        await asyncio.wait(batch.values(), timeout=SAVE_SECONDS)
        if offset in batch and self._offset_after(batch) == offset:
            await asyncio.wait([batch[offset]], timeout=SAME_OFFSET_SECONDS - SAVE_SECONDS)

    def _offset_after(self, batch: Batch) -> int | None:
        """Return the id of the first unsaved update, since an offset confirms all earlier updates.

        Telegram returns only 100 updates from the offset, so one slow chat could block the rest.
        So a slow update is confirmed unsaved once `MOST_HELD_BACK` newer ones have arrived.
        """
        if not batch:
            return None
        may_be_passed = {id for id in sorted(batch)[:-MOST_HELD_BACK] if id in self._held_up}
        unsaved = [id for id, task in batch.items() if not task.done() and id not in may_be_passed]
        return min(unsaved, default=max(batch) + 1)

    async def _handle(self, update: dict[str, Any]) -> None:
        pause = RETRY_SECONDS
        while not await self._dispatcher.handle(update):
            await asyncio.sleep(pause)
            pause = min(1.2 * pause, LONGEST_RETRY)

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
                if not isinstance(error, Conflict):  # In a conflict, another copy gets the taps.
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


async def _finish(unfinished: Batch, confirmed_before: int) -> None:
    confirmed = [task for id, task in unfinished.items() if id < confirmed_before]
    try:
        for id, task in unfinished.items():
            if id >= confirmed_before:
                task.cancel()
        if confirmed:
            await asyncio.wait(confirmed, timeout=FINISH_SECONDS)
    finally:
        if lost := sum(task.cancel() for task in confirmed):
            log.warning("%d updates could not be saved before this stop", lost)
        await asyncio.gather(*unfinished.values(), return_exceptions=True)


def _explain(error: TelegramError) -> str:
    if not isinstance(error, Conflict):
        return f"Polling Telegram keeps failing ({error}); still trying"
    if "webhook" in error.message.lower():
        return "Polling conflict: another copy of the bot has set a webhook, and gets the updates"
    return (
        "Polling conflict: another copy of the bot polls with this token. "
        "Stop one of them, or set WEBHOOK_URL to run several"
    )
