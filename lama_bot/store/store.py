"""The way to change anything."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from lama_bot.outside import Outside
from lama_bot.store import bookkeeping, keys, outbox, wake_ups
from lama_bot.store.documents import Documents, Saved, Stored, Write
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.live import LiveTable
from lama_bot.store.outbox import Outbox
from lama_bot.store.reader import Reader
from lama_bot.store.transaction import Transaction
from lama_bot.store.wake_ups import WakeUp
from lama_bot.tables.refusals import Refusal
from lama_bot.tables.room import Room

log = logging.getLogger(__name__)

ATTEMPTS = 30

T = TypeVar("T")


class Store:
    def __init__(self, connection: Connection, outside: Outside | None = None) -> None:
        self.live: dict[str, LiveTable] = {}
        self.outbox = Outbox(connection)
        self.on_wake_up: Callable[[WakeUp], None] = lambda _: None  # Of this process's own.
        self.on_closed: Callable[[Room], None] = lambda _: None
        self._outside = outside or Outside()
        self._connection = connection
        self._documents = Documents(connection)

    async def change(self, work: Callable[[Transaction], Awaitable[T]], update: int = 0) -> T:
        """Run `work` and save what it changed. It runs again if somebody else saved first.

        If it raises, nothing is saved. Its replies are stored under the id of its `update`.
        """
        for attempt in range(ATTEMPTS):
            reader = Reader(self._documents, self.live, trusts_memory=attempt == 0)
            tx = Transaction(reader, self._outside, update)
            try:
                result = await work(tx)
            except Refusal:
                if await reader.was_right(checked_by_save=[]):
                    await self._pass_on_stale_messages(tx)
                    raise
                continue
            await bookkeeping.follow_rooms(tx)
            writes = tx.writes()
            if await reader.was_right(checked_by_save=writes) and await self._commit(tx, writes):
                await self._pass_on_stale_messages(tx)
                return result
        raise Unavailable("too many changes at once")

    async def _commit(self, tx: Transaction, writes: list[Write]) -> bool:
        """False if somebody else saved first."""
        unsent = outbox.number(tx.update, tx.replies)
        needs_a_field = unsent or (writes and tx.is_once_only)
        fields = outbox.fields_for(tx.update, unsent, tx.now) if needs_a_field else {}
        if not (writes or fields):
            return True
        saved = await self._save(writes, fields, tx.now)
        if saved is Saved.REPEAT:  # The first save's answer may have been lost, and its replies.
            self.on_wake_up(WakeUp(keys.OUTBOX, is_own=True))
        elif saved is Saved.DONE:
            tx.has_written = bool(writes)
            self.outbox.updates_since_cleaning += bool(fields)
            for one in unsent:
                self.on_wake_up(wake_ups.for_reply(one)._replace(is_own=True))
            _log_openings_and_endings(tx)
            self._tell_of_endings(tx)
        return saved is not Saved.CONFLICT

    def _tell_of_endings(self, tx: Transaction) -> None:
        for found in tx.found.values():
            if found.was_open and not found.room.is_open:
                self.on_closed(found.room)

    def in_memory(self, id: str) -> Room | None:
        """A table that this process's worker attends to. It may be behind, and is not to change."""
        table = self.live.get(keys.key(Room, id))
        return table.latest.document if table and not table.in_doubt else None

    async def _pass_on_stale_messages(self, tx: Transaction) -> None:
        for id, stale_message in tx.stale_messages.items():
            key = keys.key(Room, id)
            self.on_wake_up(WakeUp(key, stale_message=stale_message))
            if key not in self.live:
                tx.has_written = True  # The worker that this starts will.
                with suppress(Unavailable):  # The next tap tells again.
                    await wake_ups.publish(self._connection, key, stale_message)

    async def _save(self, writes: list[Write], fields: dict[str, str], now: float) -> Saved:
        live = {write.key: self.live[write.key] for write in writes if write.key in self.live}
        # A table that closes gets a shorter life, which a save for its own worker would skip.
        workers = {w.key: live[w.key].attendant for w in writes if w.key in live and _is_open(w)}
        try:
            saved = await self._documents.save(writes, workers, fields, now)
        except Unavailable:
            for table in live.values():
                table.doubt()
            if fields:
                self.on_wake_up(WakeUp(keys.OUTBOX, is_own=True))
            raise
        for write in writes if saved is Saved.DONE else []:
            if write.key in workers:
                live[write.key].carried(workers[write.key])
            self._hand_over(write)
        return saved

    def _hand_over(self, write: Write) -> None:
        if table := self.live.get(write.key):
            stored: Stored[Any] = Stored(write.document, write.version + 1, write.body)
            table.saved(stored)
        if write.is_due:
            self.on_wake_up(WakeUp(write.key, write.version + 1, write.is_bulk))


def _is_open(write: Write) -> bool:
    return isinstance(write.document, Room) and write.document.is_open


def _log_openings_and_endings(tx: Transaction) -> None:
    for room, was_open, _ in tx.found.values():
        if room.is_open != was_open:
            change = f"closed ({room.ending})" if was_open else "opened"
            log.info("table %s: %s", room.id, change)
