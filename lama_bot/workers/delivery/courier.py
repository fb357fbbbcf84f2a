"""Makes the chats show a layout: a task for each outdated message sends its latest content."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from telegram.error import TelegramError, TimedOut

from lama_bot.botapi import calls
from lama_bot.botapi.errors import Fault, fault, patience
from lama_bot.chats.messages import Posted, Screen, Shown
from lama_bot.outside import monotonic
from lama_bot.screens.club.championship import Podium
from lama_bot.tables.history.review import Curve
from lama_bot.workers.delivery.waiting import Ticket, Urgency
from lama_bot.workers.delivery.wanted import Chart, Layout, Wanted
from lama_bot.workers.jobs import Runtime

log = logging.getLogger(__name__)

PICTURE_TRIES = 3
WARN_AFTER = 4
RECHECK_SECONDS = 20  # Telegram may still apply a timed-out edit, even after later edits.
_OBSOLETE = -1  # A value of `Posted.resends`: the message cannot be edited any more.


class Courier:
    def __init__(
        self, runtime: Runtime, shown: Shown, subject: str, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called whenever there is something new in `shown` or `refusals`."""
        self.shown = shown
        self.refusals: dict[str, tuple[Wanted, TelegramError]] = {}
        self.changes = 0  # Counts the changes to `shown` that must be saved soon.
        self.saved = 0  # How many of those changes have been saved.
        self.edited_at: dict[tuple[int, int], float] = {}  # By chat and message.
        self.recheck_at: dict[tuple[int, int], float] = {}
        self._lost_threads: set[tuple[int, int | None]] = set()  # Deleted topics.
        self._bot, self._budget, self._outside = runtime.bot, runtime.budget, runtime.outside
        self._subject, self._on_change, self._on_sent = subject, on_change, runtime.on_sent
        self._layout: Layout = {}
        self._digests: dict[str, str] = {}  # Of the layout's screens.
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._tickets: dict[str, Ticket] = {}
        self._failing: dict[str, int] = {}  # By message whose last try failed: its chat.
        self._crash: Exception | None = None

    @property
    def must_be_saved(self) -> bool:
        return self.changes > self.saved

    @property
    def failing_chats(self) -> set[int]:
        return set(self._failing.values())

    @property
    def is_idle(self) -> bool:
        if self._crash:
            raise self._crash
        return not self._tasks and not self.refusals

    def aim(self, layout: Layout) -> None:
        """Set what the chats should show."""
        self._layout = layout
        self._digests = {name: one.screen.digest for name, one in layout.items() if one}
        for name, ticket in self._tickets.items():
            if wanted := layout.get(name):
                self._budget.rerank(ticket, wanted.urgency)
        self.carry_on()

    def carry_on(self) -> None:
        """Start a task for each message that is out of date and has none yet."""
        if self._crash:
            raise self._crash
        for name in dict.fromkeys([*self._layout, *self.shown.messages]):
            if name in self._tasks or name in self.refusals:
                continue
            if self.owes(name):
                self._spawn(name, self._deliver(name))
            else:
                self._put_away(name)
        self._sweep()

    def owes(self, name: str) -> Wanted | None:
        """What this message should show, or None if nothing needs to be sent."""
        wanted, posted = self._layout.get(name), self.shown.messages.get(name)
        if not wanted or name in self.shown.done:
            return None
        up_to_date = posted and posted.digest == self._digests[name] and _can_edit(posted, wanted)
        return None if up_to_date else wanted

    def shows(self, name: str) -> bool:
        """Whether a message shows what it should, even if it is to be sent again."""
        posted = self.shown.messages.get(name)
        return not self.owes(name) or bool(posted and posted.digest == self._digests[name])

    def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _spawn(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await work
            except Exception as error:
                self._crash = error
            del self._tasks[name]
            self._on_change()

        self._tasks[name] = task = asyncio.create_task(run())
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it starts.

    async def _deliver(self, name: str) -> None:
        failures, first = 0, self._layout.get(name)
        picture = await self._paint(first.chart) if first and first.chart else None
        while name not in self.refusals and (wanted := self.owes(name)):
            ticket = self._tickets[name] = Ticket(wanted.chat, wanted.urgency, wanted.waited)
            topic = None if (wanted.chat, wanted.topic) in self._lost_threads else wanted.topic
            try:
                async with self._budget.spend(ticket):
                    # Take the latest content, so that moves made during the wait become one edit.
                    if (wanted := self.owes(name)) and wanted.chat == ticket.chat:
                        await self._call(name, wanted, topic, picture)
                self._on_sent(None)
                failures = 0
            except TelegramError as error:
                failures += 1
                self._failing[name] = ticket.chat
                if picture and (fault(error) is Fault.REJECTED or failures >= PICTURE_TRIES):
                    picture = None
                    await self._wait_out(error, ticket.chat, failures)
                elif wanted and fault(error) is Fault.NO_THREAD and topic:
                    self._lost_threads.add((wanted.chat, topic))
                elif not await self._wait_out(error, ticket.chat, failures) and wanted:
                    self.refusals[name] = wanted, error
            finally:
                del self._tickets[name]
        self._failing.pop(name, None)
        self._put_away(name)
        self._sweep()

    async def _call(
        self, name: str, wanted: Wanted, topic: int | None, picture: bytes | None
    ) -> None:
        old, digest = self.shown.messages.get(name), self._digests[name]
        if old and _can_edit(old, wanted):
            await self._edit(name, old, wanted.screen, digest)
            return
        chat = wanted.chat
        id = await calls.send(
            self._bot, chat, topic, wanted.screen, picture, wanted.silent, wanted.quotes
        )
        resends = wanted.resends or 0
        self.shown.messages[name] = Posted(
            chat=chat, id=id, has_picture=bool(picture), resends=resends, digest=digest
        )
        if old and old.chat == wanted.chat:  # Ids from before a migration are of no use.
            self.shown.to_delete.append(old)
        self.changes += 1
        self._on_change()

    async def _edit(self, name: str, posted: Posted, screen: Screen, digest: str) -> None:
        posted.digest = None  # Unknown until Telegram answers.
        try:
            await calls.edit(self._bot, posted.chat, posted.id, screen, posted.has_picture)
        except TelegramError as error:
            kind = fault(error)
            if isinstance(error, TimedOut):
                self.recheck_at[posted.chat, posted.id] = monotonic() + RECHECK_SECONDS
            if kind in (Fault.REJECTED, Fault.NO_THREAD):
                del self.shown.messages[name]  # It was deleted, so it is sent again.
                return
            if kind in (Fault.CLOSED, Fault.REMOVED) and posted.chat < 0:
                posted.resends = _OBSOLETE  # Only a send tells whether the group has migrated.
                return
            if kind is not Fault.UNCHANGED:
                raise
        posted.digest = digest
        self.edited_at[posted.chat, posted.id] = monotonic()

    def _put_away(self, name: str) -> None:
        """Stop tracking a message that has reached its last state, or is no longer wanted."""
        wanted = self._layout.get(name)
        if name in self.shown.messages and name not in self._layout:
            if not self._owes_new_message(self.shown.messages[name].chat):
                self.shown.to_delete.append(self.shown.messages.pop(name))
        elif wanted and wanted.final and name in self.shown.messages and not self.owes(name):
            self.shown.finals[name] = self.shown.messages.pop(name)
            self.shown.done.append(name)

    def _owes_new_message(self, chat: int) -> bool:
        """While it does, nothing is deleted there: a hand stays until the result has come."""
        unsent = (self.owes(name) for name in self._layout if name not in self.shown.messages)
        return any(wanted and wanted.chat == chat for wanted in unsent)

    def _sweep(self) -> None:
        for posted in self.shown.to_delete:
            if (name := f"delete:{posted.chat}:{posted.id}") not in self._tasks:
                self._spawn(name, self._remove_listed(posted))

    async def _remove_listed(self, posted: Posted) -> None:
        await self.remove(posted)
        self.shown.to_delete.remove(posted)
        if all(other.chat != posted.chat for other in self.shown.messages.values()):
            self.changes += 1  # Save soon: the chat may belong to a person who was erased.

    async def remove(self, posted: Posted) -> None:
        """Delete a message. If it is too old to delete, remove its buttons instead."""
        deleting, failures = True, 0
        while True:
            ticket = Ticket(posted.chat, Urgency.FREE if deleting else Urgency.REST)
            remove = self._bot.delete_message if deleting else self._bot.edit_message_reply_markup
            try:
                async with self._budget.spend(ticket):
                    await remove(posted.chat, posted.id)
                self._on_sent(None)
                break
            except TelegramError as error:
                failures += 1
                if deleting and "can't be deleted" in error.message.lower():
                    deleting = False
                elif not await self._wait_out(error, posted.chat, failures):
                    break

    async def _wait_out(self, error: TelegramError, chat: int, failures: int) -> bool:
        """Wait as the error requires. Returns False if a retry cannot help."""
        self._on_sent(error)
        kind, seconds = fault(error), patience(error, failures)
        if kind is Fault.FLOOD:
            log.info("%s: Telegram asks one chat to wait %.0f s", self._subject, seconds)
            self._budget.hold(chat, seconds)
        elif kind is Fault.PASSING:
            if failures == WARN_AFTER:
                log.warning("%s: a message keeps failing (%s)", self._subject, error)
            await asyncio.sleep(seconds)
        return kind.mends_with_time

    async def _paint(self, chart: Chart) -> bytes | None:
        try:
            return await self._outside.draw_chart(lambda: _draw(chart))
        except Exception as error:
            log.warning("%s: the result goes without its chart (%r)", self._subject, error)
            return None


def _draw(chart: Chart) -> bytes:
    from lama_bot.screens import charts  # Imported here, so a broken Pillow loses only the chart.

    if isinstance(chart, Podium):
        return charts.of_podium(chart)
    return charts.of_review(chart) if isinstance(chart, Curve) else charts.of_scores(chart)


def _can_edit(posted: Posted, wanted: Wanted) -> bool:
    current = wanted.resends in (None, posted.resends) and posted.resends != _OBSOLETE
    return current and posted.chat == wanted.chat
