"""Tells a legal move from a flood of taps, at next to no cost: the allowance never refuses one."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from lama_bot.handlers.updates import Origin, Tap, Text
from lama_bot.outside import Outside, expiring
from lama_bot.screens.actions import Action, NextRound, Play
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Refusal
from lama_bot.tables.room import Room

READ_SECONDS = 300  # A table that changes sooner has buttons for a later turn, and is read again.
# A table stays in its worker's memory for this long after a move, so no change is missed.
READ_OWN_SECONDS = 30


class LegalMoves:
    def __init__(self, store: Store, outside: Outside) -> None:
        self._store, self._now = store, outside.now
        self._readings: TTLCache[str, asyncio.Task[Room | None]] = expiring(READ_SECONDS)
        self._own_tables: TTLCache[int, asyncio.Task[list[Room]]] = expiring(READ_OWN_SECONDS)
        self._under_way: Counter[tuple[int, Action]] = Counter()  # By person.
        self._typed_turns: TTLCache[tuple[str, int], int] = expiring(READ_SECONDS)  # By update.

    async def includes(self, tap: Tap) -> bool:
        """The repeat of one that is being saved is not among them."""
        if not isinstance(move := tap.action, Play | NextRound):
            return False
        user, room = tap.origin.user.id, self._store.in_memory(move.table)
        # Only for a button that Telegram has seen, since made-up data is without end.
        if _is_behind(room, move) and move.data in tap.buttons:
            room = await self._read(move)
        return self._is_legal(room, tap.origin, move) and not self._under_way[user, move]

    async def includes_typed(self, text: Text) -> bool:
        """Of the legal moves that are typed for one turn, only the first is."""
        if not text.move:
            return False
        user, update = text.origin.user.id, text.origin.update
        if user not in self._own_tables:
            self._own_tables[user] = asyncio.create_task(self._find_own(user))
        tables = {own.id: own for own in await asyncio.shield(self._own_tables[user])}
        in_memory = (live.latest.document for live in self._store.live.values())
        tables |= {table.id: table for table in in_memory if table}
        return any(
            self._typed_turns.setdefault((table.id, table.turn.number), update) == update
            for table in tables.values()
            if isinstance(table, Table) and table.on_turn.words_only
            if self._is_legal(table, text.origin, Play(table.id, table.turn.number, text.move))
        )

    @contextmanager
    def making(self, tap: Tap) -> Iterator[None]:
        if not isinstance(move := tap.action, Play | NextRound):
            yield
            return
        this_one = Counter[tuple[int, Action]]([(tap.origin.user.id, move)])
        self._under_way += this_one
        try:
            yield
        finally:
            self._readings.pop(move.table, None)
            self._under_way -= this_one

    def _is_legal(self, room: Room | None, origin: Origin, move: Play | NextRound) -> bool:
        if not room:
            return False
        user = origin.user.id
        try:
            table = require_table(room)
            if isinstance(move, NextRound):
                turns.check_next_round(table, user, move.round)
                return True
            turn = move.turn
            if not origin.in_private:
                turn = turns.turn_meant(table, user, turn, move.move, origin.update, self._now())
            turns.check(table, user, turn, move.move)
        except Refusal:
            return False
        return True

    async def _read(self, move: Play | NextRound) -> Room | None:
        reading = self._readings.get(move.table)
        if not reading or _has_aged(reading, move):
            reading = self._readings[move.table] = asyncio.create_task(self._find(move.table))
        return await asyncio.shield(reading)

    async def _find(self, id: str) -> Room | None:
        try:
            return await self._store.change(lambda tx: tx.find(id))
        except Unavailable:
            self._readings.pop(id, None)
            return None
        except LaterRelease:
            return None

    async def _find_own(self, user: int) -> list[Room]:
        async def read(tx: Transaction) -> list[Room]:
            person = await tx.person(user)
            return await tx.rooms(person.tables if person.words_only else ())

        try:
            return await self._store.change(read)
        except (Unavailable, LaterRelease):
            return []


def _is_behind(room: Room | None, move: Play | NextRound) -> bool:
    if not isinstance(room, Table):
        return True
    if isinstance(move, NextRound):
        return len(room.game.sheets) < move.round
    return room.turn.number < move.turn


def _has_aged(reading: asyncio.Task[Room | None], move: Play | NextRound) -> bool:
    found = reading.result() if reading.done() else None
    return found is not None and found.is_open and _is_behind(found, move)
