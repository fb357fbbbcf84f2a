"""What the rules report, so that whatever shows a table can react."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Milestone(Enum):
    DEALT = auto()
    ROUND_BEGAN = auto()
    TURN_BEGAN = auto()
    ROUND_ENDED = auto()
    PAUSED = auto()
    CLOSED = auto()


class Happening(StrEnum):
    MOVED = "moved"
    TIMED_OUT = "timed-out"
    STOOD_IN = "stood-in"
    LEFT = "left"
    REPLACED = "replaced"
    CAME_BACK = "came-back"
    TOOK_SEAT = "took-seat"


MOVES = (Happening.MOVED, Happening.TIMED_OUT, Happening.STOOD_IN)


class SeatEvent(NamedTuple):
    """A seat made a move, or changed hands. A table keeps these in its log."""

    at: int
    seat: int
    what: Happening


Events = list[Milestone | SeatEvent]
