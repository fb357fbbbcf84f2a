"""Runs a change and saves it atomically, and notifies this process's listeners."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from lama_bot.chats.state import RoomDocument
from lama_bot.outside import Outside
from lama_bot.store import keys, outbox, wake_ups
from lama_bot.store.audience import Audience
from lama_bot.store.documents import Documents, Saved, Stored, Write
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.outbox import Outbox
from lama_bot.store.reader import LiveTable, Reader
from lama_bot.store.transaction import Transaction
from lama_bot.store.wake_ups import WakeUp
from lama_bot.tables.refusals import Refusal

ATTEMPTS = 30

T = TypeVar("T")


class Store:
    def __init__(
        self,
        connection: Connection,
        outside: Outside,
        before_save: Callable[[Transaction], Awaitable[None]],
    ) -> None:
        """`before_save` runs after the work of every change, and may add to that change."""
        self.live: dict[str, LiveTable] = {}
        self.outbox = Outbox(connection)
        self._connection, self._outside, self._before_save = connection, outside, before_save
        self._documents = Documents(connection)
        self._listeners: list[Callable[[WakeUp], None]] = []
        self.audience = Audience(connection, outside.random_hex(6), self.live, self._wake)

    async def change(self, work: Callable[[Transaction], Awaitable[T]], update: int = 0) -> T:
        """Run `work` and save what it changed. It runs again if somebody else saved first.

        If `work` raises, nothing is saved. Replies are stored under the id `update`.
        """
        for attempt in range(ATTEMPTS):
            reader = Reader(self._documents, self.live, attempt == 0, self.audience.note_version)
            tx = Transaction(reader, self._outside, update, self.audience.players_at)
            try:
                result = await work(tx)
            except Refusal:
                if await reader.was_right(checked_by_save=[]):
                    await self._pass_on_stale_messages(tx)
                    raise
                continue
            await self._before_save(tx)
            writes = await tx.writes()
            if await reader.was_right(checked_by_save=writes) and await self._commit(tx, writes):
                await self._pass_on_stale_messages(tx)
                return result
        raise Unavailable("too many changes at once")

    def in_memory(self, id: str) -> RoomDocument | None:
        """A room that a page or a worker here has in memory: read-only, and maybe out of date."""
        table = self.live.get(keys.of_room(id))
        of_worker = table.latest.document if table and not table.is_stale else None
        return self.audience.latest(id) or of_worker

    async def publish(self, channel: str, message: str) -> None:
        with self._connection.watched():
            await self._connection.redis.publish(channel, message)

    def subscribe(self, listener: Callable[[WakeUp], None]) -> None:
        """Have `listener` called whenever this process makes something due."""
        self._listeners.append(listener)

    def wake_for_stored_replies(self) -> None:
        """Have the workers read the outbox, even if this process's subscription has gone silent."""
        self._wake(WakeUp(keys.OUTBOX, is_own=True))

    def _wake(self, wake_up: WakeUp) -> None:
        for listener in self._listeners:
            listener(wake_up)

    async def _commit(self, tx: Transaction, writes: list[Write]) -> bool:
        """Return False if somebody else saved first."""
        unsent = outbox.number(tx.update, tx.replies)
        needs_a_field = unsent or (writes and tx.is_once_only)
        fields = outbox.fields_for(tx.update, unsent, tx.now) if needs_a_field else {}
        saved = await self._save(writes, fields, tx.now) if writes or fields else Saved.DONE
        if saved is Saved.REPEAT:  # Redis's answer to the first save may have been lost.
            self._wake(WakeUp(keys.OUTBOX, is_own=True))
            for callback in tx.on_repeat:
                callback()
        elif saved is Saved.DONE:
            self.outbox.updates_since_cleaning += bool(fields)
            for one in unsent:
                self._wake(wake_ups.for_reply(one)._replace(is_own=True))
            for callback in tx.on_commit:
                callback()
        return saved is not Saved.CONFLICT

    async def _pass_on_stale_messages(self, tx: Transaction) -> None:
        for id, stale_message in tx.stale_messages.items():
            key = keys.of_room(id)
            self._wake(WakeUp(key, stale_message=stale_message))
            if key not in self.live:
                with suppress(Unavailable):  # The next tap reports it again.
                    await wake_ups.publish(self._connection, key, stale_message)

    async def _save(self, writes: list[Write], fields: dict[str, str], now: float) -> Saved:
        live = {write.key: self.live[write.key] for write in writes if write.key in self.live}
        # Leave out closed rooms: they need a shorter expiry, and a save with a worker sets none.
        workers = {w.key: live[w.key].worker for w in writes if w.key in live and _is_open(w)}
        try:
            saved = await self._documents.save(writes, workers, fields, now)
        except Unavailable:
            for table in live.values():
                table.mark_stale()
            for write in writes:
                if isinstance(write.document, RoomDocument):
                    self.audience.on_save(write.document.id, None)
            if fields:
                self._wake(WakeUp(keys.OUTBOX, is_own=True))
            raise
        for write in writes if saved is Saved.DONE else []:
            if write.key in workers:
                live[write.key].note_shown_saved(workers[write.key])
            self._announce(write)
        return saved

    def _announce(self, write: Write) -> None:
        stored: Stored[Any] = Stored(write.document, write.version + 1, write.body)
        if table := self.live.get(write.key):
            table.saved(stored)
        if write.is_due:
            self._wake(WakeUp(write.key, stored.version, write.is_bulk))
        if isinstance(write.document, RoomDocument):
            self.audience.on_save(write.document.id, stored)


def _is_open(write: Write) -> bool:
    return isinstance(write.document, RoomDocument) and write.document.room.is_open
