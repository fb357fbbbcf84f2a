"""What the pages have reported of each room's latest turn."""

from typing import NamedTuple

from cachetools import LRUCache

from lama_bot.outside import monotonic

MOST_ROOMS = 10_000


class Seen(NamedTuple):
    """A page has shown this turn to its player."""

    turn: int
    is_touched: bool = False  # And the player has touched the page, or pressed a key.


class SeenTurns:
    def __init__(self) -> None:
        # With the time at which that turn was first shown.
        self._by_room = LRUCache[str, tuple[Seen, float]](MOST_ROOMS)

    def add(self, room: str, seen: Seen) -> bool:
        """True if that is news."""
        known, shown_at = self._by_room.get(room, (None, 0))
        if not known or known.turn != seen.turn:
            shown_at = monotonic()
        elif known >= seen:
            return False
        self._by_room[room] = seen, shown_at
        return True

    def forget(self, room: str) -> None:
        self._by_room.pop(room, None)

    def latest(self, room: str) -> Seen | None:
        return self._by_room.get(room, (None, 0))[0]

    def shown_for(self, room: str, turn: int) -> float | None:
        """The seconds since a page showed this turn, if one has."""
        known, shown_at = self._by_room.get(room, (None, 0))
        return monotonic() - shown_at if known and known.turn == turn else None

    def was_touched(self, room: str, turn: int) -> bool:
        return self.latest(room) == Seen(turn, is_touched=True)
