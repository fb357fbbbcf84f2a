"""Tells a page when its person's turn comes in a game that it showed earlier."""

from collections.abc import Callable

from lama_bot.chats.state import RoomDocument
from lama_bot.store.audience import Audience
from lama_bot.store.watchers import Watcher

MOST_GAMES = 4  # The one that was left first makes way.


class OtherGames:
    """It does not stand in for a call: the person's chat is told of these games as usual."""

    def __init__(self, audience: Audience, user: int) -> None:
        self._audience, self._user = audience, user
        self._watchers: dict[str, Watcher] = {}  # By room.

    def follow(self, left: RoomDocument, on_turn: Callable[[], None]) -> None:
        room = left.room
        if room.is_solo or not (room.is_open and room.seat_of(self._user)):
            return
        last_turn = room.turn_of(self._user)

        def on_save(document: RoomDocument) -> None:
            nonlocal last_turn
            before, last_turn = last_turn, document.room.turn_of(self._user)
            if last_turn and last_turn != before:
                on_turn()

        self.forget(room.id)
        if len(self._watchers) == MOST_GAMES:
            self.forget(next(iter(self._watchers)))
        self._watchers[room.id] = Watcher(on_save)
        self._audience.watch(room.id, self._watchers[room.id])

    def forget(self, id: str) -> None:
        if watcher := self._watchers.pop(id, None):
            self._audience.unwatch(id, watcher)

    def close(self) -> None:
        for id in list(self._watchers):
            self.forget(id)
