"""What a move makes happen."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.cards import Card, Move


class Moved(NamedTuple):
    """One turn. `drawn` is the mover's secret: see `seen_by`."""

    seat: int
    move: Move
    drawn: Card | None = None

    def seen_by(self, seat: int | None) -> "Moved":
        is_secret = self.drawn is not None and seat != self.seat
        return shared_move(self.seat, self.move) if is_secret else self


shared_move = cache(Moved)  # There are only about a hundred, so all games share them.


@dataclass(frozen=True, slots=True)
class RoundEnded:
    """A round's score sheet. All of it is public, and its tuples go by seat."""

    round: int
    hands: tuple[tuple[Card, ...], ...]
    points: tuple[int, ...]  # Negative for a token given back.
    scores: tuple[int, ...]
    went_out: int | None


@dataclass(frozen=True, slots=True)
class GameEnded:
    winners: tuple[int, ...]


Event = Moved | RoundEnded | GameEnded


def seen_by(events: Iterable[Event], seat: int | None) -> tuple[Event, ...]:
    """The events as one seat, or an onlooker, may know them."""
    return tuple(event.seen_by(seat) if isinstance(event, Moved) else event for event in events)
