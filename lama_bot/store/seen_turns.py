"""What the pages have reported of each room's latest turn."""

from typing import NamedTuple

from cachetools import TTLCache

from lama_bot.outside import expiring
from lama_bot.tables.model import DAY


class Seen(NamedTuple):
    """A page has shown this turn to its player."""

    turn: int
    is_touched: bool = False  # And the player has touched the page, or pressed a key.


class SeenTurns:
    def __init__(self) -> None:
        self.by_room: TTLCache[str, Seen] = expiring(DAY)

    def add(self, room: str, seen: Seen) -> bool:
        """True if that is news."""
        known = self.by_room.get(room)
        if known and known.turn == seen.turn and known >= seen:
            return False
        self.by_room[room] = seen
        return True

    def was_shown(self, room: str, turn: int) -> bool:
        return self.by_room.get(room) in (Seen(turn), Seen(turn, is_touched=True))

    def was_touched(self, room: str, turn: int) -> bool:
        return self.by_room.get(room) == Seen(turn, is_touched=True)
