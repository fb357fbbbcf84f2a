"""Who is watching which room on a page, in this process and in the others.

Nothing here is stored, and a page that waits costs no Redis command. A process that is alone
publishes nothing. Several processes tell each other of their pages and saves on one channel.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from lama_bot.chats.state import RoomDocument
from lama_bot.outside import monotonic
from lama_bot.store import formats, keys
from lama_bot.store.documents import Documents, Fields, Stored
from lama_bot.store.link import meter
from lama_bot.store.link.connection import Connection, Unavailable
from lama_bot.store.reader import MOST_AT_ONCE, LiveTable
from lama_bot.store.seen_turns import Seen, SeenTurns
from lama_bot.store.wake_ups import WakeUp
from lama_bot.store.watchers import Notice, Reaction, Watcher

ROLL_CALL_SECONDS = 2  # A process that has not answered by then is taken for dead.
SHOW_SECONDS = 4  # Another process has this long to report that its page shows a turn.
RETRY_SECONDS = 0.5
MOST_UNSENT = 1000  # While Redis is away. A roll call afterwards repairs what was dropped.


class _RemotePages(NamedTuple):
    players: list[int]
    heard_at: float


class Audience:
    def __init__(
        self,
        connection: Connection,
        name: str,
        live: dict[str, LiveTable],
        wake: Callable[[WakeUp], None],
    ) -> None:
        """`name` is this process's. `live` has the tables that its workers keep in memory."""
        self.has_peers = False
        self.turns = SeenTurns()
        self._connection, self._documents = connection, Documents(connection)
        self._name, self._live, self._wake = name, live, wake
        self._here: dict[str, list[Watcher]] = {}  # By room.
        self._elsewhere: dict[str, dict[str, _RemotePages]] = {}  # By room, then by process.
        self._to_read: dict[str, None] = {}
        self._unsent: deque[Notice] = deque(maxlen=MOST_UNSENT)
        self._peer_heard_at = 0.0
        self._attention = asyncio.Event()

    async def run(self) -> None:
        """Publish notices, and read the rooms that other processes saved, until cancelled."""
        while True:
            await self._attention.wait()
            self._attention.clear()
            try:
                await self._publish()
                await self._read_rooms()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
                self._attention.set()

    def players_at(self, room: str) -> frozenset[int]:
        """The people of this room who have it open on a page."""
        players = frozenset(self._players_here(room) or ())
        for pages in self._elsewhere.get(room, {}).values():
            players = players.union(pages.players)
        return players

    def latest(self, room: str) -> RoomDocument | None:
        """The room as this process's pages have it, if any does."""
        return self._here[room][0].latest.document if room in self._here else None

    def note_version(self, room: str, version: int) -> None:
        """Redis has this version. If a page has a later one, Redis may have lost some saves."""
        if any(watcher.latest.version > version for watcher in self._here.get(room, ())):
            self._read_again(room)

    def watch(self, room: str, watcher: Watcher) -> None:
        """Give the watcher the room as it is now, and again after every save."""
        self._here.setdefault(room, []).append(watcher)
        self._tell_of_pages(room)
        table = self._live.get(keys.of_room(room))
        if table and not table.is_stale:
            self._pass_on(table.latest)
        if self.has_peers or not watcher.latest.version:
            self._read_again(room)

    def unwatch(self, room: str, watcher: Watcher) -> None:
        self._here[room].remove(watcher)
        if not self._here[room]:
            del self._here[room]
        self._tell_of_pages(room)
        if watcher.player:
            self._wake_worker(room)

    def note_attended(self, room: str, watcher: Watcher, is_attended: bool) -> None:
        watcher.is_attended = is_attended
        self._tell_of_pages(room)
        if watcher.player and not is_attended:
            self._wake_worker(room)

    def note_seen(self, room: str, seen: Seen, is_urgent: bool = True) -> None:
        """Without `is_urgent`, the room's worker only finds this when it next looks."""
        if self.turns.add(room, seen):
            self._tell(seen=(room, seen))
            if is_urgent:
                self._wake(WakeUp(keys.of_room(room), is_about_pages=True, is_turn_seen=True))

    def expect_turn_shown(self, room: str, turn: int) -> None:
        """If the player's page is in another process, check soon that this process is alive."""

        def check() -> None:
            if room in self._elsewhere and (self.turns.latest(room) or Seen(0)).turn < turn:
                self.call_the_roll()

        if room in self._elsewhere:
            asyncio.get_running_loop().call_later(SHOW_SECONDS, check)

    def react(self, reaction: Reaction) -> None:
        self._show_reaction(reaction)
        if reaction.room in self._elsewhere:
            self._tell(reaction=reaction)

    def on_save(self, room: str, stored: Stored[RoomDocument] | None) -> None:
        """This process has saved the room. With None, it is not known whether the save worked."""
        if stored:
            self._pass_on(stored)
            if stored.document and not stored.document.room.is_open:
                self.turns.forget(room)
        else:
            self._read_again(room)
        if room in self._elsewhere:
            self._tell(saved=room)

    def on_wake_up(self, wake_up: WakeUp) -> None:
        """A wake-up has come through Redis, from this process or another."""
        if not wake_up.key:  # Notices may have been missed.
            self.call_the_roll()
        elif wake_up.version and keys.kind_of(wake_up.key) is RoomDocument:
            room = keys.id_of(wake_up.key)
            if any(one.latest.version < wake_up.version for one in self._here.get(room, ())):
                self._read_again(room)

    def on_notice(self, published: bytes) -> None:
        try:
            notice = Notice.model_validate_json(published)
        except ValueError:
            return
        if notice.sender == self._name:
            return
        was_alone = not self.has_peers
        self.has_peers, self._peer_heard_at = True, monotonic()
        if notice.is_roll_call:
            self._answer_roll_call(is_own=False)
        elif was_alone:  # It has published nothing of the pages that opened or closed meanwhile.
            self.call_the_roll()
        for room, players in notice.pages.items():
            self._note_remote_pages(room, notice.sender, players)
        if notice.saved:
            self._read_again(notice.saved)
        if notice.seen and self.turns.add(*notice.seen):
            self._wake_worker(notice.seen[0])
        if notice.reaction:
            self._show_reaction(notice.reaction)

    def call_the_roll(self) -> None:
        """Find out again which other processes are running, and which pages they have."""
        self._answer_roll_call(is_own=True)

    def _answer_roll_call(self, is_own: bool) -> None:
        pages = {room: self._players_here(room) for room in self._here}
        self._unsent.append(Notice(sender=self._name, is_roll_call=is_own, pages=pages))
        for room in self._here:
            self._read_again(room)
            if seen := self.turns.latest(room):
                self._tell(seen=(room, seen))
        self._attention.set()
        loop = asyncio.get_running_loop()
        loop.call_later(ROLL_CALL_SECONDS, self._forget_silent_processes, monotonic())

    def _forget_silent_processes(self, since: float) -> None:
        self.has_peers = self._peer_heard_at >= since
        for room, by_process in list(self._elsewhere.items()):
            for process, pages in list(by_process.items()):
                if pages.heard_at < since:
                    self._note_remote_pages(room, process, None)

    def _note_remote_pages(self, room: str, process: str, players: list[int] | None) -> None:
        before, by_process = self.players_at(room), self._elsewhere.setdefault(room, {})
        if players is None:
            by_process.pop(process, None)
        else:
            if process not in by_process:  # It may have missed a save while this notice travelled.
                self._tell(saved=room)
            by_process[process] = _RemotePages(players, monotonic())
        if not by_process:
            del self._elsewhere[room]
        if before - self.players_at(room):
            self._wake_worker(room)

    def _players_here(self, room: str) -> list[int] | None:
        if room not in self._here:
            return None
        return sorted({one.player for one in self._here[room] if one.player and one.is_attended})

    def _pass_on(self, stored: Stored[RoomDocument]) -> None:
        """Give a room to those of its watchers that have an earlier version."""
        if stored.document:
            watchers = self._here.get(stored.document.id, ())
            self._give(stored, [one for one in watchers if one.latest.version < stored.version])

    def _give(self, stored: Stored[RoomDocument], watchers: list[Watcher]) -> None:
        if not (stored.document and watchers):
            return
        room = stored.document.id
        before = self.has_peers and self._players_here(room)
        for watcher in watchers:
            watcher.latest = stored
            watcher.on_save(stored.document)
        if self.has_peers and self._players_here(room) != before:
            self._tell_of_pages(room)

    def _show_reaction(self, reaction: Reaction) -> None:
        for watcher in self._here.get(reaction.room, ()):
            watcher.on_reaction(reaction)

    def _wake_worker(self, room: str) -> None:
        self._wake(WakeUp(keys.of_room(room), is_about_pages=True))

    def _read_again(self, room: str) -> None:
        if room in self._here and room not in self._to_read:
            meter.charge(1)
            self._to_read[room] = None
            self._attention.set()

    def _tell_of_pages(self, room: str) -> None:
        self._tell(pages={room: self._players_here(room)})

    def _tell(self, **news: Any) -> None:
        """`news` is a field of `Notice`."""
        if self.has_peers:
            meter.charge(1)
            self._unsent.append(Notice(sender=self._name, **news))
            self._attention.set()

    async def _publish(self) -> None:
        while self._unsent:
            notices = [self._unsent.popleft() for _ in range(len(self._unsent))]
            lines = "\n".join(notice.model_dump_json(exclude_defaults=True) for notice in notices)
            try:
                with self._connection.watched():
                    await self._connection.redis.publish(keys.PAGES, lines)
            except Unavailable:
                self._unsent.extendleft(reversed(notices))
                raise

    async def _read_rooms(self) -> None:
        while rooms := list(self._to_read)[:MOST_AT_ONCE]:
            for room in rooms:
                del self._to_read[room]
            had = {one: one.latest for room in rooms for one in self._here.get(room, ())}
            try:
                found = await self._documents.fetch(list(map(keys.of_room, rooms)))
            except Unavailable:
                self._to_read |= dict.fromkeys(rooms)
                raise
            for room, fields in zip(rooms, found, strict=True):
                # A watcher that was given a save during the read may have a later version.
                watchers = self._here.get(room, ())
                self._follow_redis(room, fields, [w for w in watchers if had.get(w) is w.latest])

    def _follow_redis(self, room: str, fields: Fields, watchers: list[Watcher]) -> None:
        """Give these watchers what Redis has, even if that is older than what they had."""
        version, body = fields
        document = formats.read_or_none(RoomDocument, body)
        if not (document and body and version and version.isdigit()):
            for watcher in watchers:
                watcher.on_gone()
            return
        stored = Stored(document, int(version), body)
        if any(watcher.latest.version > stored.version for watcher in watchers):
            self.turns.forget(room)
            self._wake(WakeUp(keys.of_room(room)))
        self._give(stored, [watcher for watcher in watchers if watcher.latest.body != body])
        self._pass_on(stored)
