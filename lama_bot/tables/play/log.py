"""What a table adds to its game's history: when each move was made, and by whom or what."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine import Move, Moved


class Happening(StrEnum):
    MOVED = "moved"
    TIMED_OUT = "timed-out"
    STOOD_IN = "stood-in"
    LEFT = "left"
    REPLACED = "replaced"
    CAME_BACK = "came-back"
    TOOK_SEAT = "took-seat"


MOVES = (Happening.MOVED, Happening.TIMED_OUT, Happening.STOOD_IN)


class Entry(NamedTuple):
    at: int
    seat: int
    what: Happening


class News(NamedTuple):
    """Something that the whole table saw."""

    seat: int
    what: Happening
    move: Move | None = None


def latest_first(log: Sequence[Entry], moves: Sequence[Moved]) -> Iterator[News]:
    """The log's end, joined with the game's last `moves`, and as far back as those reach."""
    unpaired = list(moves)
    for entry in reversed(log):
        if entry.what not in MOVES:
            yield News(entry.seat, entry.what)
        elif unpaired:
            yield News(entry.seat, entry.what, unpaired.pop().move)
        else:
            return
