"""One page's view of one room: it follows the room's saves, and draws what its reader may see."""

from collections.abc import Callable

from lama_bot.chats.state import RoomDocument
from lama_bot.handlers.updates import User
from lama_bot.locales import Voice
from lama_bot.page import drawing
from lama_bot.screens.names import label
from lama_bot.screens.page.parts import Json
from lama_bot.store.seen_turns import Seen
from lama_bot.store.watchers import Reaction, Watcher
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.play.table import Table
from lama_bot.tables.scene import Asker
from lama_bot.workers.jobs import Runtime


class RoomView:
    """It watches the room until it is closed."""

    def __init__(
        self,
        runtime: Runtime,
        id: str,
        user: User,
        may_watch: bool,
        is_admin: bool,
        on_change: Callable[[], None],
        on_reaction: Callable[[Reaction], None],
    ) -> None:
        """`may_watch` is true if this person has been found to have the right to, with no seat."""
        self.id = id
        self.document: RoomDocument | None = None
        self.was_drawn = False
        self.must_check_rights = False  # Until they are checked, nothing of the room is sent.
        self._runtime, self._user, self._may_watch = runtime, user, may_watch
        self._on_change, self._is_admin = on_change, is_admin
        self._championship: RoomDocument | None = None  # That this room is a table of.
        self._moves_seen: int | None = None
        self._rematch: str | None = None
        self._is_invited_again = False
        self.next_target: str | None = None  # Set when this person belongs in another room.
        self._game_seen: int | None = None  # Of the championship.
        self._is_attended = True
        self._kept = drawing.Kept()
        self._language = ""  # Of what is kept.
        self._watchers: dict[str, Watcher] = {}  # By room.
        player = None if may_watch else user.id
        self._watch(id, Watcher(self._on_save, on_reaction, self.check_rights_soon, player))

    def close(self) -> None:
        while self._watchers:
            self._runtime.store.audience.unwatch(*self._watchers.popitem())

    @property
    def needs_a_check(self) -> bool:
        """Whether the room is a table where this person has no seat, and no right to watch yet."""
        room = self.document and self.document.room
        return isinstance(room, Table) and not (room.seat_of(self._user.id) or self._may_watch)

    def note_admin(self, is_admin: bool) -> None:
        if is_admin != self._is_admin:
            self._is_admin = is_admin
            self._draw_afresh()
            self._on_change()

    def check_rights_soon(self) -> None:
        self.must_check_rights = True
        self._on_change()

    @property
    def own_turn(self) -> int | None:
        return self.document.room.turn_of(self._user.id) if self.document else None

    def note_attended(self, is_attended: bool) -> None:
        """While nobody attends the page, its person's chat is told everything as usual."""
        if is_attended != self._is_attended:
            self._is_attended = is_attended
            for id, watcher in self._watchers.items():
                self._runtime.store.audience.note_attended(id, watcher, is_attended)

    def note_touch(self) -> None:
        """A touch during the person's turn shows that they are there, so they need no call."""
        if self.document and (turn := self.own_turn):
            is_being_called = bool(self.document.chat.contact(self._user.id).called_for)
            seen = Seen(turn, is_touched=True)
            self._runtime.store.audience.note_seen(self.id, seen, is_urgent=is_being_called)

    def voice(self, otherwise: Voice) -> Voice:
        language = self.document and self.document.chat.contact(self._user.id).language
        return Voice(language) if language and language != otherwise.language else otherwise

    def draw(self, say: Voice) -> Json:
        assert self.document
        self.was_drawn = True
        asker = Asker(self._user.id, self._is_admin)
        if say.language != self._language:
            self._language = say.language
            self._draw_afresh()
        reader = drawing.Reader(say, asker, self._moves_seen, self._is_invited_again)
        links, now = self._runtime.links, self._runtime.outside.now()
        screen = drawing.draw(self.document, self._championship, reader, links, now, self._kept)
        self._moves_seen = screen.get("moveCount")
        return screen

    def _draw_afresh(self) -> None:
        self._kept = drawing.Kept(self._kept.setup)

    def draw_reaction(self, say: Voice, reaction: Reaction) -> Json:
        users = [seat.user for seat in self.document.room.seats] if self.document else []
        seat = users.index(reaction.user) if reaction.user in users else None
        name = label(say, reaction.name)
        return {"type": "reaction", "seat": seat, "name": name, "emoji": reaction.emoji}

    def _on_save(self, document: RoomDocument) -> None:
        before, self.document = self.document, document
        if (setup := self._watchers[self.id].latest.setup) is not self._kept.setup:
            self._kept = drawing.Kept(setup)
            self._note_changes(before, document)
        self._on_change()

    def _note_changes(self, before: RoomDocument | None, document: RoomDocument) -> None:
        room, user = document.room, self._user.id
        self.must_check_rights |= before is not None and _has_lost_standing(user, before, document)
        self._watchers[self.id].player = user if user in room.people else None
        if room.rematch_id != self._rematch:
            self._watch_rematch(room.rematch_id)
        if not room.is_dealt:
            self._game_seen = 0
        elif (id := room.championship_id) and id not in self._watchers:
            self._watch(id, Watcher(self._on_championship_save))
        self._follow(document)

    def _on_championship_save(self, document: RoomDocument) -> None:
        """A table's offers depend on its championship, which also holds Manage's questions."""
        self._championship = document
        self._draw_afresh()
        self._follow(document)
        self._on_change()

    def _follow(self, document: RoomDocument) -> None:
        """When a championship deals its next game, lead to one's table or to the standings."""
        if not isinstance(room := document.room, Championship):
            return
        is_new_game = self._game_seen is not None and room.game > self._game_seen
        shown = self.document and self.document.room
        is_behind = isinstance(shown, Table) and shown.heat and shown.heat.game < room.game
        self._game_seen, table = room.game, room.table_of(self._user.id)
        if table and (is_new_game or is_behind):
            self.next_target = f"table_{table}"
        elif is_behind and room.is_open:
            self.next_target = f"watch_{room.id}"

    def _watch_rematch(self, id: str | None) -> None:
        """The result shows the invitation, so the person's chat need not ring for it."""

        def on_save(document: RoomDocument) -> None:
            room, user = document.room, self._user.id
            self._is_invited_again = bool(room.invitation_of(user))
            watcher.player = user if self._is_invited_again else None
            goes_on = room.is_open or room.rematch_id
            may_watch = room.is_dealt and document.chat.place
            if goes_on and (room.seat_of(user) or may_watch):
                self.next_target = f"table_{room.id}"
            self._on_change()

        self._rematch, watcher = id, Watcher(on_save, player=self._user.id)
        if id and id not in self._watchers:
            self._watch(id, watcher)

    def _watch(self, id: str, watcher: Watcher) -> None:
        watcher.is_attended, self._watchers[id] = self._is_attended, watcher
        self._runtime.store.audience.watch(id, watcher)


def _has_lost_standing(user: int, before: RoomDocument, after: RoomDocument) -> bool:
    """Whether this save took the person out of the room, or found that they left its group."""
    lost_seat = before.room.seat_of(user) and not after.room.seat_of(user)
    left_group = after.chat.contact(user).left_group > before.chat.contact(user).left_group
    return bool(lost_seat) or left_group
