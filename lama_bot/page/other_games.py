"""Tells a page when its person's turn comes in a game that it showed earlier."""

from collections.abc import Callable
from contextlib import ExitStack

from lama_bot.chats.state import RoomDocument
from lama_bot.store.audience import Audience
from lama_bot.store.watchers import Watcher

MOST_GAMES = 4  # The one that was left first makes way.


class OtherGames:
    """It does not stand in for a call: the person's chat is told of these games as usual."""

    def __init__(self, audience: Audience, user: int, on_turn: Callable[[], None]) -> None:
        self._audience, self._user, self._on_turn = audience, user, on_turn
        self._watching: dict[str, ExitStack] = {}

    def follow(self, left: RoomDocument) -> None:
        room = left.room
        if room.is_solo or not (room.is_open and room.seat_of(self._user)):
            return
        last_turn = room.turn_of(self._user)

        def on_save(document: RoomDocument) -> None:
            nonlocal last_turn
            before, last_turn = last_turn, document.room.turn_of(self._user)
            if last_turn and last_turn != before:
                self._on_turn()

        self.forget(room.id)
        if len(self._watching) == MOST_GAMES:
            self.forget(next(iter(self._watching)))
        stack = self._watching[room.id] = ExitStack()
        stack.enter_context(self._audience.watch(room.id, Watcher(on_save)))

    def forget(self, id: str) -> None:
        if stack := self._watching.pop(id, None):
            stack.close()

    def close(self) -> None:
        for id in list(self._watching):
            self.forget(id)
