"""Tells a legal move from a flood of taps, at next to no cost: the allowance never refuses one."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from lama_bot.handlers.updates import Origin, Tap, Text
from lama_bot.outside import Outside, expiring
from lama_bot.screens.actions import Action, GoOn, Play
from lama_bot.store.connection import Unavailable
from lama_bot.store.formats import LaterRelease
from lama_bot.store.store import Store
from lama_bot.store.transaction import Transaction
from lama_bot.tables import play
from lama_bot.tables.answers import Refusal
from lama_bot.tables.gathering import Gathering
from lama_bot.tables.table import Table, require_table

READ_SECONDS = 300  # A table that changes sooner has buttons for a later turn, and is read again.
# A table stays in its worker's memory for this long after a move, so no change is missed.
READ_OWN_SECONDS = 30


class LegalMoves:
    def __init__(self, store: Store, outside: Outside) -> None:
        self._store, self._now = store, outside.now
        self._readings: TTLCache[str, asyncio.Task[Gathering | None]] = expiring(READ_SECONDS)
        self._own_tables: TTLCache[int, asyncio.Task[list[Gathering]]] = expiring(READ_OWN_SECONDS)
        self._under_way: Counter[tuple[int, Action]] = Counter()  # By person.
        self._typed_turns: TTLCache[tuple[str, int], int] = expiring(READ_SECONDS)  # By update.

    async def includes(self, tap: Tap) -> bool:
        """The repeat of one that is being saved is not among them."""
        if not isinstance(move := tap.action, Play | GoOn):
            return False
        user, gathering = tap.origin.user.id, self._store.in_memory(move.table)
        # Only for a button that Telegram has seen, since made-up data is without end.
        if _is_behind(gathering, move) and move.data in tap.buttons:
            gathering = await self._read(move)
        return self._is_legal(gathering, tap.origin, move) and not self._under_way[user, move]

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
        if not isinstance(move := tap.action, Play | GoOn):
            yield
            return
        this_one = Counter[tuple[int, Action]]([(tap.origin.user.id, move)])
        self._under_way += this_one
        try:
            yield
        finally:
            self._readings.pop(move.table, None)
            self._under_way -= this_one

    def _is_legal(self, gathering: Gathering | None, origin: Origin, move: Play | GoOn) -> bool:
        if not gathering:
            return False
        user = origin.user.id
        try:
            table = require_table(gathering)
            if isinstance(move, GoOn):
                play.check_going_on(table, user, move.round)
                return True
            turn = move.turn
            if not origin.in_private:
                turn = play.turn_meant(table, user, turn, move.move, origin.update, self._now())
            play.check(table, user, turn, move.move)
        except Refusal:
            return False
        return True

    async def _read(self, move: Play | GoOn) -> Gathering | None:
        reading = self._readings.get(move.table)
        if not reading or _has_aged(reading, move):
            reading = self._readings[move.table] = asyncio.create_task(self._find(move.table))
        return await asyncio.shield(reading)

    async def _find(self, id: str) -> Gathering | None:
        try:
            return await self._store.change(lambda tx: tx.find(id))
        except Unavailable:
            self._readings.pop(id, None)
            return None
        except LaterRelease:
            return None

    async def _find_own(self, user: int) -> list[Gathering]:
        async def read(tx: Transaction) -> list[Gathering]:
            person = await tx.person(user)
            return await tx.gatherings(person.tables if person.words_only else ())

        try:
            return await self._store.change(read)
        except (Unavailable, LaterRelease):
            return []


def _is_behind(gathering: Gathering | None, move: Play | GoOn) -> bool:
    if not isinstance(gathering, Table):
        return True
    if isinstance(move, GoOn):
        return len(gathering.game.sheets) < move.round
    return gathering.turn.number < move.turn


def _has_aged(reading: asyncio.Task[Gathering | None], move: Play | GoOn) -> bool:
    found = reading.result() if reading.done() else None
    return found is not None and found.is_open and _is_behind(found, move)
